package tables

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/qmaze/qmaze/internal/pyvalue"
)

var (
	errNoTable           = errors.New(`it holds no table: that is an array, a list of rows, a dict by state, or one of those under "qtable"`)
	errOneNumberPerState = errors.New("one number a state is a policy or V, not a Q-table")
)

// topLevel is the depth of a file's outermost value.
const topLevel = 0

// rowsFromValue finds the table in a value, which lies inside depth dicts, and returns its rows.
func (r *reader) rowsFromValue(value any, depth int) ([][]float64, error) {
	if depth > pyvalue.MaxDepth {
		return nil, pyvalue.ErrTooDeep
	}
	r.table.Integers = pyvalue.HoldsOnlyIntegers(value)
	switch value := pyvalue.Resolve(value).(type) {
	case error:
		return nil, value
	case pyvalue.Array:
		return r.rowsFromArray(value)
	case pyvalue.List:
		return r.rowsFromList(value)
	case pyvalue.Dict:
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
	return isNumber(pyvalue.Resolve(value))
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

// describe names a value in a message, in few words whatever its size.
func describe(value any) string {
	switch value := pyvalue.Resolve(value).(type) {
	case string:
		return fmt.Sprintf("%.20q", value)
	case float64:
		return formatNumber(value)
	case pyvalue.List:
		if numbers := wholeNumbers(value); numbers != nil {
			return "(" + joinNumbers(numbers) + ")"
		}
		return "a list"
	case pyvalue.Array, pyvalue.Dict:
		return "an array or a dict"
	}
	return "None, or some other object,"
}
