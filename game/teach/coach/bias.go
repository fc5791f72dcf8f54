package coach

import (
	"slices"

	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/internal/words"
)

// This file finds maximisation bias (Sutton & Barto, section 6.7). The largest of several noisy
// estimates tends to be too high, so a move that leads to them looks better than it is.

// fewestGuesses is how many actions must have been tried in a state, for the best to be called the
// luckiest of them. One of two is too high half of the time, with no bias at all.
const fewestGuesses = 3

// doubleQName is the name of the agent whose two tables remove the bias.
const doubleQName = "double-q"

// bias is a wrong first move that a table prefers because of one lucky estimate after it.
type bias struct {
	action int
	// next is the state that the action leads to, and guesses is how many actions were tried there.
	next, guesses int
}

// BiasText names maximisation bias, if a run's table shows it or once did. Otherwise it is "".
func (t *TrueValues) BiasText(run *training.Run) string {
	countsOnTheBestGuess := !run.Kind.Predicts && !run.Kind.WholeEpisodes && run.Kind.Name != doubleQName
	// After a change, a value may be too high only because it is out of date.
	changed := len(run.History.Changes)+len(run.History.Tunings) > 0 || run.History.Imported
	if !countsOnTheBestGuess || changed {
		return ""
	}

	w := t.World
	initial := run.Mind.Settings.Initial
	now := &training.Snapshot{Q: run.Mind.Q, Visits: run.Mind.Visits}
	if b, found := t.findBias(now, initial); found {
		return say.Text("Maximization bias: it prefers %s, as the luckiest of %d guesses at %s reads %s. The truth is %s.",
			w.ActionPhrase(b.action), b.guesses, w.StateName(b.next), words.Value(now.Q.Max(b.next)), words.Value(t.Q.Max(b.next)))
	}
	for _, mark := range slices.Backward(run.History.Marks) {
		if mark.Snapshot == nil {
			continue
		}
		if b, found := t.findBias(mark.Snapshot, initial); found {
			return say.Text("At game %d, maximization bias still had it prefer %s, for the luckiest of %d guesses at %s.",
				mark.Episodes, w.ActionPhrase(b.action), b.guesses, w.StateName(b.next))
		}
	}
	return ""
}

// findBias looks for a start whose greedy action is wrong, and is overrated because the best guess
// in the state after it is. A value no higher than the initial one may be only optimism.
func (t *TrueValues) findBias(table *training.Snapshot, initial float64) (b bias, found bool) {
	isOverrated := func(state int) bool {
		return table.Q.Max(state) >= max(t.Q.Max(state), initial)+leastVisibleValue
	}
	for _, start := range t.World.Starts() {
		action := table.Q.Best(start)
		if !isOverrated(start) || t.Optimal(start, action) {
			continue
		}
		for _, outcome := range t.World.AppendOutcomes(nil, start, action) {
			const likely = 0.5 // so that this outcome makes most of the action's value
			if outcome.Terminated || outcome.Chance < likely || !isOverrated(outcome.Next) {
				continue
			}
			guesses, tooLow := t.countGuesses(table, outcome.Next)
			// Noise errs both ways. If every guess is too high, the cause is something else.
			if guesses >= fewestGuesses && tooLow > 0 {
				return bias{action: action, next: outcome.Next, guesses: guesses}, true
			}
		}
	}
	return bias{}, false
}

// countGuesses counts the actions that have been tried in a state, and those of them that a table
// underrates.
func (t *TrueValues) countGuesses(table *training.Snapshot, state int) (guesses, tooLow int) {
	for action, value := range table.Q.Row(state) {
		if table.Visits[state*table.Q.Actions()+action] == 0 {
			continue
		}
		guesses++
		if value < t.Q.At(state, action) {
			tooLow++
		}
	}
	return guesses, tooLow
}
