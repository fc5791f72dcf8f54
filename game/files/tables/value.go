package tables

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/qmaze/qmaze/levels"
)

// Pickles and print-outs both hold Python's values: each is a float64, a
// string, a list, a dict, an array, an error, or nil for anything else.
type (
	list  []any
	dict  []entry
	entry struct{ key, value any }
)

var (
	errTooDeep = fmt.Errorf("its lists and dicts nest deeper than the limit of %d", maxDepth)
	errNoTable = errors.New(`it holds no table: that is an array, a list of rows, a dict by state, or one of those under "qtable"`)
)

// table finds the table in a value.
func (in *importer) table(value any, depth int) ([][]float64, error) {
	if depth > maxDepth {
		return nil, errTooDeep
	}
	switch value := plain(value).(type) {
	case error:
		return nil, value
	case array:
		return value.rows(in.w)
	case list:
		var a array
		if err := in.flatten(&a, value, 0); err != nil {
			return nil, err
		}
		return a.rows(in.w)
	case dict:
		inner, wraps, err := unwrap(value)
		if err != nil {
			return nil, err
		}
		if wraps {
			in.noteSettings(value)
			return in.table(inner, depth+1)
		}
		return in.fromDict(value)
	}
	return nil, errNoTable
}

func (d dict) get(key string) any {
	for _, e := range d {
		if name, _ := e.key.(string); name == key {
			return plain(e.value)
		}
	}
	return nil
}

// noteSettings takes the γ and the environment that Hugging Face's course keeps beside a table.
func (in *importer) noteSettings(d dict) {
	if gamma, ok := d.get("gamma").(float64); ok && gamma >= 0 && gamma <= 1 {
		in.Gamma = &gamma
	}
	id, _ := d.get("env_id").(string)
	if in.Level = levels.GymnasiumLevel(id); strings.HasPrefix(in.Level, "lake") {
		if d.get("map_name") == any("8x8") {
			in.Level = "lake8-slippery"
		}
		if slippery := d.get("slippery"); slippery == any(false) || slippery == any("False") || slippery == any("false") {
			in.Level = strings.TrimSuffix(in.Level, "-slippery")
		}
	}
}

// unwrap picks the table out of a dict of settings, such as the one that
// Hugging Face's course uploads.
func unwrap(d dict) (table any, found bool, err error) {
	var first string
	for _, e := range d {
		key, _ := e.key.(string)
		if len(key) > 16 || !slices.Contains([]string{"q", "qtable", "qvalues", "qmatrix", "table"}, strings.ToLower(strings.ReplaceAll(key, "_", ""))) {
			continue
		}
		if found {
			return nil, false, fmt.Errorf("it holds a table under both %q and %q; save only one", first, key)
		}
		table, found, first = e.value, true, key
	}
	return table, found, nil
}

// flatten appends nested lists to an array, which takes its shape from the first
// of each depth. A pickle's lists may hold themselves, or one list many times over.
func (in *importer) flatten(a *array, value any, depth int) error {
	var items list
	switch value := plain(value).(type) {
	case error:
		return value
	case float64:
		if depth != len(a.shape) {
			return in.atRow(a, errors.New("a number stands where a list should"))
		}
		if len(a.values) == maxValues {
			return errTooManyValues
		}
		a.values = append(a.values, value)
		return nil
	case list:
		items = value
	case array:
		items = value.items()
	case dict:
		row, err := in.row(value)
		if err != nil {
			return in.atRow(a, err)
		}
		items = array{[]int{len(row)}, row}.items()
	default:
		return in.atRow(a, fmt.Errorf("%s is not a number", describe(value)))
	}
	switch {
	case depth == maxDepth:
		return errTooDeep
	case len(items) == 0:
		return in.atRow(a, errors.New("a list is empty"))
	case depth == len(a.shape) && len(a.values) == 0:
		a.shape = append(a.shape, len(items))
	case depth == len(a.shape):
		return in.atRow(a, errors.New("a list stands where a number should"))
	case len(items) != a.shape[depth]:
		return in.atRow(a, fmt.Errorf("this list has %d items, but the first has %d", len(items), a.shape[depth]))
	}
	for _, item := range items {
		if err := in.flatten(a, item, depth+1); err != nil {
			return err
		}
	}
	return nil
}

func (in *importer) atRow(a *array, err error) error {
	return fmt.Errorf("row %d: %w", len(a.values)/in.actions, err)
}

// items returns an array's parts along its first axis.
func (a array) items() (items list) {
	if len(a.values) == 0 {
		return nil
	}
	for part := range slices.Chunk(a.values, len(a.values)/a.shape[0]) {
		if len(a.shape) == 1 {
			items = append(items, part[0])
		} else {
			items = append(items, array{a.shape[1:], part})
		}
	}
	return items
}

// describe names a value in a message, in few words whatever its size.
func describe(value any) string {
	switch value := plain(value).(type) {
	case string:
		return fmt.Sprintf("%.20q", value)
	case float64:
		return strconv.FormatFloat(value, 'g', -1, 64)
	case list:
		if numbers, ok := wholeNumbers(value); ok {
			return "(" + commas(numbers) + ")"
		}
		return "a list"
	case array, dict:
		return "an array or a dict"
	}
	return "None, or some other object,"
}

func commas(numbers []int) string {
	return strings.ReplaceAll(strings.Trim(fmt.Sprint(numbers), "[]"), " ", ", ")
}
