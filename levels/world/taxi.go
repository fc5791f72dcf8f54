package world

import (
	"fmt"
	"slices"
)

// taxi is the numbering and the moves of Dietterich's (2000) taxi, as
// Gymnasium's Taxi-v3 has them. A state is (cell × 5 + passenger) × 4 +
// destination, where each of those two is a stand, or the passenger is aboard.
type taxi struct{ rules Rules }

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
	taxiActions = []Action{{"Down", "↓", Down}, {"Up", "↑", Up}, {"Right", "→", Right}, {"Left", "←", Left}, {"Pick up", "P", Nowhere}, {"Drop off", "D", Nowhere}}
)

// TaxiRules returns the rules of Gymnasium's Taxi-v3.
func TaxiRules() Rules {
	return Rules{Taxi: true, Grid: NewGrid(taxiSide, taxiSide, Floor), Rewards: Rewards{Goal: 20, Step: -1}, SuccessRate: 1, MaxSteps: 200}
}

func (t *taxi) layers() int { return (stands + 1) * stands }

func (t *taxi) encode(cell, layer int) int { return cell*t.layers() + layer }

func (t *taxi) decode(state int) (cell, layer int) { return state / t.layers(), state % t.layers() }

func fare(layer int) (passenger, destination int) { return layer / stands, layer % stands }

func (t *taxi) actions() []Action { return taxiActions }

func (t *taxi) starts() (starts []int) {
	for state := range len(t.rules.Tiles) * t.layers() {
		_, layer := t.decode(state)
		if passenger, destination := fare(layer); passenger != aboard && passenger != destination {
			starts = append(starts, state)
		}
	}
	return starts
}

// playable holds even after a delivery, as Gymnasium's table has moves from there.
func (t *taxi) playable(int, int) bool { return true }

func walled(cell, direction int) bool {
	return direction == Right && slices.Contains(fenced, cell) || direction == Left && slices.Contains(fenced, cell-1)
}

func (t *taxi) land(cell, layer, action int) landing {
	passenger, destination := fare(layer)
	stand, l := slices.Index(standCells[:], cell), landing{reward: t.rules.Rewards.Step}
	switch direction := taxiActions[action].Direction; {
	case direction != Nowhere:
		if next, ok := t.rules.Neighbour(cell, direction); ok && !walled(cell, direction) {
			cell = next
		} else {
			l.reward = t.rules.Rewards.OfBump()
		}
	case action == pickUp && passenger == stand:
		passenger = aboard
	case action == dropOff && passenger == aboard && stand >= 0:
		passenger = stand
		if stand == destination {
			l = landing{reward: t.rules.Rewards.Goal, terminates: true, wins: true}
		}
	default:
		l.reward = wrongStop
	}
	l.next = int32(t.encode(cell, passenger*stands+destination))
	return l
}

func (t *taxi) look(cell, layer int) Look {
	passenger, destination := fare(layer)
	look := Look{Reward: t.rules.Rewards.Step, Target: -1, Walls: [Actions]bool{Left: walled(cell, Left), Right: walled(cell, Right)}}
	if stand := slices.Index(standCells[:], cell); stand >= 0 {
		look.Stand, look.Pair = standNames[stand], stand+1
		look.Passenger, look.Destination = passenger == stand, destination == stand
	}
	return look
}

func (t *taxi) layerName(layer int) string {
	switch passenger, destination := fare(layer); passenger {
	case aboard:
		return "passenger aboard, going to " + standNames[destination]
	case destination:
		return "passenger delivered to " + standNames[destination]
	default:
		return fmt.Sprintf("passenger at %s, going to %s", standNames[passenger], standNames[destination])
	}
}
