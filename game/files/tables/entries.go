package tables

import (
	"fmt"
	"slices"

	"github.com/qmaze/qmaze/internal/pyvalue"
	"github.com/qmaze/qmaze/internal/sheet"
)

// This file reads a Q-table that has a line for each entry (one state and action), rather than
// for each state:
//
//	state,action,q
//	0,left,0.53
//
// A state may take several columns, such as row,col. A record is one line, cut into cells.

// findEntriesHeader returns the index of such a table's header among its records, or −1 if the
// table is of another form.
func (r *reader) findEntriesHeader(records []sheet.Record) int {
	const maxTitleLines = 10
	index := slices.IndexFunc(records[:min(len(records), maxTitleLines)], isEntriesHeader)
	// A table with a line for each state may have a column "action" too, for its best one.
	if index >= 0 && r.columnsOfActions(records[index].Cells) != nil {
		return -1
	}
	return index
}

// isEntriesHeader reports whether a record has some columns, then "action", and then one more.
func isEntriesHeader(rec sheet.Record) bool {
	const maxColumns = 64 // far more than a state has parts
	action := rec.ColumnOf("action")
	lastButOne := len(rec.Cells) - 2
	return action > 0 && action == lastButOne && len(rec.Cells) <= maxColumns
}

// dictOfEntries turns the lines under a header into {(state, action): value}. A line that is not
// sound has an error for its value, which is reported when that entry is placed in the table.
func dictOfEntries(header sheet.Record, body []sheet.Record) pyvalue.Dict {
	keyStart := 0
	if header.Cells[0] == "" { // that column is pandas's count of the lines
		keyStart = 1
	}
	var entries pyvalue.Dict
	for _, rec := range body {
		last := len(rec.Cells) - 1
		var key pyvalue.List
		for _, cell := range rec.Cells[min(keyStart, last):last] {
			key = append(key, cell)
		}
		value, ok := sheet.ParseNumber(rec.Cells[last])
		if ok && len(rec.Cells) == len(header.Cells) {
			entries = append(entries, pyvalue.Entry{Key: key, Value: value})
		} else {
			err := fmt.Errorf("line %d needs %d cells, and a number in the last", rec.Line, len(header.Cells))
			entries = append(entries, pyvalue.Entry{Key: key, Value: err})
		}
	}
	return entries
}
