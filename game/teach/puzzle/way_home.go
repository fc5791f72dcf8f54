package puzzle

import (
	"math"
	"slices"

	"github.com/qmaze/qmaze/levels/world"
)

// unreachable is the distance home from a state that has no way there.
const unreachable = math.MaxInt

// step is a move as it goes when it does not slip.
type step struct {
	state, action, next int
	reward              float64
	// home is whether it gets the bot home.
	home bool
}

// wayHome knows how far each state of a map is from one home, for a bot that never slips.
type wayHome struct {
	// steps has, for each state, the moves that get home or let the episode go on.
	steps [][]step
	// distance has the fewest moves home from each state.
	distance []int
}

// newWayHome searches breadth first, backwards from home.
func newWayHome(w *world.World, home world.Tile) wayHome {
	states, _ := w.Size()
	way := wayHome{steps: make([][]step, states), distance: slices.Repeat([]int{unreachable}, states)}
	cameFrom := make([][]int, states)
	var queue []int
	for state := range states {
		way.steps[state] = stepsFrom(w, state, home)
		for _, s := range way.steps[state] {
			if s.home {
				way.distance[state] = 1
				queue = append(queue, state)
			} else {
				cameFrom[s.next] = append(cameFrom[s.next], state)
			}
		}
	}
	for ; len(queue) > 0; queue = queue[1:] {
		for _, earlier := range cameFrom[queue[0]] {
			if way.distance[earlier] == unreachable {
				way.distance[earlier] = way.distance[queue[0]] + 1
				queue = append(queue, earlier)
			}
		}
	}
	return way
}

func stepsFrom(w *world.World, state int, home world.Tile) []step {
	var steps []step
	for action := range w.Actions() {
		for _, outcome := range w.AppendOutcomes(nil, state, action) {
			if outcome.Slip != 0 || outcome.Among != nil {
				continue
			}
			isHome := outcome.Won && w.TileOf(outcome.Next) == home
			if isHome || !outcome.Terminated {
				steps = append(steps, step{state: state, action: action, next: outcome.Next, reward: outcome.Reward, home: isHome})
			}
		}
	}
	return steps
}

// endsNearer reports whether a step ends nearer home than a state is.
func (way wayHome) endsNearer(s step, state int) bool {
	return s.home || way.distance[s.next] < way.distance[state]
}

// homeward lists the actions that lead nearer home from a state.
func (way wayHome) homeward(state int) []int {
	var actions []int
	for _, s := range way.steps[state] {
		if way.endsNearer(s, state) {
			actions = append(actions, s.action)
		}
	}
	return actions
}

// toNextReward returns the shortest way from a state to home, or to a reward that is nearer
// home than the state is. It is nil if there is none.
func (way wayHome) toNextReward(from int) []step {
	routeTo := map[int][]step{from: nil}
	for queue := []int{from}; len(queue) > 0; queue = queue[1:] {
		for _, s := range way.steps[queue[0]] {
			route := append(slices.Clone(routeTo[s.state]), s)
			if s.home || s.reward > 0 && way.endsNearer(s, from) {
				return route
			}
			_, seen := routeTo[s.next]
			if !seen {
				routeTo[s.next] = route
				queue = append(queue, s.next)
			}
		}
	}
	return nil
}
