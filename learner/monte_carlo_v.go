package learner

import "slices"

// monteCarloV is first-visit Monte Carlo prediction. It plays at random, and values
// each state by the return G that really followed it. Sutton & Barto, section 5.1,
// with the step size α of their equation 6.1.
type monteCarloV struct {
	predictor
	episodes Episodes[trajectory]
	// firstVisit has, for each state, the time t at which it first appears in the
	// episode that has just ended.
	firstVisit []int32
}

// Learn waits for the episode's last move. Then, for t = T−1, T−2, …, 0,
//
//	G ← Rₜ₊₁ + γ G
//	unless Sₜ appears earlier in the episode:
//		V(Sₜ) ← V(Sₜ) + α (G − V(Sₜ))
//
// The book's episodes all terminate. Where a step limit cuts one short, the value of
// its last state stands in for the rewards that were still to come.
func (a *monteCarloV) Learn(move *Move) {
	episode := a.addStep(&a.episodes, move)
	if !move.Over() {
		return
	}
	a.findFirstVisits(episode.Steps)
	rest := 0.0
	if !move.Terminated {
		rest = a.V(move.Next)
	}

	gamma := a.Settings.Gamma
	G := 0.0
	discount := 1.0 // γ to the power of the steps from t to the end
	for t, s := range slices.Backward(episode.Steps) {
		G = s.Reward + float64(gamma*G)
		discount *= gamma
		if a.firstVisit[s.State] != int32(t) {
			continue
		}
		alpha := a.countVisit(s.State, s.Action)
		old := a.V(s.State)
		target := G + float64(discount*rest)
		value := old + float64(alpha*(target-old))
		a.recordSpan(spanOf(episode.Steps[t:], G, discount), old, value, alpha, rest, NoAction) // for the screen
		a.setV(s.State, value)
	}
	episode.clear()
}

// findFirstVisits goes backwards, so that the earliest time is the last one written.
func (a *monteCarloV) findFirstVisits(steps []step) {
	for t, s := range slices.Backward(steps) {
		a.firstVisit[s.State] = int32(t)
	}
}

// monteCarloVKind describes the agent to the rest of the program; see [Kind].
var monteCarloVKind = Kind{
	Name:          "monte-carlo-v",
	Title:         "Monte Carlo V",
	Idea:          "Moves at random, and values each state by the rewards that really followed.",
	NextLabel:     "next V",
	ExtraFormat:   "Other states valued: %d.",
	OnPolicy:      true,
	WholeEpisodes: true,
	Predicts:      true,
	Extends:       "td",
	Defaults:      []Default{startsAtZero},
	Make: func(base Base) Agent {
		return &monteCarloV{predictor: predictor{base}, firstVisit: make([]int32, base.Q.States())}
	},
}

// Save and Load make it a [Keeper], so that a saved bot goes on exactly.
func (a *monteCarloV) Save() any { return a.episodes }

func (a *monteCarloV) Load(read func(into any) error) error {
	if err := read(&a.episodes); err != nil {
		return err
	}
	return checkTrajectories(a.episodes, a.Q)
}
