package world

import (
	"slices"

	"github.com/qmaze/qmaze/learner/exact"
)

// World is a set of rules worked out into one transition table, which a
// [Game] samples and the solver reads. It never changes.
type World struct {
	Rules
	starts   []int
	landings [][Actions]landing // by state, then by the direction really taken
}

// landing is where going one way from one cell ends up. It is kept small so
// that the largest level's table stays in the processor's cache.
type landing struct {
	cell       uint16
	tile       Tile
	terminates bool
}

// New works out the table for rules that have a start.
func New(rules Rules) *World {
	w := &World{rules, rules.Find(Start), make([][Actions]landing, len(rules.Tiles))}
	for state := range w.landings {
		for direction := range Actions {
			cell := w.travel(state, direction)
			tile := w.Tiles[cell]
			w.landings[state][direction] = landing{uint16(cell), tile, tile == Goal || tile == Hole}
		}
	}
	return w
}

// travel follows a move and the wind together: first across, then up or down,
// stopping at walls and edges and flying over all else.
func (w *World) travel(state, direction int) int {
	row, col := w.Cell(state)
	down, across := Offset(direction)
	down -= w.Lift(col)
	open := func(row, col int) bool {
		cell, ok := w.State(row, col)
		return ok && w.Tiles[cell] != Wall
	}
	if open(row, col+across) {
		col += across
	}
	if down > 0 && open(row+1, col) {
		row++
	}
	for ; down < 0 && open(row-1, col); down++ {
		row--
	}
	return row*w.Cols + col
}

// Landing returns the cell that going in a direction leads to. For a cliff
// that is the cliff itself, though the game goes on from a start.
func (w *World) Landing(state, direction int) int { return int(w.landings[state][direction].cell) }

// Veer is one direction that an action may really go in.
type Veer struct {
	Direction int
	Chance    float64
}

// Veers returns the directions of an action, in Gymnasium's order. Some may
// have no chance.
func (w *World) Veers(action int) [3]Veer {
	aside := (1 - w.SuccessRate) / 2
	return [3]Veer{{(action + 3) % Actions, aside}, {action, w.SuccessRate}, {(action + 1) % Actions, aside}}
}

// Size returns how many states and actions there are.
func (w *World) Size() (states, actions int) { return len(w.landings), Actions }

// Starts returns the S cells.
func (w *World) Starts() []int { return w.starts }

// AppendOutcomes appends the ways that a move can turn out.
func (w *World) AppendOutcomes(to []exact.Outcome, state, action int) []exact.Outcome {
	if !w.Tiles[state].Standable() {
		return append(to, exact.Outcome{Chance: 1, Next: state, Terminated: true})
	}
	for _, veer := range w.Veers(action) {
		if veer.Chance == 0 {
			continue
		}
		l := w.landings[state][veer.Direction]
		o := exact.Outcome{Chance: veer.Chance, Next: int(l.cell), Reward: w.Pays(l.tile), Terminated: l.terminates, Won: l.tile == Goal}
		if l.tile == Cliff {
			o.Next = exact.Restart
		}
		to = append(to, o)
	}
	return to
}

// FewestMoves returns the length of the shortest win, or 0 if there is none.
func (w *World) FewestMoves() int {
	moves := make([]int, len(w.landings))
	for todo := slices.Clone(w.starts); len(todo) > 0; todo = todo[1:] {
		for _, l := range w.landings[todo[0]] {
			if l.tile == Goal {
				return moves[todo[0]] + 1
			}
			if l.tile == Floor && moves[l.cell] == 0 {
				moves[l.cell] = moves[todo[0]] + 1
				todo = append(todo, int(l.cell))
			}
		}
	}
	return 0
}
