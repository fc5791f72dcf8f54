package tables

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"
)

// fromDict reads a dict by state, by state and action, or by action as pandas
// writes one. A defaultdict lacks the states never visited, so those are 0.
func (in *importer) fromDict(d dict) ([][]float64, error) {
	if len(d) == 0 {
		return nil, errNoTable
	}
	if columns := in.asColumns(d); columns != nil {
		d = columns
	}
	rows := make([][]float64, in.states)
	for i, e := range d {
		err := in.put(rows, e)
		if _, isText := e.key.(string); err != nil && isText && i == 0 {
			if _, numbered := wholeNumbers(e.key); !numbered {
				return nil, fmt.Errorf("%w; its first key is %s", errNoTable, describe(e.key))
			}
		}
		if err != nil {
			return nil, fmt.Errorf("at the key %s: %w", describe(e.key), err)
		}
	}
	return in.fill(rows), nil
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
func (in *importer) put(rows [][]float64, e entry) error {
	value, single := plain(e.value).(float64)
	if !single {
		row, err := in.row(e.value)
		if err != nil {
			return err
		}
		return in.putRow(rows, e.key, row)
	}
	key, _ := plain(e.key).(list)
	if numbers, ok := wholeNumbers(e.key); ok {
		key = nil
		for _, n := range numbers {
			key = append(key, float64(n))
		}
	}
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
	if rows[state] == nil {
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
		return fmt.Errorf("state %d is given twice", state)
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

// state reads a state's number or, where a state is a cell, its row and column.
func (in *importer) state(key any) (int, error) {
	numbers, _ := wholeNumbers(key)
	if len(numbers) == 1 && numbers[0] < in.states {
		return numbers[0], nil
	}
	if len(numbers) == 2 && in.w.Layers() == 1 {
		if cell, ok := in.w.At(numbers[0], numbers[1]); ok {
			in.note("Its states were read as (row, column).")
			return cell, nil
		}
	}
	return 0, fmt.Errorf("%s is not a state of %s, whose states are 0 to %d", describe(key), thisLevel(in.w), in.states-1)
}

func (in *importer) action(key any) (int, error) {
	if name, ok := key.(string); ok && len(name) <= maxKeyLength && in.actionNamed(name) >= 0 {
		in.named = true
		return in.actionNamed(name), nil
	}
	if numbers, _ := wholeNumbers(key); len(numbers) == 1 && numbers[0] < in.actions {
		return numbers[0], nil
	}
	return 0, fmt.Errorf("%s is not an action; they are 0 to %d, or %s", describe(key), in.actions-1, strings.Join(in.w.ActionNames(), ", "))
}

const maxKeyLength = 40

// wholeNumbers reads a key such as 3, (1, 2), ((1, 2), 0), "(1, 2)" or "State 3".
func wholeNumbers(key any) ([]int, bool) { return appendWholeNumbers(nil, key, 0) }

func appendWholeNumbers(numbers []int, key any, depth int) ([]int, bool) {
	var parts list
	switch key := plain(key).(type) {
	case float64:
		if key < 0 || key > math.MaxInt32 || key != math.Trunc(key) {
			return nil, false
		}
		return append(numbers, int(key)), true
	case list:
		parts = key
	case string:
		if len(key) > maxKeyLength {
			return nil, false
		}
		digits := strings.TrimLeft(strings.TrimPrefix(strings.ToLower(strings.TrimSpace(key)), "state"), "s_")
		for field := range strings.FieldsFuncSeq(digits, func(r rune) bool { return strings.ContainsRune(" ,:=()[]", r) }) {
			number, err := strconv.ParseFloat(field, 64)
			if err != nil {
				return nil, false
			}
			parts = append(parts, number)
		}
	}
	if len(parts) == 0 || len(parts) > 3 || depth > 2 {
		return nil, false
	}
	for _, part := range parts {
		var ok bool
		if numbers, ok = appendWholeNumbers(numbers, part, depth+1); !ok {
			return nil, false
		}
	}
	return numbers, true
}
