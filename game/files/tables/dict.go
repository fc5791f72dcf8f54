package tables

import (
	"errors"
	"fmt"
)

// fromDict reads a dict by state, by state and action, or by action as pandas
// writes one. A defaultdict lacks the states never visited, so those are 0.
func (in *importer) fromDict(d dict) ([][]float64, error) {
	if len(d) == 0 {
		return nil, errNoTable
	}
	if other := in.asColumns(d); other != nil {
		d = other
	} else if other := asSplit(d); other != nil {
		d = other
	}
	if first := partsOf(d[0].key); len(first) == 0 || !isNumber(first[0]) {
		return nil, fmt.Errorf("%w; its first key is %s", errNoTable, describe(d[0].key))
	}
	return in.byKeys(func(rows [][]float64) error {
		given := map[[2]int]bool{}
		for _, e := range d {
			if err := in.put(rows, e, given); err != nil {
				return fmt.Errorf("at the key %s: %w", describe(e.key), err)
			}
		}
		return nil
	})
}

// asSplit turns pandas's {columns, index, data} into {state: {action: q}}. It returns nil
// for any other dict.
func asSplit(d dict) (byState dict) {
	columns, _ := d.get("columns").(list)
	index, _ := d.get("index").(list)
	data, _ := d.get("data").(list)
	for i := 0; i < len(index) && len(index) == len(data); i++ {
		values, _ := plain(data[i]).(list)
		if len(values) != len(columns) || len(values) == 0 {
			return nil
		}
		var row dict
		for column, value := range values {
			row = append(row, entry{columns[column], value})
		}
		byState = append(byState, entry{index[i], row})
	}
	return byState
}

// asColumns turns {action: {state: q}} into {(state, action): q}. It returns nil
// for any other dict.
func (in *importer) asColumns(d dict) (pairs dict) {
	if len(d) != in.actions {
		return nil
	}
	for _, e := range d {
		name, _ := e.key.(string)
		column, ok := plain(e.value).(dict)
		if !ok || len(column) > in.states || in.actionNamed(name) < 0 && len(column) <= in.actions {
			return nil
		}
		for _, cell := range column {
			pairs = append(pairs, entry{list{cell.key, e.key}, cell.value})
		}
	}
	return pairs
}

// put stores one entry of a dict.
func (in *importer) put(rows [][]float64, e entry, given map[[2]int]bool) error {
	value, single := plain(e.value).(float64)
	if !single {
		row, err := in.row(e.value)
		if err != nil {
			return err
		}
		return in.putRow(rows, e.key, row)
	}
	key := partsOf(e.key)
	if len(key) < 2 {
		return errors.New("one number a state is a policy or V, not a Q-table")
	}
	state, err := in.state(key[:len(key)-1])
	if err != nil {
		return err
	}
	action, err := in.action(key[len(key)-1])
	if err != nil {
		return err
	}
	if given[[2]int{state, action}] {
		return fmt.Errorf("action %d in state %d is %w", action, state, errTwice)
	}
	if given[[2]int{state, action}] = true; rows[state] == nil {
		rows[state] = make([]float64, in.actions)
	}
	rows[state][action] = value
	return nil
}

func (in *importer) putRow(rows [][]float64, key any, row []float64) error {
	state, err := in.state(key)
	if err != nil {
		return err
	}
	if rows[state] != nil {
		return fmt.Errorf("state %d is %w", state, errTwice)
	}
	rows[state] = row
	return nil
}

// fill gives zeros to the states that have no row.
func (in *importer) fill(rows [][]float64) [][]float64 {
	missing := 0
	for state, row := range rows {
		if row != nil {
			continue
		}
		rows[state] = make([]float64, in.actions)
		if in.w.Playable(state) {
			missing++
		}
	}
	if missing > 0 {
		in.note(fmt.Sprintf("It has no row for %d of the states that moves are made from; those were read as 0.", missing))
	}
	return rows
}

// row reads one state's values: a list, an array, or a dict by action.
func (in *importer) row(value any) ([]float64, error) {
	var entries dict
	switch value := plain(value).(type) {
	case error:
		return nil, value
	case array:
		return in.row(value.items())
	case list:
		if len(value) != in.actions {
			return nil, fmt.Errorf("the row has %d values, but this level has %d actions", len(value), in.actions)
		}
		for action, item := range value {
			entries = append(entries, entry{float64(action), item})
		}
	case dict:
		entries = value
	default:
		return nil, fmt.Errorf("%s is not a row of values", describe(value))
	}
	if len(entries) > in.actions {
		return nil, fmt.Errorf("the row has %d values, but this level has %d actions", len(entries), in.actions)
	}
	row := make([]float64, in.actions)
	for _, e := range entries {
		action, err := in.action(e.key)
		if err != nil {
			return nil, err
		}
		number, ok := plain(e.value).(float64)
		if !ok {
			return nil, fmt.Errorf("%s is not a number", describe(e.value))
		}
		row[action] = number
	}
	return row, nil
}
