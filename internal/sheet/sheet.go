// Package sheet reads text in columns as people save it, and writes CSV for spreadsheets.
// To keep a spreadsheet from running a user's
// text as a formula, callers must pass each such cell through [Text].
package sheet

import (
	"bytes"
	"encoding/csv"
	"strconv"
	"strings"
)

// CSV encodes rows of cells. It quotes them as the format needs, but does not guard against
// formulas: see [Text].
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
