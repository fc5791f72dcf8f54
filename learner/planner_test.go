package learner

import (
	"math"
	"testing"
)

// In these tests there is one state. Action 0 stays there for nothing, and action 1 ends
// the episode. With γ at 1, staying seems worth whatever the state was last worth.
var (
	stay   = Move{Action: 0}
	finish = Move{Action: 1, Terminated: true}
)

func TestThePlannersLeakDrainsAFalseValueFromAFreeLoop(t *testing.T) {
	agent := newAgent(t, "planner", 1, 2, Settings{Alpha: 1, Gamma: 1, Planning: 400})
	lucky := finish
	lucky.Reward = 1
	agent.Learn(&lucky)
	agent.Learn(&stay)
	for range 9 {
		agent.Learn(&finish)
	}
	// Finishing paid 1 once in ten tries. With no leak, staying would still be worth 1.
	if got := agent.Mind().Q.Max(0); math.Abs(got-0.1) > 1e-9 {
		t.Errorf("the state is worth %v, want 0.1", got)
	}
}

func TestThePlannersLeakEndsItsFaithInAFreeLoop(t *testing.T) {
	agent := newAgent(t, "planner", 1, 2, Settings{Alpha: 1, Gamma: 1, Initial: 5, Planning: 400})
	paid := finish
	paid.Reward = 1
	for range 2 * knownAfter {
		agent.Learn(&stay)
		agent.Learn(&paid)
	}
	// With no leak, staying would keep the starting value of 5, and be chosen for ever.
	if action, _ := agent.Act(0); action != finish.Action {
		t.Errorf("it stays, by the values %v", agent.(*planner).upper.Row(0))
	}
}

func TestThePlannerLeaksNothingWhereAMovePaysOrGammaIsBelowOne(t *testing.T) {
	for _, test := range []struct{ gamma, reward, want float64 }{{1, -1, 9}, {0.5, 0, 5}} {
		agent := newAgent(t, "planner", 2, 1, Settings{Alpha: 1, Gamma: test.gamma})
		agent.Learn(&Move{State: 1, Reward: 10, Terminated: true})
		agent.Learn(&Move{State: 0, Next: 1, Reward: test.reward})
		if got := agent.Mind().Q.At(0, 0); got != test.want {
			t.Errorf("%+v: got %v", test, got)
		}
	}
}
