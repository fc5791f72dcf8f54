package tables

import (
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/qmaze/qmaze/internal/pyvalue"
)

// This file finds a Q-table in what a program printed. That is either one literal, which is a
// Python list or dict, or a literal for each row. There may be titles and other words around them:
//
//	After 5000 episodes
//	State 0: [0.53 0.59 0.53 0.48]
//	State 1: [0.53 0.   0.66 0.59]
//
// The words that say which state a row is for are its label.

// literalOpening matches a bracket with what follows it in a literal: another bracket, a quote,
// an array, or a number and then a comma, a colon, a closing bracket or another number. It does
// not match the "[week 3]" of a title.
var literalOpening = regexp.MustCompile(`^[\[{]\s*(?:[\[{("']|array|tensor|np\.|(?:[-+.\de]+|nan|-?inf)(?:\s*[,:\]]|\s+(?:[-+.\d]|nan|inf)))`)

// These keep any text from taking quadratic time.
const (
	// maxContext is how many bytes are looked at, after a bracket or before a row.
	maxContext = 200
	// maxStrayBrackets is how many brackets that open no literal are passed over.
	maxStrayBrackets = 100
)

// nextLiteral returns the offset of the next list or dict from some offset on, or −1.
func nextLiteral(text string, offset int) int {
	for range maxStrayBrackets {
		distance := strings.IndexAny(text[offset:], "[{")
		if distance < 0 {
			break
		}
		offset += distance
		if literalOpening.MatchString(text[offset:min(len(text), offset+maxContext)]) {
			return offset
		}
		offset++
	}
	return -1
}

// printedLiteral is a literal, and the words that were printed before it.
type printedLiteral struct {
	before string
	value  any
}

// readPrintout returns the table in a text that has at least one literal. Rows that were printed
// one by one become a dict if they are labelled by state, and otherwise a list.
func (r *reader) readPrintout(text string) (any, error) {
	literals, err := findLiterals(text)
	if err != nil {
		return nil, err
	}
	if len(literals) == 1 {
		return literals[0].value, nil
	}

	// Build all three readings: the rows by their states' names, by their labels, and as they come.
	var byName, byLabel pyvalue.Dict
	var inOrder pyvalue.List
	var labels []string
	for _, literal := range literals {
		label := labelIn(literal.before)
		labels = append(labels, label)
		byLabel = append(byLabel, pyvalue.Entry{Key: label, Value: literal.value})
		byName = append(byName, pyvalue.Entry{Key: lastWords(literal.before), Value: literal.value})
		inOrder = append(inOrder, literal.value)
	}
	switch {
	case r.allNameStates(byName.Keys()):
		return byName, nil
	case countUp(labels) || !areLabels(labels): // the labels add nothing to the order of the rows
		return inOrder, nil
	}
	return byLabel, nil
}

// findLiterals reads every literal in a text. If there are several, each must be a single row.
func findLiterals(text string) ([]printedLiteral, error) {
	p := pyvalue.NewParser(text)
	var literals []printedLiteral
	for {
		start := nextLiteral(text, p.At)
		if start < 0 {
			return literals, nil
		}
		isFirst := len(literals) == 0
		before := text[p.At:start]
		if !isFirst && strings.Contains(before, "...") {
			return nil, p.ErrorAt(p.At, pyvalue.ErrRowsLeftOut)
		}
		p.At = start
		value, err := p.Value()
		if err != nil {
			return nil, err
		}
		if !isFirst && (isNested(value) || isNested(literals[0].value)) {
			return nil, p.ErrorAt(start, errors.New("a second table or list begins here; keep one table to a file"))
		}
		literals = append(literals, printedLiteral{before: before, value: value})
	}
}

// isNested reports whether a value is more than a single row of numbers.
func isNested(value any) bool {
	switch value := value.(type) {
	case pyvalue.List:
		return len(value) > 0 && !isNumber(value[0])
	case pyvalue.Dict:
		return len(value) > 0 && !isNumber(value[0].Value)
	}
	return false
}

// labelPunctuation may stand between a label and its row.
const labelPunctuation = " \t,:=->"

var digitRun = regexp.MustCompile(`\b\d+\b`)

// labelIn returns a row's label, from the text before the row. That is the last line that has
// a number in it, or just the number if it is the only one: "Q-values for state 3:" gives "3".
func labelIn(before string) string {
	nearby := before[max(0, len(before)-maxContext):]
	for _, line := range slices.Backward(strings.Split(nearby, "\n")) {
		numbers := digitRun.FindAllString(line, 2) // two are enough to know that there are several
		if len(numbers) == 0 {
			continue
		}
		// A negative number is no state, so its line is kept whole, with the sign.
		if len(numbers) == 1 && !strings.Contains(line, "-"+numbers[0]) {
			return numbers[0]
		}
		return strings.Trim(line, labelPunctuation)
	}
	return lastWords(before)
}

// lastWords returns what stands before a row on its own line.
func lastWords(before string) string {
	lineStart := strings.LastIndex(before, "\n") + 1
	return strings.Trim(before[lineStart:], labelPunctuation)
}

// areLabels reports whether the words before two or more rows were meant to tell them apart. They
// were not if every row has the same words. Nor were they if only the first row has any words,
// as those are a title.
func areLabels(labels []string) bool {
	for _, label := range labels[2:] {
		if label != labels[1] {
			return true
		}
	}
	return labels[1] != "" && labels[1] != labels[0]
}

// countUp reports whether the labels of three or more rows just count them, so that the rows are
// in order whatever else the labels say. The first label is passed over, as it may be a title.
// The second must be 1 or 0. It is 0 where each label was printed after its row, and so has been
// taken for the next row's.
func countUp(labels []string) bool {
	if len(labels) < 3 {
		return false
	}
	start, _ := strconv.Atoi(digitRun.FindString(labels[1]))
	for i, label := range labels[1:] {
		if digitRun.FindString(label) != strconv.Itoa(start+i) {
			return false
		}
	}
	return start <= 1
}
