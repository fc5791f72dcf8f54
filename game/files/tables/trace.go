package tables

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"math"
	"strconv"
	"strings"

	"github.com/qmaze/qmaze/game/teach/checker"
	"github.com/qmaze/qmaze/internal/pyvalue"
	"github.com/qmaze/qmaze/internal/sheet"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/levels"
)

// A trace is a program's log of the updates to its Q-table, as docs/check.md defines it:
//
//	state,action,reward,next_state,terminated,q
//	14,2,1.0,15,True,0.1
//	13,1,,,,0.25
//
// Most lines are a move (one step), where q is Q(state, action) after the update. A line with no
// reward, next_state or terminated is a sighting: a value that the table was seen to hold between
// moves. Two columns are optional: truncated marks a move after which the episode was cut short,
// and first marks one that began an episode.

var (
	requiredTraceColumns = []string{"state", "action", "reward", "next_state", "terminated", "q"}
	optionalTraceColumns = []string{"truncated", "first"}
)

// maxTraceSize is in bytes, and has room for about two million moves.
const maxTraceSize = 64 << 20

// The checker allows for the rounding of q, so it is told the most places and digits that any q was
// printed with. They are taken to be at least these, so that a few short exact numbers, such as
// 0.1, do not pass for coarse rounding.
const (
	minDecimalPlaces     = 2
	minSignificantDigits = 3
)

// ReadTrace reads a trace. Errors begin with the file's name.
func ReadTrace(fileName string, file io.Reader) (*checker.Trace, error) {
	trace, err := readTrace(file)
	if err != nil {
		return nil, words.InFile(fileName, err)
	}
	return trace, nil
}

func readTrace(file io.Reader) (*checker.Trace, error) {
	const enoughToRecognise = 8 // bytes
	buffered := bufio.NewReader(file)
	head, _ := buffered.Peek(enoughToRecognise) // reading on reports any error
	if pyvalue.IsBinary(head) {
		return nil, errors.New("this is a table, not a trace; leave --trace out")
	}
	text, err := levels.ReadText(buffered, maxTraceSize)
	if err != nil {
		return nil, err
	}

	trace := &checker.Trace{Places: minDecimalPlaces, Digits: minSignificantDigits}
	var header *traceHeader
	for rec, err := range sheet.Records(undoTypography.Replace(text)) {
		if err != nil {
			return nil, err
		}
		// Lines before the header are titles.
		if header != nil {
			err = addTraceLine(trace, header, rec)
		} else if isTraceHeader(rec) {
			header, err = readTraceHeader(rec)
		}
		if err != nil {
			return nil, fmt.Errorf("line %d: %w", rec.Line, err)
		}
	}
	if header == nil {
		return nil, missingTraceColumn(requiredTraceColumns[0])
	}
	if len(trace.Moves) == 0 {
		return nil, errors.New("the trace has a header, but no moves")
	}
	return trace, nil
}

// traceHeader says where a trace has its columns.
type traceHeader struct {
	// columns has the place of each column that the trace has, by its name.
	columns map[string]int
	// width counts all of the header's cells, including any that we have no use for.
	width int
}

func isTraceHeader(rec sheet.Record) bool {
	return rec.ColumnOf("state") != sheet.NoColumn || rec.ColumnOf("next_state") != sheet.NoColumn
}

func readTraceHeader(rec sheet.Record) (*traceHeader, error) {
	header := &traceHeader{columns: map[string]int{}, width: len(rec.Cells)}
	for _, name := range requiredTraceColumns {
		column := rec.ColumnOf(name)
		if column == sheet.NoColumn {
			return nil, missingTraceColumn(name)
		}
		header.columns[name] = column
	}
	for _, name := range optionalTraceColumns {
		if column := rec.ColumnOf(name); column != sheet.NoColumn {
			header.columns[name] = column
		}
	}
	return header, nil
}

func missingTraceColumn(name string) error {
	return fmt.Errorf("there is no column %q; a trace begins with %s", name, strings.Join(requiredTraceColumns, ","))
}

// addTraceLine adds a line's move or sighting to a trace. The record is the line, cut into cells.
func addTraceLine(trace *checker.Trace, header *traceHeader, rec sheet.Record) error {
	if len(rec.Cells) > header.width {
		return fmt.Errorf("it has %d values, and the header has %d", len(rec.Cells), header.width)
	}
	line := traceLine{header: header, cells: rec.Cells}
	if line.isSighting() {
		trace.Sightings = append(trace.Sightings, checker.Sighting{
			Before: len(trace.Moves), // the index of the move that comes next
			State:  line.wholeNumber("state"),
			Action: line.wholeNumber("action"),
			Q:      line.number("q"),
		})
	} else {
		trace.Moves = append(trace.Moves, checker.Move{
			Line:       rec.Line,
			State:      line.wholeNumber("state"),
			Action:     line.wholeNumber("action"),
			Reward:     line.number("reward"),
			Next:       line.wholeNumber("next_state"),
			Terminated: line.flag("terminated"),
			Q:          line.number("q"),
			Truncated:  line.optionalFlag("truncated"),
			First:      line.optionalFlag("first"),
		})
	}
	places, digits := precisionOf(line.cell("q"))
	trace.Places = max(trace.Places, places)
	trace.Digits = max(trace.Digits, digits)
	return line.err
}

// traceLine reads the cells of one line, by the names of their columns.
type traceLine struct {
	header *traceHeader
	cells  []string
	// err is about the first cell that could not be read. Such a cell reads as 0 or false.
	err error
}

// cell returns "" for a column that the trace, or this line, does not have.
func (l *traceLine) cell(name string) string {
	column, ok := l.header.columns[name]
	if !ok || column >= len(l.cells) {
		return ""
	}
	return l.cells[column]
}

func (l *traceLine) isSighting() bool {
	return l.cell("reward") == "" && l.cell("next_state") == "" && l.cell("terminated") == ""
}

// refuse records what is wrong with a cell, unless an earlier one was wrong too.
func (l *traceLine) refuse(name, complaint string) {
	if l.err == nil {
		l.err = fmt.Errorf("%s is %.30q%s", name, l.cell(name), complaint)
	}
}

func (l *traceLine) number(name string) float64 {
	value, ok := sheet.ParseNumber(l.cell(name))
	if !ok {
		l.refuse(name, ", which is not a number")
		return 0
	}
	return value
}

func (l *traceLine) wholeNumber(name string) int {
	value, ok := sheet.ParseNumber(l.cell(name))
	if !ok || value != math.Trunc(value) || math.Abs(value) > math.MaxInt32 {
		l.refuse(name, "; it must be one whole number")
		return 0
	}
	return int(value)
}

func (l *traceLine) flag(name string) bool {
	cell := l.cell(name)
	if strings.EqualFold(cell, "true") {
		return true
	}
	if strings.EqualFold(cell, "false") {
		return false
	}
	value, ok := sheet.ParseNumber(cell)
	if !ok || value != 0 && value != 1 {
		l.refuse(name, "; it must be True, False, 1 or 0")
	}
	return value == 1
}

// optionalFlag is false for an empty cell.
func (l *traceLine) optionalFlag(name string) bool {
	return l.cell(name) != "" && l.flag(name)
}

// precisionOf returns the decimal places and the significant digits that a number was printed
// with: "1.25e-3" has five places, and three digits.
func precisionOf(printed string) (places, digits int) {
	mantissa, exponent, _ := strings.Cut(strings.ToLower(printed), "e")
	whole, fraction, _ := strings.Cut(strings.Replace(mantissa, ",", ".", 1), ".")
	power, _ := strconv.Atoi(exponent) // 0 if there is none
	places = len(fraction) - power
	digits = len(strings.TrimLeft(whole+fraction, "+-0"))
	return places, digits
}
