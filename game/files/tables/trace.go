package tables

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"math"
	"strconv"
	"strings"

	"github.com/qmaze/qmaze/game/teach/checker"
	"github.com/qmaze/qmaze/levels"
)

// traceColumns are those that a trace must have, and then those that it may.
var traceColumns = []string{"state", "action", "reward", "next_state", "terminated", "q", "truncated", "first"}

const (
	neededColumns = 6
	// maxTraceSize is about two million moves.
	maxTraceSize = 64 << 20
)

// IsTrace reports whether a file begins like a trace.
func IsTrace(data []byte) bool {
	// Dropping the zero bytes is enough to see it in UTF-16.
	return bytes.Contains(bytes.ToLower(bytes.ReplaceAll(data[:min(len(data), 512)], []byte{0}, nil)), []byte("next_state"))
}

// ReadTrace reads a log of updates, as docs/check.md defines it. Errors begin with the file's name.
func ReadTrace(fileName string, r io.Reader) (*checker.Trace, error) {
	t, err := readTrace(r)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", fileName, err)
	}
	return t, nil
}

func readTrace(r io.Reader) (*checker.Trace, error) {
	buffered := bufio.NewReader(r)
	if head, _ := buffered.Peek(len(npyMagic)); string(head) == npyMagic || isPickle(head) { // reading on reports any error
		return nil, errors.New("this is a table, not a trace; leave --trace out")
	}
	text, err := levels.ReadText(buffered, maxTraceSize)
	if err != nil {
		return nil, err
	}
	// A few short exact numbers, such as 0.1, must not pass for coarse rounding.
	t := &checker.Trace{Places: 2, Digits: 3}
	var header record
	var columns []int
	for r, err := range recordsOf(strings.NewReplacer("\u00a0", " ", "−", "-").Replace(text)) {
		switch {
		case err != nil:
		case columns != nil:
			err = addLine(t, r, columns, len(header.cells))
		case r.column("next_state") >= 0 || r.column("state") >= 0: // any titles are past
			header = r
			columns, err = findColumns(r)
		}
		if err != nil {
			return nil, fmt.Errorf("line %d: %w", r.line, err)
		}
	}
	if columns == nil {
		_, err = findColumns(record{})
	} else if len(t.Moves) == 0 {
		err = errors.New("the trace has a header, but no moves")
	}
	return t, err
}

func findColumns(header record) (columns []int, err error) {
	for i, name := range traceColumns {
		if columns = append(columns, header.column(name)); columns[i] < 0 && i < neededColumns {
			return nil, fmt.Errorf("there is no column %q; a trace begins with %s", name, strings.Join(traceColumns[:neededColumns], ","))
		}
	}
	return columns, nil
}

func addLine(t *checker.Trace, r record, columns []int, width int) (err error) {
	if len(r.cells) > width {
		return fmt.Errorf("it has %d values, and the header has %d", len(r.cells), width)
	}
	var cells [8]string
	var v [8]float64
	for i, column := range columns {
		if column >= 0 && column < len(r.cells) {
			cells[i] = r.cells[column]
		}
	}
	sighting := cells[2]+cells[3]+cells[4] == ""
	for i, name := range traceColumns {
		if cells[i] == "" && (i >= neededColumns || sighting && i >= 2 && i <= 4) {
			continue
		}
		if v[i], err = readCell(name, cells[i]); err != nil {
			return err
		}
	}
	notePrecision(t, cells[5])
	if sighting {
		t.Sightings = append(t.Sightings, checker.Sighting{Before: len(t.Moves), State: int(v[0]), Action: int(v[1]), Q: v[5]})
		return nil
	}
	t.Moves = append(t.Moves, checker.Move{Line: r.line, State: int(v[0]), Action: int(v[1]), Reward: v[2], Next: int(v[3]), Terminated: v[4] == 1, Q: v[5], Truncated: v[6] == 1, First: v[7] == 1})
	return nil
}

func readCell(column, cell string) (float64, error) {
	value, ok := number(cell)
	switch column {
	case "terminated", "truncated", "first":
		switch {
		case strings.EqualFold(cell, "true"):
			return 1, nil
		case strings.EqualFold(cell, "false"):
			return 0, nil
		case !ok || value != 0 && value != 1:
			return 0, fmt.Errorf("%s is %.30q; it must be True, False, 1 or 0", column, cell)
		}
	case "reward", "q":
		if !ok {
			return 0, fmt.Errorf("%s is %.30q, which is not a number", column, cell)
		}
	default:
		if !ok || value != math.Trunc(value) || math.Abs(value) > math.MaxInt32 {
			return 0, fmt.Errorf("%s is %.30q; it must be one whole number", column, cell)
		}
	}
	return value, nil
}

func notePrecision(t *checker.Trace, q string) {
	mantissa, exponent, _ := strings.Cut(strings.ToLower(q), "e")
	whole, fraction, _ := strings.Cut(strings.Replace(mantissa, ",", ".", 1), ".")
	power, _ := strconv.Atoi(exponent) // 0 if there is none
	t.Places = max(t.Places, len(fraction)-power)
	t.Digits = max(t.Digits, len(strings.TrimLeft(whole+fraction, "+-0")))
}
