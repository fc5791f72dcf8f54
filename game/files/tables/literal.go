package tables

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"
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
	p := parser{text: text}
	var values list
	var labelled dict
	for start := nextLiteral(text, 0); start >= 0; start = nextLiteral(text, p.at) {
		between := text[p.at:start]
		if len(values) > 0 && strings.Contains(between, "...") {
			return nil, p.fault(errRowsLeftOut)
		}
		p.at = start
		value, err := p.value(0)
		if err != nil {
			return nil, err
		}
		if len(values) > 0 && (nests(value) || nests(values[0])) {
			p.at = start
			return nil, p.fault(errors.New("a second table or list begins here; keep one table to a file"))
		}
		values = append(values, value)
		label := between[strings.LastIndex(between, "\n")+1:]
		if _, ok := wholeNumbers(label); ok {
			labelled = append(labelled, entry{label, value})
		}
	}
	switch len(values) {
	case 1:
		return values[0], nil
	case len(labelled):
		return labelled, nil
	}
	return values, nil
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
	text      string
	at, count int
}

func (p *parser) fault(cause error) error {
	before := p.text[:p.at]
	column := utf8.RuneCountInString(before[strings.LastIndex(before, "\n")+1:]) + 1
	return fmt.Errorf("line %d, column %d: %w", strings.Count(before, "\n")+1, column, cause)
}

// peek passes spaces and comments, and returns the next byte, or 0 at the end.
func (p *parser) peek() byte {
	for inComment := false; p.at < len(p.text); p.at++ {
		c := p.text[p.at]
		inComment = c == '#' || inComment && c != '\n'
		if !inComment && c != ' ' && c != '\t' && c != '\n' {
			return c
		}
	}
	return 0
}

func (p *parser) value(depth int) (any, error) {
	c := p.peek()
	// A dict by state and action has four values for each number.
	if p.count++; p.count > 4*maxValues+1 {
		return nil, errTooManyValues
	}
	switch {
	case depth > maxDepth:
		return nil, p.fault(errTooDeep)
	case c == 0:
		return nil, p.fault(errors.New("a bracket is not closed; is the end of the file missing?"))
	case c == '[' || c == '(' || c == '{':
		return p.group(depth)
	case c == '"' || c == '\'':
		return p.quoted(c)
	case c == '<': // as in defaultdict(<class 'float'>, …)
		end := strings.Index(p.text[p.at:min(len(p.text), p.at+window)], ">,")
		if end >= 0 {
			p.at += end + 1
			return "", nil
		}
	}
	return p.word(depth)
}

func (p *parser) quoted(quote byte) (any, error) {
	for end := p.at + 1; end < len(p.text) && p.text[end] != '\n'; end++ {
		switch p.text[end] {
		case '\\':
			end++
		case quote:
			text := p.text[p.at+1 : end]
			p.at = end + 1
			if number, err := strconv.ParseFloat(text, 64); err == nil {
				return number, nil
			}
			return text, nil
		}
	}
	return nil, p.fault(errors.New("this quote is not closed on its line"))
}

// word reads a number, a name, or a call such as array(…) or np.float64(…).
func (p *parser) word(depth int) (any, error) {
	rest := p.text[p.at:]
	if end := strings.IndexAny(rest, " \t\n,:=[](){}"); end >= 0 {
		rest = rest[:end]
	}
	switch rest {
	case "":
		return nil, p.fault(fmt.Errorf("%q is out of place", p.text[p.at]))
	case "...":
		return nil, p.fault(errRowsLeftOut)
	}
	p.at += len(rest)
	number, err := strconv.ParseFloat(rest, 64)
	if err == nil {
		return number, nil
	}
	if !strings.HasPrefix(p.text[p.at:], "(") {
		return rest, nil
	}
	inside, err := p.group(depth)
	arguments, _ := inside.(list)
	switch {
	case len(arguments) == 0:
		return rest, err
	case rest == "defaultdict":
		return arguments[len(arguments)-1], nil
	}
	return arguments[0], nil
}

// group reads what stands between brackets, with or without commas.
func (p *parser) group(depth int) (any, error) {
	closer := ")]}"[strings.IndexByte("([{", p.text[p.at])]
	p.at++
	var items list
	var entries dict
	for p.peek() != closer {
		item, err := p.value(depth + 1)
		if err != nil {
			return nil, err
		}
		switch next := p.peek(); {
		case next == ':' && closer == '}', next == '=' && closer == ')': // the second as in dtype=float32
			p.at++
			value, err := p.value(depth + 1)
			if err != nil {
				return nil, err
			}
			entries = append(entries, entry{item, value})
		case closer == '}':
			return nil, p.fault(errors.New("a colon is missing after this key"))
		default:
			items = append(items, item)
		}
		if p.peek() == ',' {
			p.at++
		}
	}
	if p.at++; closer == '}' {
		return entries, nil
	}
	return items, nil
}
