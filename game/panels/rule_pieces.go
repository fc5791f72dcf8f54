package panels

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/learner"
)

// This file takes a learning rule's term apart into pieces, and puts it together again.

// InputLabel is what the screen calls a number that a term names.
func InputLabel(input learner.Input) string {
	switch input {
	case learner.InReward:
		return say.Text("reward")
	case learner.InGamma:
		return "γ"
	case learner.InOld:
		return say.Text("old note")
	case learner.InTries:
		return say.Text("tries")
	case learner.InBest:
		return say.Text("best next")
	case learner.InWorst:
		return say.Text("worst next")
	case learner.InMean:
		return say.Text("mean next")
	case learner.InChosen:
		return say.Text("its next")
	case learner.InSame:
		return say.Text("same next")
	default:
		return say.Text("done")
	}
}

// isNextValue reports whether an input is a value of the next state.
func isNextValue(input learner.Input) bool { return input >= learner.InBest && input <= learner.InSame }

// maxPieces is as many as a phone has room for.
const maxPieces = 4

// piece is one of the parts that a term adds up.
type piece struct {
	input learner.Input
	minus bool
	// discounted is whether it is multiplied by γ.
	discounted bool
}

// label is the piece on screen, without its sign.
func (p piece) label() string {
	if p.discounted {
		return say.Text("γ × %s", InputLabel(p.input))
	}
	return InputLabel(p.input)
}

// String is the piece as it is typed, with its sign: "- gamma*best".
func (p piece) String() string {
	sign := "+ "
	if p.minus {
		sign = "- "
	}
	if p.discounted {
		return sign + "gamma*" + p.input.String()
	}
	return sign + p.input.String()
}

// pieceSum is a term as the builder sees it.
type pieceSum struct {
	// typed is arithmetic that is no sum of pieces, to which the pieces are added. It may be "".
	typed  string
	pieces []piece
}

// String is the term as it is typed.
func (s pieceSum) String() string {
	if len(s.pieces) == 0 {
		return cmp.Or(s.typed, "0")
	}
	var parts []string
	if s.typed != "" {
		parts = append(parts, "("+s.typed+")")
	}
	for _, p := range s.pieces {
		parts = append(parts, p.String())
	}
	return strings.TrimPrefix(strings.Join(parts, " "), "+ ")
}

// fits reports whether the sum is short enough to be shown, and to be a rule.
func (s pieceSum) fits() bool {
	return len(s.pieces) <= maxPieces && utf8.RuneCountInString(s.String()) <= learner.MaxTerm
}

// replace returns the sum with other pieces in place of those from one index up to another.
func (s pieceSum) replace(from, to int, pieces ...piece) pieceSum {
	s.pieces = slices.Concat(s.pieces[:from], pieces, s.pieces[to:])
	return s
}

// readPieceSum is the inverse of String. Whatever it cannot take apart is kept as typed.
func readPieceSum(term string) pieceSum {
	pieces, ok := readPieces(term)
	if ok {
		return pieceSum{pieces: pieces}
	}
	// Pieces have no brackets, so the last one in the term would close the typed part.
	end := strings.LastIndex(term, ")")
	if !strings.HasPrefix(term, "(") || end < 0 {
		return pieceSum{typed: term}
	}
	sum := pieceSum{typed: term[1:end]}
	_, err := learner.ParseTerm(sum.typed) // it fails if the two brackets are no pair
	sum.pieces, _ = readPieces(strings.TrimPrefix(term[end+1:], " + "))
	if err != nil || sum.String() != term {
		return pieceSum{typed: term}
	}
	return sum
}

var piecePattern = regexp.MustCompile(`([-+]?)(gamma\*)?([a-z]+)`)

// readPieces reports false for a term that is no sum of a few pieces.
func readPieces(text string) (pieces []piece, ok bool) {
	term, err := learner.ParseTerm(text)
	if err != nil {
		return nil, false
	}
	unspaced := ""
	inputs := map[string]learner.Input{}
	for _, word := range term.Words {
		unspaced += word.Text
		inputs[word.Text] = word.Input
	}
	for _, match := range piecePattern.FindAllStringSubmatch(unspaced, -1) {
		pieces = append(pieces, piece{minus: match[1] == "-", discounted: match[2] != "", input: inputs[match[3]]})
	}
	// The pattern skips what it does not know, so the pieces must add up to the whole term again.
	sum := pieceSum{pieces: pieces}
	if strings.ReplaceAll(sum.String(), " ", "") != unspaced || len(pieces) > maxPieces {
		return nil, false
	}
	return pieces, true
}
