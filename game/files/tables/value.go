package tables

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
)

// A Q-table may come as a pickle (from Python's pickle.dump), as JSON, or as what a program
// printed. All three hold Python's values. Here such a value has the Go type any, and is one of
//
//   - a float64 (for every kind of number), a bool or a string;
//   - a list, a dict or an array;
//   - an error, for a part of the file that could not be read, which is reported only if the
//     table needs that part; or
//   - nil, for None and all else.
//
// A pickle's values may still have the pickle library's types, so pass a value through [resolve]
// before asking what it is.

// list is a Python list or tuple.
type list []any

// dict is a Python dict, in the file's order. It is no Go map because a key may be a list.
type dict []entry

// entry is a key of a dict, with its value.
type entry struct {
	key   any
	value any
}

// get returns the value under a key that is a string, or nil.
func (d dict) get(key string) any {
	for _, e := range d {
		if name, _ := e.key.(string); name == key {
			return resolve(e.value)
		}
	}
	return nil
}

func (d dict) keys() []any {
	keys := make([]any, len(d))
	for i, e := range d {
		keys[i] = e.key
	}
	return keys
}

// maxDepth is how deep lists, dicts and an array's axes may nest. No table comes near it, but
// a pickle's list may hold itself.
const maxDepth = 16

var (
	errTooDeep           = fmt.Errorf("its lists and dicts nest deeper than the limit of %d", maxDepth)
	errNoTable           = errors.New(`it holds no table: that is an array, a list of rows, a dict by state, or one of those under "qtable"`)
	errOneNumberPerState = errors.New("one number a state is a policy or V, not a Q-table")
)

// topLevel is the depth of a file's outermost value.
const topLevel = 0

// rowsFromValue finds the table in a value, which lies inside depth dicts, and returns its rows.
func (r *reader) rowsFromValue(value any, depth int) ([][]float64, error) {
	if depth > maxDepth {
		return nil, errTooDeep
	}
	switch value := resolve(value).(type) {
	case error:
		return nil, value
	case array:
		return r.rowsFromArray(value)
	case list:
		return r.rowsFromList(value)
	case dict:
		if r.wrapsTable(value) { // it holds the table beside other things: {"qtable": …, "gamma": …}
			return r.rowsFromWrapper(value, depth)
		}
		return r.rowsFromDict(value)
	}
	return nil, errNoTable
}

func isNumber(value any) bool {
	_, ok := value.(float64)
	return ok
}

// isNumeric reports whether a value is a number, or the text of one.
func isNumeric(value any) bool {
	if text, ok := value.(string); ok {
		_, err := strconv.ParseFloat(text, 64)
		return err == nil
	}
	return isNumber(resolve(value))
}

// describe names a value in a message, in few words whatever its size.
func describe(value any) string {
	switch value := resolve(value).(type) {
	case string:
		return fmt.Sprintf("%.20q", value)
	case float64:
		return formatNumber(value)
	case list:
		if numbers := wholeNumbers(value); numbers != nil {
			return "(" + joinNumbers(numbers) + ")"
		}
		return "a list"
	case array, dict:
		return "an array or a dict"
	}
	return "None, or some other object,"
}

func formatNumber(number float64) string { return strconv.FormatFloat(number, 'g', -1, 64) }

// joinNumbers returns numbers with commas between them, as in "16, 4".
func joinNumbers(numbers []int) string {
	var texts []string
	for _, number := range numbers {
		texts = append(texts, strconv.Itoa(number))
	}
	return strings.Join(texts, ", ")
}
