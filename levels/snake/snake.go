// Package snake is the game of Snake: eat apples, grow, and run into nothing. It has no Model.
// snake.go has the rules, and senses.go what a bot may be told.
package snake

import (
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/learner/mdp"
	"github.com/qmaze/qmaze/levels/world"
)

// ID is what a level file writes after "world =" to get this world.
const ID = "snake"

// The actions, as the snake sees them.
const (
	TurnLeft = iota
	GoOn
	TurnRight
)

const (
	firstLength = 3
	// Patience is how many steps with no apple cut a game short.
	Patience = 200
	// stepLimit is more than it takes to fill the first form's field, with all that patience.
	stepLimit = 20_000
)

// NewRules returns the game's first form.
func NewRules() world.Rules {
	mechanics := world.Sensing{Name: ID, Unit: world.Unit{Name: "apples", Phrase: applesInWords}, Options: options, New: newGame}
	senses := world.Picks{{Name: "ahead"}, {Name: "sides"}, {Name: "smell"}}
	return world.Rules{Mechanics: mechanics, Senses: senses, SuccessRate: 1, MaxSteps: stepLimit, Endless: true}
}

func applesInWords(score float64) string {
	if count, isWhole := world.WholeScore(score); isWhole {
		return say.Plural(count, "%d apple", "%d apples")
	}
	return say.Text("%s apples", world.ScoreText(score))
}

var options = []world.Option{
	{Name: "size", Title: "Cells a side", Default: 10, Min: 6, Max: 16, Whole: true},
	{Name: "rocks", Title: "Rocks", Max: 20, Whole: true},
	{Name: "growth", Title: "Growth an apple", Default: 1, Max: 10, Whole: true},
	world.RewardOption("apple", "An apple pays", 1),
	world.RewardOption("crash", "A crash pays", -1),
	world.RewardOption("step", "Any other move pays", 0),
}

// game is the [world.Game], in one of its forms.
type game struct {
	size, rocks, growth                  int
	appleReward, crashReward, stepReward float64
}

func newGame(o world.Options) world.Game {
	return &game{
		size:        int(o["size"]),
		rocks:       int(o["rocks"]),
		growth:      int(o["growth"]),
		appleReward: o["apple"],
		crashReward: o["crash"],
		stepReward:  o["step"],
	}
}

var actions = []world.Action{
	TurnLeft:  world.NewAction("Turn left", "L"),
	GoOn:      world.NewAction("Go on", "G"),
	TurnRight: world.NewAction("Turn right", "R"),
}

func (*game) Actions() []world.Action { return actions }

func (*game) Pace() world.Pace {
	return world.Pace{StepsPerSecond: 6, Idle: GoOn, StarScores: [3]float64{5, 12, 20}}
}

// Cell is a place on the field, or just outside it. Row 0 is the top.
type Cell struct{ Row, Col int }

// Towards returns the next cell in a direction.
func (c Cell) Towards(direction int) Cell {
	rows, cols := world.Offset(direction)
	return Cell{Row: c.Row + rows, Col: c.Col + cols}
}

// Episode is one game. Its exported fields are for reading only.
type Episode struct {
	// Size is the cells on a side of the field.
	Size int
	// Body runs from the tail to the head.
	Body []Cell
	// Heading is the direction that the head faces. After a crash it faces what it ran into.
	Heading int
	Apple   Cell
	Rocks   []Cell
	// Apples counts those eaten, and Hunger the steps since the last.
	Apples, Hunger int
	Crashed        bool
	// Vacated is where the tail was before the latest step, and Ate whether that step ate an
	// apple. They are only for drawing it.
	Vacated Cell
	Ate     bool

	game *game
	dice *learner.Rand
	// taken says of each cell whether the body or a rock is on it.
	taken []bool
	// growing is how many more steps the tail stays where it is.
	growing int
	search  search
}

// Begin lays the snake in the middle row, facing right, with its rocks on the other rows.
func (g *game) Begin(dice *learner.Rand) world.Episode {
	e := &Episode{Size: g.size, Heading: world.Right, game: g, dice: dice, taken: make([]bool, g.size*g.size)}
	middle := g.size / 2
	for col := middle - firstLength; col < middle; col++ {
		e.advanceTo(Cell{Row: middle, Col: col})
	}
	e.Vacated = e.Tail()
	for len(e.Rocks) < g.rocks {
		rock := e.freeCell()
		if rock.Row != middle {
			e.taken[e.index(rock)] = true
			e.Rocks = append(e.Rocks, rock)
		}
	}
	e.Apple = e.freeCell()
	return e
}

// Head returns the cell that the head is on.
func (e *Episode) Head() Cell { return e.Body[len(e.Body)-1] }

// Tail returns the cell that the tip of the tail is on.
func (e *Episode) Tail() Cell { return e.Body[0] }

// Score implements [world.Episode].
func (e *Episode) Score() float64 { return float64(e.Apples) }

// Step implements [world.Episode].
func (e *Episode) Step(action int) mdp.Result {
	e.Heading = e.HeadingAfter(action)
	next := e.Head().Towards(e.Heading)
	e.Vacated = e.Tail()
	e.Ate = false
	if e.Blocked(next) {
		e.Crashed = true
		return mdp.Result{Reward: e.game.crashReward, Terminated: true}
	}

	e.Ate = next == e.Apple
	if e.Ate {
		e.growing += e.game.growth
	}
	e.drawTailIn()
	e.advanceTo(next)
	if !e.Ate {
		e.Hunger++
		return mdp.Result{Reward: e.game.stepReward, Truncated: e.Hunger >= Patience}
	}

	e.Apples++
	e.Hunger = 0
	if len(e.Body)+len(e.Rocks) == len(e.taken) { // no cell is left for another apple
		return mdp.Result{Reward: e.game.appleReward, Terminated: true, Won: true}
	}
	e.Apple = e.freeCell()
	return mdp.Result{Reward: e.game.appleReward}
}

// HeadingAfter returns the direction that an action would take it in.
func (e *Episode) HeadingAfter(action int) int {
	quartersAnticlockwise := GoOn - action // which is the way that the directions are numbered
	return (e.Heading + quartersAnticlockwise + world.Directions) % world.Directions
}

// Blocked reports whether a step onto a cell would be a crash. The tip of the tail gets out of
// the way in time, unless the snake is growing.
func (e *Episode) Blocked(cell Cell) bool {
	if !e.onField(cell) {
		return true
	}
	getsAway := cell == e.Tail() && e.growing == 0
	return e.taken[e.index(cell)] && !getsAway
}

// Steer implements [world.Steered]. It cannot turn right round, so for that it goes on.
func (e *Episode) Steer(direction int) (action int, ok bool) {
	for action := range actions {
		if e.HeadingAfter(action) == direction {
			return action, true
		}
	}
	return GoOn, true
}

func (e *Episode) drawTailIn() {
	if e.growing > 0 {
		e.growing--
		return
	}
	e.taken[e.index(e.Tail())] = false
	e.Body = e.Body[1:]
}

func (e *Episode) advanceTo(cell Cell) {
	e.taken[e.index(cell)] = true
	e.Body = append(e.Body, cell)
}

// freeCell picks one at random. There must be one.
func (e *Episode) freeCell() Cell {
	for {
		index := e.dice.IntN(len(e.taken))
		if !e.taken[index] {
			return Cell{Row: index / e.Size, Col: index % e.Size}
		}
	}
}

func (e *Episode) onField(cell Cell) bool {
	return cell.Row >= 0 && cell.Row < e.Size && cell.Col >= 0 && cell.Col < e.Size
}

// index numbers the cells of the field, row by row.
func (e *Episode) index(cell Cell) int { return cell.Row*e.Size + cell.Col }
