package rulesfile

import (
	"fmt"

	"github.com/tidwall/gjson"

	"github.com/qmaze/qmaze/internal/english"
	"github.com/qmaze/qmaze/learner/mdp"
	"github.com/qmaze/qmaze/levels/world"
)

// This file reads the key "P", a game's table of transitions. A move is one action in one
// state, and P[state][action] lists that move's outcomes. So [[0.6, 1, 0, false], [0.4, 2, 5,
// true]] goes on to state 1 with a chance of 0.6, or else pays 5 and ends in state 2.

const outcomeForm = "[chance, next state, reward, terminated]"

// The places in an outcome's list.
const (
	chanceField = iota
	nextField
	rewardField
	terminatedField
	noiseField // the standard deviation of the reward, which may be left out
	outcomeFields
)

// countOutcomes counts the outcomes in P, and stops as soon as there are too many. It
// checks nothing else.
func countOutcomes(p gjson.Result) (int, error) {
	count := 0
	for _, moves := range p.ForEach {
		for _, move := range moves.ForEach {
			if !move.IsArray() {
				continue
			}
			for range move.ForEach {
				count++
				if count > MaxOutcomes {
					return 0, errTooManyOutcomes
				}
			}
		}
	}
	return count, nil
}

func (m *fileModel) readP(p gjson.Result) error {
	states, err := numberedItems("P", p, m.states, "state")
	if err != nil {
		return err
	}
	for state, moves := range states {
		if err := m.readState(state, moves); err != nil {
			return err
		}
	}
	return nil
}

// readState adds the moves of the next state.
func (m *fileModel) readState(state int, list gjson.Result) error {
	// A state that is left out, or has an empty list, is one in which the game is over.
	isOver := !list.Exists() || list.IsArray() && countItems(list) == 0
	if isOver {
		for range m.actions {
			m.endMove()
		}
		return nil
	}
	moves, err := numberedItems(fmt.Sprintf("P[%d]", state), list, m.actions, "action")
	if err != nil {
		return err
	}
	for action, move := range moves {
		if !move.Exists() { // an action that is left out gets no outcomes, which makes it illegal
			m.endMove()
			continue
		}
		if err := m.readMove(state, action, move); err != nil {
			return err
		}
	}
	return nil
}

// endMove marks the end of one move's outcomes, and so the start of the next's.
func (m *fileModel) endMove() {
	m.firstOutcome = append(m.firstOutcome, int32(len(m.outcomes)))
}

// readMove adds the next move.
func (m *fileModel) readMove(state, action int, list gjson.Result) error {
	const wanted = "a list of outcomes, each " + outcomeForm + ", or [] if the action is not legal"
	place := func() string { return fmt.Sprintf("P[%d][%d]", state, action) }
	if !list.IsArray() {
		return mustBe(place(), list, wanted)
	}
	const usualOutcomes = 4 // room for this many spares most moves an allocation
	outcomes := make([]mdp.Outcome, 0, usualOutcomes)
	for _, item := range list.ForEach {
		var fields [outcomeFields]float64
		count, ok := readNumbers(item, fields[:])
		if !ok {
			return mustBe(place(), list, wanted)
		}
		if count != outcomeFields && count != outcomeFields-1 {
			return fmt.Errorf("%s[%d] has %s; an outcome is %s, and may add the reward's noise", place(), len(outcomes), english.Plural(count, "value"), outcomeForm)
		}
		outcome, err := m.newOutcome(fields)
		if err != nil {
			return fmt.Errorf("%s[%d]: %w", place(), len(outcomes), err)
		}
		outcomes = append(outcomes, outcome)
	}
	if err := m.addMove(outcomes); err != nil {
		return fmt.Errorf("%s: %w", place(), err)
	}
	return nil
}

// newOutcome checks an outcome's numbers, and returns the outcome.
func (m *fileModel) newOutcome(fields [outcomeFields]float64) (mdp.Outcome, error) {
	if err := checkChance(fields[chanceField]); err != nil {
		return mdp.Outcome{}, err
	}
	next, err := m.stateNumbered(fields[nextField])
	if err != nil {
		return mdp.Outcome{}, err
	}
	reward := fields[rewardField]
	if err := checkReward(reward); err != nil {
		return mdp.Outcome{}, err
	}
	terminated := fields[terminatedField]
	if terminated != 0 && terminated != 1 {
		return mdp.Outcome{}, fmt.Errorf("terminated is %v; it must be true or false", terminated)
	}
	noise := fields[noiseField]
	if noise < 0 || noise > world.MaxReward {
		return mdp.Outcome{}, fmt.Errorf("the noise is %v; it is a standard deviation, from 0 to %s", noise, english.Count(world.MaxReward))
	}

	outcome := mdp.Outcome{
		Chance:     fields[chanceField],
		Next:       next,
		Reward:     reward,
		Noise:      noise,
		Terminated: terminated == 1,
	}
	return outcome, nil
}

// endingWins reports whether a game that ends in a state, with a last reward, is won.
func (m *fileModel) endingWins(state int, reward float64) bool {
	if m.isWin == nil {
		return reward > 0
	}
	return m.isWin[state]
}
