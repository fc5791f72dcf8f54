package tables

import (
	"encoding/csv"
	"errors"
	"io"
	"iter"
	"slices"
	"strconv"
	"strings"

	"github.com/qmaze/qmaze/levels/world"
)

// record is a line of text that is not blank, cut into cells. Q-tables in columns, and traces
// (logs of a program's updates), are both read as records.
type record struct {
	// line counts from 1.
	line int
	// cells have no spaces round them, and the last is not empty.
	cells []string
}

// noColumn stands for a column that a header does not have.
const noColumn = -1

// parseNumber reads a cell, whose decimal mark may be a comma.
func parseNumber(cell string) (value float64, ok bool) {
	value, err := strconv.ParseFloat(strings.Replace(cell, ",", ".", 1), 64)
	return value, err == nil
}

// countNumbers returns how many of the cells are numbers.
func (rec record) countNumbers() int {
	count := 0
	for _, cell := range rec.cells {
		if _, ok := parseNumber(cell); ok {
			count++
		}
	}
	return count
}

func (rec record) isComment() bool { return strings.HasPrefix(rec.cells[0], "#") }

// isData tells a row of values, even a damaged one, from a title, a header or a comment: most of
// its cells are numbers.
func (rec record) isData() bool {
	return 2*rec.countNumbers() > len(rec.cells) && !rec.isComment()
}

// columnOf returns where a header has a name, in any case, or noColumn. It passes over the # that
// numpy.savetxt puts before a header.
func (rec record) columnOf(name string) int {
	return slices.IndexFunc(rec.cells, func(cell string) bool {
		return strings.EqualFold(strings.TrimLeft(cell, "# "), name)
	})
}

// spaces is the separator that stands for any run of spaces and tabs.
const spaces = ' '

// recordsOf cuts a text into records, by whichever separator it uses.
func recordsOf(text string) iter.Seq2[record, error] {
	return splitRecords(text, findSeparator(text))
}

// findSeparator returns the separator that makes the most rows of numbers out of a text's start.
// A tie goes to the one that is tried first, so the comma is tried late: it may be a decimal mark.
func findSeparator(text string) rune {
	const sampleSize = 1 << 13 // bytes
	sample := text[:min(len(text), sampleSize)]
	best := ','
	mostRows := 0
	for _, separator := range []rune{'\t', ';', '|', ',', spaces} {
		rows := 0
		for rec, err := range splitRecords(sample, separator) {
			if err == nil && rec.countNumbers() > 1 && rec.isData() {
				rows++
			}
		}
		if rows > mostRows {
			best = separator
			mostRows = rows
		}
	}
	return best
}

// splitRecords yields a text's records, and stops after an error.
func splitRecords(text string, separator rune) iter.Seq2[record, error] {
	if separator == spaces {
		text = strings.ReplaceAll(text, "\t", " ")
	}
	return func(yield func(record, error) bool) {
		if hasHugeLine(text, separator) {
			yield(record{}, errTooManyValues)
			return
		}
		lines := csv.NewReader(strings.NewReader(text))
		lines.Comma = separator
		lines.FieldsPerRecord = -1 // any number
		lines.LazyQuotes = true
		lines.TrimLeadingSpace = separator != '\t' // trimming would swallow an empty cell's tab
		for {
			cells, err := lines.Read()
			if errors.Is(err, io.EOF) {
				return
			}
			if err != nil {
				yield(record{}, err)
				return
			}
			cells = trimCells(cells)
			if len(cells) == 0 {
				continue
			}
			line, _ := lines.FieldPos(0)
			if !yield(record{line: line, cells: cells}, nil) {
				return
			}
		}
	}
}

// hasHugeLine reports whether a line has more cells than any level has states. The CSV reader
// would take far more memory for it than the text does.
func hasHugeLine(text string, separator rune) bool {
	for line := range strings.Lines(text) {
		if strings.Count(line, string(separator)) > world.MaxStates {
			return true
		}
	}
	return false
}

// trimCells drops the spaces round each cell, and the empty cells at the end.
func trimCells(cells []string) []string {
	for i := range cells {
		cells[i] = strings.TrimSpace(cells[i])
	}
	for len(cells) > 0 && cells[len(cells)-1] == "" {
		cells = cells[:len(cells)-1]
	}
	return cells
}
