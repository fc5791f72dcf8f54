package tables

import (
	"fmt"
	"io"
	"math"

	"github.com/qmaze/qmaze/game/teach/checker"
	"github.com/qmaze/qmaze/internal/sheet"
	"github.com/qmaze/qmaze/internal/words"
)

// The checker allows for the rounding of q, so it is told the most places and digits that any q was
// printed with. They are taken to be at least these, so that a few short exact numbers, such as
// 0.1, do not pass for coarse rounding.
const (
	minDecimalPlaces     = 2
	minSignificantDigits = 3
)

// ReadTrace reads a trace. Errors begin with the file's name.
func ReadTrace(fileName string, file io.Reader) (*checker.Trace, error) {
	trace := &checker.Trace{Places: minDecimalPlaces, Digits: minSignificantDigits}
	for line, err := range TraceLines(fileName, file) {
		if err != nil {
			return nil, err
		}
		number := func(text string) int {
			value, ok := sheet.ParseNumber(text)
			if !ok || value != math.Trunc(value) || math.Abs(value) > math.MaxInt32 {
				err = fmt.Errorf("line %d: state or action %.30q must be one whole number", line.Number, text)
			}
			return int(value)
		}
		if line.IsMove {
			trace.Moves = append(trace.Moves, checker.Move{
				Line: line.Number, State: number(line.State), Action: number(line.Action), Reward: line.Reward, Next: number(line.Next),
				Terminated: line.Terminated, Truncated: line.Truncated, First: line.First, Q: line.Q,
			})
		} else {
			seen := checker.Sighting{Before: len(trace.Moves), State: number(line.State), Action: number(line.Action), Q: line.Q}
			trace.Sightings = append(trace.Sightings, seen)
		}
		if err != nil {
			return nil, words.InFile(fileName, err)
		}
		trace.Places = max(trace.Places, line.Places)
		trace.Digits = max(trace.Digits, line.Digits)
	}
	return trace, nil
}
