package learner

// monteCarlo is on-policy first-visit Monte Carlo control: it waits for a game
// to end, and values each move by the return that really followed it. Sutton &
// Barto, section 5.4, with the step size α of their equation 6.1. At α = 1 and a
// hold of 1, that is the box's plain average.
type monteCarlo struct {
	Base
	games Episodes[path]
	// firstAt holds, by entry, the time of its first visit in the game just ended.
	firstAt []int32
	// shown is the game whose waiting moves Last lists.
	shown *path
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
	a.SeenChance = true // a return depends on its own later choices
	game := a.games.Of(move)
	game.add(move)
	if !move.Over() {
		a.wait(move, len(game.Steps))
		a.showWaiting(game)
		return
	}
	for t := len(game.Steps) - 1; t >= 0; t-- {
		a.firstAt[a.Q.entry(game.Steps[t].State, game.Steps[t].Action)] = int32(t)
	}

	a.shown, a.Last.Others = nil, a.Last.Others[:0]
	best, rest := a.Q.Best(move.Next), a.Q.Max(move.Next)
	g := Span{Discount: 1}
	for t := len(game.Steps) - 1; t >= 0; t-- {
		s := game.Steps[t]
		g = g.from(s, a.Settings.Gamma)
		if a.firstAt[a.Q.entry(s.State, s.Action)] == int32(t) {
			a.updateSpan(g, move, best, rest)
			a.Last.touch(s.State, s.Action, float64(t+1)/float64(len(game.Steps)))
		}
	}
	a.Last.Extra = len(a.Last.Others) - 1
	game.Steps = game.Steps[:0]
}

// showWaiting lists the game's moves in Last. Mostly it has only to add one.
func (a *monteCarlo) showWaiting(game *path) {
	if a.shown != game || len(a.Last.Others) >= len(game.Steps) {
		a.shown, a.Last.Others = game, a.Last.Others[:0]
	}
	for _, s := range game.Steps[len(a.Last.Others):] {
		a.Last.touch(s.State, s.Action, 0)
	}
}

func (a *monteCarlo) Save() any { return a.games }

func (a *monteCarlo) Load(read func(into any) error) error {
	if err := read(&a.games); err != nil {
		return err
	}
	return checkPaths(a.games, a.Q)
}
