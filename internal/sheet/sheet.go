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

// Numbers writes values at full precision.
func Numbers(values ...float64) []string {
	cells := make([]string, len(values))
	for i, value := range values {
		cells[i] = strconv.FormatFloat(value, 'g', -1, 64)
	}
	return cells
}

// Text keeps a spreadsheet from running a cell as a formula.
func Text(cell string) string {
	if strings.IndexAny(cell, "=+-@") == 0 {
		return "'" + cell
	}
	return cell
}
