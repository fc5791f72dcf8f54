package checker

import "slices"

// This file finds a watched program that stores its updates in other entries than those of its moves.

// startStates marks the states in which any episode of the stretch begins.
func (r *Replay) startStates() []bool {
	isStart := make([]bool, r.states)
	for _, move := range r.Moves {
		if move.First {
			isStart[move.State] = true
		}
	}
	return isStart
}

// checkUpdatesFollowPlayer fails a watched program in which, wherever the player goes, only the
// values of the states where episodes begin ever change.
func (r *Replay) checkUpdatesFollowPlayer() {
	isStart := r.startStates()
	directElsewhere := slices.ContainsFunc(r.changes.direct, func(index int) bool { return !isStart[r.Moves[index].State] })
	indirectElsewhere := slices.ContainsFunc(r.changes.indirect, func(c indirectChange) bool { return !isStart[c.state] })
	if directElsewhere || indirectElsewhere || len(r.changes.indirect) < minEvidence {
		return
	}
	isMissed := func(move Move) bool { return !isStart[move.State] && !move.frozen && move.Reward != move.Q }
	if countFunc(r.Moves, isMissed) >= minEvidence {
		r.failAt(slices.IndexFunc(r.Moves, func(move Move) bool { return !isStart[move.State] }), StateStuck, stateStuckText)
	}
}

// checkUpdatesGoToOwnEntry fails a watched program that stores its updates in another entry. Some
// entry must have changed whose move was never made, which planning and traces never do.
func (r *Replay) checkUpdatesGoToOwnEntry() {
	indirect := r.changes.indirect
	first := slices.IndexFunc(indirect, func(c indirectChange) bool { return c.untried })
	if first < 0 || len(indirect) < manyTimes {
		return
	}
	nearlyAll := func(fits func(indirectChange) bool) bool {
		return isNearlyAll(countFunc(indirect, fits), len(indirect))
	}
	// A second environment on the table can mimic each pattern, but the watched one's moves then
	// change their own entries too. With the mistake, they do so only where it makes no difference.
	everyDirect := func(fits func(index int) bool) bool {
		return countFunc(r.changes.direct, fits) == len(r.changes.direct)
	}
	oneAction := indirect[first].action
	takesOneAction := func(index int) bool { return r.Moves[index].Action == oneAction }
	var advice string
	switch {
	case nearlyAll(func(c indirectChange) bool { return c.copiesLatest }):
		advice = "Each update changes that action in every state, so the states share one row. " +
			"[[0] * actions] * states does that: make each row anew, or use np.zeros."
	case nearlyAll(func(c indirectChange) bool { return c.wasEnteredBy }) && everyDirect(r.takesActionThatLedThere):
		advice = "Each update goes to the state that the move led to. " +
			"Update Q[state, action] first, and set state = next_state after."
	case nearlyAll(func(c indirectChange) bool { return c.action == oneAction }) && everyDirect(takesOneAction):
		advice = "Each update goes to one and the same action, whichever was taken. " +
			"See that no inner loop reuses the name of the action."
	case r.ownEntriesNeverLearn():
		advice = "Entries change whose move was never made, and those of the moves that pay do not. " + ownEntryAdvice
	default:
		return
	}
	r.failAt(indirect[first].afterMove, WrongEntry, advice)
}

// takesActionThatLedThere reports whether the action of the move at an index is one that has just led
// into its state, by the move before or by this one.
func (r *Replay) takesActionThatLedThere(index int) bool {
	move := r.Moves[index]
	return move.Next == move.State || (index > 0 && r.Moves[index-1].Action == move.Action)
}

// checkEpisodesBeginAtStart fails a watched program that drops what reset returns. The first update
// of each episode then goes to the state in which the one before it ended, and not to its own
// entry. A correct program may store values in a terminal state too, but its first moves still learn.
func (r *Replay) checkEpisodesBeginAtStart() {
	const evidence = "The values keep changing in states where a game has ended. "
	followsAnEnd := func(index int) bool { return index > 0 && r.Moves[index-1].Terminated }
	switch {
	case r.changes.whereEpisodesEnd < manyTimes:
	case r.changes.count() == 0 || r.ownEntriesNeverLearn():
		// Just the same is seen if the table goes by other numbers than the environment's states.
		r.doubt(evidence + "If your table goes by other states than those that step returns first, give Watch your own function as state=. " +
			"If not: " + ownEntryAdvice)
	case !slices.ContainsFunc(r.changes.direct, followsAnEnd) && len(r.changes.indirect) < len(r.changes.direct):
		// A rule that waits for later rewards has no direct change at a first move either, but has many indirect ones.
		r.fail(WrongEntry, evidence+resetAdvice)
	}
}

// ownEntriesNeverLearn reports whether the moves that pay nearly all leave their own entry at 0,
// though many have been made before.
func (r *Replay) ownEntriesNeverLearn() bool {
	paid := 0
	unlearned := 0
	for _, move := range r.Moves {
		if move.Reward == 0 || move.frozen || r.tries[move.State][move.Action] < manyTimes {
			continue
		}
		paid++
		if move.Q == 0 {
			unlearned++
		}
	}
	return paid >= manyTimes && isNearlyAll(unlearned, paid)
}
