package tables

import "fmt"

// rowFromValue reads one state's action values: a list, an array, or a dict by action.
func (r *reader) rowFromValue(value any) ([]float64, error) {
	switch value := resolve(value).(type) {
	case error:
		return nil, value
	case array:
		return r.rowFromList(value.items())
	case list:
		return r.rowFromList(value)
	case dict:
		return r.rowFromDict(value)
	default:
		return nil, fmt.Errorf("%s is not a row of values", describe(value))
	}
}

func (r *reader) rowFromList(items list) ([]float64, error) {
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
func (r *reader) rowFromDict(byAction dict) ([]float64, error) {
	if len(byAction) > r.actions {
		return nil, r.wrongRowLength(len(byAction))
	}
	allNames := r.allNameActions(byAction.keys())
	row := make([]float64, r.actions)
	for _, e := range byAction {
		action, err := r.actionOf(e.key, allNames)
		if err != nil {
			return nil, err
		}
		row[action], err = numberFromValue(e.value)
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
	number, ok := resolve(value).(float64)
	if !ok {
		return 0, fmt.Errorf("%s is not a number", describe(value))
	}
	return number, nil
}
