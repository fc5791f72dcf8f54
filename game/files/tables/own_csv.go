package tables

import (
	"strconv"
	"strings"

	"github.com/qmaze/qmaze/game/teach/checker"
)

// readOwnCSV reads a text that is exactly as [TableCSV] writes a Q-table for this level, and
// reports whether it is. That is a header of the actions' names, and then a line for each state:
//
//	left,down,right,up
//	0.53,0.59,0.53,0.48
//
// Other text is read by guessing which lines are titles and what separates the cells. That will not
// do for our own files, as a user's level may name its actions "10", "# 1" or "a;b".
func (r *reader) readOwnCSV(text string) (rows [][]float64, ok bool) {
	// A byte order mark at the start of the file has been dropped from the text. If the first
	// action's name begins with that character, the header must lose it too, or they would not match.
	header := strings.TrimPrefix(TableHeader(r.world.Description), "\ufeff")
	body, hasHeader := strings.CutPrefix(text, header+"\n")
	if !hasHeader || strings.Count(body, "\n") != r.states {
		return nil, false
	}
	for line := range strings.Lines(body) {
		row, ok := r.readOwnRow(strings.TrimSuffix(line, "\n"))
		if !ok {
			return nil, false
		}
		rows = append(rows, row)
	}
	if len(rows) != r.states { // a further row followed the last line break
		return nil, false
	}
	r.table.Order = checker.OrderNamed // so the order of the columns need not be guessed
	return rows, true
}

// readOwnRow reads a line that has a number for each action, with commas between.
func (r *reader) readOwnRow(line string) (row []float64, ok bool) {
	if strings.Count(line, ",") != r.actions-1 {
		return nil, false
	}
	for cell := range strings.SplitSeq(line, ",") {
		value, err := strconv.ParseFloat(cell, 64)
		if err != nil {
			return nil, false
		}
		row = append(row, value)
	}
	return row, true
}
