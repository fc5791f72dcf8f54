package learner

// noState stands for a state that no longer exists.
const noState = -1

// modelOwner is an agent with a model, which Transfer must carry over too.
type modelOwner interface {
	// transfer copies the model from an agent of the same kind. newStates has, for each
	// of that agent's states, its number in this one, or noState.
	transfer(from Agent, newStates []int)
}

// Transfer gives a new agent what another has learned, for a world whose states have
// been numbered afresh, as when a map is resized. The two are of one kind, and have the
// same actions. oldStateOf returns the number that a state had before, if it existed.
//
// Values, tries and the model all carry over. Traces, and steps that were waiting for
// their rewards, do not. Where several states come from one, all get its values, and
// the first gets its tries and its place in the model.
func Transfer(to, from Agent, oldStateOf func(state int) (old int, existed bool)) {
	mind := to.Mind()
	oldMind := from.Mind()
	newStates := make([]int, oldMind.Q.States())
	for old := range newStates {
		newStates[old] = noState
	}
	for state := range mind.Q.States() {
		old, existed := oldStateOf(state)
		if !existed {
			continue
		}
		mind.Q.setRow(state, oldMind.Q.Row(old))
		for i, mirror := range mind.mirrors { // a rule's further tables, such as Double Q's two
			mirror.setRow(state, oldMind.mirrors[i].Row(old))
		}
		if newStates[old] == noState {
			newStates[old] = state
		}
	}

	transferCounts(mind.Visits, oldMind.Visits, mind.Q.Actions(), newStates)
	mind.Epsilon = oldMind.Epsilon
	mind.Rand = oldMind.Rand
	mind.RanAway = oldMind.RanAway
	if owner, ok := to.(modelOwner); ok {
		owner.transfer(from, newStates)
	}
}

// transferCounts copies a list that has a number for each state and action.
func transferCounts(to, from []int, actions int, newStates []int) {
	for old, state := range newStates {
		if state == noState {
			continue
		}
		for action := range actions {
			to[state*actions+action] = from[old*actions+action]
		}
	}
}

// transfer fills an empty model from another. It leaves out whatever began or ended in
// a state that no longer exists.
func (m *model) transfer(from *model, newStates []int) {
	for _, old := range from.visited {
		state := newStates[old]
		if state == noState {
			continue
		}
		for action := range m.actions {
			var kept []outcome
			for _, o := range from.outcomesOf(old, action) {
				o.next = int32(newStates[o.next])
				if o.next != noState {
					kept = append(kept, o)
				}
			}
			if len(kept) > 0 {
				m.setOutcomes(state, action, kept)
			}
		}
	}
}
