package pyvalue

import (
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/qmaze/qmaze/internal/pytext"
)

// Parser reads a literal: a list, a dict or an array, as Python and NumPy print it. It reads JSON
// too, because Python's json.dump writes NaN and Infinity, which encoding/json refuses.
type Parser struct {
	pytext.Scanner
	// valuesRead counts every number, string, list and dict so far.
	valuesRead int
}

// maxLiteralValues is 1 more than an array's limit, for the list or dict that holds the rest.
const maxLiteralValues = MaxValues + 1

// ErrRowsLeftOut is for a print-out that NumPy or pandas has shortened.
var ErrRowsLeftOut = errors.New(`the print-out has "..." where rows were left out; use numpy.save or to_csv, or print q.tolist()`)

// NewParser returns a parser at the start of a text.
func NewParser(text string) *Parser {
	return &Parser{Scanner: pytext.Scanner{Text: text}}
}

// ParseTuple reads a text that is one tuple or list, and nothing else.
func ParseTuple(text string) (items List, ok bool) {
	p := NewParser(text)
	value, err := p.value(0)
	if err != nil || p.At < len(text) {
		return nil, false
	}
	items, ok = value.(List)
	return items, ok
}

// ErrorAt adds to an error the line and column of an offset in the text.
func (p *Parser) ErrorAt(offset int, cause error) error {
	before := p.Text[:offset]
	line := strings.Count(before, "\n") + 1
	lineStart := strings.LastIndex(before, "\n") + 1
	column := utf8.RuneCountInString(before[lineStart:]) + 1
	return fmt.Errorf("line %d, column %d: %w", line, column, cause)
}

// Value reads the next literal.
func (p *Parser) Value() (any, error) { return p.value(0) }

// value reads the next value, which lies inside depth brackets.
func (p *Parser) value(depth int) (any, error) {
	token := p.Next()
	p.valuesRead++
	switch {
	case p.valuesRead > maxLiteralValues:
		return nil, ErrTooManyValues
	case depth > MaxDepth:
		return nil, p.ErrorAt(token.At, ErrTooDeep)
	case token.Kind == pytext.End:
		return nil, p.ErrorAt(token.At, errors.New("a bracket is not closed; is the end of the file missing?"))
	case token.Kind == pytext.Unclosed:
		return nil, p.ErrorAt(token.At, errors.New("this quote is not closed on its line"))
	case token.Is("["):
		return p.listUpTo("]", depth)
	case token.Is("("):
		return p.listUpTo(")", depth)
	case token.Is("{"):
		return p.restOfDict(depth)
	case token.Kind == pytext.Sign: // any other punctuation
		return nil, p.ErrorAt(token.At, fmt.Errorf("%q is out of place", token.Text))
	case token.Text == "...":
		return nil, p.ErrorAt(token.At, ErrRowsLeftOut)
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
func (p *Parser) call(function string, depth int) (any, error) {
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
func (p *Parser) listUpTo(closer string, depth int) (List, error) {
	var items List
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
func (p *Parser) restOfDict(depth int) (Dict, error) {
	var entries Dict
	for !p.Peek().Is("}") {
		key, err := p.value(depth + 1)
		if err != nil {
			return nil, err
		}
		if !p.Peek().Is(":") {
			return nil, p.ErrorAt(p.At, errors.New("a colon is missing after this key"))
		}
		p.Next()
		value, err := p.value(depth + 1)
		if err != nil {
			return nil, err
		}
		entries = append(entries, Entry{key, value})
		p.skipComma()
	}
	p.Next()
	return entries, nil
}

// skipComma passes a comma if there is one. NumPy prints arrays without them.
func (p *Parser) skipComma() {
	if p.Peek().Is(",") {
		p.Next()
	}
}
