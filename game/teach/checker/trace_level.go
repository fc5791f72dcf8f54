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

// findOutcome looks in all of the level's maps for an outcome of a move's action that
// leads to its next state. It prefers one that also pays the move's reward.
func (r *Replay) findOutcome(move Move) (outcome exact.Outcome, possible bool) {
	var buffer [usualOutcomes]exact.Outcome // spares an allocation
	for _, w := range r.worlds {
		if !w.Playable(move.State) {
			continue // no move is made from that state on this map
		}
		for _, candidate := range w.AppendOutcomes(buffer[:0], move.State, move.Action) {
			if candidate.Next != move.Next {
				continue
			}
			if !possible || canPay(candidate, move.Reward) {
				outcome = candidate
				possible = true
			}
		}
	}
	return outcome, possible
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

// adoptActionOrder renumbers the trace's actions, if another order makes every move possible.
func (r *Replay) adoptActionOrder() {
	if r.worlds == nil || !r.hasEnoughMoves() {
		return
	}
	order := bestActionOrder(r.actions, func(theirs, ours int) float64 {
		impossible := 0
		for _, move := range r.firstMoves(sampleMoves) {
			if move.Action == theirs && !r.isPossibleAs(move, ours) {
				impossible++
			}
		}
		return float64(impossible)
	})
	if order == nil { // no other order does better than the level's own
		return
	}
	for _, move := range r.Moves {
		if !r.isPossibleAs(move, order[move.Action]) {
			return
		}
	}

	for i, move := range r.Moves {
		r.Moves[i].Action = order[move.Action]
	}
	for i, seen := range r.Sightings {
		r.Sightings[i].Action = order[seen.Action]
	}
	r.ActionOrder = order
	r.note(actionOrderNote(r.worlds[0], order))
}

// transition is an action taken in a state, and the state that it led to.
type transition struct{ state, action, next int }

func transitionOf(move Move) transition {
	return transition{state: move.State, action: move.Action, next: move.Next}
}

// checkMovesArePossible fails the first move that the level cannot give.
func (r *Replay) checkMovesArePossible() {
	ownRewards := map[transition]float64{}
	for i, move := range r.Moves {
		followsAnEnd := i > 0 && r.Moves[i-1].Terminated
		// Only a trace made by the Python package's Watch records each env.reset().
		if r.watched && followsAnEnd && !move.First {
			r.failAt(i, WrongRules, "The game had ended, and this move was made with no env.reset(). Stop a game when it is terminated.")
			return
		}
		if r.worlds == nil {
			continue
		}
		if r.stoppedAt(i) {
			return // the caller has given up the check
		}
		if why := r.whyImpossible(move); why != "" {
			r.failAt(i, WrongRules, why)
			r.suggestLevel()
			return
		}
		r.checkReward(i, ownRewards)
		if r.Verdict == Fail {
			return
		}
	}
}

// whyImpossible says why the level cannot give a move, whatever its reward. It returns
// "" for a move that is possible.
func (r *Replay) whyImpossible(move Move) string {
	w := r.worlds[0]
	playable := slices.ContainsFunc(r.worlds, func(each *world.World) bool { return each.Playable(move.State) })
	outcome, possible := r.findOutcome(move)
	switch {
	case !playable:
		return fmt.Sprintf("No move is made from %s. Reset when a game ends, and log the state from before the move.",
			w.StateLabel(move.State))
	case !w.Legal(move.State, move.Action):
		return r.moveName(move) + " is not legal."
	case !possible:
		return fmt.Sprintf("%s cannot lead to %s. Check the map, and whether it is slippery.",
			r.moveName(move), w.StateLabel(move.Next))
	case move.Terminated && !outcome.Terminated:
		return fmt.Sprintf("%s does not end the game in state %d. Running out of moves is truncated, not terminated.",
			r.moveName(move), move.Next)
	case outcome.Terminated && !move.Terminated:
		return fmt.Sprintf("%s ends the game in state %d, but terminated is false.", r.moveName(move), move.Next)
	default:
		return ""
	}
}

// checkReward tests the reward of the move at an index. One that is not the level's is
// taken for the author's own, and is remembered in ownRewards. It fails only if it is
// NaN, or if the same transition has had another reward of the author's before.
func (r *Replay) checkReward(index int, ownRewards map[transition]float64) {
	const (
		noteDigits = 6
		failDigits = 8 // enough to show a small difference between two rewards
	)
	move := r.Moves[index]
	outcome, _ := r.findOutcome(move)
	// Some programs add a penalty for running out of steps.
	if canPay(outcome, move.Reward) || move.Truncated {
		return
	}
	earlier, seen := ownRewards[transitionOf(move)]
	changed := seen && earlier != move.Reward
	if changed || math.IsNaN(move.Reward) {
		text := fmt.Sprintf("%s pays %s on reaching state %d, not %s. Rewards of your own would be the same each time.",
			r.moveName(move), formatNumber(outcome.Reward, failDigits), move.Next, formatNumber(move.Reward, failDigits))
		r.failAt(index, WrongRules, text)
		return
	}
	if len(ownRewards) == 0 { // only the first is remarked on
		r.note(fmt.Sprintf("It has rewards of its own: %s pays %s, where the level pays %s.",
			r.moveName(move), formatNumber(move.Reward, noteDigits), formatNumber(outcome.Reward, noteDigits)))
	}
	ownRewards[transitionOf(move)] = move.Reward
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
	r := newReplay(Trace{Moves: moves}, Worlds(level), Stated{}, nil) // too few moves to need a pause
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

// Worlds returns each of a level's maps, for Trace.Check. Most levels have one.
func Worlds(level levels.Level) []*world.World {
	var worlds []*world.World
	for index := range level.MapCount() {
		worlds = append(worlds, world.New(level.OnMap(index)))
	}
	return worlds
}
