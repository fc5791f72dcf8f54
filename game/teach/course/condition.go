package course

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// A lesson's file uses conditions to say when a task is done, or which prediction was right.
// A condition is comparisons joined by "and", such as "wins >= 1 and prize == tile_a". Each
// side of a comparison is a number, or the name of a fact: a number that the lesson measures.

// tolerance is the largest difference at which two numbers still count as equal. It
// allows for the rounding of floating-point sums.
const tolerance = 1e-9

var operators = []string{"<", "<=", "==", "!=", ">=", ">"}

type comparison struct {
	left     string
	operator string
	right    string
}

// parseCondition returns a condition's comparisons. An empty condition has none.
func parseCondition(text string) ([]comparison, error) {
	malformed := func() error {
		return fmt.Errorf("%.60q is no condition; write one such as \"wins >= 1 and moved < 10\", with spaces", text)
	}
	const wordsPerComparison = 3 // left, operator, right
	var comparisons []comparison
	rest := strings.Fields(text)
	for len(rest) > 0 {
		if len(comparisons) > 0 {
			if rest[0] != "and" {
				return nil, malformed()
			}
			rest = rest[1:]
		}
		if len(rest) < wordsPerComparison || !slices.Contains(operators, rest[1]) {
			return nil, malformed()
		}
		comparisons = append(comparisons, comparison{left: rest[0], operator: rest[1], right: rest[2]})
		rest = rest[wordsPerComparison:]
	}
	return comparisons, nil
}

// factsInCondition names the facts that a condition compares.
func factsInCondition(condition string) []string {
	comparisons, _ := parseCondition(condition) // a malformed one is reported when the lesson is read
	var names []string
	for _, c := range comparisons {
		for _, operand := range []string{c.left, c.right} {
			if _, isNumber := parseNumber(operand); !isNumber {
				names = append(names, operand)
			}
		}
	}
	return names
}

func parseNumber(operand string) (number float64, isNumber bool) {
	number, err := strconv.ParseFloat(operand, 64)
	return number, err == nil
}

// satisfy reports whether a condition holds for these values. An empty one always does.
func (v factValues) satisfy(condition string) bool {
	comparisons, _ := parseCondition(condition) // a malformed one is reported when the lesson is read
	for _, c := range comparisons {
		if !compare(v.valueOf(c.left), c.operator, v.valueOf(c.right)) {
			return false
		}
	}
	return true
}

func (v factValues) valueOf(operand string) float64 {
	if number, isNumber := parseNumber(operand); isNumber {
		return number
	}
	return v[operand] // 0 for a fact that has not been measured
}

func compare(left float64, operator string, right float64) bool {
	less := left-right < -tolerance
	greater := left-right > tolerance
	switch operator {
	case "<":
		return less
	case "<=":
		return !greater
	case ">":
		return greater
	case ">=":
		return !less
	case "!=":
		return less || greater
	default: // "=="
		return !less && !greater
	}
}
