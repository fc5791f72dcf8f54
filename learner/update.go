package learner

// NoAction stands where no single action applies.
const NoAction = -1

// Update holds the numbers by which the latest move changed its entry in Q:
//
//	New = Old + Alpha × (reward + Gamma × Next − Guess)
//
// A rule that learns from several moves at once changes the entry of its Span:
//
//	New = Old + Alpha × (Span.Rewards + Span.Discount × Next − Old)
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
	// Extra counts the updates that the move brought beside this one.
	Extra int
	// Others are the entries that had a part in the move's learning: traces,
	// replays, or the moves that share a return. The next Learn overwrites them.
	Others []Part
	// Span has no Moves for a rule that learns from one move at a time.
	Span Span
	// Waiting, if above 0, means that nothing was learned yet: so many moves are
	// waiting for more rewards.
	Waiting int
	// Bonus is the largest among the replays. Its Tau is 0 if there was none.
	Bonus Bonus
}

// Part is an entry's part in an update. Its Weight, from 0 to 1, is its trace, or
// how late it came among the moves that share a return, or 1 for a replay, or 0
// for a move that waits for its game to end.
type Part struct {
	State, Action int
	Weight        float64
}

// Entry returns the entry that the update changed, given the move that led to it.
func (u *Update) Entry(move *Move) (state, action int) {
	if u.Span.Moves > 0 {
		return u.Span.State, u.Span.Action
	}
	return move.State, move.Action
}

func (u *Update) touch(state, action int, weight float64) {
	u.Others = append(u.Others, Part{state, action, weight})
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
