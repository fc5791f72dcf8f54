package learner

// This file keeps the numbers that a screen shows. No rule reads them.

// NoAction stands where no single action applies.
const NoAction = -1

// Update holds the numbers by which the latest move changed its entry in Q:
//
//	New = Old + Alpha × (reward + Gamma × Next − Guess)
//
// Where it has a Span, it is that entry which changed:
//
//	New = Old + Alpha × (Span.Rewards + Span.Discount × Next − Old)
//
// A replay that came after it may have changed the entry again.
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
	// Span has no Moves for a rule that learns straight from the move just made.
	Span Span
	// Planned is whether the rule learns only from its model. Span is then its first
	// replay, if there was one, with the model's mean reward.
	Planned bool
	// Waiting, if above 0, means that nothing was learned yet: so many moves are
	// waiting for more rewards.
	Waiting int
	// Bonus is the largest among the replays. Its Tau is 0 if there was none.
	Bonus Bonus
	// Inputs are a custom rule's, for which New = Old + Alpha × its term of these.
	Inputs Inputs

	listed *path // whose waiting moves Others holds
}

// Part is an entry's part in an update. Its Weight, from 0 to 1, is its trace, or
// how late it came among the moves that share a return, or 1 for a replay, or 0
// for a move that waits. Change is what a trace or a replay added to it.
type Part struct {
	State, Action  int
	Weight, Change float64
}

// Entry returns the entry that the update changed, given the move that led to it.
func (u *Update) Entry(move *Move) (state, action int) {
	if u.Span.Moves > 0 {
		return u.Span.State, u.Span.Action
	}
	return move.State, move.Action
}

func (u *Update) record(old, value, alpha, gamma float64, nextAction int, next float64) {
	u.Old, u.Guess, u.New, u.Alpha, u.Gamma, u.NextAction, u.Next = old, old, value, alpha, gamma, nextAction, next
}

// begin clears the record for a rule that may change several entries, or none.
func (m *Mind) begin(move *Move, planned bool) {
	u, old := &m.Last, m.Q.At(move.State, move.Action)
	u.record(old, old, 0, m.Settings.Gamma, NoAction, 0)
	u.Others, u.Extra, u.Span, u.Bonus, u.Planned = u.Others[:0], 0, Span{}, Bonus{}, planned
}

// beginWaiting is begin for a move that has joined others to wait for rewards.
// Mostly it has only to add one to their list.
func (m *Mind) beginWaiting(move *Move, game *path) {
	u, listed := &m.Last, 0
	if u.listed == game && u.Waiting == len(game.Steps)-1 {
		listed = u.Waiting
	}
	m.begin(move, false)
	u.Others, u.Waiting, u.listed = u.Others[:listed], len(game.Steps), game
	for _, s := range game.Steps[listed:] {
		u.Others = append(u.Others, Part{State: s.State, Action: s.Action})
	}
}

// recordSpan keeps, of several updates, the one that left the oldest move's value.
func (m *Mind) recordSpan(g Span, old, alpha float64, nextAction int, next float64) {
	u := &m.Last
	for t := range u.Waiting {
		u.Others[t].Weight = float64(t+1) / float64(u.Waiting)
	}
	if u.Waiting = 0; u.Span.Moves > 0 {
		u.Extra++
	}
	if g.Moves > u.Span.Moves || g.State == u.Span.State && g.Action == u.Span.Action {
		u.record(old, m.Q.At(g.State, g.Action), alpha, m.Settings.Gamma, nextAction, next)
		u.Span = g
	}
}

func (m *Mind) recordReplay(g Span, old, alpha, next float64) {
	if u := &m.Last; u.Planned && u.Span.Moves == 0 {
		m.recordSpan(g, old, alpha, NoAction, next)
	} else {
		m.recordOther(g.State, g.Action, 1, old)
	}
}

func (m *Mind) recordOther(state, action int, weight, old float64) {
	u := &m.Last
	u.Others, u.Extra = append(u.Others, Part{state, action, weight, m.Q.At(state, action) - old}), u.Extra+1
}

func (u *Update) recordBonus(b Bonus) {
	if b.Tau > u.Bonus.Tau {
		u.Bonus = b
	}
}

// recordHalf is for Double Q, whose mean moves half as far as the table that learned.
func (m *Mind) recordHalf(move *Move, half int, guess, mean, alpha float64, nextAction int, next float64) {
	m.Last.record(m.Q.At(move.State, move.Action), mean, alpha/2, m.Settings.Gamma, nextAction, next)
	m.Last.Half, m.Last.Guess = "AB"[half:half+1], guess
}
