// Package car is Gymnasium's MountainCar-v0, after Moore (1990). The engine is too weak for the
// hill, so the car must first back up the other side.
package car

import (
	"math"

	"github.com/qmaze/qmaze/game/view/sketch"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/learner/mdp"
	"github.com/qmaze/qmaze/levels/own"
)

const (
	wall     = -1.2
	flag     = 0.5
	roadEnd  = 0.6
	topSpeed = 0.07
	engine   = 0.001
	gravity  = 0.0025
	coast    = 1 // the action between left and right
)

// World is the game, and what a bot is told of it.
var World = own.World{
	Name:    "car",
	Title:   "Mountain Car",
	Hint:    "The engine is too weak to climb to the flag. Rock to and fro to gather speed.",
	Actions: []string{"Left", "Coast", "Right"},
	Parts: []own.Part{
		{Name: "position", Low: wall, High: roadEnd, Bins: 12},
		{Name: "speed", Low: -topSpeed, High: topSpeed, Bins: 12},
	},
	Begin:          func(dice *learner.Rand) own.Game { return &car{position: dice.Between(-0.6, -0.4)} },
	MaxSteps:       200,
	StepsPerSecond: 20,
	Idle:           coast,
	Stars:          [3]float64{-199, -140, -110},
	Settings:       map[string]float64{"gamma": 0.99, "epsilon": 0.1, "epsilon_min": 0, "epsilon_decay": 0.01},
	Episodes:       5000,
}

// car is one game.
type car struct{ position, speed float64 }

func (c *car) Observe() []float64 { return []float64{c.position, c.speed} }

// Step costs 1, so the sooner the car is at the flag, the better.
func (c *car) Step(action int) mdp.Result {
	push := float64(action-coast) * engine
	c.speed += push - gravity*math.Cos(3*c.position)
	c.speed = min(max(c.speed, -topSpeed), topSpeed)
	c.position = min(max(c.position+c.speed, wall), roadEnd)
	if c.position == wall && c.speed < 0 {
		c.speed = 0
	}
	return mdp.Result{Reward: -1, Won: c.position >= flag && c.speed >= 0}
}

// View is the hill, and the car on it.
var View = sketch.View{Left: -1.4, Right: 0.75, Bottom: -0.55, Top: 0.65, Scenery: drawHill, Player: drawCar}

const (
	white  = 0xf1f4fb
	black  = 0x1b2135
	red    = 0xff5a4f
	leaves = 0x2c7a55
	grass  = 0x8fd660
	turf   = 0x4fa352
	soil   = 0x6b4a36
	rock   = 0x523829
)

func height(x float64) float64 { return 0.3 * math.Sin(3*x) }

// onRoad returns a pen that stands on the road, and leans as that does.
func onRoad(pen sketch.Pen, x float64) sketch.Pen {
	slope := 0.9 * math.Cos(3*x)
	return pen.At(x, height(x), math.Atan(slope))
}

func drawHill(pen sketch.Pen) {
	for _, x := range []float64{-1.75, -1.58, -1.42, -0.85, -0.72, -0.1, 0.14, 0.7, 0.84} {
		tree := pen.At(x, height(x), 0)
		tree.Box(0, 0, 0.016, 0.1, rock)
		tree.Polygon(leaves, -0.05, 0.045, 0.05, 0.045, 0, 0.16)
		tree.Polygon(leaves, -0.038, 0.105, 0.038, 0.105, 0, 0.21)
	}
	pole := pen.At(flag, height(flag), 0)
	pole.Line(0, 0, 0, 0.24, 0.01, white)
	pole.Polygon(red, 0, 0.24, 0.13, 0.195, 0, 0.15)
	barrier := onRoad(pen, wall).At(-0.115, 0, 0)
	barrier.Box(0, 0.03, 0.036, 0.15, red)
	barrier.Box(0, 0.055, 0.036, 0.034, white)

	pen.Ground(height, grass)
	pen.Ground(func(x float64) float64 { return height(x) - 0.022 }, turf)
	pen.Ground(func(x float64) float64 { return 0.9*height(x) - 0.12 }, soil)
	pen.Ground(func(x float64) float64 { return 0.6*height(x) - 0.34 }, rock)
}

func drawCar(pen sketch.Pen, player sketch.Player) {
	position := player.Parts[0]
	pen = onRoad(pen, position)
	if player.Action >= 0 && player.Action != coast {
		behind := float64(coast - player.Action)
		pen.Polygon(red, 0.09*behind, 0.04, 0.17*behind, 0.056, 0.09*behind, 0.072)
	}
	pen.Head(0, 0.115, 0.105)
	pen.Line(-0.07, 0.056, 0.07, 0.056, 0.052, player.Color)
	for _, x := range []float64{-0.055, 0.055} {
		pen.Disc(x, 0.027, 0.027, black)
		pen.Disc(x, 0.027, 0.011, white)
	}
}
