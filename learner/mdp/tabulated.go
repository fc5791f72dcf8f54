package mdp

// Tabulated is a [Model] with all its outcomes written out, as [Tabulate] makes it. It
// never changes, so any number of games and solvers may share it.
type Tabulated struct {
	states  int
	actions int
	starts  *Lottery
	// playable has, for each state, whether the game goes on there.
	playable []bool
	// outcomes are those of every action in every state, one after another.
	outcomes []packedOutcome
	// spans says where each action's are, at state × actions + action. It is nil in an [Unknown].
	spans []span
	// noise has each outcome's Noise. It is nil if none has any.
	noise []float64
	// lotteries are those that any outcome has in its field Among.
	lotteries []*Lottery
	// stochastic is whether any action can turn out in more than one way.
	stochastic bool
	// reach searches from the starts at its first call, and then keeps the answer.
	reach func() reach
}

// Size returns how many states and actions there are.
func (t *Tabulated) Size() (states, actions int) { return t.states, t.actions }

// Starts returns the states that an episode begins in.
func (t *Tabulated) Starts() []int { return t.starts.States }

// StartChances returns the chance of each of Starts.
func (t *Tabulated) StartChances() []float64 { return t.starts.Chances }

// Playable reports whether a state is one in which the game is not over.
func (t *Tabulated) Playable(state int) bool { return t.playable[state] }

// Legal reports whether an action may be taken in a state. Where the game is over every action
// may, and ends it again for nothing.
func (t *Tabulated) Legal(state, action int) bool {
	return !t.HasModel() || t.spanOf(state, action).count > 0
}

// Stochastic reports whether any action can turn out in more than one way.
func (t *Tabulated) Stochastic() bool { return t.stochastic }

// Deterministic reports whether nothing at all is left to chance, not even the start.
// A policy then plays the same episode every time.
func (t *Tabulated) Deterministic() bool { return !t.stochastic && len(t.starts.States) == 1 }

// AppendOutcomes appends the ways that an action can turn out, each with its own Next. An
// outcome with a lottery is expanded into one for each of the lottery's states.
func (t *Tabulated) AppendOutcomes(to []Outcome, state, action int) []Outcome {
	if !t.HasModel() {
		return to
	}
	s := t.spanOf(state, action)
	for index := s.first; index < s.first+s.count; index++ {
		outcome := t.unpack(index)
		if outcome.Among == nil {
			to = append(to, outcome)
			continue
		}
		for i, next := range outcome.Among.States {
			drawn := outcome
			drawn.Chance *= outcome.Among.Chances[i]
			drawn.Next = next
			drawn.Among = nil
			to = append(to, drawn)
		}
	}
	return to
}

// AppendUnexpanded is AppendOutcomes with each lottery left as one outcome.
func (t *Tabulated) AppendUnexpanded(to []Outcome, state, action int) []Outcome {
	if !t.HasModel() {
		return to
	}
	s := t.spanOf(state, action)
	for index := s.first; index < s.first+s.count; index++ {
		to = append(to, t.unpack(index))
	}
	return to
}
