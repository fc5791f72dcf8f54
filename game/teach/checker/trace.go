package checker

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/qmaze/qmaze/levels"
)

// TraceHeader is a trace's first line.
const TraceHeader = "state,action,reward,next_state,terminated,q"

// maxTraceSize is about two million moves.
const maxTraceSize = 64 << 20

// Move is one line of a trace.
type Move struct {
	Line, State, Action, Next int
	Reward                    float64
	Terminated                bool
	// Q is the entry's value after the update.
	Q float64
}

// Trace is a log of updates.
type Trace struct {
	Moves []Move
	// places and digits are the most decimal places, and the most significant
	// digits, that any q was printed with. One number cannot tell: 0.5 may be exact.
	places, digits int
}

// rounding is how far printing may have moved a q.
func (t *Trace) rounding(q float64) float64 {
	return max(math.Pow10(-t.places), math.Pow(10, math.Floor(math.Log10(math.Abs(q)))+1-float64(t.digits))) / 2
}

// IsTrace reports whether a file begins like a trace.
func IsTrace(data []byte) bool {
	start, _ := levels.ReadText(bytes.NewReader(data[:min(len(data), 256)]), 256)
	header, _, _ := strings.Cut(strings.TrimSpace(start), "\n")
	return strings.Contains(header, ",") && strings.Contains(strings.ToLower(header), "next_state")
}

// ReadTrace reads CSV with TraceHeader's columns, in any order and among others.
func ReadTrace(r io.Reader) (*Trace, error) {
	text, err := levels.ReadText(r, maxTraceSize)
	if err != nil {
		return nil, err
	}
	lines := csv.NewReader(strings.NewReader(text))
	lines.TrimLeadingSpace, lines.FieldsPerRecord, lines.ReuseRecord = true, -1, true
	header, _ := lines.Read() // a broken header lacks a column
	width, names := len(header), strings.Split(TraceHeader, ",")
	columns := make([]int, len(names))
	for i, name := range names {
		columns[i] = slices.IndexFunc(header, func(cell string) bool { return strings.EqualFold(strings.TrimSpace(cell), name) })
		if columns[i] < 0 {
			return nil, fmt.Errorf("line 1 has no column %q; a trace begins with %s", name, TraceHeader)
		}
	}

	// A few short exact numbers, such as 0.1, must not pass for coarse rounding.
	t := &Trace{places: 2, digits: 3}
	for {
		cells, err := lines.Read()
		switch {
		case errors.Is(err, io.EOF) && len(t.Moves) == 0:
			return nil, errors.New("the trace has a header, but no moves")
		case errors.Is(err, io.EOF):
			return t, nil
		case err != nil:
			return nil, err
		}
		line, _ := lines.FieldPos(0)
		if len(cells) != width {
			return nil, fmt.Errorf("line %d has %d values, and the header has %d", line, len(cells), width)
		}
		var v [6]float64
		for i, name := range names {
			v[i], err = readCell(name, cells[columns[i]])
			if err != nil {
				return nil, fmt.Errorf("line %d: %w", line, err)
			}
		}
		t.Moves = append(t.Moves, Move{Line: line, State: int(v[0]), Action: int(v[1]), Reward: v[2], Next: int(v[3]), Terminated: v[4] == 1, Q: v[5]})
		t.notePrecision(cells[columns[5]])
	}
}

func readCell(column, cell string) (float64, error) {
	cell = strings.TrimSpace(cell)
	value, err := strconv.ParseFloat(cell, 64)
	switch column {
	case "terminated":
		switch {
		case strings.EqualFold(cell, "true"):
			return 1, nil
		case strings.EqualFold(cell, "false"):
			return 0, nil
		case err != nil || value != 0 && value != 1:
			return 0, fmt.Errorf("terminated is %.30q; it must be True, False, 1 or 0", cell)
		}
	case "reward", "q":
		if err != nil {
			return 0, fmt.Errorf("%s is %.30q, which is not a number", column, cell)
		}
	default:
		if err != nil || value != math.Trunc(value) || math.Abs(value) > math.MaxInt32 {
			return 0, fmt.Errorf("%s is %.30q; it must be one whole number", column, cell)
		}
	}
	return value, nil
}

func (t *Trace) notePrecision(q string) {
	mantissa, exponent, _ := strings.Cut(strings.ToLower(strings.TrimSpace(q)), "e")
	whole, fraction, _ := strings.Cut(mantissa, ".")
	power, _ := strconv.Atoi(exponent) // 0 if there is none
	t.places = max(t.places, len(fraction)-power)
	t.digits = max(t.digits, len(strings.TrimLeft(whole+fraction, "+-0")))
}
