package learner_test

import (
	"errors"
	"testing"

	"github.com/qmaze/qmaze/learner"
)

type embedsBase struct{ learner.Base }

func (a *embedsBase) Learn(move *learner.Move) { a.Update(move, learner.NoAction, a.Q.Max(move.Next)) }

type embedsPointer struct{ *learner.Base }

func (embedsPointer) Learn(*learner.Move) {}

// paysOne is a game of one move.
type paysOne struct{}

func (paysOne) Reset() int { return 0 }

func (paysOne) Step(action int) *learner.Move {
	return &learner.Move{Action: action, Reward: 1, Terminated: true}
}

func newOf(makeAgent func(learner.Base) learner.Agent) (learner.Agent, error) {
	return learner.Kind{Name: "mine", Make: makeAgent}.New(1, 1, learner.Settings{Alpha: 0.5}, 1)
}

func TestABaseThatMakeLeavesEmptyIsFilledIn(t *testing.T) {
	agent, err := newOf(func(learner.Base) learner.Agent { return &embedsBase{} })
	if err != nil {
		t.Fatal(err)
	}
	learner.PlayGame(paysOne{}, agent)
	if got := agent.Mind().Q.At(0, 0); got != 0.5 {
		t.Errorf("it learned %v", got)
	}
}

func TestAMakeThatCannotWorkIsRefused(t *testing.T) {
	shared := &embedsBase{}
	makeShared := func(learner.Base) learner.Agent { return shared }
	if _, err := newOf(makeShared); err != nil {
		t.Fatal(err)
	}
	for name, makeAgent := range map[string]func(learner.Base) learner.Agent{
		"no Make":          nil,
		"no agent":         func(learner.Base) learner.Agent { return nil },
		"a nil Base":       func(learner.Base) learner.Agent { return embedsPointer{} },
		"one agent, twice": makeShared,
	} {
		if _, err := newOf(makeAgent); err == nil {
			t.Errorf("%s was taken", name)
		}
	}
}

func TestAnAgentThatNoKindMadeSaysSo(t *testing.T) {
	for name, use := range map[string]func(){
		"PlayGame":       func() { learner.PlayGame(paysOne{}, &embedsBase{}) },
		"with a pointer": func() { learner.PlayGame(paysOne{}, embedsPointer{}) },
		"Act":            func() { new(embedsBase).Act(0) },
	} {
		t.Run(name, func(t *testing.T) {
			defer func() {
				if err, _ := recover().(error); !errors.Is(err, learner.ErrEmptyBase) {
					t.Errorf("got %v", err)
				}
			}()
			use()
		})
	}
}
