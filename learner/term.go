package learner

import (
	"errors"
	"fmt"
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

// QTerm is Q-learning's term.
const QTerm = "r + gamma*best - old"

// MaxTerm is the most characters in a term.
const MaxTerm = 80

// Input is a number that a term may name.
type Input int

// The inputs. Those from InBest to InSame are 0 after a move that ends the game.
const (
	InReward Input = iota
	InGamma
	InOld
	InTries
	InBest
	InWorst
	InMean
	InChosen
	InSame
	InDone
	// NoInput marks a Word that is an operator or a number.
	NoInput
)

// Inputs holds the value of each.
type Inputs [NoInput]float64

var inputNames = []string{"r", "gamma", "old", "n", "best", "worst", "mean", "chosen", "same", "done"}

// String returns the input's name in a term.
func (in Input) String() string { return inputNames[in] }

// Term is the arithmetic of a rule Q ← Q + α × term.
type Term struct {
	// Words are its parts, in the order that they are written.
	Words []Word
	// Of works it out.
	Of func(*Inputs) float64

	uses [NoInput]bool
}

// Word is a name, a number or a sign.
type Word struct {
	Text  string
	Input Input
}

// Uses reports whether the term names an input.
func (t *Term) Uses(in Input) bool { return t.uses[in] }

// ParseTerm reads a term. An error marks the place of the fault with ►.
func ParseTerm(text string) (*Term, error) {
	if length := utf8.RuneCountInString(text); length > MaxTerm {
		return nil, &SettingError{"rule", fmt.Sprintf("the rule has %d characters; the limit is %d", length, MaxTerm)}
	}
	// The signs that a screen or a book shows stand for those on a keyboard.
	text = strings.Join(strings.Fields(strings.NewReplacer("−", "-", "×", "*", "÷", "/", "γ", "gamma").Replace(text)), " ")
	r, files := termReader{Term: &Term{}, text: text}, token.NewFileSet()
	if at := strings.IndexFunc(text, func(c rune) bool { return !unicode.IsPrint(c) }); at >= 0 {
		return nil, &SettingError{"rule", fmt.Sprintf("the rule %q has a character that cannot be shown", text)}
	}
	if at := max(strings.Index(text, "//"), strings.Index(text, "/*")); at >= 0 { // Go would skip a comment
		return nil, r.fault(at+1, "this sign cannot follow /")
	}
	tree, err := parser.ParseExprFrom(files, "", text, parser.SkipObjectResolution)
	if list, ok := errors.AsType[scanner.ErrorList](err); ok {
		return nil, r.fault(list[0].Pos.Offset, "a name, a sign or a bracket is missing or out of place")
	}
	r.Of = r.read(tree)
	if r.err != nil {
		return nil, r.err
	}
	return r.Term, nil
}

// termReader turns a syntax tree into a Term.
type termReader struct {
	*Term
	text string
	err  error
}

func (r *termReader) fault(offset int, cause string) error {
	offset = min(offset, len(r.text))
	return &SettingError{"rule", fmt.Sprintf("in the rule %s►%s, %s", r.text[:offset], r.text[offset:], cause)}
}

func (r *termReader) refuse(at token.Pos, cause string) func(*Inputs) float64 {
	if r.err == nil {
		r.err = r.fault(int(at)-1, cause) // positions count from 1
	}
	return nil
}

func (r *termReader) write(text string) { r.Words = append(r.Words, Word{text, NoInput}) }

const onlyArithmetic = "only + - * /, brackets, max, min and sqrt can be used"

func (r *termReader) read(node ast.Expr) func(*Inputs) float64 {
	switch node := node.(type) {
	case *ast.Ident:
		input := Input(slices.Index(inputNames, strings.ToLower(node.Name)))
		if input < 0 {
			return r.refuse(node.Pos(), node.Name+" is none of the names "+strings.Join(inputNames, ", "))
		}
		r.Words, r.uses[input] = append(r.Words, Word{input.String(), input}), true
		return func(in *Inputs) float64 { return in[input] }
	case *ast.BasicLit:
		number, err := strconv.ParseFloat(node.Value, 64)
		if err != nil {
			return r.refuse(node.Pos(), "that is no number such as 0.5")
		}
		r.write(node.Value)
		return func(*Inputs) float64 { return number }
	case *ast.ParenExpr:
		r.write("(")
		defer r.write(")")
		return r.read(node.X)
	case *ast.UnaryExpr:
		if node.Op != token.ADD && node.Op != token.SUB {
			break
		}
		return r.join(func(*Inputs) float64 { return 0 }, node.Op, node.OpPos, node.X)
	case *ast.BinaryExpr:
		return r.join(r.read(node.X), node.Op, node.OpPos, node.Y)
	case *ast.CallExpr:
		return r.call(node)
	}
	return r.refuse(node.Pos(), onlyArithmetic)
}

func (r *termReader) join(x func(*Inputs) float64, op token.Token, at token.Pos, right ast.Expr) func(*Inputs) float64 {
	r.write(op.String())
	y := r.read(right)
	switch op {
	case token.ADD:
		return func(in *Inputs) float64 { return x(in) + y(in) }
	case token.SUB:
		return func(in *Inputs) float64 { return x(in) - y(in) }
	case token.MUL:
		return func(in *Inputs) float64 { return x(in) * y(in) }
	case token.QUO:
		return func(in *Inputs) float64 { return x(in) / y(in) }
	default:
		return r.refuse(at, onlyArithmetic)
	}
}

func (r *termReader) call(node *ast.CallExpr) func(*Inputs) float64 {
	name := r.text[node.Fun.Pos()-1 : node.Fun.End()-1]
	if want := map[string]int{"sqrt": 1, "max": 2, "min": 2}[name]; want == 0 || want != len(node.Args) || node.Ellipsis.IsValid() {
		return r.refuse(node.Pos(), "the functions are max(a, b), min(a, b) and sqrt(a); to multiply, write *")
	}
	r.write(name + "(")
	defer r.write(")")
	x := r.read(node.Args[0])
	if name == "sqrt" {
		return func(in *Inputs) float64 { return math.Sqrt(x(in)) }
	}
	r.write(",")
	y := r.read(node.Args[1])
	if name == "max" {
		return func(in *Inputs) float64 { return max(x(in), y(in)) }
	}
	return func(in *Inputs) float64 { return min(x(in), y(in)) }
}
