// Package flap is a bird that must flap through the gaps in a row of walls. It has no Model.
//
// Heights run from 0, the ground, to 1, the top of the sky. Speeds are in heights a step.
package flap

import (
	"math"

	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/learner/mdp"
	"github.com/qmaze/qmaze/levels/world"
)

// ID is what a level file writes after "world =" to get this world.
const ID = "flap"

// The actions.
const (
	Glide = iota
	Flap
)

const (
	startHeight = 0.5
	flapClimb   = 0.035
	gravity     = 0.009
	fastestFall = -0.06

	// StepsPerWall is how long it takes from the far side of one wall to that of the next.
	StepsPerWall = 25
	// WallSteps is how many of those are inside the wall.
	WallSteps = 5
	// The middle of a gap is drawn evenly between these heights.
	lowestGap, highestGap = 0.3, 0.7
	// mostGaps cut a game short.
	mostGaps = 200
)

// NewRules returns the game's first form.
func NewRules() world.Rules {
	mechanics := world.Sensing{Name: ID, Unit: world.Unit{Name: "gaps", Phrase: gapsInWords}, Options: options, New: newGame}
	senses := world.Picks{{Name: "offset", Bins: 16}, {Name: "climb", Bins: 4}}
	return world.Rules{Mechanics: mechanics, Senses: senses, SuccessRate: 1, MaxSteps: mostGaps * StepsPerWall, Endless: true}
}

func gapsInWords(score float64) string {
	if count, isWhole := world.WholeScore(score); isWhole {
		return say.Plural(count, "%d gap", "%d gaps")
	}
	return say.Text("%s gaps", world.ScoreText(score))
}

var options = []world.Option{
	{Name: "clearance", Title: "Room above and below", Default: 0.12, Min: 0.03, Max: 0.3},
	{Name: "wind", Title: "Strongest wind", Max: 0.03},
	{Name: "gusts", Title: "Strongest gust", Max: 0.1},
	world.RewardOption("gap", "A gap pays", 1),
	world.RewardOption("crash", "A crash pays", -1),
	world.RewardOption("step", "Any other move pays", 0),
}

// game is the [world.Game], in one of its forms.
type game struct {
	clearance, wind, gusts             float64
	gapReward, crashReward, stepReward float64
}

func newGame(o world.Options) world.Game {
	return &game{
		clearance:   o["clearance"],
		wind:        o["wind"],
		gusts:       o["gusts"],
		gapReward:   o["gap"],
		crashReward: o["crash"],
		stepReward:  o["step"],
	}
}

var actions = []world.Action{Glide: world.NewAction("Glide", "G"), Flap: world.NewAction("Flap", "F")}

func (*game) Actions() []world.Action { return actions }

func (*game) Pace() world.Pace {
	return world.Pace{StepsPerSecond: 15, Idle: Glide, StarScores: [3]float64{3, 10, 25}}
}

// The senses, in the order of their list. The last is there only if a wind blows.
const (
	SenseHeight = iota
	SenseGap
	SenseOffset
	SenseDistance
	SenseClimb
	SenseWind
)

func (g *game) Senses() []world.Sense {
	senses := []world.Sense{
		SenseHeight: {
			Name: "height", Title: "Height", High: 1, Bins: 8,
			About: "How high it is above the ground.",
		},
		SenseGap: {
			Name: "gap", Title: "Gap's height", Low: lowestGap, High: highestGap, Bins: 4,
			About: "How high the next gap is above the ground.",
		},
		SenseOffset: {
			Name: "offset", Title: "Offset", Low: -0.4, High: 0.4, Bins: 8,
			About: "How far it is above the middle of the next gap, or below it.",
		},
		SenseDistance: {
			Name: "distance", Title: "Distance", High: 1, Bins: 4,
			About: "How far it has to go to be through the next wall.",
		},
		SenseClimb: {
			Name: "climb", Title: "Climb", Low: fastestFall, High: 0.04, Bins: 4, IsMotion: true,
			About: "How fast it is rising or falling.",
		},
	}
	if g.wind == 0 {
		return senses
	}
	return append(senses, world.Sense{
		Name: "wind", Title: "Wind", Low: -g.wind, High: g.wind, Bins: 4, IsMotion: true,
		About: "How hard the air is carrying it up or down, on the way to this wall.",
	})
}

// Wall is one wall, and the air before it.
type Wall struct {
	// Gap is the height of the middle of its gap.
	Gap float64
	// Wind is what the air adds to the bird's height at each step.
	Wind float64
}

// WallsAhead is how many walls are known before the bird gets to them, so that they can be drawn.
const WallsAhead = 4

// PastSteps is how many steps back a flight can be drawn.
const PastSteps = 16

// Episode is one flight. Its exported fields are for reading only. The walls and the gusts do not
// depend on the actions, so birds with the same dice fly the same course.
type Episode struct {
	Height, Climb float64
	// Clearance is how far from the middle of a gap the bird may be.
	Clearance float64
	// Walls has the next wall first. Behind is the one that was passed last, if Gaps is above 0.
	Walls  [WallsAhead]Wall
	Behind Wall
	// StepsLeft is how many it takes to be through the next wall.
	StepsLeft int
	// Gaps counts those that it is through.
	Gaps    int
	Crashed bool
	// Gust is what blew in the latest step, and past has the heights before the latest steps. They
	// are only for drawing it.
	Gust float64
	past [PastSteps]float64

	game *game
	dice *learner.Rand
}

func (g *game) Begin(dice *learner.Rand) world.Episode {
	e := &Episode{Height: startHeight, Clearance: g.clearance, StepsLeft: StepsPerWall, game: g, dice: dice}
	for i := range e.Walls {
		e.Walls[i] = e.newWall()
	}
	return e
}

func (e *Episode) newWall() Wall {
	gap := e.dice.Between(lowestGap, highestGap)
	wind := e.dice.Between(-e.game.wind, e.game.wind)
	return Wall{Gap: gap, Wind: wind}
}

// Step implements [world.Episode].
func (e *Episode) Step(action int) mdp.Result {
	if action == Flap {
		e.Climb = flapClimb
	} else {
		e.Climb = max(e.Climb-gravity, fastestFall)
	}
	e.Gust = e.dice.Between(-e.game.gusts, e.game.gusts)
	e.past[uint(e.Steps())%PastSteps] = e.Height
	e.Height += e.Climb + e.Walls[0].Wind + e.Gust
	e.StepsLeft--

	hitsWall := e.StepsLeft < WallSteps && math.Abs(e.Offset()) > e.Clearance
	if hitsWall || e.Height < 0 || e.Height > 1 {
		e.Crashed = true
		return mdp.Result{Reward: e.game.crashReward, Terminated: true}
	}
	if e.StepsLeft > 0 {
		return mdp.Result{Reward: e.game.stepReward}
	}
	e.passWall()
	return mdp.Result{Reward: e.game.gapReward}
}

func (e *Episode) passWall() {
	e.Gaps++
	e.StepsLeft = StepsPerWall
	e.Behind = e.Walls[0]
	copy(e.Walls[:], e.Walls[1:])
	e.Walls[WallsAhead-1] = e.newWall()
}

// Steps counts those that it has made.
func (e *Episode) Steps() int { return (e.Gaps+1)*StepsPerWall - e.StepsLeft }

// HeightAfter returns the height after a number of steps. It knows only the latest PastSteps, and
// for any other gives the nearest of those.
func (e *Episode) HeightAfter(steps int) float64 {
	steps = max(steps, e.Steps()-PastSteps, 0)
	if steps >= e.Steps() {
		return e.Height
	}
	return e.past[steps%PastSteps]
}

// Offset returns how far the bird is above the middle of the next gap.
func (e *Episode) Offset() float64 { return e.Height - e.Walls[0].Gap }

// Read implements [world.Episode].
func (e *Episode) Read(sense int) float64 {
	switch sense {
	case SenseHeight:
		return e.Height
	case SenseGap:
		return e.Walls[0].Gap
	case SenseOffset:
		return e.Offset()
	case SenseDistance:
		return float64(e.StepsLeft) / StepsPerWall
	case SenseClimb:
		return e.Climb
	default:
		return e.Walls[0].Wind
	}
}

// Score implements [world.Episode].
func (e *Episode) Score() float64 { return float64(e.Gaps) }

// Steer implements [world.Steered]. Any press is a flap.
func (*Episode) Steer(direction int) (action int, ok bool) {
	if direction == world.Nowhere {
		return Glide, true
	}
	return Flap, true
}
