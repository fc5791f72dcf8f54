package tables

import (
	"errors"
	"fmt"

	"github.com/qmaze/qmaze/internal/pyvalue"
)

// rowsFromList reads a Q-table that is nested Python lists, as numpy.array would, and returns a
// row for each state. In the lists, a row may also be a dict by action: {"left": 0.5, …}.
func (r *reader) rowsFromList(items pyvalue.List) ([][]float64, error) {
	builder := arrayBuilder{reader: r}
	if err := builder.add(items, 0); err != nil {
		return nil, err
	}
	return r.rowsFromArray(builder.array)
}

// arrayBuilder makes an array of nested lists. The first list at each depth gives the length of
// that axis, and the others must match it.
type arrayBuilder struct {
	reader *reader
	array  pyvalue.Array
}

// add appends all the numbers in a value, which lies inside depth lists.
func (b *arrayBuilder) add(value any, depth int) error {
	switch value := pyvalue.Resolve(value).(type) { // resolve converts a pickle's types to ours
	case error: // a part of the file that could not be read
		return value
	case float64:
		return b.addNumber(value, depth)
	case pyvalue.List:
		return b.addList(value, depth)
	case pyvalue.Array:
		return b.addList(value.Items(), depth)
	case pyvalue.Dict:
		row, err := b.reader.rowFromDict(value)
		if err != nil {
			return b.atRow(err)
		}
		return b.addList(pyvalue.Array{Shape: []int{len(row)}, Values: row}.Items(), depth)
	default:
		return b.atRow(fmt.Errorf("%s is not a number", describe(value)))
	}
}

func (b *arrayBuilder) addNumber(number float64, depth int) error {
	if depth != len(b.array.Shape) {
		return b.atRow(errors.New("a number stands where a list should"))
	}
	// A small pickle can hold one list many times over, so the file's size is no bound.
	if len(b.array.Values) == maxValues {
		return errTooManyValues
	}
	b.array.Values = append(b.array.Values, number)
	return nil
}

func (b *arrayBuilder) addList(items pyvalue.List, depth int) error {
	isNewAxis := depth == len(b.array.Shape)
	switch {
	case depth == pyvalue.MaxDepth:
		return pyvalue.ErrTooDeep
	case len(items) == 0:
		return b.atRow(errors.New("a list is empty"))
	case isNewAxis && len(b.array.Values) > 0: // the first number fixed how many axes there are
		return b.atRow(errors.New("a list stands where a number should"))
	case isNewAxis:
		b.array.Shape = append(b.array.Shape, len(items))
	case len(items) != b.array.Shape[depth]:
		return b.atRow(fmt.Errorf("this list has %d items, but the first has %d", len(items), b.array.Shape[depth]))
	}
	for _, item := range items {
		if err := b.add(item, depth+1); err != nil {
			return err
		}
	}
	return nil
}

// atRow adds to an error the row of the table that is being read.
func (b *arrayBuilder) atRow(err error) error {
	return fmt.Errorf("row %d: %w", len(b.array.Values)/b.reader.actions, err)
}
