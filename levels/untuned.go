package levels

import (
	"github.com/qmaze/qmaze/game/world"
	"github.com/qmaze/qmaze/learner"
)

// Untuned is the plan for a level that has no recipe. It looks at the level's
// size and rewards, and never at its map, its ice or its solution.
func Untuned(rules world.Rules, gamma float64) Plan {
	return Plan{Agent: "q", Settings: learner.Settings{
		Alpha: 1, AlphaHold: 20, Gamma: gamma,
		Epsilon: 0.05, EpsilonMin: 0.05, EpsilonDecay: 0.001,
		Initial: optimism(rules, gamma),
		Lambda:  0.8, Planning: 5,
	}}
}

// FarSightedGamma is a discount whose horizon covers the level.
func FarSightedGamma(rules world.Rules) float64 {
	if rules.Rewards.Step < 0 {
		return 1
	}
	return 0.995
}

// optimism is a value that no move can beat.
func optimism(rules world.Rules, gamma float64) float64 {
	r := rules.Rewards
	horizon := float64(rules.StepLimit())
	if gamma < 1 {
		horizon = min(1/(1-gamma), world.MaxStepLimit)
	}
	return max(r.Goal, r.Hole, 0) + float64(max(r.Step, r.Cliff, 0)*horizon)
}
