// Package taxi is Dietterich's (2000) taxi, as Gymnasium has it. The taxi fetches a
// passenger from one of four stands, and drops them off at another:
//
//	+---------+
//	|R: | : :G|
//	| : | : : |
//	| : : : : |
//	| | : | : |
//	|Y| : |B: |
//	+---------+
//
// A state is (cell × 5 + passenger) × 4 + destination. The passenger and the destination are
// each a stand, from 0 to 3, but the passenger is 4 when aboard. Cells count along the rows,
// from 0 at the top left.
package taxi

import (
	"slices"

	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/learner/mdp"
	"github.com/qmaze/qmaze/levels/world"
)

// ID is what a level file writes after "world =" to get this world.
const ID = "taxi"

const (
	// side is the number of rows, and of columns.
	side = 5
	// stands is the number of places where a passenger can wait.
	stands = 4
	// aboard takes the place of the passenger's stand while they are in the taxi.
	aboard = stands
	// wrongStopReward is for picking up or dropping off where that cannot be done.
	wrongStopReward = -10
)

var (
	standNames = [stands]string{"R", "G", "Y", "B"}
	standCells = [stands]int{0, 4, 20, 23}
	// wallOnRight lists the cells that have a wall on their right.
	wallOnRight = []int{1, 6, 15, 17, 20, 22}
)

// The numbers of the two actions that do not drive.
const (
	pickUp  = 4
	dropOff = 5
)

// taxiActions are in Gymnasium's order, which is not the order on a map of tiles.
var taxiActions = []world.Action{
	world.StepAction(world.Down),
	world.StepAction(world.Up),
	world.StepAction(world.Right),
	world.StepAction(world.Left),
	world.NewAction("Pick up", "P"),
	world.NewAction("Drop off", "O"),
}

// NewRules returns the rules of Gymnasium's Taxi.
func NewRules() world.Rules {
	return world.Rules{
		Mechanics:   mechanics{},
		Grid:        world.NewGrid(side, side, world.Floor),
		Rewards:     world.Rewards{Goal: 20, Step: -1},
		SuccessRate: 1,
		MaxSteps:    200,
	}
}

// mechanics implements [world.Mechanics]. The map is fixed and can always be won, so
// there is nothing to check.
type mechanics struct{}

func (mechanics) ID() string                               { return ID }
func (mechanics) Slips() bool                              { return false }
func (mechanics) NewLayout(rules world.Rules) world.Layout { return &taxi{rules: rules} }
func (mechanics) Check(world.Rules) error                  { return nil }

// taxi is the [world.Layout], the [world.Board] and the [mdp.Model] of this world. A layer
// is the part of a state that is not the cell: the passenger and the destination.
type taxi struct{ rules world.Rules }

func encodeLayer(passenger, destination int) int { return passenger*stands + destination }

func decodeLayer(layer int) (passenger, destination int) { return layer / stands, layer % stands }

func (t *taxi) Layers() int { return (stands + 1) * stands } // the passenger may also be aboard

func (t *taxi) Encode(cell, layer int) int { return cell*t.Layers() + layer }

func (t *taxi) Decode(state int) (cell, layer int) { return state / t.Layers(), state % t.Layers() }

func (t *taxi) Actions() []world.Action { return taxiActions }

// layerParts are the two parts that make up a layer.
var layerParts = []world.Part{
	{Name: "passenger", Size: stands + 1, Labels: append(standNames[:], "aboard")},
	{Name: "destination", Size: stands, Labels: standNames[:]},
}

func (t *taxi) Parts() []world.Part { return append(t.rules.CellParts(), layerParts...) }

func (t *taxi) Model() mdp.Model { return t }

func (t *taxi) Size() (states, actions int) { return side * side * t.Layers(), len(taxiActions) }

// Starts returns the states in which the passenger waits at a stand that is not the destination.
func (t *taxi) Starts() []int {
	var starts []int
	states, _ := t.Size()
	for state := range states {
		_, layer := t.Decode(state)
		passenger, destination := decodeLayer(layer)
		if passenger != aboard && passenger != destination {
			starts = append(starts, state)
		}
	}
	return starts
}

// AppendOutcomes appends an action's one outcome. States after a delivery have outcomes
// too, though no episode goes on from them, so that the model equals Gymnasium's.
func (t *taxi) AppendOutcomes(outcomes []mdp.Outcome, state, action int) []mdp.Outcome {
	return append(outcomes, t.outcome(state, action))
}

func (t *taxi) outcome(state, action int) mdp.Outcome {
	cell, layer := t.Decode(state)
	passenger, destination := decodeLayer(layer)
	stand, atStand := standAt(cell)
	direction := taxiActions[action].Direction

	outcome := mdp.Outcome{Chance: 1, Reward: t.rules.Rewards.Step}
	switch {
	case direction != world.Nowhere:
		next, onMap := t.rules.Neighbour(cell, direction)
		if onMap && !hasWall(cell, direction) {
			cell = next
		} else {
			outcome.Reward = t.rules.Rewards.BumpReward()
		}
	case action == pickUp && atStand && passenger == stand:
		passenger = aboard
	case action == dropOff && atStand && passenger == aboard:
		passenger = stand
		if stand == destination {
			outcome.Reward = t.rules.Rewards.Goal
			outcome.Terminated = true
			outcome.Won = true
		}
	default:
		outcome.Reward = wrongStopReward
	}
	outcome.Next = t.Encode(cell, encodeLayer(passenger, destination))
	return outcome
}

// standAt returns the stand in a cell, if there is one.
func standAt(cell int) (stand int, ok bool) {
	stand = slices.Index(standCells[:], cell)
	return stand, stand >= 0
}

// hasWall reports whether a wall inside the map runs along one side of a cell.
func hasWall(cell, direction int) bool {
	switch direction {
	case world.Right:
		return slices.Contains(wallOnRight, cell)
	case world.Left:
		return slices.Contains(wallOnRight, cell-1)
	default:
		return false
	}
}

// Landing returns the cell that an action leaves the taxi in.
func (t *taxi) Landing(state, action int) int {
	cell, _ := t.Decode(t.outcome(state, action).Next)
	return cell
}

// Pickups lists coins and keys, of which the taxi's map has none.
func (t *taxi) Pickups() []int { return nil }

func (t *taxi) Figure(layer int) world.Figure {
	passenger, _ := decodeLayer(layer)
	if passenger == aboard {
		return world.FullCab
	}
	return world.EmptyCab
}

// Look returns what to draw in a cell. There are no portals, so no cell has a Target.
func (t *taxi) Look(cell, layer int) world.Look {
	look := world.Look{Standable: true, Road: true, Reward: t.rules.Rewards.Step, Target: -1}
	for direction := range look.Walls {
		look.Walls[direction] = hasWall(cell, direction)
	}
	if stand, ok := standAt(cell); ok {
		passenger, destination := decodeLayer(layer)
		look.Stand = standNames[stand]
		look.Pair = stand + 1 // this picks the colour, and 0 means none
		look.Passenger = passenger == stand
		look.Destination = destination == stand
	}
	return look
}

func (t *taxi) LayerName(layer int) string {
	passenger, destination := decodeLayer(layer)
	switch passenger {
	case aboard:
		return say.Text("passenger aboard, going to %s", standNames[destination])
	case destination:
		return say.Text("passenger delivered to %s", standNames[destination])
	default:
		return say.Text("passenger at %s, going to %s", standNames[passenger], standNames[destination])
	}
}
