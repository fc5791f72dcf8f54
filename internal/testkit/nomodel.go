package testkit

import (
	"sync"

	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/learner/mdp"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

// NoModelID is what a level file writes after "world =" to get the world of [NoModel], once
// that has been called.
const NoModelID = "keep-up"

// The actions of [NoModel].
const (
	Wait = iota
	Tap
)

// NoModel returns a level that has no Model, and moves in real time: a ball must be kept between
// the floor and the ceiling for 50 steps. Each step in the air pays 1. Doing nothing loses within
// 20 steps, and tapping only while the ball is falling in the lower half wins.
func NoModel() levels.Level {
	registerKeepUp()
	return Must(levels.FromText(`name = "Keep Up"` + "\n" + `world = "` + NoModelID + `"`))
}

var registerKeepUp = sync.OnceFunc(func() {
	Must(0, levels.Register(func() world.Rules {
		return world.Rules{Mechanics: world.Fixed{Name: NoModelID, Layout: keepUp{}}, SuccessRate: 1, MaxSteps: 2 * stepsToWin}
	}))
})

// Heights run from 0, the floor, to 1, the ceiling. Speeds are in heights a step.
const (
	stepsToWin = 50
	gravity    = 0.01
	// A tap gives a speed from weakestTap to twice that.
	weakestTap  = 0.03
	heightBands = 4
)

// keepUp is the [world.Layout] and the [mdp.Simulator] of that world.
type keepUp struct{}

var keepUpParts = []world.Part{
	{Name: "height", Size: heightBands},
	{Name: "motion", Size: 2, Labels: []string{"falling", "rising"}},
}

func (keepUp) Parts() []world.Part { return keepUpParts }

func (keepUp) Actions() []world.Action {
	return []world.Action{Wait: world.NewAction("Wait", "W"), Tap: world.NewAction("Tap", "T")}
}

func (keepUp) Pace() world.Pace { return world.Pace{StepsPerSecond: 10, Idle: Wait} }

// Begin drops the ball from somewhere in the third band of height.
func (keepUp) Begin(dice *learner.Rand) mdp.Simulation {
	return &Ball{Height: (2 + dice.Float64()) / heightBands, dice: dice}
}

// Ball is an episode of [NoModel]. It holds more than its state tells.
type Ball struct {
	Height float64
	Speed  float64

	steps int
	dice  *learner.Rand
}

// State implements [mdp.Simulation].
func (b *Ball) State() int {
	band := min(max(int(b.Height*heightBands), 0), heightBands-1)
	rising := 0
	if b.Speed > 0 {
		rising = 1
	}
	return world.NumberOf(keepUpParts, band, rising)
}

// Step implements [mdp.Simulation].
func (b *Ball) Step(action int) mdp.Result {
	b.Speed -= gravity
	if action == Tap {
		b.Speed = float64(weakestTap * (1 + b.dice.Float64())) // rounded here, and never fused into the sum below
	}
	b.Height += b.Speed
	b.steps++
	if b.Height <= 0 || b.Height >= 1 {
		return mdp.Result{Terminated: true}
	}
	won := b.steps == stepsToWin
	return mdp.Result{Reward: 1, Terminated: won, Won: won}
}
