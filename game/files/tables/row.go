package tables

import (
	"fmt"

	"github.com/qmaze/qmaze/internal/pyvalue"
)

// rowFromValue reads one state's action values: a Python list, a NumPy array, or a dict by
// action, such as {"left": 0.5, "up": 0.2}.
func (r *reader) rowFromValue(value any) ([]float64, error) {
	switch value := pyvalue.Resolve(value).(type) { // resolve converts a pickle's types to ours
	case error: // a part of the file that could not be read
		return nil, value
	case pyvalue.Array:
		return r.rowFromList(value.Items())
	case pyvalue.List:
		return r.rowFromList(value)
	case pyvalue.Dict:
		return r.rowFromDict(value)
	default:
		return nil, fmt.Errorf("%s is not a row of values", describe(value))
	}
}

func (r *reader) rowFromList(items pyvalue.List) ([]float64, error) {
	if len(items) != r.actions {
		return nil, r.wrongRowLength(len(items))
	}
	row := make([]float64, r.actions)
	for action, item := range items {
		number, err := numberFromValue(item)
		if err != nil {
			return nil, err
		}
		row[action] = number
	}
	return row, nil
}

// rowFromDict gives 0 to an action that the dict lacks, as a defaultdict would.
func (r *reader) rowFromDict(byAction pyvalue.Dict) ([]float64, error) {
	if len(byAction) > r.actions {
		return nil, r.wrongRowLength(len(byAction))
	}
	// A key such as 1 may be an action's name or its number. It is a name only if all the keys are.
	allNames := r.allNameActions(byAction.Keys())
	row := make([]float64, r.actions)
	for _, e := range byAction {
		action, err := r.actionOf(e.Key, allNames)
		if err != nil {
			return nil, err
		}
		row[action], err = numberFromValue(e.Value)
		if err != nil {
			return nil, err
		}
	}
	return row, nil
}

func (r *reader) wrongRowLength(length int) error {
	return fmt.Errorf("the row has %d values, but this level has %d actions", length, r.actions)
}

func numberFromValue(value any) (float64, error) {
	number, ok := pyvalue.Resolve(value).(float64)
	if !ok {
		return 0, fmt.Errorf("%s is not a number", describe(value))
	}
	return number, nil
}
