package mdp

// depths is what a breadth-first search from the starts finds.
type depths struct {
	order []int
	// moves are by state: 1 + the fewest that reach it, or 0.
	moves []int32
}

func (t *Tabulated) explore() depths {
	d := depths{make([]int, 0, len(t.playable)), make([]int32, len(t.playable))}
	reach := func(after int32, states ...int) {
		for _, state := range states {
			if d.moves[state] == 0 && t.playable[state] {
				d.moves[state], d.order = after+1, append(d.order, state)
			}
		}
	}
	reach(0, t.Starts()...)
	drawn := make([]bool, len(t.lotteries))
	for i := 0; i < len(d.order); i++ {
		state := d.order[i]
		first, last := t.moves[state*t.actions], t.moves[(state+1)*t.actions-1]
		for _, b := range t.branches[first.first : last.first+last.count] {
			switch {
			case b.terminated:
			case b.next >= 0:
				reach(d.moves[state], int(b.next))
			case !drawn[^b.next]:
				drawn[^b.next] = true
				reach(d.moves[state], t.lotteries[^b.next].States...)
			}
		}
	}
	return d
}

// Reachable returns the states that some game with no step limit makes a move
// from, soonest first and for reading only.
func (t *Tabulated) Reachable() []int { return t.depths().order }

// Depth returns the fewest moves that reach one of the Reachable states, and −1
// for any other.
func (t *Tabulated) Depth(state int) int { return int(t.depths().moves[state]) - 1 }
