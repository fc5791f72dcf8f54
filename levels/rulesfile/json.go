package rulesfile

import (
	"encoding/json"
	"fmt"
	"math"
	"strconv"

	"github.com/tidwall/gjson"

	"github.com/qmaze/qmaze/internal/english"
	"github.com/qmaze/qmaze/internal/words"
)

// A file may hold millions of values, which encoding/json would turn into many times the
// file's size before any could be counted. So the text is walked with gjson, which copies
// nothing. A value's ForEach yields its keys and items, and Raw is its text.
//
// A parameter called place says where a value is, such as "P[3]", for errors to begin with.

// checkSyntax returns a *[json.SyntaxError] if text is not JSON.
func checkSyntax(text string) error {
	data := []byte(text)
	if json.Valid(data) {
		return nil
	}
	return json.Unmarshal(data, &struct{}{}) // only for its error, which says where the fault is
}

// isGiven reports whether a key is there, and is not null.
func isGiven(value gjson.Result) bool { return value.Type != gjson.Null }

// countItems counts the items of a list or an object.
func countItems(value gjson.Result) int {
	count := 0
	for range value.ForEach {
		count++
	}
	return count
}

// numberOf returns a number, and takes true as 1 and false as 0.
func numberOf(value gjson.Result) (number float64, ok bool) {
	switch value.Type {
	case gjson.True:
		return 1, true
	case gjson.False:
		return 0, true
	case gjson.Number:
		return value.Num, !math.IsInf(value.Num, 0)
	default:
		return 0, false
	}
}

// readNumbers puts as many of a list's numbers as fit into a buffer, and returns how many
// the list has. ok is false if the value is not a list of numbers.
func readNumbers(list gjson.Result, buffer []float64) (count int, ok bool) {
	if !list.IsArray() {
		return 0, false
	}
	for _, item := range list.ForEach {
		number, isNumber := numberOf(item)
		if !isNumber {
			return 0, false
		}
		if count < len(buffer) {
			buffer[count] = number
		}
		count++
	}
	return count, true
}

// numberedItems reads a list with one item for each of count things, such as the states. It
// also takes an object keyed by their numbers, as json.dump writes Gymnasium's table of
// transitions, P. An item that the object leaves out does not Exist.
func numberedItems(place string, value gjson.Result, count int, noun string) ([]gjson.Result, error) {
	switch {
	case value.IsArray():
		return listedItems(place, value, count, noun)
	case value.IsObject():
		return keyedItems(place, value, count, noun)
	default:
		return nil, mustBe(place, value, "a list with an item for each "+noun)
	}
}

func listedItems(place string, list gjson.Result, count int, noun string) ([]gjson.Result, error) {
	items := make([]gjson.Result, 0, count)
	length := 0
	for _, item := range list.ForEach {
		if length < count {
			items = append(items, item)
		}
		length++
	}
	if length != count {
		return nil, fmt.Errorf("%s has %s; it needs one for each of the %s", place, english.Plural(length, "item"), english.Plural(count, noun))
	}
	return items, nil
}

func keyedItems(place string, object gjson.Result, count int, noun string) ([]gjson.Result, error) {
	items := make([]gjson.Result, count)
	for key, item := range object.ForEach {
		index, err := strconv.Atoi(key.Str)
		isInRange := err == nil && index >= 0 && index < count
		if !isInRange || items[index].Exists() {
			return nil, fmt.Errorf("%s has the key %.20q; its keys must be the %ss, 0 to %d, each once", place, key.Str, noun, count-1)
		}
		items[index] = item
	}
	return items, nil
}

// mustBe returns the error for a value of the wrong kind.
func mustBe(place string, value gjson.Result, wanted string) error {
	return fmt.Errorf("%s is %s; it must be %s", place, excerpt(value.Raw), wanted)
}

// excerpt returns the start of some text, on one line.
func excerpt(text string) string {
	const (
		maxLength = 50 // in characters
		// bytesToRead leaves room for indents and for characters of several bytes.
		bytesToRead = 8 * maxLength
	)
	start := text[:min(len(text), bytesToRead)]
	characters := []rune(words.OneLine(start))
	if len(characters) > maxLength {
		return string(characters[:maxLength]) + "…"
	}
	return string(characters)
}
