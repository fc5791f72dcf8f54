// Package pole is a pole that must be balanced on a cart. It has the physics, the start and the
// endings of Gymnasium's CartPole-v1, after Barto, Sutton & Anderson (1983), and no Model.
//
// Its units are metres, seconds, kilograms and radians, and right is positive.
package pole

import (
	"math"

	"github.com/qmaze/qmaze/internal/portable"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/learner/mdp"
	"github.com/qmaze/qmaze/levels/world"
)

// ID is what a level file writes after "world =" to get this world.
const ID = "pole"

// The actions.
const (
	PushLeft = iota
	PushRight
)

const (
	gravity   = 9.8
	cartMass  = 1.0
	poleMass  = 0.1
	totalMass = cartMass + poleMass
	pushForce = 10.0
	// stepSeconds is the time that passes in the physics at each step.
	stepSeconds = 0.02
	// Each of the four numbers of a Posture starts within this of 0.
	startSpread = 0.05
	// MostLean is the angle past which the pole has fallen: 12°.
	MostLean  = 12 * math.Pi / 180
	stepLimit = 500
)

// NewRules returns the game's first form.
func NewRules() world.Rules {
	mechanics := world.Sensing{Name: ID, Unit: world.Unit{Name: "steps", Phrase: stepsInWords}, Options: options, New: newGame}
	senses := world.Picks{{Name: "angle", Bins: 4}, {Name: "spin", Bins: 4}}
	return world.Rules{Mechanics: mechanics, Senses: senses, SuccessRate: 1, MaxSteps: stepLimit, Endless: true}
}

func stepsInWords(score float64) string {
	if count, isWhole := world.WholeScore(score); isWhole {
		return say.Plural(count, "%d step", "%d steps")
	}
	return say.Text("%s steps", world.ScoreText(score))
}

var options = []world.Option{
	{Name: "track", Title: "Track each side", Default: 2.4, Min: 0.2, Max: 10},
	{Name: "length", Title: "Pole's length", Default: 1, Min: 0.2, Max: 3},
	{Name: "wind", Title: "Strongest wind", Max: pushForce},
	{Name: "gusts", Title: "Strongest gust", Max: 3 * pushForce},
	world.RewardOption("fall", "A fall pays", -1),
	world.RewardOption("step", "Any other move pays", 0),
}

// game is the [world.Game], in one of its forms.
type game struct {
	track, length, wind, gusts float64
	fallReward, stepReward     float64
}

func newGame(o world.Options) world.Game {
	return &game{
		track:      o["track"],
		length:     o["length"],
		wind:       o["wind"],
		gusts:      o["gusts"],
		fallReward: o["fall"],
		stepReward: o["step"],
	}
}

var actions = []world.Action{PushLeft: world.NewAction("Push left", "←"), PushRight: world.NewAction("Push right", "→")}

func (*game) Actions() []world.Action { return actions }

// Pace is slow motion, at a fifth of the physics' own speed. A person needs time to react, and a
// short tap is then one push.
func (*game) Pace() world.Pace {
	return world.Pace{StepsPerSecond: 0.2 / stepSeconds, Holds: true, StarScores: [3]float64{75, 200, stepLimit}}
}

// The senses, in the order of their list. The last is there only if a wind blows.
const (
	SensePosition = iota
	SenseSpeed
	SenseAngle
	SenseSpin
	SenseWind
)

func (g *game) Senses() []world.Sense {
	senses := []world.Sense{
		SensePosition: {
			Name: "position", Title: "Position", Low: -g.track, High: g.track, Bins: 4,
			About: "Where the cart is on the track.",
		},
		SenseSpeed: {
			Name: "speed", Title: "Speed", Low: -1.5, High: 1.5, Bins: 4, IsMotion: true,
			About: "How fast the cart is rolling, and which way.",
		},
		SenseAngle: {
			Name: "angle", Title: "Angle", Low: -0.21, High: 0.21, Bins: 4,
			About: "How far the pole leans, and which way.",
		},
		SenseSpin: {
			Name: "spin", Title: "Spin", Low: -1.5, High: 1.5, Bins: 4, IsMotion: true,
			About: "How fast the pole is tipping, and which way.",
		},
	}
	if g.wind == 0 {
		return senses
	}
	return append(senses, world.Sense{
		Name: "wind", Title: "Wind", Low: -g.wind, High: g.wind, Bins: 2, IsMotion: true,
		About: "How hard the wind pushes the cart in this game, and which way.",
	})
}

// Posture is where the cart and the pole are, and how they are moving.
type Posture struct {
	Position, Speed float64
	// Angle is from upright, and Spin is how fast that changes.
	Angle, Spin float64
}

// Episode is one game. Its exported fields are for reading only.
type Episode struct {
	Posture
	// Track is how far the cart may go each way, and Length is the whole pole's.
	Track, Length float64
	// Wind is a force on the cart that lasts the whole game. Gust is a further one, of the latest step.
	Wind, Gust float64
	Steps      int
	// Fallen is whether the pole has fallen or the cart has left the track.
	Fallen bool
	// Pushed is the latest action, and Before the posture that it was taken in.
	Pushed int
	Before Posture

	game *game
	dice *learner.Rand
}

func (g *game) Begin(dice *learner.Rand) world.Episode {
	e := &Episode{Track: g.track, Length: g.length, game: g, dice: dice}
	e.Position = dice.Between(-startSpread, startSpread)
	e.Speed = dice.Between(-startSpread, startSpread)
	e.Angle = dice.Between(-startSpread, startSpread)
	e.Spin = dice.Between(-startSpread, startSpread)
	e.Wind = dice.Between(-g.wind, g.wind)
	e.Before = e.Posture
	return e
}

// Step implements [world.Episode].
func (e *Episode) Step(action int) mdp.Result {
	push := pushForce
	if action == PushLeft {
		push = -pushForce
	}
	e.Gust = e.dice.Between(-e.game.gusts, e.game.gusts)
	e.Pushed = action
	e.Before = e.Posture
	e.Posture = e.after(push+e.Wind+e.Gust, e.Length)
	e.Steps++

	e.Fallen = math.Abs(e.Position) > e.Track || math.Abs(e.Angle) > MostLean
	if e.Fallen {
		return mdp.Result{Reward: e.game.fallReward, Terminated: true}
	}
	return mdp.Result{Reward: e.game.stepReward}
}

// after returns the posture one step later, by Euler's method, under a force on the cart. The
// equations are those of Florian (2007), with no friction. The float64() round each product
// makes every processor round it the same way.
func (p Posture) after(force, length float64) Posture {
	sin, cos := portable.SinCos(p.Angle)
	halfLength := length / 2 // from the hinge to the pole's centre of mass
	moment := poleMass * halfLength

	shove := (force + float64(moment*p.Spin*p.Spin*sin)) / totalMass
	inertia := halfLength * (4.0/3 - poleMass*cos*cos/totalMass)
	spinChange := (float64(gravity*sin) - float64(cos*shove)) / inertia
	speedChange := shove - moment*spinChange*cos/totalMass

	return Posture{
		Position: p.Position + float64(stepSeconds*p.Speed),
		Speed:    p.Speed + float64(stepSeconds*speedChange),
		Angle:    p.Angle + float64(stepSeconds*p.Spin),
		Spin:     p.Spin + float64(stepSeconds*spinChange),
	}
}

// Read implements [world.Episode].
func (e *Episode) Read(sense int) float64 {
	switch sense {
	case SensePosition:
		return e.Position
	case SenseSpeed:
		return e.Speed
	case SenseAngle:
		return e.Angle
	case SenseSpin:
		return e.Spin
	default:
		return e.Wind
	}
}

// Score implements [world.Episode]. As in Gymnasium, the step that ends the game counts too.
func (e *Episode) Score() float64 { return float64(e.Steps) }

// Steer implements [world.Steered]. The cart must be pushed at every step, so with nothing
// pressed it is pushed each way in turn, which comes to no push at all.
func (e *Episode) Steer(direction int) (action int, ok bool) {
	switch {
	case direction == world.Left:
		return PushLeft, true
	case direction == world.Right:
		return PushRight, true
	case e.Pushed == PushLeft:
		return PushRight, true
	default:
		return PushLeft, true
	}
}
