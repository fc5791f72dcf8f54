package mdp_test

import (
	"math"
	"testing"

	"gonum.org/v1/gonum/stat"
	"pgregory.net/rapid"

	"github.com/qmaze/qmaze/internal/property"
	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/learner/mdp"
)

func TestGamesSampleTheChancesThatTheTableStates(t *testing.T) {
	const draws = 4000
	property.Check(t, func(t *rapid.T) {
		table := mdp.Tabulate(testkit.AnyModel(t))
		states, actions := table.Size()
		game := mdp.NewGame(table, 10, learner.NewRand(1, 1))
		near := func(what string, got, want []float64) {
			for state, chance := range want {
				if math.Abs(got[state]-chance) > 5*math.Sqrt(chance*max(0, 1-chance)/draws)+1e-9 {
					t.Fatalf("%s: drew %v, want %v", what, got, want)
				}
			}
		}
		got, want := make([]float64, states), make([]float64, states)
		for range draws {
			got[game.Reset()] += 1.0 / draws
		}
		for i, start := range table.Starts() {
			want[start] += table.StartChances()[i]
		}
		near("starts", got, want)

		state := table.Starts()[0]
		for action := range actions {
			got, want = make([]float64, states), make([]float64, states)
			for _, o := range table.AppendOutcomes(nil, state, action) {
				want[o.Next] += o.Chance
			}
			for i := 0; i < draws && table.Legal(state, action); i++ {
				game.State = state
				got[game.Step(action).Next] += 1.0 / draws
			}
			near("a move", got, want)
		}
	})
}

func TestNoiseIsNormal(t *testing.T) {
	arm := &testkit.Model{StartStates: []int{0}, Chances: []float64{1}, P: [][][]mdp.Outcome{{{{Chance: 1, Reward: 3, Noise: 2}}}}}
	game, rewards, sum := mdp.NewGame(arm, 1e6, learner.NewRand(1, 1)), make([]float64, 100_000), 0.0
	for i := range rewards {
		rewards[i] = game.Step(0).Reward
		sum += rewards[i]
	}
	mean, deviation := stat.MeanStdDev(rewards, nil)
	if tails := stat.ExKurtosis(rewards, nil); math.Abs(mean-3) > 0.03 || math.Abs(deviation-2) > 0.02 || math.Abs(tails) > 0.06 || math.Abs(game.Return-sum) > 1e-6 {
		t.Errorf("mean %v, deviation %v, excess kurtosis %v, return %v of %v", mean, deviation, tails, game.Return, sum)
	}
}
