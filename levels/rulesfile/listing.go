package rulesfile

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/qmaze/qmaze/learner/mdp"
	"github.com/qmaze/qmaze/levels/world"
)

// listing is a game as a plain list of outcomes, in any order, with no start and no step limit.
type listing struct {
	outcomes []listedOutcome
	states   labels
	actions  labels
	// endingsStated is whether the outcomes say if they end a game.
	endingsStated bool
}

// listedOutcome has its states and its action as the file calls them.
type listedOutcome struct {
	state, action, next string
	chance, reward      float64
	terminated          bool
}

// add checks an outcome's numbers, and lists it.
func (l *listing) add(outcome listedOutcome) error {
	if len(l.outcomes) == MaxOutcomes {
		return errTooManyOutcomes
	}
	if err := cmp.Or(checkChance(outcome.chance), checkReward(outcome.reward)); err != nil {
		return err
	}
	l.states.add(outcome.state)
	l.actions.add(outcome.action)
	l.outcomes = append(l.outcomes, outcome)
	return nil
}

// rules makes a game of the listing.
func (l *listing) rules() (world.Rules, Assumed, error) {
	if len(l.outcomes) == 0 {
		return world.Rules{}, Assumed{}, errors.New("it lists no outcome")
	}
	for _, outcome := range l.outcomes {
		l.states.add(outcome.next) // these come last, so that names keep the order of the file's rows
	}
	states, err := l.states.number("state", world.MaxStates)
	if err != nil {
		return world.Rules{}, Assumed{}, err
	}
	actions, err := l.actions.number("action", MaxActions)
	if err != nil {
		return world.Rules{}, Assumed{}, err
	}
	if err := checkEntries(states.count, actions.count); err != nil {
		return world.Rules{}, Assumed{}, err
	}

	goesOn := l.statesThatGoOn(states)
	start := slices.Index(goesOn, true)
	if start < 0 {
		return world.Rules{}, Assumed{}, errors.New("no move leads anywhere or pays anything, so there is no state to begin in")
	}
	model, err := l.model(states, actions, goesOn)
	if err != nil {
		return world.Rules{}, Assumed{}, err
	}
	model.starts = []int{start}
	model.startChances = []float64{1}
	if err := model.checkDeadEnds(); err != nil {
		return world.Rules{}, Assumed{}, err
	}

	assumed := Assumed{Start: states.label(start), StepLimit: world.UsualStepLimit(states.count), EndingsStated: l.endingsStated}
	for _, label := range l.states.inOrder {
		if !goesOn[states.numberOf[label]] {
			assumed.Endings++
		}
	}
	h := header{
		states:      states.count,
		actions:     actions.count,
		maxSteps:    assumed.StepLimit,
		stateNames:  states.names,
		actionNames: actions.names,
		parts:       []world.Part{{Name: wholeStateName, Size: states.count}},
		offsets:     make([][2]int, actions.count),
	}
	rules, err := newRules(h, mdp.Tabulate(model))
	return rules, assumed, err
}

// statesThatGoOn reports, by state, whether any move from it pays or leads elsewhere. Every other
// state is worth 0 whatever is done, so to end a game there changes no value.
func (l *listing) statesThatGoOn(states numbering) []bool {
	goesOn := make([]bool, states.count)
	for _, outcome := range l.outcomes {
		if outcome.chance > 0 && (outcome.next != outcome.state || outcome.reward != 0) {
			goesOn[states.numberOf[outcome.state]] = true
		}
	}
	return goesOn
}

// model sorts the outcomes by move. It leaves the starts to its caller.
func (l *listing) model(states, actions numbering, goesOn []bool) (*fileModel, error) {
	byMove := make([][]listedOutcome, states.count*actions.count)
	for _, outcome := range l.outcomes {
		entry := states.numberOf[outcome.state]*actions.count + actions.numberOf[outcome.action]
		byMove[entry] = append(byMove[entry], outcome)
	}
	m := newFileModel(states.count, actions.count, len(l.outcomes))
	for entry, listed := range byMove {
		var outcomes []mdp.Outcome
		for _, item := range listed {
			outcome := mdp.Outcome{Chance: item.chance, Next: states.numberOf[item.next], Reward: item.reward, Terminated: item.terminated}
			if !l.endingsStated {
				outcome.Terminated = !goesOn[outcome.Next]
			}
			outcomes = append(outcomes, outcome)
		}
		if err := m.addMove(outcomes); err != nil {
			return nil, fmt.Errorf("state %s, action %s: %w", states.label(entry/actions.count), actions.label(entry%actions.count), err)
		}
	}
	return m, nil
}
