package learner

import "slices"

// monteCarloV is first-visit Monte Carlo prediction. Sutton & Barto, section 5.1, with
// the step size α of their equation 6.1.
type monteCarloV struct {
	predictor
	games Episodes[path]
	// firstAt holds, by state, the time of its first visit in the game just ended.
	firstAt []int32
}

var monteCarloVKind = Kind{
	Name: "monte-carlo-v", Title: "Monte Carlo V", NextLabel: "next V", OnPolicy: true, WholeGames: true, Predicts: true, Extends: "td",
	Idea:        "Moves at random, and values each state by the rewards that really followed.",
	ExtraFormat: "Other states valued: %d.",
	Defaults:    []Default{startsAtZero},
	Make: func(b Base) Agent {
		return &monteCarloV{predictor: predictor{b}, firstAt: make([]int32, b.Q.States())}
	},
}

// Learn waits for the game's last move. Then, for t = T−1, T−2, …, 0,
//
//	G ← γ G + Rₜ₊₁
//	unless Sₜ appears earlier in the game:
//		V(Sₜ) ← V(Sₜ) + α (G − V(Sₜ))
//
// Where the step limit cut the game short, the next value stands in for the rest of it.
func (a *monteCarloV) Learn(move *Move) {
	game := a.games.Of(move)
	game.add(move)
	if a.beginWaiting(move, game); !move.Over() {
		return
	}
	for t, s := range slices.Backward(game.Steps) {
		a.firstAt[s.State] = int32(t)
	}
	g, rest := Span{Discount: 1}, 0.0
	if !move.Terminated {
		rest = a.V(move.Next)
	}
	for t, s := range slices.Backward(game.Steps) {
		if g = g.from(s, a.Settings.Gamma); a.firstAt[s.State] == int32(t) {
			old, alpha := a.updateV(g, rest)
			a.recordSpan(g, old, alpha, NoAction, rest)
		}
	}
	game.Steps = game.Steps[:0]
}

func (a *monteCarloV) Save() any { return a.games }

func (a *monteCarloV) Load(read func(into any) error) error {
	if err := read(&a.games); err != nil {
		return err
	}
	return checkPaths(a.games, a.Q)
}
