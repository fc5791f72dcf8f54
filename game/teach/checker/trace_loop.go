package checker

import (
	"slices"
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
