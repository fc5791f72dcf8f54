package mdp

// unreachable is the depth of a state that no episode takes a step from.
const unreachable = -1

// reach is where episodes can go, as a breadth-first search from the starts finds it.
type reach struct {
	// states are those that some episode takes a step from, the nearest first.
	states []int
	// depths has, for each state, the fewest steps that lead to it, or unreachable.
	depths []int32
}

// Reachable returns the states that some episode with no step limit takes a step from,
// the nearest to a start first. The list is for reading only.
func (t *Tabulated) Reachable() []int { return t.reach().states }

// Depth returns the fewest steps that lead to one of the Reachable states, and −1 for
// any other state.
func (t *Tabulated) Depth(state int) int { return int(t.reach().depths[state]) }

// findReach does the search. It runs once, and t.reach keeps its answer.
func (t *Tabulated) findReach() reach {
	states, _ := t.Size()
	found := reach{states: make([]int, 0, states), depths: make([]int32, states)}
	for state := range states {
		found.depths[state] = unreachable
	}
	arrive := func(state int, depth int32) {
		if found.depths[state] == unreachable && t.playable[state] {
			found.depths[state] = depth
			found.states = append(found.states, state)
		}
	}

	for _, start := range t.Starts() {
		arrive(start, 0)
	}
	// An outcome may draw its next state from a Lottery, such as any of the starts. Many may share
	// one large lottery, so each is followed only once.
	followed := make([]bool, len(t.lotteries))
	for i := 0; i < len(found.states); i++ { // the list grows as it is read
		state := found.states[i]
		depth := found.depths[state] + 1
		for _, outcome := range t.outcomesFrom(state) {
			lottery, drawn := outcome.lottery()
			switch {
			case outcome.terminated:
			case !drawn:
				arrive(int(outcome.next), depth)
			case !followed[lottery]:
				followed[lottery] = true
				for _, next := range t.lotteries[lottery].States {
					arrive(next, depth)
				}
			}
		}
	}
	return found
}
