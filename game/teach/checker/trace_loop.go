package checker

import (
	"math"
	"slices"

	"github.com/qmaze/qmaze/internal/words"
)

// This file looks for mistakes in the loop round a program's update. The pattern of the changes to
// its table can prove that updates go to the wrong place, are left out, or are thrown away.
//
// Correct programs have odd patterns too. Planning changes the entries of earlier moves, and a
// second environment on the same table changes any entry at all. So a pattern is blamed only if it
// is the mark of one mistake, and is seen many times over.

// manyTimes is how often a pattern must be seen before it is blamed. A program that leaves the
// watched table alone by the toss of a coin, as Double Q does, does that so many times in a row
// about once in a million.
const manyTimes = 20

// isNearlyAll reports whether a part of some count is all of it, but for a few strays.
func isNearlyAll(part, whole int) bool { return 10*part >= 9*whole }

// checkLoop judges the loop once, on the first stretch in which the table changes.
func (r *Replay) checkLoop() {
	if r.loopChecked {
		return
	}
	r.loopChecked = r.changes.count() > 0
	r.runStages(
		r.checkEpisodesEnd,
		r.checkTableIsKept,
		r.checkUpdatesFollowPlayer,
		r.checkUpdatesGoToOwnEntry,
		r.checkEpisodesBeginAtStart,
		r.checkEveryMoveIsLearned,
		r.checkEveryMoveIsLogged,
		r.checkActionAdvances,
	)
}

// checkTableIsKept fails a table that is cleared for each episode. That shows as resets in most
// episodes that learned, and few other indirect changes.
func (r *Replay) checkTableIsKept() {
	changes := &r.changes
	if changes.resets < manyTimes || changes.resets < len(changes.indirect) {
		return
	}
	// A program that makes a few runs, each with a new table, has many resets too. But most of its
	// moves still find what was stored for them in an earlier episode.
	kept := 0
	lost := 0
	storedBefore := map[entry]float64{}
	episodeStart := 0
	for i, q := range r.tableBeforeEachMove(0, keepTable) {
		move := r.Moves[i]
		stored, wasStored := storedBefore[entry{move.State, move.Action}]
		delete(storedBefore, entry{move.State, move.Action})
		if wasStored && stored == q[move.State][move.Action] {
			kept++
		} else if wasStored {
			lost++
		}
		if !r.endsEpisode(i) {
			continue
		}
		for _, index := range r.changes.directBetween(episodeStart, i+1) {
			storedBefore[entry{r.Moves[index].State, r.Moves[index].Action}] = r.Moves[index].Q
		}
		episodeStart = i + 1
	}
	if lost >= minEvidence && isNearlyAll(lost, lost+kept) {
		r.fail(TableAnew, tableAnewText)
	}
}

// directBetween returns the indexes of the direct changes from one index up to another.
func (c *entryChanges) directBetween(from, to int) []int {
	first, _ := slices.BinarySearch(c.direct, from)
	end, _ := slices.BinarySearch(c.direct, to)
	return c.direct[first:end]
}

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
	var advice string
	switch {
	case nearlyAll(func(c indirectChange) bool { return c.copiesLatest }):
		advice = "Each update changes that action in every state, so the states share one row. " +
			"[[0] * actions] * states does that: make each row anew, or use np.zeros."
	case nearlyAll(func(c indirectChange) bool { return c.wasEnteredBy }):
		advice = "Each update goes to the state that the move led to. " +
			"Update Q[state, action] first, and set state = next_state after."
	case nearlyAll(func(c indirectChange) bool { return c.action == indirect[first].action }):
		advice = "Each update goes to one and the same action, whichever was taken. " +
			"See that no inner loop reuses the name of the action."
	case r.ownEntriesNeverLearn():
		advice = "Entries change whose move was never made, and those of the moves that pay do not. " +
			"Update Q[state, action], with the state from before the move and the action that was taken."
	default:
		return
	}
	r.failAt(indirect[first].afterMove, WrongEntry, advice)
}

// checkEpisodesBeginAtStart fails a watched program that drops what reset returns. The first update
// of each episode then goes to the state in which the one before it ended.
func (r *Replay) checkEpisodesBeginAtStart() {
	if r.changes.whereEpisodesEnd >= manyTimes {
		r.fail(WrongEntry, "The values keep changing in states where a game has ended. "+resetAdvice)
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

// checkEveryMoveIsLearned fails a program whose update stands after the loop over moves. Only an
// episode's last move then changes anything.
func (r *Replay) checkEveryMoveIsLearned() {
	direct := r.changes.direct
	if len(direct) < minEvidence || len(r.changes.indirect) > 0 {
		return
	}
	if slices.ContainsFunc(direct, func(index int) bool { return !r.endsEpisode(index) }) {
		return
	}
	var missed []int
	for i, q := range r.tableBeforeEachMove(statedOr(r.stated.Initial, 0), keepTable) {
		if i == direct[len(direct)-1] {
			break // the rest may be a test
		}
		move := r.Moves[i]
		old := q[move.State][move.Action]
		wouldChange := move.Reward != 0 || slices.Max(q[move.Next]) != old
		if wouldChange && !r.endsEpisode(i) {
			missed = append(missed, i)
		}
	}
	paysOnTheWay := slices.ContainsFunc(missed, func(index int) bool { return r.Moves[index].Reward != 0 })
	switch {
	case len(missed) < manyTimes:
	case paysOnTheWay:
		r.failAt(missed[0], OnlyLastMove, onlyLastMoveText)
	default:
		// Where only a last move pays, a target with no next value leaves the same mark.
		r.failAt(missed[0], OnlyLastMove, onlyLastMoveText+" If it is inside already, then the next state's value never counts. "+notDoneText)
	}
}

// checkEveryMoveIsLogged fails a printed log that has only the last move of each episode, because
// the update and its print both stand after the loop over moves.
func (r *Replay) checkEveryMoveIsLogged() {
	if r.watched || r.worlds == nil || len(r.Moves) < manyTimes {
		return
	}
	starts := r.worlds[0].Starts()
	isLoneEnd := func(move Move) bool { return move.Terminated && !slices.Contains(starts, move.State) }
	if isNearlyAll(countFunc(r.Moves, isLoneEnd), len(r.Moves)) {
		r.failAt(0, OnlyLastMove, onlyLastMoveText)
	}
}

// checkActionAdvances fails a program that lacks action = next_action. Each episode then keeps to
// its first action, though different episodes have different ones.
func (r *Replay) checkActionAdvances() {
	const longEpisode = 5 // moves, in which a program that chooses afresh would often turn
	longEpisodes := 0
	length := 0
	for i, move := range r.Moves {
		if !move.First && i > 0 && move.Action != r.Moves[i-1].Action {
			return
		}
		length++
		if !r.endsEpisode(i) {
			continue
		}
		if length >= longEpisode && move.Action != r.Moves[0].Action {
			longEpisodes++
		}
		length = 0
	}
	// A greedy program may keep to one action as well, but it leaves one that has come to look worse.
	tookWorse := countFunc(r.decisions(), func(d decision) bool { return d.tookWorst })
	if longEpisodes >= minEvidence && tookWorse >= manyTimes {
		r.fail(ActionStuck, "The action never changes within a game. End the loop's body with action = next_action.")
	}
}

// stillness is about the latest moves of a watched trace, during which its table has not changed.
type stillness struct {
	moves int
	// missedUpdates counts those of them that a program in training would have learned from.
	missedUpdates int
}

// tallyStillness counts the moves at the end of the stretch that left the table as it was.
//
// A table stands still in a test, and when its values have settled. So a move counts as a missed
// update only if its value is still far from its target, and it does not take the one best action
// of its state, as a test would.
func (r *Replay) tallyStillness() {
	const settledError = 0.01 // a value this close to its target, as a share, has settled
	trainingMoves := r.trainingMoves()
	if trainingMoves > 0 {
		r.stillness = stillness{}
	}
	r.stillness.moves += len(r.Moves) - trainingMoves
	if trainingMoves == len(r.Moves) {
		return
	}
	for i, q := range r.tableBeforeEachMove(r.Right.Initial(), keepTable) {
		if i < trainingMoves {
			continue
		}
		move := r.Moves[i]
		target := move.Reward
		if !move.Terminated {
			target += r.Right.Gamma * slices.Max(q[move.Next])
		}
		row := q[move.State]
		old := row[move.Action]
		explores := old < slices.Max(row) || slices.Min(row) == old
		if explores && math.Abs(target-old) > settledError*math.Abs(target) {
			r.stillness.missedUpdates++
		}
	}
}

// checkTableStillInUse finds a program that may have gone on training another table than the
// watched one. That proves no mistake, but it withholds a pass.
func (r *Replay) checkTableStillInUse() {
	const (
		manyMissedUpdates = 100 // far more than a few stray moves in a test
		useFunction       = "give Watch a function that returns the table in use, as in Watch(env, lambda: agent.Q)."
	)
	neverChanged := r.stillness.moves == r.MoveCount
	switch {
	case neverChanged && r.stillness.missedUpdates > 0:
		r.rules.ended = true
		r.doubt("The watched table never changed, though moves paid. Perhaps your program replaced it with another: if so, " +
			useFunction + " If not, no update is stored. " + noUpdateAdvice)
	case r.stillness.missedUpdates >= manyMissedUpdates && (r.Rule != nil || 2*r.stillness.moves > r.MoveCount):
		r.doubt("The watched table has not changed in its last " + words.Plural(r.stillness.moves, "move") +
			", and all of this is about the moves before. Perhaps your program replaced it. Make it once, before the loop over games, or " + useFunction)
	}
}
