package checker

import (
	"fmt"
	"math"
	"strings"

	"github.com/qmaze/qmaze/internal/english"
)

// This file words the result of checking a trace, for the author of the program that logged
// it. A trace has each move (step), and the value that the program's update then stored.

// WhatWasRead says how much of a run the verdict is about.
func (r *Replay) WhatWasRead() string {
	return "Read the whole trace: " + english.Plural(r.MoveCount, "move") + " in " + english.Plural(r.GameCount, "game") + "."
}

// Summary says in a sentence how the trace stands.
func (r *Replay) Summary() string {
	moves := english.Plural(r.MoveCount, "move")
	switch {
	case r.Verdict == Pass:
		return r.Rule.Title() + " explains every update, in " + moves + "."
	case r.Verdict == Unclear && r.FirstWrong > 0:
		return "No mistake is proved. " + r.placeOfFirstWrong() + " is the first that differs from " + r.Right.Title() + "."
	case r.Verdict == Unclear && r.Rule != nil:
		return "No mistake is proved. " + r.Rule.Title() + " fits its updates, but a note says why that is not enough."
	case r.Verdict == Unclear:
		return "Its rule cannot be told from its " + moves + "."
	case r.FirstWrong > 0:
		return r.placeOfFirstWrong() + " is the first wrong one."
	case r.Findings[0].ID == OtherAgent:
		return "It is not the agent that was set."
	default:
		return "It has a mistake, for which no one move is to blame."
	}
}

// placeOfFirstWrong names that move, to begin a sentence with.
func (r *Replay) placeOfFirstWrong() string {
	move := "Move " + english.Count(r.FirstWrong)
	if r.watched {
		return move // the author has never seen the file, so its line numbers would not help
	}
	return move + ", on line " + english.Count(r.MoveNumbered(r.FirstWrong).Line) + ","
}

// MoveNumbered returns a move of the Stretch by its number, which counts from 1 over the whole trace.
func (r *Replay) MoveNumbered(number int) Move { return r.Moves[number-1-r.Offset] }

// Explain describes a move of the Stretch, and its update.
func (r *Replay) Explain(number int) string {
	const (
		rewardDigits = 6
		valueDigits  = 8 // enough to show a small difference from the right value
	)
	move := r.MoveNumbered(number)
	text := fmt.Sprintf("%s pays %s and leads to %s", r.moveName(move), formatNumber(move.Reward, rewardDigits), r.nextName(move))
	if move.Terminated {
		text += ", which ends the game"
	}
	text += ". Your value for it is then " + formatNumber(move.Q, valueDigits)
	if number == r.FirstWrong && !math.IsNaN(r.RightQ) { // RightQ is NaN if the right value is not known
		verb := ", and should be "
		if r.Verdict != Fail {
			verb = ", where " + r.Right.Title() + " gives "
		}
		text += verb + formatNumber(r.RightQ, valueDigits)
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
		lines = append(lines, [2]string{r.Right.Title(), r.Right.String()})
	}
	return lines
}

// moveName names a move's action and state, in the level's words if a level was named and
// has them.
func (r *Replay) moveName(move Move) string {
	if r.worlds == nil || !r.inTable(move) {
		return "Action " + r.actionNames.name(move.Action) + " in state " + r.stateNames.name(move.State)
	}
	return entryName(r.worlds[0].Description, move.State, move.Action)
}

// nextName names the state that a move leads to, in the same way.
func (r *Replay) nextName(move Move) string {
	if r.worlds == nil || !r.inTable(move) {
		return "state " + r.stateNames.name(move.Next)
	}
	return r.worlds[0].StateLabel(move.Next)
}
