package learner

// Update is a whole Learn for an agent of your own whose rule is
//
//	Q(S, A) ← Q(S, A) + α (R + γ next − Q(S, A))
//
// Many rules differ only in the next value that they count on. nextAction is the
// action that the value came from, or [NoAction]. After a move that terminates, the
// next value is taken as 0. Update counts the try, and fills in Last.
//
// The agents in this package do not call it: each writes its own sum out, to be read.
func (m *Mind) Update(move *Move, nextAction int, next float64) {
	alpha, gamma := m.Alpha(move), m.Settings.Gamma
	old := m.Q.At(move.State, move.Action)
	if move.Terminated {
		next = 0
	}
	target := move.Reward + float64(gamma*next)
	value := old + float64(alpha*(target-old))
	m.Record(move, old, value, alpha, next, nextAction)
	m.Q.Set(move.State, move.Action, value)
}
