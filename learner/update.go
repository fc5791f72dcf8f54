package learner

// NoAction stands where no single action applies.
const NoAction = -1

// Update holds the numbers of one application of the learning rule:
//
//	New = Old + Alpha × (reward + Gamma × Next − Old)
type Update struct {
	Old, New     float64
	Alpha, Gamma float64
	// Next is the value counted on after the move; 0 if the move terminated.
	Next float64
	// NextAction is the entry that Next came from, or NoAction.
	NextAction int
	// Extra counts the further updates that traces or planning then made.
	Extra int
	// Half is "A" or "B" when the agent updated one of two tables.
	Half string
}

func (u *Update) record(old, value, alpha, gamma float64, nextAction int, next float64) {
	u.Old, u.New, u.Alpha, u.Gamma, u.NextAction, u.Next = old, value, alpha, gamma, nextAction, next
}

// update is Q-learning's rule with any table, and any value in place of the
// best next one. Q-learning spells its own out: it is the one that people read
// first, and the one whose speed matters.
func (m *Mind) update(q *Table, move *Move, nextAction int, next float64) {
	if move.Terminated {
		nextAction, next = NoAction, 0
	}
	alpha, gamma := m.rate(m.visit(move.State, move.Action, move.Next)), m.Settings.Gamma
	old := q.At(move.State, move.Action)
	m.Last.record(old, old+float64(alpha*(move.Reward+float64(gamma*next)-old)), alpha, gamma, nextAction, next)
	q.Set(move.State, move.Action, m.Last.New)
}
