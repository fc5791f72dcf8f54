package mdp

import (
	"errors"
	"slices"
	"sync"
)

// ErrNoModel refuses work that needs a game's full rules, for a game that can only be played.
var ErrNoModel = errors.New("this needs a Model, which lists every outcome of every move, and this game has none")

// Unknown stands in for the Model of a game that has none, and assumes as little as it can.
// Every action is legal and has no listed outcome, and chance may have a part in any. Every
// state is playable and reachable, at a depth of 0. The one start is only an example.
func Unknown(states, actions, exampleStart int) *Tabulated {
	t := &Tabulated{
		states:     states,
		actions:    actions,
		starts:     NewLottery([]int{exampleStart}, nil),
		playable:   slices.Repeat([]bool{true}, states),
		stochastic: true,
	}
	t.reach = sync.OnceValue(t.reachAll)
	return t
}

func (t *Tabulated) reachAll() reach {
	all := reach{states: make([]int, t.states), depths: make([]int32, t.states)}
	for state := range all.states {
		all.states[state] = state
	}
	return all
}

// HasModel reports whether the outcomes of every action are listed, as they are in all but an
// [Unknown]. True values, planning and ratings need them.
func (t *Tabulated) HasModel() bool { return t.spans != nil }

// CheckModel returns [ErrNoModel] if a model is or embeds an [Unknown].
func CheckModel(model Model) error {
	listed, ok := model.(interface{ HasModel() bool })
	if ok && !listed.HasModel() {
		return ErrNoModel
	}
	return nil
}
