package learner

import "slices"

// monteCarlo is on-policy first-visit Monte Carlo control: it waits for a game
// to end, and values each move by the return that really followed it. Sutton &
// Barto, section 5.4, with the step size α of their equation 6.1. At α = 1 and a
// hold of 1, that is the box's plain average.
type monteCarlo struct {
	Base
	games Episodes[path]
	// firstAt holds, by entry, the time of its first visit in the game just ended.
	firstAt []int32
}

var monteCarloKind = Kind{
	Name: "monte-carlo", Title: "Monte Carlo", NextLabel: "best next", OnPolicy: true, WholeGames: true,
	Idea:        "Waits for the game to end, then values each move by the rewards that really followed.",
	ExtraFormat: "Other moves valued: %d.",
	Defaults:    []Default{{"alpha", 0.1, "A return holds all the luck of a game, so one must not count for everything."}},
	Make:        func(b Base) Agent { return &monteCarlo{Base: b, firstAt: make([]int32, len(b.Visits))} },
}

// Learn waits for the game's last move. Then, for t = T−1, T−2, …, 0,
//
//	G ← γ G + Rₜ₊₁
//	unless Sₜ, Aₜ appears earlier in the game:
//		Q(Sₜ, Aₜ) ← Q(Sₜ, Aₜ) + α (G − Q(Sₜ, Aₜ))
//
// Where the step limit cut the game short, the best next value stands in for the
// rest of it. A game that is given up has no return, and teaches nothing.
func (a *monteCarlo) Learn(move *Move) {
	game := a.games.Of(move)
	game.add(move)
	if a.beginWaiting(move, game); !move.Over() {
		return
	}
	for t, s := range slices.Backward(game.Steps) {
		a.firstAt[a.Q.entry(s.State, s.Action)] = int32(t)
	}
	best, rest := a.Q.Best(move.Next), a.Q.Max(move.Next)
	g := Span{Discount: 1}
	for t, s := range slices.Backward(game.Steps) {
		if g = g.from(s, a.Settings.Gamma); a.firstAt[a.Q.entry(s.State, s.Action)] == int32(t) {
			a.updateSpan(g, move, best, rest)
		}
	}
	game.Steps = game.Steps[:0]
}

func (a *monteCarlo) Save() any { return a.games }

func (a *monteCarlo) Load(read func(into any) error) error {
	if err := read(&a.games); err != nil {
		return err
	}
	return checkPaths(a.games, a.Q)
}
