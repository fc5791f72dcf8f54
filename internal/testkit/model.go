package testkit

import (
	"slices"

	"pgregory.net/rapid"

	"github.com/qmaze/qmaze/learner/mdp"
)

// Model is an [mdp.Model] that is written out as lists.
type Model struct {
	// StartStates lists the states in which an episode may start.
	StartStates []int
	// Chances has the chance of each of those.
	Chances []float64
	// P lists the outcomes by state and action, as the Python library Gymnasium does. An illegal
	// action has none.
	P [][][]mdp.Outcome
}

// Size implements [mdp.Model].
func (m *Model) Size() (states, actions int) { return len(m.P), len(m.P[0]) }

// Starts implements [mdp.Model].
func (m *Model) Starts() []int { return m.StartStates }

// StartChances implements [mdp.Weighted].
func (m *Model) StartChances() []float64 { return m.Chances }

// AppendOutcomes implements [mdp.Model].
func (m *Model) AppendOutcomes(to []mdp.Outcome, state, action int) []mdp.Outcome {
	return append(to, m.P[state][action]...)
}

// AnyModel generates, for a property test, a small random model with all that a grid lacks:
// weighted starts, illegal actions, long lists of outcomes, noisy rewards and a shared
// [mdp.Lottery], which is a random choice of next state that several outcomes use.
func AnyModel(t *rapid.T) *Model {
	states := rapid.IntRange(1, 6).Draw(t, "states")
	actions := rapid.IntRange(1, 4).Draw(t, "actions")
	model := &Model{P: make([][][]mdp.Outcome, states)}
	model.StartStates = rapid.SliceOfNDistinct(rapid.IntRange(0, states-1), 1, states, rapid.ID).Draw(t, "starts")
	model.Chances = anyChances(t, len(model.StartStates))
	lottery := mdp.NewLottery(model.StartStates, anyChances(t, len(model.StartStates)))

	for state := range states {
		model.P[state] = make([][]mdp.Outcome, actions)
		isStart := slices.Contains(model.StartStates, state)
		if !isStart && rapid.IntRange(0, 4).Draw(t, "game over") == 0 {
			continue // no action is legal here, though a move that leads here may not say so
		}
		surelyLegal := rapid.IntRange(0, actions-1).Draw(t, "a legal action")
		for action := range actions {
			count := rapid.IntRange(0, 6).Draw(t, "outcomes")
			if action == surelyLegal {
				count = max(1, count)
			}
			for _, chance := range anyChances(t, count) {
				outcome := anyOutcome(t, states, lottery)
				outcome.Chance = chance
				model.P[state][action] = append(model.P[state][action], outcome)
			}
		}
	}
	return model
}

// anyChances draws so many chances that add up to 1.
func anyChances(t *rapid.T, count int) []float64 {
	weights := rapid.SliceOfN(rapid.Float64Range(0.1, 1), count, count).Draw(t, "weights")
	sum := 0.0
	for _, weight := range weights {
		sum += weight
	}
	for i := range weights {
		weights[i] /= sum
	}
	return weights
}

// anyOutcome draws an outcome, all but its chance. Of seven kinds three are plain, two end
// the episode, one draws its next state from the lottery, and one has a noisy reward.
func anyOutcome(t *rapid.T, states int, lottery *mdp.Lottery) mdp.Outcome {
	next := rapid.IntRange(0, states-1).Draw(t, "next")
	tenths := rapid.IntRange(-20, 20).Draw(t, "reward")
	outcome := mdp.Outcome{Next: next, Reward: float64(tenths) / 10}
	switch rapid.IntRange(0, 6).Draw(t, "kind") {
	case 3, 4:
		outcome.Terminated = true
		outcome.Won = outcome.Reward > 0
	case 5:
		outcome.Among = lottery
	case 6:
		outcome.Noise = 0.5
	}
	return outcome
}
