package rulesfile

import (
	"fmt"
	"strings"

	"github.com/qmaze/qmaze/internal/sheet"
)

// This file reads a game that has a line for each outcome, with its columns in any order:
//
//	state,action,next_state,probability,reward
//	0,1,1,0.7,0
//
// A column terminated is optional, and any others are ignored.

// The names that each column goes by. Case, spaces and underscores do not count.
var (
	stateHeadings      = []string{"state", "s", "from", "fromstate", "currentstate"}
	actionHeadings     = []string{"action", "a"}
	nextHeadings       = []string{"nextstate", "next", "s'", "sprime", "snext", "nexts", "to", "tostate", "newstate"}
	chanceHeadings     = []string{"probability", "prob", "p", "chance"}
	rewardHeadings     = []string{"reward", "r"}
	terminatedHeadings = []string{"terminated", "done", "terminal"}
)

// isOutcomesHeader tells a game's header from that of a trace of updates, which has q and no chance.
func isOutcomesHeader(header sheet.Record) bool {
	for _, headings := range [][]string{stateHeadings, actionHeadings, nextHeadings, chanceHeadings} {
		if header.ColumnOf(headings...) == sheet.NoColumn {
			return false
		}
	}
	return header.ColumnOf("q") == sheet.NoColumn
}

// IsCSV reports whether a text, or the start of one, has the header of a game with a line for each outcome.
func IsCSV(text string) bool {
	_, body := sheet.FindHeader(sheet.UndoTypography(text), isOutcomesHeader)
	return body != nil
}

// csvColumns says where each part of an outcome is on its line.
type csvColumns struct {
	state, action, next, chance, reward int
	// terminated may be sheet.NoColumn.
	terminated int
	// width counts all of the header's cells.
	width int
}

func listCSV(text string) (*listing, error) {
	header, body := sheet.FindHeader(sheet.UndoTypography(text), isOutcomesHeader)
	columns := csvColumns{
		state:      header.ColumnOf(stateHeadings...),
		action:     header.ColumnOf(actionHeadings...),
		next:       header.ColumnOf(nextHeadings...),
		chance:     header.ColumnOf(chanceHeadings...),
		reward:     header.ColumnOf(rewardHeadings...),
		terminated: header.ColumnOf(terminatedHeadings...),
		width:      len(header.Cells),
	}
	if columns.reward == sheet.NoColumn {
		return nil, fmt.Errorf(`line %d: there is no column "reward"; a game needs state, action, next_state, probability and reward`, header.Line)
	}
	l := &listing{endingsStated: columns.terminated != sheet.NoColumn}
	for rec, err := range body {
		if err != nil {
			return nil, err
		}
		if rec.IsComment() {
			continue
		}
		outcome, err := columns.read(rec.Cells)
		if err == nil {
			err = l.add(outcome)
		}
		if err != nil {
			return nil, fmt.Errorf("line %d: %w", rec.Line, err)
		}
	}
	return l, nil
}

// read returns the outcome on a line.
func (c csvColumns) read(cells []string) (listedOutcome, error) {
	if len(cells) > c.width {
		return listedOutcome{}, fmt.Errorf("it has %d values, and the header has %d", len(cells), c.width)
	}
	cells = append(cells, make([]string, c.width-len(cells))...) // empty cells at the end were dropped
	for _, column := range []int{c.state, c.action, c.next, c.chance, c.reward} {
		if cells[column] == "" {
			return listedOutcome{}, fmt.Errorf("cell %d is empty", column+1)
		}
	}
	outcome := listedOutcome{
		state:  labelOf(cellValue(cells[c.state])),
		action: labelOf(cellValue(cells[c.action])),
		next:   labelOf(cellValue(cells[c.next])),
	}
	var ok bool
	outcome.chance, ok = sheet.ParseNumber(cells[c.chance])
	if !ok {
		return listedOutcome{}, fmt.Errorf("the probability is %.20q; it must be a number, such as 0.25", cells[c.chance])
	}
	outcome.reward, ok = sheet.ParseNumber(cells[c.reward])
	if !ok {
		return listedOutcome{}, fmt.Errorf("the reward is %.20q; it must be a number", cells[c.reward])
	}
	if c.terminated == sheet.NoColumn || cells[c.terminated] == "" {
		return outcome, nil
	}
	var err error
	outcome.terminated, err = flagOf(cellValue(cells[c.terminated]))
	return outcome, err
}

// cellValue returns a cell as a number if it is a whole one, so that 3 and 3.0 are one state.
// A cell such as "1,2" is a place on a grid, and stays text.
func cellValue(cell string) any {
	number, ok := sheet.ParseNumber(cell)
	if ok && number == float64(int(number)) && !strings.Contains(cell, ",") {
		return number
	}
	return cell
}
