package checker

import (
	"fmt"
	"math"
	"strings"

	"github.com/qmaze/qmaze/internal/words"
)

// This file words the result of checking a trace, for the author of the program that logged
// it. A trace has each move (step), and the value that the program's update then stored.

// Summary says in a sentence how the trace stands.
func (r *Replay) Summary() string {
	moves := words.Plural(len(r.Moves), "move")
	switch {
	case r.Verdict == Pass:
		return r.Rule.Title() + " explains every update, in " + moves + "."
	case r.Verdict == Unclear:
		return "Its rule cannot be told from its " + moves + "."
	case r.FirstWrong == 0: // no one move is to blame; moves count from 1
		return "Its loop has a fault."
	case r.watched:
		// The Python package's Watch wrote the file. The author has never seen it, so its
		// line numbers would not help.
		return "Move " + words.Count(r.FirstWrong) + " is the first wrong one."
	default:
		line := r.Moves[r.FirstWrong-1].Line
		return fmt.Sprintf("Move %s, on line %s, is the first wrong one.", words.Count(r.FirstWrong), words.Count(line))
	}
}

// Explain describes a move and its update. Moves are numbered from 1.
func (r *Replay) Explain(number int) string {
	const (
		rewardDigits = 6
		valueDigits  = 8 // enough to show a small difference from the right value
	)
	move := r.Moves[number-1]
	text := fmt.Sprintf("%s pays %s and leads to state %d",
		r.moveName(move), formatNumber(move.Reward, rewardDigits), move.Next)
	if move.Terminated {
		text += ", which ends the game"
	}
	text += ". Your value for it is then " + formatNumber(move.Q, valueDigits)
	if number == r.FirstWrong && !math.IsNaN(r.RightQ) { // RightQ is NaN if the right value is not known
		text += ", and should be " + formatNumber(r.RightQ, valueDigits)
	}
	return strings.TrimSpace(text + ".")
}

// RuleLines returns the author's rule and, if that is wrong, the right one. Each line
// is a label and a formula. There are none if no rule was found.
func (r *Replay) RuleLines() [][2]string {
	if r.Rule == nil {
		return nil
	}
	lines := [][2]string{{"yours", r.Rule.String()}}
	if !math.IsNaN(r.RightQ) { // RightQ is NaN unless some update should have given another value
		lines = append(lines, [2]string{"Q-learning", r.Right.String()})
	}
	return lines
}

// moveName names a move's action and state, in the level's words if a level was named and
// has them.
func (r *Replay) moveName(move Move) string {
	if r.worlds == nil || !r.InTable(move) {
		return fmt.Sprintf("Action %d in state %d", move.Action, move.State)
	}
	return entryName(r.worlds[0].Description, move.State, move.Action)
}
