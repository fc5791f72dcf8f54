package course

import (
	"github.com/qmaze/qmaze/game/teach/coach"
	"github.com/qmaze/qmaze/levels/world"
)

// route is where a policy leads from the start, if no move slips on ice and each has its
// likeliest outcome. Lessons use it to say which way a bot has learned to go.
type route struct {
	world *world.World
	// states are those that a move is made from.
	states []int
	// cells are those that it passes through, the start among them.
	cells []int
	// finalReward is what the move that ends the episode pays. It is 0 if none does.
	finalReward float64
	// wins is whether the route ends at a goal.
	wins bool
}

// routeOf follows a policy, which gives an action for each state.
func routeOf(w *world.World, policy []int) route {
	followed := coach.FollowPolicy(w, firstStart(w), func(state int) int { return policy[state] })
	r := route{world: w, states: followed.States, cells: followed.Cells, wins: followed.Last.Won}
	if followed.Last.Terminated {
		r.finalReward = followed.Last.Reward
	}
	return r
}

// besideDanger counts the route's cells that are next to a hole or a cliff, leaving out the
// start and the cell where it ends. It needs a map.
func (r route) besideDanger() int {
	count := 0
	for _, state := range r.states[1:] {
		if isBesideDanger(r.world, r.world.CellOf(state)) {
			count++
		}
	}
	return count
}

func isBesideDanger(w *world.World, cell int) bool {
	for direction := range world.Directions {
		neighbour, onMap := w.Neighbour(cell, direction)
		if !onMap {
			continue
		}
		kind := w.Look(neighbour, world.NothingHeld).Kind
		if kind == world.KindHole || kind == world.KindCliff {
			return true
		}
	}
	return false
}
