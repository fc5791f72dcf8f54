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

// record is the cells of a line that is not blank.
type record struct {
	line  int
	cells []string
}

// number reads a cell, whose decimal mark may be a comma.
func number(cell string) (float64, bool) {
	value, err := strconv.ParseFloat(strings.Replace(cell, ",", ".", 1), 64)
	return value, err == nil
}

// numbers counts the cells that are numbers.
func (r record) numbers() (count int) {
	for _, cell := range r.cells {
		if _, ok := number(cell); ok {
			count++
		}
	}
	return count
}

// isData tells a row, even a damaged one, from a title, a header or a comment.
func (r record) isData() bool {
	return 2*r.numbers() > len(r.cells) && !strings.HasPrefix(r.cells[0], "#")
}

// column returns the place of a name among the cells, or −1.
func (r record) column(name string) int {
	return slices.IndexFunc(r.cells, func(cell string) bool { return strings.EqualFold(strings.TrimLeft(cell, "# "), name) })
}

// spaces stands for any run of white space.
const spaces = ' '

// recordsOf cuts a text into cells, by the separator that makes the most rows of its
// beginning. Tables and traces are both read through it.
func recordsOf(text string) iter.Seq2[record, error] {
	best, most := ',', 0
	for _, separator := range []rune{'\t', ';', '|', ',', spaces} {
		rows := 0
		for r, err := range split(text[:min(len(text), 1<<13)], separator) {
			if err == nil && r.numbers() > 1 && r.isData() {
				rows++
			}
		}
		if rows > most {
			best, most = separator, rows
		}
	}
	return split(text, best)
}

func split(text string, separator rune) iter.Seq2[record, error] {
	if separator == spaces {
		text = strings.ReplaceAll(text, "\t", " ")
	}
	return func(yield func(record, error) bool) {
		for line := range strings.Lines(text) {
			if strings.Count(line, string(separator)) > world.MaxStates {
				yield(record{}, errTooManyValues)
				return
			}
		}
		reader := csv.NewReader(strings.NewReader(text))
		reader.Comma, reader.FieldsPerRecord, reader.LazyQuotes, reader.TrimLeadingSpace = separator, -1, true, separator != '\t'
		for {
			cells, err := reader.Read()
			if err != nil {
				_ = errors.Is(err, io.EOF) || yield(record{}, err)
				return
			}
			line, _ := reader.FieldPos(0)
			for i := range cells {
				cells[i] = strings.TrimSpace(cells[i])
			}
			for len(cells) > 0 && cells[len(cells)-1] == "" {
				cells = cells[:len(cells)-1]
			}
			if len(cells) > 0 && !yield(record{line, cells}, nil) {
				return
			}
		}
	}
}
