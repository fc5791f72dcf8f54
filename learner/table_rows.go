package learner

import (
	"fmt"
	"math"
	"slices"
)

// This file turns a Table into plain rows of numbers, and back, for saving and loading.

// maxValue is the largest size of a value from outside. It keeps sums of values far
// from overflowing.
const maxValue = 1e100

// Rows returns a copy of the values, with one slice for each state.
func (t *Table) Rows() [][]float64 {
	values := slices.Clone(t.values)
	return slices.Collect(slices.Chunk(values, t.actions))
}

// CheckRows reports why some rows could not be this table's values.
func (t *Table) CheckRows(rows [][]float64) error {
	if len(rows) != t.States() {
		return fmt.Errorf("the table has %d rows, not one for each of %d states", len(rows), t.States())
	}
	for state, row := range rows {
		if len(row) != t.actions {
			return fmt.Errorf("row %d has %d values, not %d", state, len(row), t.actions)
		}
		for action, value := range row {
			inRange := math.Abs(value) <= maxValue    // false for NaN too
			unchanged := value == t.At(state, action) // which lets a forbidden action keep its −Inf
			if !inRange && !unchanged {
				return fmt.Errorf("row %d, column %d is %v; values must be numbers within ±%g", state, action, value, maxValue)
			}
		}
	}
	return nil
}

// savedRows is Rows with 0 for each forbidden action, as JSON has no −Inf.
func (t *Table) savedRows() [][]float64 {
	rows := t.Rows()
	for _, row := range rows {
		for action, value := range row {
			if value == forbidden {
				row[action] = 0
			}
		}
	}
	return rows
}

// loadRows replaces every value.
func (t *Table) loadRows(rows [][]float64) error {
	if err := t.CheckRows(rows); err != nil {
		return err
	}
	for state, row := range rows {
		t.setRow(state, row)
	}
	return nil
}

// setRow replaces a state's values.
func (t *Table) setRow(state int, row []float64) {
	copy(t.Row(state), row)
	t.findBest(state)
}
