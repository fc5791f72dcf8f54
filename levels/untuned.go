package levels

import (
	"math"

	"github.com/qmaze/qmaze/game/world"
	"github.com/qmaze/qmaze/learner"
)

// Untuned is the plan for a level that has no recipe. It looks at the level's
// size and rewards, and never at its paths, its ice or its solution.
//
// Optimism does the exploring: every move starts out looking as good as a move
// can be, so the bot is drawn to whatever it has not tried. Random moves only
// give an unlucky move a second chance, and on a long walk they must be rare,
// or one of them ends every game early.
func Untuned(rules world.Rules, gamma float64) Plan {
	epsilon := max(0.005, min(0.1, math.Round(400/math.Sqrt(float64(len(rules.Tiles))))/1000))
	return Plan{Agent: "q", Practice: 16, Settings: learner.Settings{
		Alpha: 1, AlphaHold: 3, Gamma: gamma,
		Epsilon: epsilon, EpsilonMin: epsilon, EpsilonDecay: 0.001,
		Initial: optimism(rules, gamma),
		Lambda:  0.8, Planning: 20,
	}}
}

// FarSightedGamma is a discount whose horizon covers the level. Where moves
// cost, the cost already hurries the bot, and a discount would only distort it.
func FarSightedGamma(rules world.Rules) float64 {
	switch r := rules.Rewards; {
	case r.Step < 0 && (rules.Windy() || r.Cliff > 0):
		return 0.9999 // wind can trap a player, and a cliff can pay, without limit
	case r.Step < 0:
		return 1
	case len(rules.Tiles) <= 100:
		return 0.995
	default:
		return 0.997
	}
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
