// Package taxi is Dietterich's (2000) taxi, as Gymnasium has it.
package taxi

import (
	"fmt"
	"slices"

	"github.com/qmaze/qmaze/learner/mdp"
	"github.com/qmaze/qmaze/levels/world"
)

// ID is the key "world" of a taxi level's file.
const ID = "taxi"

// mechanics has one fixed map, which can always be won.
type mechanics struct{}

func (mechanics) ID() string                         { return ID }
func (mechanics) Slips() bool                        { return false }
func (mechanics) Lay(rules world.Rules) world.Layout { return &taxi{rules} }
func (mechanics) Check(world.Rules) error            { return nil }

// taxi is the numbering and the moves. A state is (cell × 5 + passenger) × 4 +
// destination, where each of those two is a stand, or the passenger is aboard.
type taxi struct{ rules world.Rules }

const (
	taxiSide = 5
	stands   = 4
	aboard   = stands

	pickUp, dropOff = 4, 5
	// wrongStop is the reward for picking up or dropping off where nobody can.
	wrongStop = -10
)

var (
	standCells = [stands]int{0, 4, 20, 23}
	standNames = [stands]string{"R", "G", "Y", "B"}
	// fenced are the cells with a wall on their right.
	fenced      = []int{1, 6, 15, 17, 20, 22}
	taxiActions = []world.Action{
		{Name: "Down", Sign: "↓", Direction: world.Down}, {Name: "Up", Sign: "↑", Direction: world.Up},
		{Name: "Right", Sign: "→", Direction: world.Right}, {Name: "Left", Sign: "←", Direction: world.Left},
		{Name: "Pick up", Sign: "P", Direction: world.Nowhere}, {Name: "Drop off", Sign: "O", Direction: world.Nowhere},
	}
)

// NewRules returns the rules of Gymnasium's Taxi.
func NewRules() world.Rules {
	return world.Rules{Mechanics: mechanics{}, Grid: world.NewGrid(taxiSide, taxiSide, world.Floor), Rewards: world.Rewards{Goal: 20, Step: -1}, SuccessRate: 1, MaxSteps: 200}
}

func (t *taxi) Layers() int { return (stands + 1) * stands }

func (t *taxi) Encode(cell, layer int) int { return cell*t.Layers() + layer }

func (t *taxi) Decode(state int) (cell, layer int) { return state / t.Layers(), state % t.Layers() }

func fare(layer int) (passenger, destination int) { return layer / stands, layer % stands }

func (t *taxi) Actions() []world.Action { return taxiActions }

func (t *taxi) Starts() (starts []int) {
	for state := range len(t.rules.Tiles) * t.Layers() {
		_, layer := t.Decode(state)
		if passenger, destination := fare(layer); passenger != aboard && passenger != destination {
			starts = append(starts, state)
		}
	}
	return starts
}

func (t *taxi) Model() mdp.Model { return t }

func (t *taxi) Size() (states, actions int) { return len(t.rules.Tiles) * t.Layers(), len(taxiActions) }

func (t *taxi) Pickups() []int { return nil }

func (t *taxi) Figure(layer int) world.Figure {
	if passenger, _ := fare(layer); passenger == aboard {
		return world.FullCab
	}
	return world.EmptyCab
}

func (t *taxi) Landing(state, action int) int {
	cell, _ := t.Decode(t.AppendOutcomes(nil, state, action)[0].Next)
	return cell
}

func walled(cell, direction int) bool {
	return direction == world.Right && slices.Contains(fenced, cell) || direction == world.Left && slices.Contains(fenced, cell-1)
}

// AppendOutcomes has moves even from after a delivery, as Gymnasium's table does.
func (t *taxi) AppendOutcomes(to []mdp.Outcome, state, action int) []mdp.Outcome {
	cell, layer := t.Decode(state)
	passenger, destination := fare(layer)
	stand, o := slices.Index(standCells[:], cell), mdp.Outcome{Chance: 1, Reward: t.rules.Rewards.Step}
	switch direction := taxiActions[action].Direction; {
	case direction != world.Nowhere:
		if next, ok := t.rules.Neighbour(cell, direction); ok && !walled(cell, direction) {
			cell = next
		} else {
			o.Reward = t.rules.Rewards.OfBump()
		}
	case action == pickUp && passenger == stand:
		passenger = aboard
	case action == dropOff && passenger == aboard && stand >= 0:
		passenger = stand
		if stand == destination {
			o.Reward, o.Terminated, o.Won = t.rules.Rewards.Goal, true, true
		}
	default:
		o.Reward = wrongStop
	}
	o.Next = t.Encode(cell, passenger*stands+destination)
	return append(to, o)
}

func (t *taxi) Look(cell, layer int) world.Look {
	passenger, destination := fare(layer)
	look := world.Look{Standable: true, Road: true, Reward: t.rules.Rewards.Step, Target: -1, Walls: [world.Actions]bool{world.Left: walled(cell, world.Left), world.Right: walled(cell, world.Right)}}
	if stand := slices.Index(standCells[:], cell); stand >= 0 {
		look.Stand, look.Pair = standNames[stand], stand+1
		look.Passenger, look.Destination = passenger == stand, destination == stand
	}
	return look
}

func (t *taxi) LayerName(layer int) string {
	switch passenger, destination := fare(layer); passenger {
	case aboard:
		return "passenger aboard, going to " + standNames[destination]
	case destination:
		return "passenger delivered to " + standNames[destination]
	default:
		return fmt.Sprintf("passenger at %s, going to %s", standNames[passenger], standNames[destination])
	}
}
