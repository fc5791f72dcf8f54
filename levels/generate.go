package levels

import (
	"fmt"

	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/levels/grid"
	"github.com/qmaze/qmaze/levels/world"
)

// DefaultHoles is the share of holes in Gymnasium's random lakes.
const DefaultHoles = 0.2

// generatorStream keeps a map's dice apart from a run's on the same seed.
const generatorStream = 100

func checkSize(rows, cols int) error {
	if min(rows, cols) < 2 || max(rows, cols) > world.MaxSide {
		return fmt.Errorf("the size is %d×%d; each side must be from 2 to %d", rows, cols, world.MaxSide)
	}
	return nil
}

// RandomLake scatters holes between a start and a goal in opposite corners. If
// they block the way, it freezes a path over. It never draws again, so it is
// as quick with many holes as with few.
func RandomLake(rows, cols int, holes float64, seed uint64) (Level, error) {
	if err := checkSize(rows, cols); err != nil {
		return Level{}, err
	}
	if !(holes >= 0 && holes <= 1) {
		return Level{}, fmt.Errorf("holes is %v; it must be from 0 to 1", holes)
	}
	dice := learner.NewRand(seed, generatorStream)
	tiles := world.NewGrid(rows, cols, world.Floor)
	for state := range tiles.Tiles {
		if dice.Float64() < holes {
			tiles.Tiles[state] = world.Hole
		}
	}
	goal := len(tiles.Tiles) - 1
	tiles.Tiles[0], tiles.Tiles[goal] = world.Start, world.Goal

	if grid.NewRules(tiles).Check() != nil {
		for state := 0; state != goal; {
			if tiles.Tiles[state] == world.Hole {
				tiles.Tiles[state] = world.Floor
			}
			row, col := tiles.Cell(state)
			if down, across := rows-1-row, cols-1-col; dice.IntN(down+across) < down {
				state += cols
			} else {
				state++
			}
		}
	}
	return Level{Name: fmt.Sprintf("Random lake %d", seed), Theme: ThemeIce, Rules: grid.NewRules(tiles)}, nil
}

// RandomMaze carves winding corridors, with one way between any two cells.
func RandomMaze(rows, cols int, seed uint64) (Level, error) {
	if err := checkSize(rows, cols); err != nil {
		return Level{}, err
	}
	dice := learner.NewRand(seed, generatorStream)
	tiles := world.NewGrid(rows, cols, world.Wall)
	tiles.Tiles[0] = world.Start

	// Rooms sit on even rows and columns; a depth-first walk opens the doors.
	for path := []int{0}; len(path) > 0; {
		var doors [][2]int
		for action := range world.Actions {
			door, doorOK := tiles.Neighbour(path[len(path)-1], action)
			if !doorOK {
				continue
			}
			if room, ok := tiles.Neighbour(door, action); ok && tiles.Tiles[room] == world.Wall {
				doors = append(doors, [2]int{door, room})
			}
		}
		if len(doors) == 0 {
			path = path[:len(path)-1]
			continue
		}
		pick := doors[dice.IntN(len(doors))]
		tiles.Tiles[pick[0]], tiles.Tiles[pick[1]] = world.Floor, world.Floor
		path = append(path, pick[1])
	}

	// An even side leaves the last room one short of the corner.
	goal := len(tiles.Tiles) - 1
	if rows%2 == 0 && cols%2 == 0 {
		tiles.Tiles[goal-1] = world.Floor
	}
	tiles.Tiles[goal] = world.Goal
	return Level{Name: fmt.Sprintf("Random maze %d", seed), Theme: ThemeMaze, Rules: grid.NewRules(tiles)}, nil
}
