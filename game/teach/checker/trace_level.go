package checker

import (
	"fmt"
	"math"
	"slices"

	"github.com/qmaze/qmaze/learner/exact"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

// This file tests whether a trace, a Q-learning program's log of its moves (steps), could
// have been made on the level that its author named. The level's rules list every outcome
// of every action, so each move can be looked up. Another order of actions, and rewards of
// the author's own, are allowed.
//
// r.worlds has each of the level's maps, since a few levels change their map during
// training. It is nil if no level was named. Text for the author calls an episode a game.

// sampleMoves is how many moves from the start are used to guess at an order of actions
// or a level. That is plenty to tell, and keeps the guessing quick on a long trace.
const sampleMoves = 2000

// anyState is the Next of a move that may have led anywhere.
const anyState = -1

// findOutcome looks in all of the level's maps for the outcome of a move's action that is most like
// the move. It must lead to the move's next state, unless both end the episode: an environment that
// resets by itself gives the next start there.
func (r *Replay) findOutcome(move Move) (outcome exact.Outcome, possible bool) {
	var buffer [usualOutcomes]exact.Outcome // spares an allocation
	bestLikeness := -1
	for _, w := range r.worlds {
		if !w.Playable(move.State) {
			continue // no move is made from that state on this map
		}
		for _, candidate := range w.AppendOutcomes(buffer[:0], move.State, move.Action) {
			bothEnd := candidate.Terminated && move.Terminated
			hidesItsEnd := bothEnd && (move.Next == anyState || slices.Contains(w.Starts(), move.Next))
			if candidate.Next != move.Next && !hidesItsEnd {
				continue
			}
			likeness := 0
			if candidate.Terminated == move.Terminated {
				likeness += 2 // the ending counts for more, as the reward may be the author's own
			}
			if canPay(candidate, move.Reward) {
				likeness++
			}
			if likeness > bestLikeness {
				outcome = candidate
				bestLikeness = likeness
			}
		}
	}
	return outcome, bestLikeness >= 0
}

// canPay reports whether an outcome can give a logged reward. A noisy one can give any.
func canPay(outcome exact.Outcome, reward float64) bool {
	const relativeError = 1e-6 // enough for a reward that was kept as a float32
	return outcome.Noise > 0 || within(outcome.Reward-reward, relativeError*math.Abs(outcome.Reward))
}

// isPossibleAs reports whether a move could have happened, had its action been another.
func (r *Replay) isPossibleAs(move Move, action int) bool {
	move.Action = action
	_, possible := r.findOutcome(move)
	return possible
}

// hasEnoughMoves reports whether there are enough moves to tell orders of actions, or
// levels, apart: a few for each action.
func (r *Replay) hasEnoughMoves() bool {
	return len(r.Moves) >= minEvidence*r.actions
}

// adoptActionOrder renumbers the stretch's actions, if the author's are in another order.
func (r *Replay) adoptActionOrder() {
	if r.Offset == 0 {
		r.ActionOrder = r.findActionOrder()
	}
	if r.ActionOrder == nil {
		return
	}
	for i, move := range r.Moves {
		r.Moves[i].Action = r.ActionOrder[move.Action]
	}
	for i, seen := range r.Sightings {
		r.Sightings[i].Action = r.ActionOrder[seen.Action]
	}
	r.note(actionOrderNote(r.worlds[0], r.ActionOrder))
}

// findActionOrder returns another order than the level's that makes every move possible, or nil.
func (r *Replay) findActionOrder() []int {
	if r.worlds == nil || !r.hasEnoughMoves() {
		return nil
	}
	sample := r.firstMoves(sampleMoves)
	if !slices.ContainsFunc(sample, func(move Move) bool { return !r.isPossibleAs(move, move.Action) }) {
		return nil
	}
	order := bestActionOrder(r.actions, func(theirs, ours int) float64 {
		misfit := 0.0
		for _, move := range sample {
			if move.Action != theirs {
				continue
			}
			move.Action = ours
			outcome, possible := r.findOutcome(move)
			if !possible {
				misfit++
			} else if !canPay(outcome, move.Reward) {
				misfit += 1.0 / sampleMoves // a reward may be the author's own, so it only breaks ties
			}
		}
		return misfit
	})
	if order == nil { // no other order does better than the level's own
		return nil
	}
	// A few impossible moves are left for the check of each move to come to.
	possible := countFunc(r.Moves, func(move Move) bool { return r.isPossibleAs(move, order[move.Action]) })
	if !isNearlyAll(possible, len(r.Moves)) {
		return nil
	}
	return order
}

// transition is an action taken in a state, and what it led to.
type transition struct {
	state, action, next int
	terminated          bool
}

func transitionOf(move Move) transition {
	return transition{state: move.State, action: move.Action, next: move.Next, terminated: move.Terminated}
}

// checkMovesArePossible fails the first move that the level cannot give.
func (r *Replay) checkMovesArePossible() {
	if r.worlds == nil {
		return
	}
	var totals rewardTotals
	for i, move := range r.Moves {
		if r.stoppedAt(i) {
			return // the caller has given up the check
		}
		outcome, possible := r.findOutcome(move)
		if !possible || outcome.Terminated != move.Terminated || math.IsNaN(move.Reward) {
			r.failAt(i, WrongRules, r.whyImpossible(i))
			r.suggestLevel()
			return
		}
		totals.add(i, move, outcome)
		// Some programs add a penalty for running out of steps.
		if !canPay(outcome, move.Reward) && !move.Truncated && !r.hasOwnRewards {
			const digits = 6
			r.hasOwnRewards = true
			r.note(fmt.Sprintf("It has rewards of its own: %s pays %s, where the level pays %s.",
				r.moveName(move), formatNumber(move.Reward, digits), formatNumber(outcome.Reward, digits)))
		}
	}
	if !totals.contradicted && len(totals.unlikeLevel) >= manyTimes {
		r.failAt(totals.unlikeLevel[0], WrongReward, totalRewardText)
	}
}

// rewardTotals finds a log whose every reward is the total of the level's in its episode so far.
type rewardTotals struct {
	soFar        float64
	contradicted bool
	// unlikeLevel has the index of each move at which that total is not the level's reward.
	unlikeLevel []int
}

func (t *rewardTotals) add(index int, move Move, outcome exact.Outcome) {
	if move.First {
		t.soFar = 0
	}
	t.soFar += outcome.Reward
	t.contradicted = t.contradicted || !canPay(exact.Outcome{Reward: t.soFar}, move.Reward)
	if !t.contradicted && !canPay(outcome, move.Reward) {
		t.unlikeLevel = append(t.unlikeLevel, index)
	}
}

// whyImpossible says why the level cannot give the move at an index.
func (r *Replay) whyImpossible(index int) string {
	move := r.Moves[index]
	w := r.worlds[0]
	playable := slices.ContainsFunc(r.worlds, func(each *world.World) bool { return each.Playable(move.State) })
	outcome, possible := r.findOutcome(move)
	followsItsEnd := index > 0 && r.Moves[index-1].Terminated && r.Moves[index-1].Next == move.State
	switch {
	case !playable && followsItsEnd:
		return fmt.Sprintf("No move is made from %s, where the game before ended. %s", w.StateLabel(move.State), resetAdvice)
	case !playable:
		return fmt.Sprintf("No move is made from %s. Reset when a game ends, and log the state from before the move.",
			w.StateLabel(move.State))
	case !w.Legal(move.State, move.Action):
		return r.moveName(move) + " is not legal."
	case !possible && move.State == move.Next:
		return fmt.Sprintf("%s cannot stay there. Check the map, and that state = next_state comes after the update.", r.moveName(move))
	case !possible:
		return fmt.Sprintf("%s cannot lead to %s. Check the map, and whether it is slippery.",
			r.moveName(move), w.StateLabel(move.Next))
	case outcome.Terminated && !move.Terminated:
		return fmt.Sprintf("%s ends the game in %s, but terminated is false.", r.moveName(move), r.nextName(move))
	default:
		const digits = 8
		return fmt.Sprintf("%s pays %s, not %s.", r.moveName(move), formatNumber(outcome.Reward, digits), formatNumber(move.Reward, digits))
	}
}

// gymnasiumLevels are the built-in levels that a student's program is likely to have
// used, the simplest first.
var gymnasiumLevels = []string{"lake", "lake-slippery", "lake8", "lake8-slippery", "cliff", "taxi"}

// suggestLevel notes the first of Gymnasium's levels that can give the trace's first
// sampleMoves moves, unless that is the level that was named.
func (r *Replay) suggestLevel() {
	for _, name := range gymnasiumLevels {
		level, _ := levels.Builtin(name)
		if !arePossibleOn(level, r.firstMoves(sampleMoves)) {
			continue
		}
		if !level.Equal(r.worlds[0].Rules) {
			r.note(fmt.Sprintf("Its moves fit the level %s (%s). If it was made there, check it there.", level.Name, name))
		}
		return
	}
}

// arePossibleOn reports whether a level can give all of some moves, in some order of
// actions. Too few moves to tell count as no.
func arePossibleOn(level levels.Level, moves []Move) bool {
	r := newReplay(Worlds(level), Stated{}, nil) // too few moves to need a pause
	r.Moves = slices.Clone(moves)
	r.checkTableSize()
	if r.Verdict == Fail || !r.hasEnoughMoves() {
		return false
	}
	r.adoptActionOrder()
	for _, move := range r.Moves {
		if !r.isPossibleAs(move, move.Action) {
			return false
		}
	}
	return true
}

// Worlds returns each of a level's maps, for CheckTrace. Most levels have one.
func Worlds(level levels.Level) []*world.World {
	var worlds []*world.World
	for index := range level.MapCount() {
		worlds = append(worlds, world.New(level.OnMap(index)))
	}
	return worlds
}
