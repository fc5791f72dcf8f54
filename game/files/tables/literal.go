package tables

import (
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/qmaze/qmaze/internal/pytext"
)

// parser reads a literal: a list, a dict or an array, as Python and NumPy print it. It reads JSON
// too, because Python's json.dump writes NaN and Infinity, which encoding/json refuses.
type parser struct {
	pytext.Scanner
	// valuesRead counts every number, string, list and dict so far.
	valuesRead int
}

// maxLiteralValues has room for the largest Q-table (of maxValues numbers) as a dict by state and
// action, where each entry is four values: a tuple, its two parts and the number. The 1 is the dict
// itself.
const maxLiteralValues = 4*maxValues + 1

var errRowsLeftOut = errors.New(`the print-out has "..." where rows were left out; use numpy.save or to_csv, or print q.tolist()`)

func newParser(text string) *parser {
	return &parser{Scanner: pytext.Scanner{Text: text}}
}

// parseTuple reads a text that is one tuple or list, and nothing else.
func parseTuple(text string) (items list, ok bool) {
	p := newParser(text)
	value, err := p.value(0)
	if err != nil || p.At < len(text) {
		return nil, false
	}
	items, ok = value.(list)
	return items, ok
}

// errorAt adds to an error the line and column of an offset in the text.
func (p *parser) errorAt(offset int, cause error) error {
	before := p.Text[:offset]
	line := strings.Count(before, "\n") + 1
	lineStart := strings.LastIndex(before, "\n") + 1
	column := utf8.RuneCountInString(before[lineStart:]) + 1
	return fmt.Errorf("line %d, column %d: %w", line, column, cause)
}

// value reads the next value, which lies inside depth brackets.
func (p *parser) value(depth int) (any, error) {
	token := p.Next()
	p.valuesRead++
	switch {
	case p.valuesRead > maxLiteralValues:
		return nil, errTooManyValues
	case depth > maxDepth:
		return nil, p.errorAt(token.At, errTooDeep)
	case token.Kind == pytext.End:
		return nil, p.errorAt(token.At, errors.New("a bracket is not closed; is the end of the file missing?"))
	case token.Kind == pytext.Unclosed:
		return nil, p.errorAt(token.At, errors.New("this quote is not closed on its line"))
	case token.Is("["):
		return p.listUpTo("]", depth)
	case token.Is("("):
		return p.listUpTo(")", depth)
	case token.Is("{"):
		return p.restOfDict(depth)
	case token.Kind == pytext.Sign: // any other punctuation
		return nil, p.errorAt(token.At, fmt.Errorf("%q is out of place", token.Text))
	case token.Text == "...":
		return nil, p.errorAt(token.At, errRowsLeftOut)
	}
	// A number in quotes is still a number, since JSON must quote the keys of {"0": …}.
	if number, err := strconv.ParseFloat(token.Text, 64); err == nil {
		return number, nil
	}
	if token.Kind == pytext.Word && strings.HasPrefix(p.Text[p.At:], "(") {
		return p.call(token.Text, depth)
	}
	if token.Kind == pytext.String {
		return unescape(token.Text), nil
	}
	return token.Text, nil // a bare word, such as None or True
}

// unescape returns the text that a string with escapes such as \u00e9 stands for. One that is not
// sound by JSON's rules is left as it is.
func unescape(inQuotes string) string {
	if !strings.Contains(inQuotes, `\`) {
		return inQuotes
	}
	var text string
	if err := json.Unmarshal([]byte(`"`+inQuotes+`"`), &text); err != nil {
		return inQuotes
	}
	return text
}

// call reads the brackets after a function's name, and returns the argument that holds the data,
// as in array([1, 2]), np.int64(3) or defaultdict(<class 'list'>, {…}).
func (p *parser) call(function string, depth int) (any, error) {
	p.Next() // the opening bracket
	arguments, err := p.listUpTo(")", depth)
	switch {
	case err != nil:
		return nil, err
	case len(arguments) == 0: // there is no data, so it counts as a bare word
		return function, nil
	case function == "defaultdict":
		return arguments[len(arguments)-1], nil
	}
	return arguments[0], nil
}

// listUpTo reads the items after an opening bracket, and the bracket that closes them.
func (p *parser) listUpTo(closer string, depth int) (list, error) {
	var items list
	for !p.Peek().Is(closer) {
		item, err := p.value(depth + 1)
		if err != nil {
			return nil, err
		}
		if closer == ")" && p.Peek().Is("=") {
			// A keyword argument, such as dtype=float32, holds no data.
			p.Next()
			if _, err := p.value(depth + 1); err != nil {
				return nil, err
			}
		} else {
			items = append(items, item)
		}
		p.skipComma()
	}
	p.Next()
	return items, nil
}

// restOfDict reads the entries after an opening brace, and the brace that closes them.
func (p *parser) restOfDict(depth int) (dict, error) {
	var entries dict
	for !p.Peek().Is("}") {
		key, err := p.value(depth + 1)
		if err != nil {
			return nil, err
		}
		if !p.Peek().Is(":") {
			return nil, p.errorAt(p.At, errors.New("a colon is missing after this key"))
		}
		p.Next()
		value, err := p.value(depth + 1)
		if err != nil {
			return nil, err
		}
		entries = append(entries, entry{key, value})
		p.skipComma()
	}
	p.Next()
	return entries, nil
}

// skipComma passes a comma if there is one. NumPy prints arrays without them.
func (p *parser) skipComma() {
	if p.Peek().Is(",") {
		p.Next()
	}
}
