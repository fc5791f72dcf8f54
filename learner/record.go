package learner

// This file keeps the numbers that a screen shows. No learning rule reads them.

// NoAction stands where no single action applies.
const NoAction = -1

// Update is a record of the numbers by which the latest move changed its entry in Q.
// (The method Mind.Update makes such a change.)
//
//	New = Old + Alpha × (reward + Gamma × Next − Guess)
//
// Some rules value an earlier move instead. They fill in Span, and then
//
//	New = Old + Alpha × (Span.Rewards + Span.Discount × Next − Old)
//
// A replay that came afterwards may have changed the entry again.
type Update struct {
	// Old and New are the entry's value before and after.
	Old, New     float64
	Alpha, Gamma float64
	// Next is the value that was counted on after the move. It is 0 if the move terminated.
	Next float64
	// NextAction is the action that Next came from, or NoAction.
	NextAction int
	// Guess is what the agent expected of the move. That is Old, except in Double Q,
	// where it is the value in the one of its two tables that learned.
	Guess float64
	// Half names the table of Double Q's that learned, "A" or "B". It is "" for any other rule.
	Half string
	// Extra counts the further updates that the move brought.
	Extra int
	// Others are the other entries that took part: those with traces, those that were
	// replayed, or those that share a return. The next Learn overwrites them.
	Others []Part
	// Span is the earlier move that was valued. It has no Moves if the rule learned
	// straight from the move just made.
	Span Span
	// Planned is whether the rule learns only from its model. Span is then its first
	// replay, if there was one, with the model's mean reward.
	Planned bool
	// Waiting, if above 0, means that nothing was learned yet: so many moves are
	// waiting for more rewards. Others lists them.
	Waiting int
	// Bonus is the largest that Dyna-Q+ paid in its replays. Its Tau is 0 if there was none.
	Bonus Bonus
	// Inputs are those of the agent "custom", for which New = Old + Alpha × its term.
	Inputs Inputs

	// waitingIn is the episode whose waiting moves Others lists.
	waitingIn *trajectory
}

// Part is one entry's part in an update.
type Part struct {
	State, Action int
	// Weight is from 0 to 1. It is the entry's trace, or 1 for a replay. Among moves that
	// share a return it rises from the first to the last, and it is 0 while they wait.
	Weight float64
	// Change is what a trace or a replay added to the entry's value.
	Change float64
}

// Span is some moves in a row, of which the first was valued by the rewards of all.
type Span struct {
	// State and Action are those of its first move.
	State, Action int
	// Moves is how many there are.
	Moves int
	// Rewards is R₁ + γ R₂ + γ² R₃ + …
	Rewards float64
	// Discount is γ to the power of Moves.
	Discount float64
}

func spanOf(steps []step, rewards, discount float64) Span {
	first := steps[0]
	return Span{State: first.State, Action: first.Action, Moves: len(steps), Rewards: rewards, Discount: discount}
}

// Entry returns the entry that the update changed, given the move that led to it.
func (u *Update) Entry(move *Move) (state, action int) {
	if u.Span.Moves > 0 {
		return u.Span.State, u.Span.Action
	}
	return move.State, move.Action
}

// Record fills in Last, for a rule that has taken a move's value from old to value. It
// counted on the value next, which came from nextAction or from [NoAction]. Only a
// screen needs this, and an agent learns just as well without it.
func (m *Mind) Record(move *Move, old, value, alpha, next float64, nextAction int) {
	if move.Terminated {
		nextAction = NoAction
	}
	m.recordSum(old, value, alpha, next, nextAction)
}

func (m *Mind) recordSum(old, value, alpha, next float64, nextAction int) {
	last := &m.Last
	last.Old = old
	last.Guess = old
	last.New = value
	last.Alpha = alpha
	last.Gamma = m.Settings.Gamma
	last.Next = next
	last.NextAction = nextAction
}

// recordDouble is Record for Double Q. One of its two tables has learned, from the
// value guess. Q is their mean, and so moves half as far: to the value mean.
func (m *Mind) recordDouble(move *Move, table int, guess, mean, alpha, next float64, nextAction int) {
	m.recordSum(m.Q.At(move.State, move.Action), mean, alpha/2, next, nextAction)
	m.Last.Guess = guess
	m.Last.Half = "A"
	if table == 1 {
		m.Last.Half = "B"
	}
}

// clearOthers forgets the further updates that the move before brought.
func (u *Update) clearOthers() {
	u.Others = u.Others[:0]
	u.Extra = 0
	u.Span = Span{}
	u.Bonus = Bonus{}
}

// recordOther lists a further update: a replay, which has a weight of 1, or a trace.
func (m *Mind) recordOther(state, action int, old, value, weight float64) {
	if old == forbidden {
		return // it stays as it is; see Table.Set
	}
	m.Last.Others = append(m.Last.Others, Part{State: state, Action: action, Weight: weight, Change: value - old})
	m.Last.Extra++
}

// recordBonus lists a replay of Dyna-Q+'s, and keeps its bonus if that is the largest yet.
func (m *Mind) recordBonus(bonus Bonus, old, value float64) {
	m.recordOther(bonus.State, bonus.Action, old, value, 1)
	if bonus.Tau > m.Last.Bonus.Tau {
		m.Last.Bonus = bonus
	}
}

// recordNoChange begins the record of a move that has, so far, changed nothing.
func (m *Mind) recordNoChange(move *Move) {
	value := m.Q.At(move.State, move.Action)
	m.recordSum(value, value, 0, 0, NoAction)
	m.Last.clearOthers()
}

// recordPlanning begins the record of a move, for a rule that learns only from its model.
func (m *Mind) recordPlanning(move *Move) {
	m.recordNoChange(move)
	m.Last.Planned = true
}

// recordPlanned takes one of such a rule's replays. The first is the update that the
// screen spells out, and the rest are only listed.
func (m *Mind) recordPlanned(state, action int, reward, old, value, alpha, next float64) {
	if m.Last.Span.Moves > 0 || old == forbidden { // a Span with Moves means that the first is recorded
		m.recordOther(state, action, old, value, 1)
		return
	}
	m.recordSum(old, value, alpha, next, NoAction)
	m.Last.Span = Span{State: state, Action: action, Moves: 1, Rewards: reward, Discount: m.Settings.Gamma}
}

// recordWaiting begins the record of a move that has joined others to wait for rewards.
func (m *Mind) recordWaiting(move *Move, episode *trajectory) {
	// Mostly all but this move are listed already. Listing them again at every move
	// would make a long episode very slow.
	last := &m.Last
	listed := 0
	if last.waitingIn == episode && last.Waiting == len(episode.Steps)-1 {
		listed = last.Waiting
	}
	others := last.Others[:listed]
	for _, s := range episode.Steps[listed:] {
		others = append(others, Part{State: s.State, Action: s.Action})
	}

	m.recordNoChange(move)
	last.Others = others
	last.Waiting = len(episode.Steps)
	last.waitingIn = episode
}

// recordSpan records the update of a move that has waited for its rewards. One step may bring
// many such updates, as at the end of an episode. The screen spells out the latest update to the
// oldest move, and counts the rest.
func (m *Mind) recordSpan(span Span, old, value, alpha, next float64, nextAction int) {
	last := &m.Last
	// Only a step's first update finds any Waiting. It gives the listed moves their rising
	// weights.
	for t := range last.Waiting {
		last.Others[t].Weight = float64(t+1) / float64(last.Waiting)
	}
	last.Waiting = 0
	if old == forbidden {
		return // it stays as it is; see Table.Set
	}
	if last.Span.Moves > 0 {
		last.Extra++
	}
	older := span.Moves > last.Span.Moves // an older move has waited for more rewards
	sameEntry := span.State == last.Span.State && span.Action == last.Span.Action
	if older || sameEntry {
		m.recordSum(old, value, alpha, next, nextAction)
		last.Span = span
	}
}
