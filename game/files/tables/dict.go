package tables

import (
	"fmt"
	"slices"

	"github.com/qmaze/qmaze/internal/pyvalue"
)

// This file reads a Q-table that is a Python dict. A dict here is a slice of entries, each a key
// and a value, and resolve gives a value one of our types: float64, list, dict and so on. A row
// is one state's action values. r.states and r.actions count those of the level.

// rowsFromDict reads a table that is a dict. The two basic forms are {state: row} and
// {(state, action): value}. {action: list} is read apart, and any other is turned into one of those.
func (r *reader) rowsFromDict(d pyvalue.Dict) ([][]float64, error) {
	if len(d) == 0 {
		return nil, errNoTable
	}
	if byState := fromPandasTable(d); byState != nil {
		d = byState
	}
	if r.isListPerAction(d) {
		return r.rowsFromListPerAction(d)
	}
	if byPair := r.fromDictPerAction(d); byPair != nil {
		d = byPair
	} else if byState := fromPandasSplit(d); byState != nil {
		d = byState
	} else if r.isLoneRow(d) {
		d = pyvalue.Dict{{Key: 0.0, Value: d}} // the row of state 0; every number here is a float64
	}
	if !r.beginsWithState(d[0].Key) {
		return nil, fmt.Errorf("%w; its first key is %s", errNoTable, describe(d[0].Key))
	}
	return r.placeRows(func(p *placement) error { return p.putDict(d) })
}

// beginsWithState reports whether a key might be a state, or a state and an action.
func (r *reader) beginsWithState(key any) bool {
	if r.stateNames.has(key) {
		return true
	}
	if state, _, isPair := splitNamedPair(key); isPair && r.stateNames.has(state) {
		return true
	}
	parts := keyParts(key)
	return len(parts) > 0 && isNumber(parts[0])
}

// isLoneRow reports whether a dict is {action: value}, for a world of one state.
func (r *reader) isLoneRow(d pyvalue.Dict) bool {
	if r.states != 1 || !isNumber(pyvalue.Resolve(d[0].Value)) {
		return false
	}
	_, isName := r.actionNamed(d[0].Key)
	return isName || len(keyParts(d[0].Key)) == 1
}

// isListPerAction reports whether a dict is {action: [a value for each state]}.
func (r *reader) isListPerAction(d pyvalue.Dict) bool {
	if len(d) != r.actions {
		return false
	}
	for _, e := range d {
		if pyvalue.Items(e.Value) == nil {
			return false
		}
	}
	length := len(pyvalue.Items(d[0].Value))
	keysAreActionNames := r.allNameActions(d.Keys())
	if length != r.actions {
		return keysAreActionNames || length == r.states
	}
	// Each list has as many values as there are actions, so the dict could be {state: row} too.
	// It is taken for that, unless its keys name actions and cannot be states.
	return keysAreActionNames && !r.beginsWithState(d[0].Key)
}

func (r *reader) rowsFromListPerAction(d pyvalue.Dict) ([][]float64, error) {
	rows := make([][]float64, r.states)
	for state := range rows {
		rows[state] = make([]float64, r.actions)
	}
	allNames := r.allNameActions(d.Keys())
	given := make([]bool, r.actions)
	for _, e := range d {
		action, err := r.actionOf(e.Key, allNames)
		if err != nil {
			return nil, err
		}
		if given[action] {
			return nil, fmt.Errorf("action %d is %w", action, errGivenTwice)
		}
		given[action] = true
		if err := r.putColumn(rows, action, pyvalue.Items(e.Value)); err != nil {
			return nil, fmt.Errorf("at the key %s: %w", describe(e.Key), err)
		}
	}
	return rows, nil
}

// putColumn stores one action's value in every state.
func (r *reader) putColumn(rows [][]float64, action int, values pyvalue.List) error {
	if len(values) != r.states {
		return fmt.Errorf("the list has %d values, but %s has %d states", len(values), r.levelPhrase(), r.states)
	}
	for state, value := range values {
		number, err := numberFromValue(value)
		if err != nil {
			return err
		}
		rows[state][action] = number
	}
	return nil
}

// fromDictPerAction turns {action: {state: value}}, which pandas writes by default, into
// {(state, action): value}. It returns nil for any other dict.
func (r *reader) fromDictPerAction(d pyvalue.Dict) pyvalue.Dict {
	if len(d) != r.actions {
		return nil
	}
	var byPair pyvalue.Dict
	for _, e := range d {
		column, isDict := pyvalue.Resolve(e.Value).(pyvalue.Dict)
		if !isDict || len(column) > r.states {
			return nil
		}
		// An inner dict that is short enough to be a state's row is taken for one, unless its
		// key can only be an action.
		_, keyIsAction := r.actionNamed(e.Key)
		keyIsOnlyAction := keyIsAction && !isNumeric(e.Key) && !r.stateNames.has(e.Key)
		if len(column) <= r.actions && !keyIsOnlyAction {
			return nil
		}
		for _, cell := range column {
			byPair = append(byPair, pyvalue.Entry{Key: pyvalue.List{cell.Key, e.Key}, Value: cell.Value})
		}
	}
	return byPair
}

// fromPandasTable turns {schema, data}, which pandas writes with orient="table", into
// {state: {action: value}}. The schema's primary key names the fields that give the state, and with
// none the rows are in order. It returns nil for any other dict.
func fromPandasTable(d pyvalue.Dict) pyvalue.Dict {
	schema, _ := d.Get("schema").(pyvalue.Dict)
	if schema == nil {
		return nil
	}
	keyFields := pyvalue.Items(schema.Get("primaryKey"))
	keyFields = keyFields[:min(len(keyFields), maxKeyParts)]
	var byState pyvalue.Dict
	for i, item := range pyvalue.Items(d.Get("data")) {
		fields, _ := pyvalue.Resolve(item).(pyvalue.Dict)
		var parts pyvalue.List
		var byAction pyvalue.Dict
		for _, field := range fields {
			isThisField := func(name any) bool { return describe(name) == describe(field.Key) }
			if slices.ContainsFunc(keyFields, isThisField) {
				parts = append(parts, field.Value)
			} else {
				byAction = append(byAction, field)
			}
		}
		var state any = parts
		switch len(parts) {
		case 0:
			state = float64(i)
		case 1:
			state = parts[0]
		}
		byState = append(byState, pyvalue.Entry{Key: state, Value: byAction})
	}
	return byState
}

// fromPandasSplit turns {columns, index, data}, which pandas writes with orient="split", into
// {state: {action: value}}. It returns nil for any other dict.
func fromPandasSplit(d pyvalue.Dict) pyvalue.Dict {
	actions, _ := d.Get("columns").(pyvalue.List)
	states, _ := d.Get("index").(pyvalue.List)
	data, _ := d.Get("data").(pyvalue.List)
	if len(actions) == 0 || len(states) != len(data) {
		return nil
	}
	var byState pyvalue.Dict
	for i, state := range states {
		values, _ := pyvalue.Resolve(data[i]).(pyvalue.List)
		if len(values) != len(actions) {
			return nil
		}
		var byAction pyvalue.Dict
		for column, value := range values {
			byAction = append(byAction, pyvalue.Entry{Key: actions[column], Value: value})
		}
		byState = append(byState, pyvalue.Entry{Key: state, Value: byAction})
	}
	return byState
}
