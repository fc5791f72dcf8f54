package learner

// NoAction stands where no single action applies.
const NoAction = -1

// Update holds the numbers by which the latest move changed its entry in Q:
//
//	New = Old + Alpha × (reward + Gamma × Next − Guess)
type Update struct {
	Old, New     float64
	Alpha, Gamma float64
	// Next is the value counted on after the move; 0 if the move terminated.
	Next float64
	// NextAction is the entry that Next came from, or NoAction.
	NextAction int
	// Guess is what the agent expected of the move. It is Old, unless Q is the
	// mean of two tables; Half then names the one that it came from, "A" or "B".
	Guess float64
	Half  string
	// Extra counts the other entries that traces or planning then updated.
	Extra int
}

func (u *Update) record(old, value, alpha, gamma float64, nextAction int, next float64) {
	u.Old, u.Guess, u.New, u.Alpha, u.Gamma, u.NextAction, u.Next = old, old, value, alpha, gamma, nextAction, next
}

// Update is Q-learning's rule with any value in place of the best next one,
// which is all that sets many rules apart. It counts the visit, and records the
// numbers in Last.
func (m *Mind) Update(move *Move, nextAction int, next float64) {
	m.update(m.Q, move, m.rate(m.visit(move)), nextAction, next)
}

func (m *Mind) update(q *Table, move *Move, alpha float64, nextAction int, next float64) {
	if move.Terminated {
		nextAction, next = NoAction, 0
	}
	old, gamma := q.At(move.State, move.Action), m.Settings.Gamma
	m.Last.record(old, old+float64(alpha*(move.Reward+float64(gamma*next)-old)), alpha, gamma, nextAction, next)
	q.Set(move.State, move.Action, m.Last.New)
}
