package tables

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"iter"
	"strconv"
	"strings"

	"github.com/qmaze/qmaze/game/teach/checker"
	"github.com/qmaze/qmaze/internal/pyvalue"
	"github.com/qmaze/qmaze/internal/sheet"
	"github.com/qmaze/qmaze/internal/words"
)

// A trace is a program's log of the updates to its Q-table, as docs/reference/check.md defines it:
//
//	state,action,reward,next_state,terminated,q
//	14,2,1.0,15,True,0.1
//	13,1,,,,0.25
//
// Most lines are a move (one step), where q is Q(state, action) after the update. A line with no
// reward, next_state or terminated is a sighting: a value that the table was seen to hold between
// moves. Two columns are optional: truncated marks a move after which the episode was cut short,
// and first marks one that began an episode.

// traceColumn is an index of traceColumns.
type traceColumn int

const (
	traceState traceColumn = iota
	traceAction
	traceReward
	traceNext
	traceTerminated
	traceQ
	traceTruncated // this and the rest are optional
	traceFirst
)

var traceColumns = [...]string{"state", "action", "reward", "next_state", "terminated", "q", "truncated", "first"}

// TraceLines yields a trace's lines as it reads them, and stops after an error. A trace with no
// move is an error. Errors begin with the file's name.
func TraceLines(fileName string, file io.Reader) iter.Seq2[checker.Line, error] {
	return func(yield func(checker.Line, error) bool) {
		err := readTraceLines(file, func(line checker.Line) bool { return yield(line, nil) })
		if err != nil {
			yield(checker.Line{}, words.InFile(fileName, err))
		}
	}
}

// readTraceLines hands each line to take, for as long as that returns true.
func readTraceLines(file io.Reader, take func(checker.Line) bool) error {
	const enoughToRecognise = 8 // bytes
	buffered := bufio.NewReader(file)
	head, _ := buffered.Peek(enoughToRecognise) // reading on reports any error
	if pyvalue.IsBinary(head) {
		return errors.New("this is a table, not a trace; leave --trace out")
	}

	var header *traceHeader
	hasMoves := false
	for rec, err := range sheet.Stream(buffered, traceColumns[:]) {
		if err != nil {
			return err
		}
		if header == nil {
			header, err = readTraceHeader(rec)
			if err != nil {
				return fmt.Errorf("line %d: %w", rec.Line, err)
			}
			continue
		}
		line, err := header.read(rec)
		if err != nil {
			return fmt.Errorf("line %d: %w", rec.Line, err)
		}
		hasMoves = hasMoves || line.IsMove
		if !take(line) {
			return nil
		}
	}
	if header == nil {
		return missingTraceColumn(traceState)
	}
	if !hasMoves {
		return errors.New("the trace has a header, but no moves")
	}
	return nil
}

// traceHeader says where a trace has its columns.
type traceHeader struct {
	// places has the place of each traceColumn among a line's cells, or sheet.NoColumn.
	places [len(traceColumns)]int
	// width counts all of the header's cells, including any that we have no use for.
	width int
}

func readTraceHeader(rec sheet.Record) (*traceHeader, error) {
	header := &traceHeader{width: len(rec.Cells)}
	for i, name := range traceColumns {
		header.places[i] = rec.ColumnOf(name)
		isRequired := traceColumn(i) < traceTruncated
		if isRequired && header.places[i] == sheet.NoColumn {
			return nil, missingTraceColumn(traceColumn(i))
		}
	}
	return header, nil
}

func missingTraceColumn(column traceColumn) error {
	required := strings.Join(traceColumns[:traceTruncated], ",")
	return fmt.Errorf("there is no column %q; a trace begins with %s", traceColumns[column], required)
}

// read returns the move or the sighting on a line.
func (h *traceHeader) read(rec sheet.Record) (checker.Line, error) {
	cells := traceCells{header: h, cells: rec.Cells}
	if len(rec.Cells) > h.width {
		cells.cells = joinBrackets(rec.Cells)
	}
	if len(cells.cells) > h.width {
		return checker.Line{}, fmt.Errorf("it has %d values, and the header has %d", len(cells.cells), h.width)
	}

	line := checker.Line{Number: rec.Line, State: cells.name(traceState), Action: cells.name(traceAction)}
	line.IsMove = cells.text(traceReward) != "" || cells.text(traceNext) != "" || cells.text(traceTerminated) != ""
	if line.IsMove {
		line.Reward = cells.number(traceReward)
		line.Next = cells.name(traceNext)
		line.Terminated = cells.flag(traceTerminated)
		line.Truncated = cells.optionalFlag(traceTruncated)
		line.First = cells.optionalFlag(traceFirst)
	}
	line.Q = cells.number(traceQ)
	line.Places, line.Digits = printedPrecision(cells.text(traceQ))
	return line, cells.err
}

// traceCells reads the cells of one line, by their columns.
type traceCells struct {
	header *traceHeader
	cells  []string
	// err is about the first cell that could not be read. Such a cell reads as 0 or false.
	err error
}

// text returns "" for a column that the trace, or this line, does not have.
func (c *traceCells) text(column traceColumn) string {
	place := c.header.places[column]
	if place == sheet.NoColumn || place >= len(c.cells) {
		return ""
	}
	return c.cells[place]
}

// refuse records what is wrong with a cell, unless an earlier one was wrong too.
func (c *traceCells) refuse(column traceColumn, complaint string) {
	if c.err == nil {
		c.err = fmt.Errorf("%s is %.30q%s", traceColumns[column], c.text(column), complaint)
	}
}

func (c *traceCells) name(column traceColumn) string {
	text := c.text(column)
	if text == "" {
		c.refuse(column, "; it must be a number or a name")
	}
	return text
}

func (c *traceCells) number(column traceColumn) float64 {
	value, ok := sheet.ParseNumber(c.text(column))
	if !ok {
		c.refuse(column, ", which is not a number")
		return 0
	}
	return value
}

func (c *traceCells) flag(column traceColumn) bool {
	text := c.text(column)
	if text == "1" || strings.EqualFold(text, "true") {
		return true
	}
	if text == "0" || strings.EqualFold(text, "false") {
		return false
	}
	value, ok := sheet.ParseNumber(text) // such as 1.0
	if !ok || value != 0 && value != 1 {
		c.refuse(column, "; it must be True, False, 1 or 0")
	}
	return value == 1
}

// optionalFlag is false for an empty cell.
func (c *traceCells) optionalFlag(column traceColumn) bool {
	return c.text(column) != "" && c.flag(column)
}

// printedPrecision returns the decimal places and the significant digits that a number was printed
// with: "1.25e-3" has five places, and three digits.
func printedPrecision(printed string) (places, digits int) {
	power := 0
	if e := strings.IndexAny(printed, "eE"); e >= 0 {
		power, _ = strconv.Atoi(printed[e+1:]) // it has been read as a number already
		printed = printed[:e]
	}
	afterPoint := false
	for _, char := range []byte(printed) {
		if char == '.' || char == ',' {
			afterPoint = true
		}
		if char < '0' || char > '9' {
			continue
		}
		if afterPoint {
			places++
		}
		if digits > 0 || char != '0' {
			digits++
		}
	}
	return places - power, digits
}

// joinBrackets puts together the cells of a tuple that was printed without quotes, as Python's
// print(state, action, sep=",") does with a state such as (3, 4).
func joinBrackets(cells []string) []string {
	var joined []string
	depth := 0
	for _, cell := range cells {
		if depth > 0 {
			joined[len(joined)-1] += ", " + cell
		} else {
			joined = append(joined, cell)
		}
		depth += strings.Count(cell, "(") + strings.Count(cell, "[")
		depth -= strings.Count(cell, ")") + strings.Count(cell, "]")
	}
	return joined
}
