package learner

import "slices"

// monteCarlo is on-policy first-visit Monte Carlo control. It waits for an episode to
// end, and values each step by the return G that really followed it. Sutton & Barto,
// section 5.4, with the step size α of their equation 6.1. With α = 1 and an AlphaHold
// of 1, a value is the plain mean of its returns, as in the book's box.
type monteCarlo struct {
	Base
	episodes Episodes[trajectory]
	// firstVisit has, for each state and action, the time t at which it first
	// appears in the episode that has just ended.
	firstVisit []int32
}

// Learn waits for the episode's last move. Then, for t = T−1, T−2, …, 0,
//
//	G ← Rₜ₊₁ + γ G
//	unless Sₜ, Aₜ appears earlier in the episode:
//		Q(Sₜ, Aₜ) ← Q(Sₜ, Aₜ) + α (G − Q(Sₜ, Aₜ))
//
// The book's episodes all terminate. Where a step limit cuts one short, the best
// value of its last state stands in for the rewards that were still to come.
func (a *monteCarlo) Learn(move *Move) {
	episode := a.addStep(&a.episodes, move)
	if !move.Over() {
		return
	}
	a.findFirstVisits(episode.Steps)
	rest := 0.0
	restAction := NoAction
	if !move.Terminated {
		rest = a.Q.Max(move.Next)
		restAction = a.Q.Best(move.Next)
	}

	gamma := a.Settings.Gamma
	G := 0.0
	discount := 1.0 // γ to the power of the steps from t to the end
	for t, s := range slices.Backward(episode.Steps) {
		G = s.Reward + float64(gamma*G)
		discount *= gamma
		if a.firstVisit[a.Q.entry(s.State, s.Action)] != int32(t) {
			continue
		}
		alpha := a.countTry(s.State, s.Action)
		old := a.Q.At(s.State, s.Action)
		target := G + float64(discount*rest)
		value := old + float64(alpha*(target-old))
		a.recordSpan(spanOf(episode.Steps[t:], G, discount), old, value, alpha, rest, restAction) // for the screen
		a.Q.Set(s.State, s.Action, value)
	}
	episode.clear()
}

// findFirstVisits goes backwards, so that the earliest time is the last one written.
func (a *monteCarlo) findFirstVisits(steps []step) {
	for t, s := range slices.Backward(steps) {
		a.firstVisit[a.Q.entry(s.State, s.Action)] = int32(t)
	}
}

// monteCarloKind describes the agent to the rest of the program; see [Kind].
var monteCarloKind = Kind{
	Name:          "monte-carlo",
	Title:         "Monte Carlo",
	Idea:          "Waits for the game to end, then values each move by the rewards that really followed.",
	NextLabel:     "best next",
	ExtraFormat:   "Other moves valued: %d.",
	OnPolicy:      true,
	WholeEpisodes: true,
	Defaults: []Default{
		{"alpha", 0.1, "A return holds all the luck of a game, so one must not count for everything."},
	},
	Make: func(base Base) Agent {
		return &monteCarlo{Base: base, firstVisit: make([]int32, base.Q.entries())}
	},
}

// Save and Load make it a [Keeper], so that a saved bot goes on exactly.
func (a *monteCarlo) Save() any { return a.episodes }

func (a *monteCarlo) Load(read func(into any) error) error {
	if err := read(&a.episodes); err != nil {
		return err
	}
	return checkTrajectories(a.episodes, a.Q)
}
