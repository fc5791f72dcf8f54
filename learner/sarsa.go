package learner

// sarsa learns the value of the way it really plays, exploring included: it
// chooses its next action first, and counts on that one. Rummery & Niranjan
// (1994); Sutton & Barto, section 6.4.
//
// lookahead, in lookahead.go, makes sure that it then takes the action it chose.
type sarsa struct{ lookahead }

// Learn chooses the next action A′, and then applies the rule
//
//	Q(S, A) ← Q(S, A) + α (R + γ Q(S′, A′) − Q(S, A))
func (a *sarsa) Learn(move *Move) {
	alpha, gamma := a.Alpha(move), a.Settings.Gamma
	old := a.Q.At(move.State, move.Action)
	nextAction := a.chooseNextAction(move)
	next := a.Q.At(move.Next, nextAction)
	if move.Terminated {
		next = 0
	}
	target := move.Reward + float64(gamma*next)
	value := old + float64(alpha*(target-old))
	a.Record(move, old, value, alpha, next, nextAction) // for the screen
	a.Q.Set(move.State, move.Action, value)
}

// sarsaKind describes the agent to the rest of the program; see [Kind].
var sarsaKind = Kind{
	Name:      "sarsa",
	Title:     "SARSA",
	Idea:      "Counts on the move it will really make next, so it allows for its own exploring.",
	NextLabel: "its next",
	OnPolicy:  true,
	Defaults: []Default{
		{"alpha", 0.1, "Its next move may be a random one, so even a first try must not count for everything."},
	},
	Make: func(base Base) Agent { return &sarsa{newLookahead(base)} },
}
