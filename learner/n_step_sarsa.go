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
	rest := a.Q.At(move.Next, next)
	game := a.waiting.Of(move)
	game.add(move)
	a.wait(move, len(game.Steps))
	a.Last.Others = a.Last.Others[:0]
	for t, s := range game.Steps {
		a.Last.touch(s.State, s.Action, float64(t+1)/float64(len(game.Steps)))
	}

	var shown Update
	for len(game.Steps) >= a.Settings.N || move.Over() && len(game.Steps) > 0 {
		g := Span{Discount: 1}
		for _, s := range slices.Backward(game.Steps) {
			g = g.from(s, a.Settings.Gamma)
		}
		a.updateSpan(g, move, next, rest)
		game.Steps = slices.Delete(game.Steps, 0, 1)

		// Of several updates, Last keeps the one that left the oldest move's value.
		if shown.Span.Moves == 0 || shown.Span.State == g.State && shown.Span.Action == g.Action {
			shown = a.Last
		} else {
			shown.Extra++
		}
		a.Last = shown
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
