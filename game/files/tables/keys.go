package tables

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"

	"github.com/qmaze/qmaze/internal/pytext"
)

const maxKeyLength, maxKeyParts = 80, 4

// errTwice is no reason to try another reading.
var errTwice = errors.New("given twice")

// stateWord may stand before a state's number.
var stateWord = regexp.MustCompile(`^(?i)\s*(?:state|s)[\s_:=]*([\d(\[])`)

// partsOf takes a key apart into its numbers and names, or returns nil. It may be such as
// 3, ((1, 2), "left"), or the text that Python prints for one, or "State 3".
func partsOf(key any) list { return appendParts(nil, key, 0) }

func appendParts(parts list, key any, depth int) list {
	switch key := plain(key).(type) {
	case float64:
		return append(parts, key)
	case bool:
		return append(parts, map[bool]float64{true: 1}[key])
	case list:
		for _, part := range key {
			if len(key) > maxKeyParts || depth > maxKeyParts {
				return nil
			}
			if parts = appendParts(parts, part, depth+1); parts == nil {
				return nil
			}
		}
		return parts
	case string:
		if len(key) > maxKeyLength {
			return nil
		} else if truth := strings.ToLower(key); truth == "true" || truth == "false" {
			return appendParts(parts, truth == "true", depth)
		} else if !strings.ContainsAny(key, "0123456789") {
			return append(parts, key)
		}
		p := parser{Scanner: pytext.Scanner{Text: "(" + stateWord.ReplaceAllString(key, "$1") + ")"}}
		value, err := p.value(0)
		if items, _ := value.(list); err != nil || p.At < len(p.Text) || len(items) == 1 && items[0] == key {
			return append(parts, key)
		}
		return appendParts(parts, value, depth+1)
	}
	return nil
}

// wholeNumbers reads a key that has only those.
func wholeNumbers(key any) (numbers []int, ok bool) {
	for _, part := range partsOf(key) {
		number, isNumber := part.(float64)
		if !isNumber || number < 0 || number > math.MaxInt32 || number != math.Trunc(number) {
			return nil, false
		}
		numbers = append(numbers, int(number))
	}
	return numbers, len(numbers) > 0
}

// reading is one way to take keys that are a state's number, or two for its cell.
type reading struct {
	// first is what they count from.
	first       int
	columnFirst bool
}

// byKeys has a table put in place under each reading of its keys. Of those that fit the
// level, it takes the one with the fewest values where no move is ever made.
func (in *importer) byKeys(put func(rows [][]float64) error) (best [][]float64, refusal error) {
	var chosen reading
	fewest := math.MaxInt
	for _, in.reading = range []reading{{0, false}, {0, true}, {1, false}, {1, true}} {
		rows, misplaced := make([][]float64, in.states), 0
		if in.reading.columnFirst && !in.byCell || fewest == 0 {
			continue
		}
		if err := put(rows); errors.Is(err, errTwice) && best == nil {
			return nil, err
		} else if err != nil {
			if refusal == nil {
				refusal = err
			}
			continue
		}
		for state, row := range rows {
			if !in.w.Playable(state) && len(row) > 0 && slices.Min(row) != slices.Max(row) {
				misplaced++
			}
		}
		// A table that began at random has such values under any reading.
		if 2*misplaced < fewest && (best == nil || misplaced == 0) {
			best, chosen, fewest = rows, in.reading, misplaced
		}
	}
	if best == nil {
		return nil, refusal
	}
	if in.byCell {
		in.note(map[bool]string{false: "Its states were read as (row, column).", true: "Its states were read as (x, y), with the column first."}[chosen.columnFirst])
	}
	if chosen.first == 1 {
		in.note("Its states were read as counting from 1.")
	}
	return in.fill(best), nil
}

// state reads a state's number or, where a state is a cell, its row and column.
func (in *importer) state(key any) (int, error) {
	numbers, _ := wholeNumbers(key)
	for i := range numbers {
		numbers[i] -= in.reading.first
	}
	if len(numbers) == 1 && numbers[0] >= 0 && numbers[0] < in.states {
		return numbers[0], nil
	}
	if shape, state := in.w.Shape(), 0; shape != nil && len(numbers) == len(shape) && in.reading.first == 0 {
		for i, part := range numbers {
			if state = state*shape[i] + part; part >= shape[i] {
				return 0, fmt.Errorf("%s is not a state: its parts must be below %s", describe(key), commas(shape))
			}
		}
		return state, nil
	}
	if len(numbers) == 2 && in.w.Layers() == 1 && in.w.HasMap() {
		if in.byCell = true; in.reading.columnFirst {
			slices.Reverse(numbers)
		}
		if cell, ok := in.w.At(numbers[0], numbers[1]); ok {
			return cell, nil
		}
	}
	return 0, fmt.Errorf("%s is not a state of %s, whose states are 0 to %d", describe(key), thisLevel(in.w), in.states-1)
}

func (in *importer) action(key any) (int, error) {
	if name, ok := key.(string); ok && len(name) <= maxKeyLength && in.actionNamed(name) >= 0 {
		in.named = true
		return in.actionNamed(name), nil
	}
	if numbers, _ := wholeNumbers(key); len(numbers) == 1 && numbers[0] < in.actions {
		return numbers[0], nil
	}
	return 0, fmt.Errorf("%s is not an action; they are 0 to %d, or %s", describe(key), in.actions-1, strings.Join(in.w.ActionNames(), ", "))
}
