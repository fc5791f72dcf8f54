package checker

import (
	"fmt"
	"math"

	"github.com/qmaze/qmaze/internal/words"
)

// Fit is the γ that a table's values point to.
type Fit struct {
	Gamma float64
	// Settled is whether every move that the table plays is worth its reward
	// plus γ times what follows. If not, Gamma is only an estimate.
	Settled bool
	// played is those moves.
	played []entry
}

// fewestMoves can show a pattern: any two values fit some γ, or some order.
const fewestMoves = 3

// play returns the table's greedy moves, and how often each is made in a game.
func (s *subject) play() (played []entry, often []float64) {
	const enough = 300 // moves, to weigh the states by
	index := map[int]int{}
	var now, next []float64
	arrive := func(state int, chance float64) {
		i, known := index[state]
		if !known {
			i, index[state] = len(played), len(played)
			played, often, next = append(played, entry{state, s.q.Best(state), s.q.Max(state)}), append(often, 0), append(next, 0)
		}
		often[i] += chance
		next[i] += chance
	}
	for i, start := range s.world.Starts() {
		arrive(start, s.world.StartChances()[i])
	}
	for range min(enough, s.world.StepLimit()) {
		now, next = next, make([]float64, len(next))
		for i, chance := range now {
			if chance == 0 {
				continue
			}
			for _, o := range s.outcomes(played[i].state, played[i].action) {
				if !o.Terminated {
					arrive(o.Next, chance*o.Chance)
				}
			}
		}
		if s.pause != nil && !s.pause() {
			break
		}
	}
	return played, often
}

// fitGamma solves value = reward + γ × next, summed over the table's own games.
// In that sum each state's noise appears on both sides, and mostly cancels.
func (s *subject) fitGamma() *Fit {
	played, often := s.play()
	if len(played) < fewestMoves { // it is stuck, as it is at γ = 1 when all moves tie
		played, often = nil, nil
		for e := range s.entries {
			if e.action == s.q.Best(e.state) && e.value != 0 {
				played, often = append(played, e), append(often, 1)
			}
		}
	}
	var above, below float64
	for i, e := range played {
		reward, next := s.target(e.state, e.action)
		weight := math.Copysign(often[i], next)
		above, below = above+weight*(e.value-reward), below+weight*next
	}
	gamma := above / below
	if !(gamma > 0 && gamma < 1.05) || below > huge/1e10 {
		return nil
	}
	rounded := func(places int) float64 { return min(1, math.Round(gamma*math.Pow10(places))/math.Pow10(places)) }
	if len(played) >= fewestMoves && s.misfit(played, min(1, gamma)) <= 1 {
		places := 1
		for places < 6 && s.misfit(played, rounded(places)) > min(1, 2*s.misfit(played, min(1, gamma))+0.01) {
			places++
		}
		return &Fit{rounded(places), true, played}
	}
	return &Fit{rounded(2), false, played}
}

// misfit is the worst gap between some values and their targets at a γ. A gap of
// 1 is agreement to three digits, or to as many as were printed.
func (s *subject) misfit(entries []entry, gamma float64) (worst float64) {
	for _, e := range entries {
		reward, next := s.target(e.state, e.action)
		if gap := math.Abs(e.value - reward - gamma*next); gap > 0 {
			worst = max(worst, gap/(s.slack(e.value)+1e-3*math.Abs(e.value)))
		}
	}
	return worst
}

const gammaFix = " Check that the update multiplies the next state's value by γ, and by the γ that you meant."

// otherGamma never goes by an estimate: values that are still rising look just
// like those of a lower γ. The other γ must fit ten times as closely.
func (s *subject) otherGamma(r *Report) string {
	if s.stated.Gamma == nil || r.Fit == nil {
		return ""
	}
	stated, fit := *s.stated.Gamma, r.Fit
	if fit.Settled && s.misfit(fit.played, stated) > max(2, 10*s.misfit(fit.played, fit.Gamma)) && !s.mayBeFalling(r) {
		return fmt.Sprintf("The values fit γ = %s, not %s: each of %d moves that it favours is worth its reward plus %[1]s times the next value.",
			words.Setting(fit.Gamma), words.Setting(stated), len(fit.played)) + gammaFix
	}
	if e, most, ok := s.beatsLuck(stated); ok && !fit.Settled && fit.Gamma > stated {
		return fmt.Sprintf("The values fit a γ of about %s, not %s: %s, and at γ = %[2]s even the luckiest game from there is worth only %[4]s.",
			words.Setting(fit.Gamma), words.Setting(stated), s.describe(e), words.Number(most)) + gammaFix
	}
	return ""
}

// mayBeFalling reports whether the table could be on its way down from a high
// start, when untried moves all tie as they would at γ = 1.
func (s *subject) mayBeFalling(r *Report) bool {
	if r.True == nil || r.Fit.Gamma < r.Gamma {
		return false
	}
	for e := range s.entries {
		if e.value < r.True.Q.At(e.state, e.action)-s.slack(e.value) {
			return false // from above, no value passes its true one
		}
	}
	var unsettled, fallen bool
	for e := range s.entries {
		reward, next := s.target(e.state, e.action)
		// A move that ends the game badly comes right down only after many tries, or at α = 1.
		fallen = fallen || next == 0 && e.value < r.Fit.played[0].value && math.Abs(e.value-reward) <= s.slack(reward)
		if s.misfit([]entry{e}, r.Fit.Gamma) <= 1 {
			continue
		}
		unsettled = true
		if e.value > reward+r.Fit.Gamma*next || math.Abs(e.value-reward-r.Gamma*next) <= s.slack(e.value) {
			return true // it has further to fall, or has landed on the stated γ
		}
	}
	return unsettled && !fallen
}

// beatsLuck reports whether the start is valued above a win by the shortest way,
// with every slip in its favour. From a start of 0, no α can give that. A table
// may hide that it began higher, so this needs the start to be stated.
func (s *subject) beatsLuck(gamma float64) (e entry, most float64, ok bool) {
	w := s.world
	ending, passing := w.BestRewards()
	if !w.HasMap() || s.stated.Initial == nil || s.startHigh > 0 || passing > 0 || w.Treasure() > 0 || len(w.OwnRewards()) > 0 || w.Rewards.Hole > 0 || w.FewestMoves() == 0 {
		return e, 0, false
	}
	start := w.Starts()[0]
	e, most = entry{start, s.q.Best(start), s.q.Max(start)}, max(0, ending)*math.Pow(gamma, float64(w.FewestMoves()-1))
	return e, most, e.value > most+s.slack(most)
}
