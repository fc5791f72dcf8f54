package sheet

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"iter"
	"slices"
	"strconv"
	"strings"

	"github.com/qmaze/qmaze/internal/english"
)

// Record is a line of text that is not blank, cut into cells.
type Record struct {
	// Line counts from 1.
	Line int
	// Cells have no spaces round them, and the last is not empty.
	Cells []string
}

// NoColumn stands for a column that a header does not have.
const NoColumn = -1

// ParseNumber reads a cell, whose decimal mark may be a comma.
func ParseNumber(cell string) (value float64, ok bool) {
	value, err := strconv.ParseFloat(strings.Replace(cell, ",", ".", 1), 64)
	return value, err == nil
}

// CountNumbers returns how many of the cells are numbers.
func (rec Record) CountNumbers() int {
	count := 0
	for _, cell := range rec.Cells {
		if _, ok := ParseNumber(cell); ok {
			count++
		}
	}
	return count
}

// IsComment reports whether the line begins with #.
func (rec Record) IsComment() bool { return strings.HasPrefix(rec.Cells[0], "#") }

// IsData tells a row of values, even a damaged one, from a title, a header or a comment: most of
// its cells are numbers.
func (rec Record) IsData() bool {
	return 2*rec.CountNumbers() > len(rec.Cells) && !rec.IsComment()
}

// ColumnOf returns where a header has the first of some names that it has at all, or NoColumn.
// Case and gaps do not count, so "Next State" is next_state.
func (rec Record) ColumnOf(names ...string) int {
	for _, name := range names {
		name = withoutGaps.Replace(name)
		isNamed := func(cell string) bool { return strings.EqualFold(withoutGaps.Replace(cell), name) }
		if column := slices.IndexFunc(rec.Cells, isNamed); column >= 0 {
			return column
		}
	}
	return NoColumn
}

// withoutGaps also drops the # that numpy.savetxt puts before a header.
var withoutGaps = strings.NewReplacer(" ", "", "_", "", "-", "", "#", "")

// UndoTypography restores the plain spaces, minus signs and dots that a word processor has replaced.
func UndoTypography(text string) string { return plainTypography.Replace(text) }

var plainTypography = strings.NewReplacer("\u00a0", " ", "−", "-", "…", "...")

// spaces is the separator that stands for any run of spaces and tabs.
const spaces = ' '

// sampleSize is how many of a text's first bytes show its separator and its header.
const sampleSize = 1 << 13

// separators are those that people put between cells, in the order that they are tried.
var separators = []rune{'\t', ';', '|', ',', spaces}

// Records cuts a text into records, by whichever separator it uses.
func Records(text string) iter.Seq2[Record, error] {
	return splitRecords(text, FindSeparator(text))
}

// FindSeparator returns the separator that makes the most rows of numbers out of a text's start.
// A tie goes to the one that is tried first, so the comma is tried late: it may be a decimal mark.
func FindSeparator(text string) rune {
	sample := text[:min(len(text), sampleSize)]
	best := ','
	mostRows := 0
	for _, separator := range separators {
		rows := 0
		for rec, err := range splitRecords(sample, separator) {
			if err == nil && rec.CountNumbers() > 1 && rec.IsData() {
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

// FindHeader returns the first of a text's opening lines that is a header, by any separator, and
// the records after it. They are nil if there is no such line.
func FindHeader(text string, isHeader func(Record) bool) (Record, iter.Seq2[Record, error]) {
	for _, separator := range separators {
		for header, err := range splitRecords(text[:min(len(text), sampleSize)], separator) {
			if err != nil || !isHeader(header) {
				continue
			}
			return header, func(yield func(Record, error) bool) {
				for rec, err := range splitRecords(text, separator) {
					isPastHeader := err != nil || rec.Line > header.Line
					if isPastHeader && !yield(rec, err) {
						return
					}
				}
			}
		}
	}
	return Record{}, nil
}

// splitRecords yields a text's records, and stops after an error.
func splitRecords(text string, separator rune) iter.Seq2[Record, error] {
	if separator == spaces {
		text = strings.ReplaceAll(text, "\t", " ")
	}
	return func(yield func(Record, error) bool) {
		if hasHugeLine(text, separator) {
			yield(Record{}, errHugeLine)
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
				yield(Record{}, err)
				return
			}
			cells = TrimCells(cells)
			if len(cells) == 0 {
				continue
			}
			line, _ := lines.FieldPos(0)
			if !yield(Record{Line: line, Cells: cells}, nil) {
				return
			}
		}
	}
}

// maxCells is far more than a spreadsheet has columns.
const maxCells = 1 << 18

var errHugeLine = fmt.Errorf("a line has more than the limit of %s cells", english.Count(maxCells))

// hasHugeLine reports whether a line has more than maxCells. The CSV reader
// would take far more memory for it than the text does.
func hasHugeLine(text string, separator rune) bool {
	for line := range strings.Lines(text) {
		if strings.Count(line, string(separator)) > maxCells {
			return true
		}
	}
	return false
}

// TrimCells drops the spaces round each cell, and the empty cells at the end.
func TrimCells(cells []string) []string {
	for i := range cells {
		cells[i] = strings.TrimSpace(cells[i])
	}
	for len(cells) > 0 && cells[len(cells)-1] == "" {
		cells = cells[:len(cells)-1]
	}
	return cells
}
