package testkit

import (
	"pgregory.net/rapid"

	"github.com/qmaze/qmaze/learner/mdp"
)

// Model is a game given as lists.
type Model struct {
	Begin   []int
	Chances []float64
	P       [][][]mdp.Outcome
}

// Size implements [mdp.Model].
func (m *Model) Size() (states, actions int) { return len(m.P), len(m.P[0]) }

// Starts implements [mdp.Model].
func (m *Model) Starts() []int { return m.Begin }

// StartChances implements [mdp.Weighted].
func (m *Model) StartChances() []float64 { return m.Chances }

// AppendOutcomes implements [mdp.Model].
func (m *Model) AppendOutcomes(to []mdp.Outcome, state, action int) []mdp.Outcome {
	return append(to, m.P[state][action]...)
}

// AnyModel draws a small game that is no grid: with weighted starts, actions that
// are not legal, long lists of outcomes, noise and a shared lottery.
func AnyModel(t *rapid.T) *Model {
	states, actions := rapid.IntRange(1, 6).Draw(t, "states"), rapid.IntRange(1, 4).Draw(t, "actions")
	state := rapid.IntRange(0, states-1)
	shares := func(n int) []float64 {
		weights, sum := rapid.SliceOfN(rapid.Float64Range(0.1, 1), n, n).Draw(t, "weights"), 0.0
		for _, weight := range weights {
			sum += weight
		}
		for i := range weights {
			weights[i] /= sum
		}
		return weights
	}
	m := &Model{Begin: rapid.SliceOfNDistinct(state, 1, states, rapid.ID).Draw(t, "starts"), P: make([][][]mdp.Outcome, states)}
	m.Chances = shares(len(m.Begin))
	lottery := mdp.NewLottery(m.Begin, shares(len(m.Begin)))
	for s := range m.P {
		m.P[s] = make([][]mdp.Outcome, actions)
		legal := rapid.IntRange(0, actions-1).Draw(t, "a legal action")
		for a := range m.P[s] {
			count := rapid.IntRange(0, 6).Draw(t, "outcomes")
			if a == legal {
				count = max(1, count)
			}
			for _, chance := range shares(count) {
				o := mdp.Outcome{Chance: chance, Next: state.Draw(t, "next"), Reward: float64(rapid.IntRange(-20, 20).Draw(t, "reward")) / 10}
				switch rapid.IntRange(0, 6).Draw(t, "kind") {
				case 3, 4:
					o.Terminated, o.Won = true, o.Reward > 0
				case 5:
					o.Among = lottery
				case 6:
					o.Noise = 0.5
				}
				m.P[s][a] = append(m.P[s][a], o)
			}
		}
	}
	return m
}
