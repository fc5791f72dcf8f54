// Package crawler is a robot that drags itself along by one arm, after that of Berkeley's
// CS188. If it senses both of its joints, it has a Model. Its lengths are in metres.
package crawler

import (
	"math"

	"github.com/qmaze/qmaze/internal/portable"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/learner/mdp"
	"github.com/qmaze/qmaze/levels/world"
)

// ID is what a level file writes after "world =" to get this world.
const ID = "crawler"

// The actions. Each turns one joint by one stop, or does nothing if that is at its last.
const (
	Raise = iota
	Lower
	Reach
	Pull
)

// The robot's build.
const (
	ShoulderHeight = 0.5
	UpperArm       = 0.6
	Forearm        = 0.5
	// Stops is how many positions each joint has.
	Stops = 7

	degree = math.Pi / 180
	// The upper arm begins so far above level, and each stop lowers it.
	highestShoulder, shoulderStop = 45 * degree, 15 * degree
	// The forearm begins in line with it, and each stop bends it down.
	elbowStop = 25 * degree

	stepLimit = 200
)

// NewRules returns the game's first form.
func NewRules() world.Rules {
	unit := world.Unit{Name: "metres", Phrase: metresInWords}
	mechanics := world.Sensing{Name: ID, Unit: unit, Options: options, New: newGame}
	senses := world.Picks{{Name: "shoulder"}, {Name: "elbow"}}
	return world.Rules{Mechanics: mechanics, Senses: senses, SuccessRate: 1, MaxSteps: stepLimit, Endless: true}
}

func metresInWords(score float64) string { return say.Text("%s m", world.ScoreText(score)) }

var options = []world.Option{
	{Name: "slide", Title: "Slide back a move", Max: 0.1},
	world.RewardOption("metre", "A metre pays", 1),
	world.RewardOption("step", "Every move pays", 0),
}

// Joints are the stops that the two joints are at.
type Joints struct{ Shoulder, Elbow int }

// After returns the joints once an action has been taken.
func (j Joints) After(action int) Joints {
	switch action {
	case Raise:
		j.Shoulder = max(j.Shoulder-1, 0)
	case Lower:
		j.Shoulder = min(j.Shoulder+1, Stops-1)
	case Reach:
		j.Elbow = max(j.Elbow-1, 0)
	case Pull:
		j.Elbow = min(j.Elbow+1, Stops-1)
	}
	return j
}

// Point is a place on the arm: how far in front of the shoulder, and how high above the ground.
type Point struct{ Ahead, Height float64 }

// Arm returns where the elbow and the tip are. The joints may be between their stops, for drawing.
func Arm(shoulderAt, elbowAt float64) (elbow, tip Point) {
	upperAngle := highestShoulder - float64(shoulderStop*shoulderAt)
	foreAngle := upperAngle - float64(elbowStop*elbowAt)
	elbow = Point{Height: ShoulderHeight}.along(upperAngle, UpperArm)
	tip = elbow.along(foreAngle, Forearm)
	return elbow, tip
}

// along returns the far end of a limb, whose angle is above level.
func (p Point) along(angle, length float64) Point {
	sin, cos := portable.SinCos(angle)
	return Point{Ahead: p.Ahead + float64(length*cos), Height: p.Height + float64(length*sin)}
}

// travel returns how far the robot goes as its joints move: the distance that the tip goes back,
// times the share of its straight path that lies at or under the ground.
func travel(from, to Joints) float64 {
	_, start := Arm(float64(from.Shoulder), float64(from.Elbow))
	_, end := Arm(float64(to.Shoulder), float64(to.Elbow))
	back := start.Ahead - end.Ahead
	lowest := min(start.Height, end.Height)
	highest := max(start.Height, end.Height)
	switch {
	case highest <= 0:
		return back
	case lowest > 0:
		return 0
	default:
		return back * -lowest / (highest - lowest)
	}
}

// travels has the travel of every action from every pair of stops, worked out once.
var travels = func() (table [Stops][Stops][Pull + 1]float64) {
	for shoulder := range Stops {
		for elbow := range Stops {
			from := Joints{Shoulder: shoulder, Elbow: elbow}
			for action := range actions {
				table[shoulder][elbow][action] = travel(from, from.After(action))
			}
		}
	}
	return table
}()

// game is the [world.Game], in one of its forms.
type game struct {
	// slide is the distance that it loses at every step, as on a slope.
	slide                   float64
	metreReward, stepReward float64
}

func newGame(o world.Options) world.Game {
	return game{slide: o["slide"], metreReward: o["metre"], stepReward: o["step"]}
}

// gain returns the distance that an action gains.
func (g game) gain(from Joints, action int) float64 {
	return travels[from.Shoulder][from.Elbow][action] - g.slide
}

// reward returns what an action pays.
func (g game) reward(from Joints, action int) float64 {
	return float64(g.metreReward*g.gain(from, action)) + g.stepReward
}

var actions = []world.Action{
	Raise: world.NewAction("Raise", "↑"),
	Lower: world.NewAction("Lower", "↓"),
	Reach: world.NewAction("Reach", "→"),
	Pull:  world.NewAction("Pull", "←"),
}

func (game) Actions() []world.Action { return actions }

// Pace is slow enough for an ordinary press of a key to turn a joint by only one stop.
func (game) Pace() world.Pace {
	return world.Pace{StepsPerSecond: 6, Holds: true, StarScores: [3]float64{3, 8, 12}}
}

// The senses, in the order of their list.
const (
	SenseShoulder = iota
	SenseElbow
)

var senses = []world.Sense{
	SenseShoulder: {Name: "shoulder", Title: "Shoulder", Size: Stops, About: "How far its upper arm is lowered."},
	SenseElbow:    {Name: "elbow", Title: "Elbow", Size: Stops, About: "How far its forearm is bent."},
}

func (game) Senses() []world.Sense { return senses }

func (g game) Begin(*learner.Rand) world.Episode { return &Episode{game: g} }

// Episode is one crawl. Its exported fields are for reading only.
type Episode struct {
	Joints
	Distance float64
	Steps    int
	// JointsBefore and DistanceBefore are from before the latest step. They are only for drawing it.
	JointsBefore   Joints
	DistanceBefore float64

	game game
}

// Step implements [world.Episode].
func (e *Episode) Step(action int) mdp.Result {
	e.JointsBefore = e.Joints
	e.DistanceBefore = e.Distance
	reward := e.game.reward(e.Joints, action)
	e.Distance += e.game.gain(e.Joints, action)
	e.Joints = e.After(action)
	e.Steps++
	return mdp.Result{Reward: reward}
}

// Read implements [world.Episode].
func (e *Episode) Read(sense int) float64 {
	if sense == SenseShoulder {
		return float64(e.Shoulder)
	}
	return float64(e.Elbow)
}

// Score implements [world.Episode].
func (e *Episode) Score() float64 { return e.Distance }

// actionTowards has the action that moves the tip in each direction.
var actionTowards = [world.Directions]int{world.Up: Raise, world.Down: Lower, world.Right: Reach, world.Left: Pull}

// Steer implements [world.Steered]. The robot waits for a person, who then loses no step by holding
// a joint against its last stop.
func (e *Episode) Steer(direction int) (action int, ok bool) {
	if direction == world.Nowhere {
		return 0, false
	}
	action = actionTowards[direction]
	return action, e.After(action) != e.Joints
}
