package learner

import (
	"errors"
	"slices"
)

// nStepSarsa lies between SARSA and Monte Carlo: it values a move by the next n
// rewards, and only then counts on its table. Sutton & Barto, section 7.2.
type nStepSarsa struct {
	sarsa
	// waiting are the moves whose n rewards have not all come.
	waiting Episodes[path]
}

var nStepSarsaKind = Kind{
	Name: "n-step-sarsa", Title: "n-step SARSA", NextLabel: "its next", OnPolicy: true, Waits: true,
	Idea:        "Waits for n rewards before it counts on its next move, so news goes back n moves at once.",
	ExtraFormat: "Other updates: %d.",
	Defaults: []Default{
		{"alpha", 0.1, "Any of its next moves may be a random one, so even a first try must not count for everything."},
		{"n", usualN, "Few steps spread news slowly, and many bring in luck. The textbook's random walk does best at 4."},
	},
	Make: func(b Base) Agent { return &nStepSarsa{sarsa: sarsa{b, noPromise}} },
}

// Learn updates the move that was made at τ, n moves ago:
//
//	G ← Rτ₊₁ + γ Rτ₊₂ + … + γⁿ⁻¹ Rτ₊ₙ + γⁿ Q(S′, A′)
//	Q(Sτ, Aτ) ← Q(Sτ, Aτ) + α (G − Q(Sτ, Aτ))
//
// When the game ends, the moves still waiting take the rewards that there are.
// When it is given up, they teach nothing.
func (a *nStepSarsa) Learn(move *Move) {
	next := a.chooseNext(move)
	game := a.waiting.Of(move)
	game.add(move)
	a.beginWaiting(move, game)
	for len(game.Steps) >= a.Settings.N || move.Over() && len(game.Steps) > 0 {
		g := Span{Discount: 1}
		for _, s := range slices.Backward(game.Steps) {
			g = g.from(s, a.Settings.Gamma)
		}
		a.updateSpan(g, move, next, a.Q.At(move.Next, next))
		game.Steps = slices.Delete(game.Steps, 0, 1)
	}
}

type savedNStep struct {
	Promised promise        `json:"promised"`
	Waiting  Episodes[path] `json:"waiting"`
}

func (a *nStepSarsa) Save() any { return savedNStep{a.promised, a.waiting} }

func (a *nStepSarsa) Load(read func(into any) error) error {
	var saved savedNStep
	if err := read(&saved); err != nil {
		return err
	}
	if max(len(saved.Waiting.Own.Steps), len(saved.Waiting.Guest.Steps)) > maxN {
		return errors.New("more moves are waiting than n can be")
	}
	a.promised, a.waiting = saved.Promised, saved.Waiting
	return errors.Join(a.promised.check(a.Q), checkPaths(a.waiting, a.Q))
}
