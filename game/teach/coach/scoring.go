package coach

import (
	"math"

	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/learner/exact"
	"github.com/qmaze/qmaze/levels/world"
)

// nearShare is the share of the best result that counts as being near it.
const nearShare = 0.95

// ScoreOf returns the exact score of a table's greedy policy.
func ScoreOf(w *world.World, q *learner.Table, pause exact.Pause) (exact.Score, error) {
	return exact.Evaluate(w, q.Greedy(), w.StepLimit(), pause)
}

// Near reports whether a score reaches 95% of the best: in its return or, on a level that is
// not [JudgedByScore], in its wins.
func Near(w *world.World, score, best exact.Score) bool {
	lowestReturn := best.Return - (1-nearShare)*math.Abs(best.Return) // 0.95 × a negative return would be above it
	if score.Return >= lowestReturn {
		return true
	}
	if JudgedByScore(w) || best.WinRate == 0 { // any play has 95% of no wins
		return false
	}
	return score.WinRate >= nearShare*best.WinRate
}

// JudgedByScore reports whether a level is judged by its return, which players call the
// score, as wins alone would leave out much of what it pays for.
func JudgedByScore(w *world.World) bool {
	stepsCount := w.Rewards.Step != 0
	goalPaysNothing := w.Rewards.Goal <= 0 && w.HasKind(world.KindGoal)
	holesPay := w.Rewards.Hole > 0 && w.HasKind(world.KindHole)
	return stepsCount || goalPaysNothing || holesPay || paysOnTheWay(w)
}

// paysOnTheWay reports whether a level pays for more than a quick win, so that the length of
// an episode does not tell how good it was.
func paysOnTheWay(w *world.World) bool {
	if w.Endless { // it is judged by its return alone
		return true
	}
	if !w.HasMap() && !w.OnlyWinsPay() {
		return true
	}
	stepsPay := w.Rewards.Step > 0
	// A bump is a step into a wall.
	bumpsDiffer := w.Rewards.BumpReward() != w.Rewards.Step
	cliffsPay := w.Rewards.Cliff > 0 && w.Has(world.Cliff)
	tilesPay := len(w.LettersWithOwnReward()) > 0
	return stepsPay || bumpsDiffer || cliffsPay || tilesPay
}
