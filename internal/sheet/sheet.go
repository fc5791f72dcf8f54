// Package sheet writes CSV that is safe to open in a spreadsheet.
package sheet

import (
	"bytes"
	"encoding/csv"
	"strconv"
	"strings"
)

// CSV encodes rows of cells.
func CSV(rows [][]string) []byte {
	var out bytes.Buffer
	_ = csv.NewWriter(&out).WriteAll(rows) // a Buffer cannot fail
	return out.Bytes()
}

// Numbers returns a cell for each value, with enough digits to read it back exactly.
func Numbers(values ...float64) []string {
	cells := make([]string, len(values))
	for i, value := range values {
		cells[i] = strconv.FormatFloat(value, 'g', -1, 64)
	}
	return cells
}

// Text returns a cell for text that a user supplied. A spreadsheet would run text that
// begins with one of =+-@ as a formula, so that gets an apostrophe in front.
func Text(cell string) string {
	if strings.IndexAny(cell, "=+-@") == 0 {
		return "'" + cell
	}
	return cell
}
