package cli

import (
	"fmt"
	"math"
	"reflect"

	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

// addAgent lists a user's agent among the bots, with a guard round it.
func addAgent(kind learner.Kind, stop func(error)) error {
	first, _ := levels.Builtin(levels.First())
	states, actions := world.Describe(first.Rules).Counts()
	anySettings := learner.Settings{Alpha: 1}
	if _, err := kind.New(states, actions, anySettings, 0); err != nil {
		return err
	}
	unguarded := kind
	kind.Make = func(base learner.Base) learner.Agent {
		agent, err := unguarded.On(base)
		if err != nil {
			stop(err)
		}
		guard := &guardedAgent{Agent: agent, name: kind.Name, stop: stop}
		if keeper, ok := agent.(learner.Keeper); ok {
			return guardedKeeper{guardedAgent: guard, Keeper: keeper}
		}
		return guard
	}
	return learner.Register(kind)
}

// guardedAgent names the mistakes of a user's agent, which would otherwise show far from their cause.
type guardedAgent struct {
	learner.Agent
	name string
	stop func(error)
	// hasRecorded is whether its Learn has been seen to fill in Mind.Last.
	hasRecorded bool
}

// guardedKeeper is a guardedAgent that has more than its table to save.
type guardedKeeper struct {
	*guardedAgent
	learner.Keeper
}

func (a *guardedAgent) Act(state int) (action int, explored bool) {
	action, explored = a.Agent.Act(state)
	q := a.Mind().Q
	if actions := len(q.Row(state)); action < 0 || action >= actions {
		a.stop(fmt.Errorf("the agent %q: Act chose action %d, and this world's count from 0 to %d", a.name, action, actions-1))
	}
	if q.Forbids(state, action) {
		a.stop(fmt.Errorf("the agent %q: Act chose action %d, which is not legal in state %d; such an action's value is −Inf", a.name, action, state))
	}
	return action, explored
}

// Learn makes sure that the move's new value is a number, or the bot could not be saved. It also
// makes sure that an update is recorded. The window shows that record, and training ends once it
// tells of no more changes.
func (a *guardedAgent) Learn(move *learner.Move) {
	mind := a.Mind()
	old := mind.Q.At(move.State, move.Action)
	a.Agent.Learn(move)
	value := mind.Q.At(move.State, move.Action)
	if value == old {
		return
	}
	if math.IsNaN(value) || math.IsInf(value, 0) {
		a.stop(fmt.Errorf("the agent %q: Learn gave action %d in state %d the value %v; it must be a finite number", a.name, move.Action, move.State, value))
	}
	if a.hasRecorded {
		return
	}
	a.hasRecorded = !reflect.ValueOf(mind.Last).IsZero()
	if !a.hasRecorded {
		a.stop(fmt.Errorf("the agent %q: Learn changed a value and left no record of how; give it a pointer receiver, and have it call Update or Record", a.name))
	}
}
