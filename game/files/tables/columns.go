package tables

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/qmaze/qmaze/internal/pyvalue"
	"github.com/qmaze/qmaze/internal/sheet"
)

// readColumns reads a table that is text in columns, as numpy.savetxt, pandas and spreadsheets
// write it:
//
//	My table                  a title
//	state,left,down,right,up  the header, which may be missing
//	0,0.53,0.59,0.53,0.48     the body; the 0 is a label, which says which state the row is for
//
// A record is one line of the text, cut into cells.
func (r *reader) readColumns(text string) ([][]float64, error) {
	records, err := collectRecords(text)
	if err != nil {
		return nil, err
	}
	// The table may instead have a line for each state and action: state,action,q.
	if at := r.findEntriesHeader(records); at >= 0 && at+1 < len(records) {
		return r.rowsFromDict(dictOfEntries(records[at], records[at+1:]))
	}

	header, body := r.headerAndBody(records)
	if err := checkRectangular(body); err != nil {
		return nil, err
	}
	dropMargin(body)
	layout, err := r.findLayout(header, body)
	if err != nil {
		return nil, err
	}
	rows, err := readValues(body, layout.actionColumns)
	if err != nil {
		return nil, err
	}
	if len(layout.labelColumns) == 0 {
		return r.rowsFromArray(arrayOfRows(rows))
	}
	return r.orderByLabels(body, rows, layout.labelColumns)
}

// collectRecords returns a text's records, unless they are more than any table could have.
func collectRecords(text string) ([]sheet.Record, error) {
	const roomForTitles = 100 // lines
	var records []sheet.Record
	for rec, err := range sheet.Records(text) {
		if err != nil {
			return nil, err
		}
		records = append(records, rec)
		if len(records) > maxValues+roomForTitles {
			return nil, errTooManyValues
		}
	}
	return records, nil
}

// headerAndBody returns a table's header and its rows, without titles, comments or closing words.
// If there is no header, that record has no cells.
func (r *reader) headerAndBody(records []sheet.Record) (header sheet.Record, body []sheet.Record) {
	// A lone number may be a title, so it begins the body only if no line has more.
	start := slices.IndexFunc(records, func(rec sheet.Record) bool { return r.isRow(rec) && len(rec.Cells) > 1 })
	if start < 0 {
		start = slices.IndexFunc(records, sheet.Record.IsData)
	}
	if start < 0 {
		return sheet.Record{}, nil
	}
	body = slices.DeleteFunc(records[start:], isRemark)
	for !r.isRow(body[len(body)-1]) { // drop the closing words; the first line is a row, so this ends
		body = body[:len(body)-1]
	}
	if r.beginsWithNumericHeader(body) {
		return body[0], body[1:]
	}
	// A ruled line, or the name of pandas's index, may come between the header and the body.
	for _, rec := range slices.Backward(records[:start]) {
		isRuledLine := strings.Trim(strings.Join(rec.Cells, ""), "-:=") == ""
		if len(rec.Cells) >= r.actions && !isRuledLine {
			return rec, body
		}
	}
	return sheet.Record{}, body
}

// isRow reports whether a line is one of the table's rows, even a damaged one. With few actions,
// a row that begins with its state's name may have fewer numbers than words.
func (r *reader) isRow(rec sheet.Record) bool {
	if rec.IsData() {
		return true
	}
	beginsWithName := r.stateNames.has(rec.Cells[0]) && !rec.IsComment()
	return beginsWithName && rec.CountNumbers() > 0 && r.columnsOfActions(rec.Cells) == nil
}

// isRemark reports whether a line among a table's rows can be passed over. Dots cannot, as they
// stand for rows that were left out.
func isRemark(rec sheet.Record) bool {
	isOnlyWords := len(rec.Cells) == 1 && rec.CountNumbers() == 0
	return rec.IsComment() || isOnlyWords && rec.Cells[0] != "..."
}

// beginsWithNumericHeader reports whether what looks like the first row of values is a header.
// That is pandas's 0, 1, 2, 3, or the names of actions that are called by numbers.
func (r *reader) beginsWithNumericHeader(body []sheet.Record) bool {
	cells := body[0].Cells
	if len(body) == 1 || len(cells) < r.actions {
		return false
	}
	lastCells := cells[len(cells)-r.actions:]
	if !countFromZero(lastCells) && r.columnsOfActions(lastCells) == nil {
		return false
	}
	// A state's values might happen to be just those numbers, so a further sign is needed.
	oneRowTooMany := len(body) > r.states
	noCellOverLabels := len(cells) < len(body[1].Cells)
	return oneRowTooMany || noCellOverLabels || !r.isStateLabel(cells[0])
}

// countFromZero reports whether some cells are 0, 1, 2 and so on.
func countFromZero(cells []string) bool {
	for i, cell := range cells {
		if value, ok := sheet.ParseNumber(cell); !ok || value != float64(i) {
			return false
		}
	}
	return true
}

var errNoRows = errors.New("it has no rows of numbers; a table has a line for each state, and a number for each action")

// checkRectangular refuses a body with no rows, with rows left out, or with rows of two lengths.
func checkRectangular(body []sheet.Record) error {
	if len(body) == 0 {
		return errNoRows
	}
	first := body[0]
	for _, rec := range body {
		if slices.Contains(rec.Cells, "...") {
			return fmt.Errorf("line %d: %w", rec.Line, pyvalue.ErrRowsLeftOut)
		}
		if len(rec.Cells) != len(first.Cells) {
			return fmt.Errorf("line %d has %d cells, but line %d has %d", rec.Line, len(rec.Cells), first.Line, len(first.Cells))
		}
	}
	return nil
}

// dropMargin drops the empty columns to the left of a table.
func dropMargin(body []sheet.Record) {
	hasFirstCell := func(rec sheet.Record) bool { return rec.Cells[0] != "" }
	for !slices.ContainsFunc(body, hasFirstCell) {
		for i := range body {
			body[i].Cells = body[i].Cells[1:]
		}
	}
}

// readValues returns the numbers in some columns, with a row for each record.
func readValues(body []sheet.Record, columns []int) ([][]float64, error) {
	rows := make([][]float64, len(body))
	seenPoint := false
	seenComma := false
	for i, rec := range body {
		for _, column := range columns {
			cell := rec.Cells[column]
			value, ok := sheet.ParseNumber(cell)
			if !ok {
				return nil, fmt.Errorf("line %d, cell %d: %.20q is not a number", rec.Line, column+1, cell)
			}
			seenPoint = seenPoint || strings.Contains(cell, ".")
			seenComma = seenComma || strings.Contains(cell, ",")
			if seenPoint && seenComma {
				return nil, fmt.Errorf("line %d, cell %d: %.20q has another decimal mark than the numbers before it; use one, and none for thousands", rec.Line, column+1, cell)
			}
			rows[i] = append(rows[i], value)
		}
	}
	return rows, nil
}

// orderByLabels puts the rows that were read from a body in the order of their states.
func (r *reader) orderByLabels(body []sheet.Record, rows [][]float64, labelColumns []int) ([][]float64, error) {
	var labels []any
	for _, rec := range body {
		var parts []string
		for _, column := range labelColumns {
			parts = append(parts, rec.Cells[column])
		}
		labels = append(labels, strings.Join(parts, ", "))
	}
	// Labels that merely count the rows are ignored, so that a file which was cut short is refused
	// for its shape. Placed by their labels, the missing rows would be filled with zeros.
	if onlyCountRows(labels) && !r.allNameStates(labels) {
		return r.rowsFromArray(arrayOfRows(rows))
	}
	return r.placeRows(func(p *placement) error {
		for i, rec := range body {
			if err := p.putRow(labels[i], rows[i]); err != nil {
				return fmt.Errorf("line %d: %w", rec.Line, err)
			}
		}
		return nil
	})
}

// onlyCountRows reports whether labels count up one by one, from 0 or, as R's do, from 1.
func onlyCountRows(labels []any) bool {
	first := wholeNumbers(labels[0])
	if len(first) != 1 || first[0] > 1 {
		return false
	}
	for i, label := range labels {
		if !slices.Equal(wholeNumbers(label), []int{first[0] + i}) {
			return false
		}
	}
	return true
}
