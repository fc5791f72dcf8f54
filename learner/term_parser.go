package learner

import (
	"errors"
	"go/ast"
	"go/parser"
	"go/scanner"
	"go/token"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// keyboardSigns replaces the signs that a screen or a book shows with those on a keyboard.
var keyboardSigns = strings.NewReplacer("−", "-", "×", "*", "÷", "/", "γ", "gamma")

// ParseTerm reads a term, such as "r + gamma*best - old". A term is written as Go writes
// arithmetic, so Go's own parser reads it. An error marks the place of the fault with ►.
func ParseTerm(text string) (*Term, error) {
	if length := utf8.RuneCountInString(text); length > MaxTerm {
		return nil, settingError("rule", "the rule has %d characters; the limit is %d", length, MaxTerm)
	}
	text = keyboardSigns.Replace(text)
	text = strings.Join(strings.Fields(text), " ")
	if strings.ContainsFunc(text, func(c rune) bool { return !unicode.IsPrint(c) }) {
		return nil, settingError("rule", "the rule %q has a character that cannot be shown", text)
	}

	c := termCompiler{text: text, term: &Term{}}
	// Go's parser would take // or /* for a comment, and skip what follows.
	if offset := max(strings.Index(text, "//"), strings.Index(text, "/*")); offset >= 0 {
		return nil, c.errorAtOffset(offset+1, causeComment)
	}
	tree, err := parser.ParseExprFrom(token.NewFileSet(), "", text, parser.SkipObjectResolution)
	if faults, ok := errors.AsType[scanner.ErrorList](err); ok {
		return nil, c.errorAtOffset(faults[0].Pos.Offset, causeSyntax)
	}
	c.term.Of, err = c.compile(tree)
	if err != nil {
		return nil, err
	}
	return c.term, nil
}

// formula works out a term, or a part of one, from the numbers of one move.
type formula = func(*Inputs) float64

// termCompiler walks a term's syntax tree from left to right. It turns each node into a
// formula, and lists the term's words on the way.
type termCompiler struct {
	text string
	term *Term
}

func (c *termCompiler) compile(node ast.Expr) (formula, error) {
	switch node := node.(type) {
	case *ast.Ident:
		return c.compileName(node)
	case *ast.BasicLit:
		return c.compileNumber(node)
	case *ast.ParenExpr:
		c.addWord("(")
		inner, err := c.compile(node.X)
		c.addWord(")")
		return inner, err
	case *ast.UnaryExpr:
		if node.Op != token.ADD && node.Op != token.SUB {
			return nil, c.errorAt(node.Pos(), causeNotArithmetic)
		}
		zero := func(*Inputs) float64 { return 0 } // −x is 0 − x
		return c.compileOperator(zero, node.Op, node.OpPos, node.X)
	case *ast.BinaryExpr:
		left, err := c.compile(node.X)
		if err != nil {
			return nil, err
		}
		return c.compileOperator(left, node.Op, node.OpPos, node.Y)
	case *ast.CallExpr:
		return c.compileCall(node)
	default:
		return nil, c.errorAt(node.Pos(), causeNotArithmetic)
	}
}

func (c *termCompiler) compileName(node *ast.Ident) (formula, error) {
	input := Input(slices.Index(inputNames, strings.ToLower(node.Name)))
	if input < 0 {
		return nil, c.errorAt(node.Pos(), causeName)
	}
	c.term.Words = append(c.term.Words, Word{Text: input.String(), Input: input})
	c.term.uses[input] = true
	return func(in *Inputs) float64 { return in[input] }, nil
}

func (c *termCompiler) compileNumber(node *ast.BasicLit) (formula, error) {
	number, err := strconv.ParseFloat(node.Value, 64)
	if err != nil {
		return nil, c.errorAt(node.Pos(), causeNumber)
	}
	c.addWord(node.Value)
	return func(*Inputs) float64 { return number }, nil
}

// compileOperator joins a formula, by a sign, to the node on its right.
func (c *termCompiler) compileOperator(left formula, sign token.Token, at token.Pos, rightNode ast.Expr) (formula, error) {
	c.addWord(sign.String())
	right, err := c.compile(rightNode)
	if err != nil {
		return nil, err
	}
	switch sign {
	case token.ADD:
		return func(in *Inputs) float64 { return left(in) + right(in) }, nil
	case token.SUB:
		return func(in *Inputs) float64 { return left(in) - right(in) }, nil
	case token.MUL:
		return func(in *Inputs) float64 { return left(in) * right(in) }, nil
	case token.QUO:
		return func(in *Inputs) float64 { return left(in) / right(in) }, nil
	default:
		return nil, c.errorAt(at, causeNotArithmetic)
	}
}

// argumentCounts lists the functions that a term may call.
var argumentCounts = map[string]int{"sqrt": 1, "max": 2, "min": 2}

func (c *termCompiler) compileCall(node *ast.CallExpr) (formula, error) {
	name := c.text[offsetOf(node.Fun.Pos()):offsetOf(node.Fun.End())]
	count, known := argumentCounts[name]
	if !known || count != len(node.Args) || node.Ellipsis.IsValid() {
		return nil, c.errorAt(node.Pos(), causeFunction)
	}
	c.addWord(name + "(")
	var args []formula
	for i, argNode := range node.Args {
		if i > 0 {
			c.addWord(",")
		}
		arg, err := c.compile(argNode)
		if err != nil {
			return nil, err
		}
		args = append(args, arg)
	}
	c.addWord(")")

	switch name {
	case "sqrt":
		return func(in *Inputs) float64 { return math.Sqrt(args[0](in)) }, nil
	case "max":
		return func(in *Inputs) float64 { return max(args[0](in), args[1](in)) }, nil
	default:
		return func(in *Inputs) float64 { return min(args[0](in), args[1](in)) }, nil
	}
}

// addWord lists a number or a sign.
func (c *termCompiler) addWord(text string) {
	c.term.Words = append(c.term.Words, Word{Text: text, Input: NoInput})
}

// offsetOf turns one of the parser's positions, which count from 1, into an index of the text.
func offsetOf(position token.Pos) int { return int(position) - 1 }

func (c *termCompiler) errorAt(position token.Pos, cause string) error {
	return c.errorAtOffset(offsetOf(position), cause)
}

func (c *termCompiler) errorAtOffset(offset int, cause string) error {
	offset = min(offset, len(c.text))
	return &TermError{Marked: c.text[:offset] + "►" + c.text[offset:], Cause: cause}
}
