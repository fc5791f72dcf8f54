package tables

import (
	"math"
	"regexp"
	"strings"

	"github.com/qmaze/qmaze/internal/pyvalue"
)

// This file takes apart what names a state or an action in somebody's Q-table: the key of a
// Python dict, or the label before a row. Both are called keys here. It goes by their form alone,
// and knows nothing of the level. A list is a Python list or tuple, every number is a float64,
// and resolve converts a pickle's values to those types.

// These are above any real key, and bound the work that one can cause.
const (
	maxKeyLength = 80 // bytes
	maxKeyParts  = 4
)

// keyParts returns the numbers and names that a key is made of, or nil if it is no key. For
// example 3, "3" and "State 3" all give [3]. The tuple ((1, 2), "left") gives [1, 2, "left"], and
// so does the text that Python prints for it. False and True are 0 and 1.
func keyParts(key any) pyvalue.List { return appendKeyParts(nil, key, 0) }

// appendKeyParts appends the parts of a key that lies inside depth tuples, or returns nil.
func appendKeyParts(parts pyvalue.List, key any, depth int) pyvalue.List {
	switch key := pyvalue.Resolve(key).(type) {
	case float64:
		return append(parts, key)
	case bool:
		if key {
			return append(parts, 1.0)
		}
		return append(parts, 0.0)
	case pyvalue.List:
		return appendTupleParts(parts, key, depth)
	case string:
		return appendTextParts(parts, key, depth)
	}
	return nil
}

func appendTupleParts(parts, tuple pyvalue.List, depth int) pyvalue.List {
	if len(tuple) > maxKeyParts || depth > maxKeyParts {
		return nil
	}
	for _, part := range tuple {
		parts = appendKeyParts(parts, part, depth+1)
		if parts == nil {
			return nil
		}
	}
	return parts
}

// stateWord matches the "State " of "State 3" or the "s" of "s(1, 2)", and captures the
// character after it.
var stateWord = regexp.MustCompile(`^(?i)\s*(?:state|s)[\s_:=]*([\d(\[])`)

func appendTextParts(parts pyvalue.List, text string, depth int) pyvalue.List {
	switch {
	case len(text) > maxKeyLength:
		return nil
	case strings.EqualFold(text, "true"):
		return append(parts, 1.0)
	case strings.EqualFold(text, "false"):
		return append(parts, 0.0)
	case !strings.ContainsAny(text, "0123456789"):
		return append(parts, text)
	}
	// In brackets, "3", "1, 2" and "(1, 2)" all parse as tuples. A name such as "room2" comes
	// back unchanged, and must not be taken apart again.
	items, ok := pyvalue.ParseTuple("(" + stateWord.ReplaceAllString(text, "$1") + ")")
	isOneWord := len(items) == 1 && items[0] == text
	if !ok || isOneWord {
		return append(parts, text)
	}
	return appendTupleParts(parts, items, depth+1)
}

// wholeNumbers returns the parts of a key if all are whole numbers from 0, and otherwise nil.
func wholeNumbers(key any) []int {
	var numbers []int
	for _, part := range keyParts(key) {
		number, ok := part.(float64)
		inRange := number >= 0 && number <= math.MaxInt32
		if !ok || !inRange || number != math.Trunc(number) {
			return nil
		}
		numbers = append(numbers, int(number))
	}
	return numbers
}

// splitNumberedPair splits a key of a state and an action, whose state is one or more numbers:
// (5, "left") or (1, 2, 0).
func splitNumberedPair(key any) (state, action any, ok bool) {
	parts := keyParts(key)
	if len(parts) < 2 {
		return nil, nil, false
	}
	last := len(parts) - 1
	return parts[:last], parts[last], true
}

// splitNamedPair splits a key of a state and an action, and leaves both whole, as names must be:
// ("Room 2", "Wait"), or the text that Python prints for that.
func splitNamedPair(key any) (state, action any, ok bool) {
	var pair pyvalue.List
	switch key := pyvalue.Resolve(key).(type) {
	case pyvalue.List:
		pair = key
	case string:
		if len(key) <= 2*maxNameLength { // room for the two names
			pair, _ = pyvalue.ParseTuple(key)
		}
	}
	if len(pair) != 2 {
		return nil, nil, false
	}
	return pair[0], pair[1], true
}
