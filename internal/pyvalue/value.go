// Package pyvalue reads Python's values from the files that people save them in: pickles, NumPy's
// .npy and .npz, JSON, and what a program printed. A value has the Go type any, and is one of
//
//   - a float64 (for every kind of number), a bool or a string;
//   - a [List], a [Dict] or an [Array];
//   - an error, for a part of the file that could not be read, which matters only if that part is
//     needed; or
//   - nil, for None and all else.
//
// A pickle's values may still have the pickle library's types, so pass a value through [Resolve]
// before asking what it is.
package pyvalue

import (
	"fmt"
	"slices"

	"github.com/qmaze/qmaze/internal/english"
)

// The limits on a file.
const (
	// MaxFileSize is in bytes, and holds for a zip archive's content too.
	MaxFileSize = 32 << 20
	// MaxValues is the most numbers in an array: as many of type float64 as fill a file.
	MaxValues = MaxFileSize / 8
	// MaxDepth is how deep lists, dicts and an array's axes may nest. No real data comes near it,
	// but a pickle's list may hold itself.
	MaxDepth = 16
)

// The errors for a file that is past a limit.
var (
	ErrTooManyValues = fmt.Errorf("it holds more than the limit of %s values", english.Count(MaxValues))
	ErrTooDeep       = fmt.Errorf("its lists and dicts nest deeper than the limit of %d", MaxDepth)
)

// IsBinary reports whether a file begins as a pickle, a .npy or a .npz does.
func IsBinary(data []byte) bool { return isNpy(data) || isPickle(data) || IsZip(data) }

// ReadBinary returns the value in a file that [IsBinary]. A .npz gives a Dict of its arrays by name.
func ReadBinary(data []byte) (any, error) {
	switch {
	case isNpy(data):
		return readNpy(data)
	case IsZip(data):
		return unzipArrays(data)
	default:
		return readPickle(data)
	}
}

// List is a Python list or tuple.
type List []any

// Dict is a Python dict, in the file's order. It is no Go map because a key may be a list.
type Dict []Entry

// Entry is a key of a dict, with its value.
type Entry struct {
	Key   any
	Value any
}

// Get returns the value under a key that is a string, or nil.
func (d Dict) Get(key string) any {
	for _, e := range d {
		if name, _ := e.Key.(string); name == key {
			return Resolve(e.Value)
		}
	}
	return nil
}

// Keys returns the keys, in order.
func (d Dict) Keys() []any {
	keys := make([]any, len(d))
	for i, e := range d {
		keys[i] = e.Key
	}
	return keys
}

// Items returns what a list or an array holds, or nil for any other value.
func Items(value any) List {
	switch value := Resolve(value).(type) {
	case List:
		return value
	case Array:
		return value.Items()
	}
	return nil
}

// HoldsOnlyIntegers reports whether every number in a value of a binary file has an integer type.
// A dict's keys do not count.
func HoldsOnlyIntegers(value any) bool {
	budget := MaxValues // a small pickle can hold one list many times over, or hold itself
	var check func(value any, depth int) bool
	check = func(value any, depth int) bool {
		budget--
		if _, isInt := value.(int); isInt {
			return true
		}
		if budget < 0 || depth > MaxDepth {
			return false
		}
		switch value := Resolve(value).(type) {
		case Array:
			budget -= len(value.Values)
			return value.Integers
		case List:
			return !slices.ContainsFunc(value, func(item any) bool { return !check(item, depth+1) })
		case Dict:
			return !slices.ContainsFunc(value, func(e Entry) bool { return !check(e.Value, depth+1) })
		}
		return false
	}
	return check(value, 0)
}
