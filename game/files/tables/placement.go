package tables

import (
	"errors"
	"fmt"
	"slices"

	"github.com/qmaze/qmaze/internal/pyvalue"
)

// This file puts the rows of somebody's Q-table in the order of their states. Each row has a
// label that says which state it is for: a dict's key, or the first cells of a line. A label such
// as (1, 2) can be understood in several ways, called styles, so the whole table is placed in
// each, and the best is kept. The world is the level that the table is being read for.

// keyStyle is one way to understand a file's labels for states.
type keyStyle struct {
	// byName takes them as the names that the world gives its states, and not as numbers.
	byName bool
	// countsFrom is the number of the first state, row or column: 0, or 1 as in R and MATLAB.
	countsFrom int
	// columnFirst takes a cell as (x, y), and not as (row, column).
	columnFirst bool
}

// numberedStyles are in the order that they are preferred.
var numberedStyles = []keyStyle{
	{countsFrom: 0},
	{countsFrom: 0, columnFirst: true},
	{countsFrom: 1},
	{countsFrom: 1, columnFirst: true},
}

// errGivenTwice ends a message such as "state 5 is given twice".
var errGivenTwice = errors.New("given twice")

// placement is one attempt to place a file's rows, in one style.
type placement struct {
	*reader
	style keyStyle
	// rows are by state, and nil for a state that has had no label yet.
	rows [][]float64
	// given marks the values that were placed one by one, by the index state × actions + action.
	given map[int]bool
	// understood counts the labels that have been understood.
	understood int
	// byCell is whether some label was taken as a cell of the map.
	byCell bool
}

func (r *reader) newPlacement(style keyStyle) *placement {
	return &placement{reader: r, style: style, rows: make([][]float64, r.states), given: map[int]bool{}}
}

// placeRows returns one row for each state. It calls putAll to put all of a file's rows into a
// placement, once for each style that it tries.
func (r *reader) placeRows(putAll func(*placement) error) ([][]float64, error) {
	named := r.newPlacement(keyStyle{byName: true})
	namedErr := putAll(named)
	if namedErr == nil {
		return named.finish(), nil
	}
	numbered, numberedErr := r.placeByNumbers(putAll)
	if numberedErr == nil {
		return numbered.finish(), nil
	}
	// The attempt that got further shows what the file's author meant.
	if named.understood > numbered.understood {
		return nil, namedErr
	}
	return nil, numberedErr
}

// placeByNumbers returns the first placement that fits (has no error) and has no misplaced rows.
// A table that was initialised with random values seems to have misplaced rows in every style, so
// the next best is the first that merely fits. If none fits, it returns the first attempt and its
// error.
func (r *reader) placeByNumbers(putAll func(*placement) error) (*placement, error) {
	var firstFit, firstFailure *placement
	var firstErr error
	byCell := false
	for _, style := range numberedStyles {
		if style.columnFirst && !byCell { // no label was a cell, so there is nothing to swap
			continue
		}
		attempt := r.newPlacement(style)
		err := putAll(attempt)
		byCell = byCell || attempt.byCell
		switch {
		case err == nil && !attempt.hasMisplacedRows():
			return attempt, nil
		case err == nil && firstFit == nil:
			firstFit = attempt
		case errors.Is(err, errGivenTwice) && firstFit == nil:
			return attempt, err // that is the file's fault, whatever its style
		case err != nil && firstErr == nil:
			firstFailure = attempt
			firstErr = err
		}
	}
	if firstFit == nil {
		return firstFailure, firstErr
	}
	return firstFit, nil
}

// hasMisplacedRows reports whether values were learned in a state where no action is ever taken,
// such as a hole. The style is then probably the wrong one.
func (p *placement) hasMisplacedRows() bool {
	for state, row := range p.rows {
		if row == nil || p.world.Playable(state) {
			continue
		}
		if slices.Min(row) != slices.Max(row) { // a row that was never updated has one value throughout
			return true
		}
	}
	return false
}

// finish notes how the labels were understood, and returns the rows. A state that had no label
// gets zeros, as a defaultdict lacks the states that were never visited.
func (p *placement) finish() [][]float64 {
	switch {
	case p.style.byName:
		p.note("Its states were read by their names.")
	case p.style.columnFirst:
		p.note("Its states were read as (x, y), with the column first.")
	case p.byCell:
		p.note("Its states were read as (row, column).")
	}
	if p.style.countsFrom == 1 {
		p.note("Its states were read as counting from 1.")
	}

	missing := 0
	for state, row := range p.rows {
		if row != nil {
			continue
		}
		p.rows[state] = make([]float64, p.actions)
		if p.needsOwnRow(state) {
			missing++
		}
	}
	if missing > 0 {
		p.note(fmt.Sprintf("It has no row for %d of the states that moves are made from; those were read as 0.", missing))
	}
	return p.rows
}

// putDict places a dict whose entries are each {state: row} or {(state, action): value}.
func (p *placement) putDict(d pyvalue.Dict) error {
	actionsAreNames := p.pairsNameActions(d)
	for _, e := range d {
		if err := p.putEntry(e, actionsAreNames); err != nil {
			return fmt.Errorf("at the key %s: %w", describe(e.Key), err)
		}
	}
	return nil
}

// pairsNameActions reports whether every key of a dict is a state and an action's name.
func (p *placement) pairsNameActions(d pyvalue.Dict) bool {
	for _, e := range d {
		_, action, isPair := p.splitPair(e.Key)
		if !isPair {
			return false
		}
		if _, isName := p.actionNamed(action); !isName {
			return false
		}
	}
	return true
}

// splitPair splits a key into a state and an action, as the placement's style understands it.
func (p *placement) splitPair(key any) (state, action any, ok bool) {
	// An action's name stays whole, even if it has a number in it.
	state, action, ok = splitNamedPair(key)
	if p.style.byName || ok && p.actionNames.has(action) {
		return state, action, ok
	}
	return splitNumberedPair(key)
}

func (p *placement) putEntry(e pyvalue.Entry, actionsAreNames bool) error {
	if value, ok := pyvalue.Resolve(e.Value).(float64); ok {
		return p.putValue(e.Key, value, actionsAreNames)
	}
	row, err := p.rowFromValue(e.Value)
	if err != nil {
		return err
	}
	return p.putRow(e.Key, row)
}

// putValue places one value, whose key is a state and an action.
func (p *placement) putValue(key any, value float64, actionsAreNames bool) error {
	stateKey, actionKey, isPair := p.splitPair(key)
	if !isPair {
		return errOneNumberPerState
	}
	state, err := p.stateOf(stateKey)
	if err != nil {
		return err
	}
	p.understood++
	action, err := p.actionOf(actionKey, actionsAreNames)
	if err != nil {
		return err
	}

	index := state*p.actions + action
	if p.given[index] {
		return fmt.Errorf("action %d in state %d is %w", action, state, errGivenTwice)
	}
	p.given[index] = true
	if p.rows[state] == nil {
		p.rows[state] = make([]float64, p.actions)
	}
	p.rows[state][action] = value
	return nil
}

// putRow places all of one state's values.
func (p *placement) putRow(label any, row []float64) error {
	state, err := p.stateOf(label)
	if err != nil {
		return err
	}
	p.understood++
	if p.rows[state] != nil {
		return fmt.Errorf("state %d is %w", state, errGivenTwice)
	}
	p.rows[state] = row
	return nil
}

// stateOf returns the state that a label stands for in the placement's style.
func (p *placement) stateOf(label any) (int, error) {
	if !p.style.byName {
		return p.stateNumbered(label)
	}
	state, ok := p.stateNames.find(label)
	if !ok {
		return 0, fmt.Errorf("%s is not the name of a state of %s", describe(label), p.levelPhrase())
	}
	return state, nil
}

// stateNumbered reads a state's number, the parts of its tuple, or its cell.
func (p *placement) stateNumbered(label any) (int, error) {
	numbers := wholeNumbers(label)
	for i := range numbers {
		numbers[i] -= p.style.countsFrom
	}
	if len(numbers) == 1 && numbers[0] >= 0 && numbers[0] < p.states {
		return numbers[0], nil
	}

	shape := p.tupleShape()
	isTuple := shape != nil && len(numbers) == len(shape)
	if isTuple && p.style.countsFrom == 0 {
		return stateOfTuple(label, numbers, shape)
	}

	// With more layers, a state also says what the player carries, such as a key.
	statesAreCells := p.world.HasMap() && p.world.Layers() == 1
	if statesAreCells && len(numbers) == 2 {
		p.byCell = true
		if p.style.columnFirst {
			slices.Reverse(numbers)
		}
		if cell, ok := p.world.CellAt(numbers[0], numbers[1]); ok {
			return cell, nil
		}
	}
	return 0, fmt.Errorf("%s is not a state of %s, whose states are 0 to %d", describe(label), p.levelPhrase(), p.states-1)
}

// stateOfTuple returns a tuple's place in an array of some shape. The label is for the error.
func stateOfTuple(label any, parts, shape []int) (int, error) {
	state := 0
	for i, part := range parts {
		if part >= shape[i] {
			return 0, fmt.Errorf("%s is not a state: its parts must be below %s", describe(label), joinNumbers(shape))
		}
		state = state*shape[i] + part
	}
	return state, nil
}
