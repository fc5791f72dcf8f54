package tables

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/qmaze/qmaze/internal/pytext"
)

// One parser reads what Python and NumPy print, and JSON too: json.dump writes
// NaN and Infinity, which encoding/json refuses.

var errRowsLeftOut = errors.New(`the print-out has "..." where rows were left out; use numpy.save or to_csv, or print q.tolist()`)

// literalOpening tells a list or a dict from brackets in a title.
var literalOpening = regexp.MustCompile(`^[\[{]\s*(?:[\[{("']|array|tensor|np\.|(?:[-+.\de]+|nan|-?inf)(?:\s*[,:\]]|\s+(?:[-+.\d]|nan|inf)))`)

// window is how many bytes are looked ahead, so that no text takes quadratic time.
const window = 200

// nextLiteral returns where the next list or dict begins, or -1.
func nextLiteral(text string, at int) int {
	const maxStrayBrackets = 100
	for range maxStrayBrackets {
		skip := strings.IndexAny(text[at:], "[{")
		if skip < 0 {
			break
		}
		if at += skip; literalOpening.MatchString(text[at:min(len(text), at+window)]) {
			return at
		}
		at++
	}
	return -1
}

// readLiterals reads the one list or dict in a text, or rows printed one by one,
// perhaps each after its state. Words around them are titles.
func readLiterals(text string) (any, error) {
	p := parser{Scanner: pytext.Scanner{Text: text}}
	var values list
	var labelled dict
	for start := nextLiteral(text, 0); start >= 0; start = nextLiteral(text, p.At) {
		between := text[p.At:start]
		if len(values) > 0 && strings.Contains(between, "...") {
			return nil, p.fault(errRowsLeftOut)
		}
		p.At = start
		value, err := p.value(0)
		if err != nil {
			return nil, err
		}
		if len(values) > 0 && (nests(value) || nests(values[0])) {
			p.At = start
			return nil, p.fault(errors.New("a second table or list begins here; keep one table to a file"))
		}
		values = append(values, value)
		labelled = append(labelled, entry{labelIn(between), value})
	}
	switch {
	case len(values) == 1:
		return values[0], nil
	case countUp(labelled[1:]):
	case slices.ContainsFunc(labelled[1:], func(e entry) bool { return e.key != labelled[1].key }) || labelled[1].key != "" && labelled[1].key != labelled[0].key:
		return labelled, nil // each label must then be understood
	}
	return values, nil
}

var digits = regexp.MustCompile(`\b\d+\b`)

// labelIn returns what names a row, in the text before it: the last line that has a
// number, or that number if it is the only one.
func labelIn(between string) string {
	for _, line := range slices.Backward(strings.Split(between[max(0, len(between)-window):], "\n")) {
		if numbers := digits.FindAllString(line, 2); len(numbers) == 1 && !strings.Contains(line, "-"+numbers[0]) {
			return numbers[0]
		} else if numbers != nil {
			return strings.Trim(line, " \t,:=->")
		}
	}
	return strings.Trim(between[strings.LastIndex(between, "\n")+1:], " \t,:=->")
}

// countUp reports whether the labels after the first row's begin 1, 2, 3, or 0, 1, 2 as
// they do where each follows its row. The rows are then in order, whatever else is said.
func countUp(labelled dict) bool {
	first, _ := strconv.Atoi(digits.FindString(labelled[0].key.(string)))
	for i, e := range labelled {
		if digits.FindString(e.key.(string)) != strconv.Itoa(first+i) {
			return false
		}
	}
	return first <= 1 && len(labelled) > 1
}

// nests reports whether a value is more than one row.
func nests(value any) bool {
	switch value := value.(type) {
	case list:
		return len(value) > 0 && !isNumber(value[0])
	case dict:
		return len(value) > 0 && !isNumber(value[0].value)
	}
	return false
}

func isNumber(value any) bool {
	_, ok := value.(float64)
	return ok
}

type parser struct {
	pytext.Scanner
	count int
}

func (p *parser) fault(cause error) error {
	before := p.Text[:p.At]
	column := utf8.RuneCountInString(before[strings.LastIndex(before, "\n")+1:]) + 1
	return fmt.Errorf("line %d, column %d: %w", strings.Count(before, "\n")+1, column, cause)
}

func (p *parser) value(depth int) (any, error) {
	t := p.Next()
	refuse := func(cause error) (any, error) {
		p.At = t.At
		return nil, p.fault(cause)
	}
	// A dict by state and action has four values for each number.
	switch p.count++; {
	case p.count > 4*maxValues+1:
		return nil, errTooManyValues
	case depth > maxDepth:
		return refuse(errTooDeep)
	case t.Kind == pytext.End:
		return refuse(errors.New("a bracket is not closed; is the end of the file missing?"))
	case t.Kind == pytext.Unclosed:
		return refuse(errors.New("this quote is not closed on its line"))
	case t.Is("[({"):
		return p.group(t, depth)
	case t.Kind == pytext.Sign:
		return refuse(fmt.Errorf("%q is out of place", t.Text))
	case t.Text == "...":
		return refuse(errRowsLeftOut)
	}
	if number, err := strconv.ParseFloat(t.Text, 64); err == nil {
		return number, nil
	}
	if t.Kind == pytext.Word && strings.HasPrefix(p.Text[p.At:], "(") {
		return p.call(t.Text, depth)
	}
	return t.Text, nil
}

// call gives the value inside such as array(…), np.int64(…) or defaultdict(…, …).
func (p *parser) call(name string, depth int) (any, error) {
	inside, err := p.group(p.Next(), depth)
	arguments, _ := inside.(list)
	switch {
	case len(arguments) == 0:
		return name, err
	case name == "defaultdict":
		return arguments[len(arguments)-1], nil
	}
	return arguments[0], nil
}

// group reads what stands between brackets, with or without commas.
func (p *parser) group(opening pytext.Token, depth int) (any, error) {
	closer := ")]}"[strings.Index("([{", opening.Text):][:1]
	var items list
	var entries dict
	for !p.Peek().Is(closer) {
		item, err := p.value(depth + 1)
		if err != nil {
			return nil, err
		}
		switch next := p.Peek(); {
		case next.Is(":") && closer == "}", next.Is("=") && closer == ")": // the second as in dtype=float32
			p.Next()
			value, err := p.value(depth + 1)
			if err != nil {
				return nil, err
			}
			entries = append(entries, entry{item, value})
		case closer == "}":
			return nil, p.fault(errors.New("a colon is missing after this key"))
		default:
			items = append(items, item)
		}
		if p.Peek().Is(",") {
			p.Next()
		}
	}
	if p.Next(); closer == "}" {
		return entries, nil
	}
	return items, nil
}
