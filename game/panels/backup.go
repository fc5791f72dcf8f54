package panels

import (
	"fmt"
	"strings"

	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/learner/exact"
	"github.com/qmaze/qmaze/levels/world"
)

// Backup writes out one state's backup in its own numbers, outcome by outcome.
func Backup(c *ui.Context, inside *ui.Rect, w *world.World, s *exact.Sweeper, state int) {
	Heading(c, inside, strings.ToUpper(s.Method.String()), "it is given the rules; the bot is not")
	if state == exact.NoState {
		c.Lines(inside, BackupText(w, s, state), ui.Body(), 3)
		return
	}
	style := ui.Body().Sized(14)
	for action, name := range w.ActionNames() {
		row, worth := inside.CutTop(13), style.Strong()
		if s.Method == exact.ValueIteration && s.MoveValue(state, action, s.PreviousV) == s.Backup(state) {
			worth.Color = ui.Gold
		}
		c.Label(row.CutLeft(min(58, row.W/7)), name, style.Sized(min(14, inside.W/28)))
		if !s.IsBackedUp(state, action) {
			c.Label(row, "not in the policy", ui.Note())
			continue
		}
		c.Label(row.CutLeft(62), fine(s.MoveValue(state, action, s.PreviousV)), worth)
		row.Y -= 2
		c.Paragraph(&row, "= "+outcomeSum(w, s, state, action), style.Sized(12).In(NextColor))
		inside.Y = max(inside.Y, row.Y-2)
	}
	c.Paragraph(inside, BackupText(w, s, state), style.Sized(15).Strong().In(ui.Gold))
}

// outcomeSum is Σ chance × (reward + γ × V(next)). A move that ends the game has
// no V after it.
func outcomeSum(w *world.World, s *exact.Sweeper, state, action int) string {
	var terms []string
	for _, o := range w.AppendOutcomes(nil, state, action) {
		term := words.Number(o.Reward)
		if !o.Terminated {
			term += "+" + words.Number(s.Gamma) + "×" + fine(s.PreviousV[o.Next])
		}
		if o.Chance < 1 {
			term = chance(o.Chance) + "×(" + term + ")"
		}
		terms = append(terms, term)
	}
	return strings.Join(terms, " + ")
}

func chance(p float64) string {
	for thirds, text := range []string{"1/3", "2/3"} {
		if d := 3*p - float64(thirds+1); d*d < 1e-18 {
			return text
		}
	}
	return words.Number(p)
}

// BackupText is a backup's conclusion, or what the step did if it was none.
func BackupText(w *world.World, s *exact.Sweeper, state int) string {
	switch {
	case state != exact.NoState:
		how := [...]string{"the mean of these", "the largest of these", "the mean over the policy's moves"}[s.Method]
		text := fmt.Sprintf("V%s = %s = %s", w.StateName(state), how, fine(s.Backup(state)))
		if s.Backup(state) != s.V[state] {
			return "When its turn comes, " + text
		}
		return text
	case s.Sweeps == 0:
		return "Every value starts at 0. A backup works one cell's value out from where its moves lead, and a sweep does so for every cell, reading only the sweep before."
	case s.Done:
		return "No cell has a better move than the policy's, so the policy is the best there is."
	default:
		return "The policy has been made greedy, which changed it in " + words.Plural(s.Improved, "state") + ". Next it is evaluated again."
	}
}

// SweepLine says how far a method has come.
func SweepLine(s *exact.Sweeper) string {
	if s.CutShort {
		return "It had not settled after " + words.Plural(s.Sweeps, "sweep") + ", so these are the exact values that it was heading for."
	}
	if s.Sweeps == 0 {
		return "No whole sweep yet."
	}
	text := fmt.Sprintf("Sweep %s: largest change %s.", words.Count(s.Sweeps), words.Number(s.LargestChange))
	if s.Settled {
		text = "Settled after " + words.Plural(s.Sweeps, "sweep") + "."
	}
	policy := "policy"
	if s.Method == exact.PolicyEvaluation {
		policy = "greedy policy"
	}
	if s.PolicyChanged == 0 {
		return text + " The " + policy + " has not changed."
	}
	return text + " The " + policy + " last changed at sweep " + words.Count(s.PolicyChanged) + "."
}
