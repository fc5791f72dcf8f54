package course

import (
	"math"

	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/learner"
)

// In a step that has both Equation and a Sum, the player works out a part of Q-learning's latest
// update. This file has the numbers for that, and names the usual slips.

// The facts that are the two parts of an update, as Step.Sum names them.
const (
	// SumTarget is reward + γ × best next.
	SumTarget = "target"
	// SumNew is old + α × (target − old).
	SumNew = "new"
)

// Working is the numbers of one update of Q-learning.
type Working struct {
	Reward, Gamma, BestNext, Target float64
	Old, Alpha, New                 float64
}

// Working returns the update that the player is to work out, if the step asks for one.
func (s *Session) Working() (working Working, ok bool) {
	step := s.Step()
	asksForPart := step.Sum == SumTarget || step.Sum == SumNew
	if !step.Equation || !asksForPart || s.Run.Plan().Agent != "q" || len(s.Moves) == 0 {
		return Working{}, false
	}
	update := s.Run.Mind.Last
	return Working{
		Reward:   s.Run.Last().Reward,
		Gamma:    update.Gamma,
		BestNext: update.Next,
		Target:   lastTarget(s),
		Old:      update.Old,
		Alpha:    update.Alpha,
		New:      update.New,
	}, true
}

// HoldsBackUpdate reports whether the latest update is to be kept off the board, because the
// player has yet to work out its new value, in this step or in the sums that follow it.
func (s *Session) HoldsBackUpdate() bool {
	if len(s.Moves) == 0 {
		return false
	}
	ahead := s.Lesson.Steps[s.StepIndex:]
	madeLastMove := s.Busy() && s.counts.moves > 0 // the step is about to conclude
	if s.Phase == Concluded || madeLastMove {
		ahead = ahead[1:]
	}
	for _, step := range ahead {
		if step.Sum == "" || step.beginsNewBot() {
			return false
		}
		if step.Sum == SumNew {
			return true
		}
	}
	return false
}

// TableBeforeUpdate returns a copy of the bot's table, with the old value of its latest move.
func (s *Session) TableBeforeUpdate() *learner.Table {
	move := s.Run.Last()
	table := s.Run.Mind.Q.Clone()
	table.Set(move.State, move.Action, s.Run.Mind.Last.Old)
	return table
}

// slip is a usual way to get a sum wrong.
type slip struct {
	// result is the answer that it leads to.
	result float64
	help   string
}

// slipInWorking returns help for the player's wrong answer, or "" if no usual slip leads to it.
func (s *Session) slipInWorking() string {
	working, ok := s.Working()
	if !ok || s.stepRecord.Sum == nil {
		return ""
	}
	slips := working.slipsInTarget()
	if s.Step().Sum == SumNew {
		slips = working.slipsInNew()
	}
	for _, usual := range slips {
		if math.Abs(*s.stepRecord.Sum-usual.result) <= sumTolerance {
			return usual.help
		}
	}
	return ""
}

func (w Working) slipsInTarget() []slip {
	reward := words.Number(w.Reward)
	gamma := words.Number(w.Gamma)
	bestNext := words.Number(w.BestNext)
	return []slip{
		{w.Reward + w.BestNext, say.Text("That is the sum with no γ. Multiply %s by %s first.", bestNext, gamma)},
		{w.Gamma * w.BestNext, say.Text("That is γ × best next. Now add the reward, %s.", reward)},
		{w.Gamma * (w.Reward + w.BestNext), say.Text("That shrinks the reward too. Only best next, %s, is multiplied by γ.", bestNext)},
		{(w.Reward + w.Gamma) * w.BestNext, say.Text("That adds before it multiplies. Work out %s × %s first.", gamma, bestNext)},
		{w.Reward, say.Text("That is the reward alone. Add %s × %s for what can follow.", gamma, bestNext)},
		{w.Target - w.Old, say.Text("That is the gap to my old note. The target leaves the old note out.")},
	}
}

func (w Working) slipsInNew() []slip {
	old := words.Number(w.Old)
	alpha := words.Number(w.Alpha)
	gap := w.Target - w.Old
	return []slip{
		{w.Target, say.Text("That jumps all the way to the target. Go only %s of the way from %s.", alpha, old)},
		{gap, say.Text("That is the gap. Multiply it by %s, and add the result to %s.", alpha, old)},
		{w.Alpha * gap, say.Text("That is the nudge. Now add it to the old note, %s.", old)},
		{w.Old + w.Alpha*w.Target, say.Text("That adds α × the whole target. Take %s from the target first.", old)},
		{(w.Old + w.Alpha) * gap, say.Text("That adds before it multiplies. Work out %s × the gap first.", alpha)},
		{w.Old, say.Text("That is the old note. Add %s × the gap to it.", alpha)},
	}
}
