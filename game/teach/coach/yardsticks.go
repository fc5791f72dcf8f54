// Package coach says what the exact solver's answers mean: how a bot stands,
// what is holding it back, and how many stars a game deserves. It passes none
// of those answers to an agent.
package coach

import (
	"math"
	"sync"

	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/learner/exact"
	"github.com/qmaze/qmaze/levels/world"
)

// nearShare is how much of a yardstick's result counts as having got there.
const nearShare = 0.95

// TrueValues is Q* at one γ, with no step limit: where a bot's table is heading.
type TrueValues struct {
	*exact.Solution
	World *world.World
	Gamma float64
	// Score is what following them gets, within the step limit.
	Score exact.Score
	// Lowest and Highest span the values.
	Lowest, Highest float64
}

// FindTrueValues solves a world.
func FindTrueValues(w *world.World, gamma float64, pause exact.Pause) (*TrueValues, error) {
	solution, err := exact.Solve(w, gamma, pause)
	if err != nil {
		return nil, err
	}
	score, err := exact.Evaluate(w, solution.Policy, w.StepLimit(), pause)
	if err != nil {
		return nil, err
	}
	t := &TrueValues{Solution: solution, World: w, Gamma: gamma, Score: score}
	for state := range t.Q.States() {
		for action, value := range t.Q.Row(state) {
			if w.Legal(state, action) {
				t.Lowest, t.Highest = min(t.Lowest, value), max(t.Highest, value)
			}
		}
	}
	return t, nil
}

// PerfectPlay is the best mean score within the step limit. Nothing beats it.
type PerfectPlay struct {
	exact.Perfection
	World *world.World
}

// manyStates is the size above which a slippery lake's perfect play is found by its
// wins alone, in a third of the time. Its EndRate and Moves are then 0.
const manyStates = 32 * 32

// FindPerfectPlay works a world out from its last move back.
func FindPerfectPlay(w *world.World, pause exact.Pause) (*PerfectPlay, error) {
	if states, _ := w.Size(); states > manyStates && w.Stochastic() && w.OnlyWinsPay() {
		prize, _ := w.BestRewards()
		wins, err := exact.MostWins(w, w.StepLimit(), pause)
		if err != nil {
			return nil, err
		}
		return &PerfectPlay{exact.Perfection{Score: exact.Score{WinRate: wins, Return: prize * wins}, MostWins: wins}, w}, nil
	}
	perfection, err := exact.Perfect(w, w.StepLimit(), pause)
	if err != nil {
		return nil, err
	}
	return &PerfectPlay{perfection, w}, nil
}

// Yardsticks are what a bot on one level, at one γ, is measured against. Each is
// nil until Find has found it, and stays so if its error says that it cannot.
type Yardsticks struct {
	World *world.World
	Gamma float64
	// Predicts is whether the bot is heading for the values of random play.
	Predicts bool

	True       *TrueValues
	TrueErr    error
	Perfect    *PerfectPlay
	PerfectErr error
	// flaw is what is wrong with the level, or with γ, whatever the bot does.
	flaw Advice
}

// YardsticksOf returns a run's, with nothing found yet.
func YardsticksOf(run *training.Run) *Yardsticks {
	return &Yardsticks{World: run.World, Gamma: run.Mind.Settings.Gamma, Predicts: run.Kind.Predicts}
}

// FindTrue returns the values that the bot is heading for.
func (y *Yardsticks) FindTrue(pause exact.Pause) (*TrueValues, error) {
	if y.Predicts {
		return FindRandomValues(y.World, y.Gamma, pause)
	}
	return FindTrueValues(y.World, y.Gamma, pause)
}

// Find fills in what is missing, the quickest first.
func (y *Yardsticks) Find(pause exact.Pause) {
	if y.solve(pause); !y.Predicts {
		y.flaw = y.findFlaw(pause)
	}
}

func (y *Yardsticks) solve(pause exact.Pause) {
	findTrue := func() {
		if y.True == nil && y.TrueErr == nil {
			y.True, y.TrueErr = y.FindTrue(pause)
		}
	}
	var aside sync.WaitGroup
	defer aside.Wait()
	if pause == nil {
		aside.Go(findTrue) // on another core
	} else {
		findTrue()
	}
	if y.Perfect == nil {
		y.Perfect, y.PerfectErr = FindPerfectPlay(y.World, pause)
	}
}

// ScoreOf returns the exact score of a table's greedy policy.
func ScoreOf(w *world.World, q *learner.Table, pause exact.Pause) (exact.Score, error) {
	return exact.Evaluate(w, q.Greedy(), w.StepLimit(), pause)
}

// ByScore reports whether a level is judged by its score, as wins alone would
// leave out much of what it pays for.
func ByScore(w *world.World) bool {
	r := w.Rewards
	return r.Step != 0 || w.HasMap() && r.Goal <= 0 || r.Hole > 0 && w.HasKind(world.KindHole) || paysOnTheWay(w)
}

// paysOnTheWay reports whether two wins of one length can score differently.
func paysOnTheWay(w *world.World) bool {
	r := w.Rewards
	return w.Endless || !w.HasMap() && !w.OnlyWinsPay() || r.Step > 0 || r.OfBump() != r.Step || r.Cliff > 0 && w.Has(world.Cliff) || len(w.OwnRewards()) > 0
}

// Near reports whether a score is within 95% of another.
func Near(w *world.World, score, best exact.Score) bool {
	nearReturn := score.Return >= best.Return-(1-nearShare)*math.Abs(best.Return)
	if ByScore(w) {
		return nearReturn
	}
	return nearReturn || score.WinRate >= nearShare*best.WinRate && best.WinRate > 0
}

// matches reports whether a score is as good as following the true values: near it,
// and by a path no longer where nothing is left to chance.
func (t *TrueValues) matches(score exact.Score) bool {
	longer := t.World.Deterministic() && !t.World.Endless && t.Score.WinRate == 1 && score.Steps > t.Score.Steps
	return Near(t.World, score, t.Score) && !longer
}

// Learned reports whether a table, which has a score, plays as well as the true
// values, and not just because the first of some tied moves happens to be right.
func (t *TrueValues) Learned(q *learner.Table, score exact.Score) bool {
	if !t.matches(score) {
		return false
	}
	for _, state := range Follow(t.World, t.World.Starts()[0], q.Best).States {
		for action, value := range q.Row(state) {
			if value == q.Max(state) && t.Optimal(state, q.Best(state)) && !t.Optimal(state, action) {
				return false
			}
		}
	}
	return true
}
