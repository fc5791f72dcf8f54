package levels

import (
	"fmt"

	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/levels/grid"
	"github.com/qmaze/qmaze/levels/world"
)

// DefaultHoles is the share of holes in Gymnasium's random lakes. A lake is a map of floor and
// holes, as in its FrozenLake.
const DefaultHoles = 0.2

// generatorStream picks the random stream that a map is drawn from. Any number will do that is
// used for nothing else. A training run on the same seed uses other streams, so its luck is
// independent of the map.
const generatorStream = 100

func checkSize(rows, cols int) error {
	if min(rows, cols) < 2 || max(rows, cols) > world.MaxSide {
		return fmt.Errorf("the size is %d×%d; each side must be from 2 to %d", rows, cols, world.MaxSide)
	}
	return nil
}

// RandomLake returns a lake with a start and a goal in opposite corners. Each other cell is a hole with
// the chance holes.
//
// If the holes block the way, a path is cleared through them. Drawing lakes until one can be won, as
// Gymnasium does, would take for ever with many holes.
func RandomLake(rows, cols int, holes float64, seed uint64) (Level, error) {
	if err := checkSize(rows, cols); err != nil {
		return Level{}, err
	}
	isChance := holes >= 0 && holes <= 1 // false for NaN too
	if !isChance {
		return Level{}, fmt.Errorf("holes is %v; it must be from 0 to 1", holes)
	}
	random := learner.NewRand(seed, generatorStream)
	lake := world.NewGrid(rows, cols, world.Floor)
	for cell := range lake.Tiles {
		if random.Float64() < holes {
			lake.Tiles[cell] = world.Hole
		}
	}
	lake.Tiles[0] = world.Start
	lake.Tiles[len(lake.Tiles)-1] = world.Goal

	// The lake has a start, a goal and only standard tiles, so all that Check can find wrong is
	// that no path joins the two.
	winnable := grid.NewRules(lake).Check() == nil
	if !winnable {
		clearPath(lake, &random)
	}
	return Level{Name: fmt.Sprintf("Random lake %d", seed), Theme: ThemeIce, Rules: grid.NewRules(lake)}, nil
}

// clearPath fills the holes along a random path of steps down and right, from the first cell to the last.
func clearPath(lake world.Grid, random *learner.Rand) {
	goal := len(lake.Tiles) - 1
	for cell := 0; cell != goal; {
		if lake.Tiles[cell] == world.Hole {
			lake.Tiles[cell] = world.Floor
		}
		// Choosing in proportion to the steps that are left makes every such path equally likely.
		row, col := lake.RowCol(cell)
		stepsDown := lake.Rows - 1 - row
		stepsRight := lake.Cols - 1 - col
		if random.IntN(stepsDown+stepsRight) < stepsDown {
			cell += lake.Cols
		} else {
			cell++
		}
	}
}

// RandomMaze returns a maze of winding corridors, with a start and a goal in opposite corners. There is
// exactly one path between any two of its cells.
//
// It begins as solid wall. The cells whose row and column are both even are rooms. A depth-first search
// visits every room, and opens the passage by which it first gets there.
func RandomMaze(rows, cols int, seed uint64) (Level, error) {
	if err := checkSize(rows, cols); err != nil {
		return Level{}, err
	}
	random := learner.NewRand(seed, generatorStream)
	maze := world.NewGrid(rows, cols, world.Wall)
	maze.Tiles[0] = world.Start

	path := []int{0} // the rooms from the start to the one that the search is in
	for len(path) > 0 {
		choices := unopenedPassages(maze, path[len(path)-1])
		if len(choices) == 0 {
			path = path[:len(path)-1]
			continue
		}
		chosen := choices[random.IntN(len(choices))]
		maze.Tiles[chosen.doorway] = world.Floor
		maze.Tiles[chosen.room] = world.Floor
		path = append(path, chosen.room)
	}

	// With two even sides the last room is diagonal to the corner, and one more cell must join them.
	goal := len(maze.Tiles) - 1
	if rows%2 == 0 && cols%2 == 0 {
		maze.Tiles[goal-1] = world.Floor
	}
	maze.Tiles[goal] = world.Goal
	return Level{Name: fmt.Sprintf("Random maze %d", seed), Theme: ThemeMaze, Rules: grid.NewRules(maze)}, nil
}

// passage is a way from one room of a maze to the next, two cells away.
type passage struct {
	// doorway is the cell between the two rooms.
	doorway int
	// room is the cell that it leads to.
	room int
}

// unopenedPassages returns the passages from a room to those that are still solid wall.
func unopenedPassages(maze world.Grid, from int) []passage {
	var passages []passage
	for direction := range world.Directions {
		doorway, onMap := maze.Neighbour(from, direction)
		if !onMap {
			continue
		}
		room, onMap := maze.Neighbour(doorway, direction)
		if onMap && maze.Tiles[room] == world.Wall {
			passages = append(passages, passage{doorway: doorway, room: room})
		}
	}
	return passages
}
