package world

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

// walk is the numbering and the moves of a map of tiles. A state is
// cell + cells × held, where bit i of held is the ith coin or key in reading
// order. A layer is one value of held.
type walk struct {
	rules   Rules
	spots   []spot
	pickups []int // their cells
}

func (w *walk) layers() int { return 1 << len(w.pickups) }

func (w *walk) encode(cell, layer int) int { return cell + len(w.spots)*layer }

func (w *walk) decode(state int) (cell, layer int) {
	return state % len(w.spots), state / len(w.spots)
}

var walkActions = []Action{{"Left", "←", Left}, {"Down", "↓", Down}, {"Right", "→", Right}, {"Up", "↑", Up}}

func (w *walk) actions() []Action { return walkActions }

func (w *walk) starts() []int { return w.rules.Find(Start) }

func (w *walk) playable(cell, held int) bool { return w.spots[cell].standable(held) }

// travel follows a move and the wind together: first across, then up or down,
// stopping at walls, shut doors and edges, and flying over all else.
func (w *walk) travel(cell, held, direction int) (to int, blocked bool) {
	cols := w.rules.Cols
	col := cell % cols
	down, across := Offset(direction)
	if col < len(w.rules.Wind) {
		down -= w.rules.Wind[col]
	}
	open := func(cell int) bool { return cell >= 0 && cell < len(w.spots) && !w.spots[cell].shut(held) }
	to = cell
	if across != 0 && col+across >= 0 && col+across < cols && open(to+across) {
		to += across
	}
	if down > 0 && open(to+cols) {
		to += cols
	}
	for lift := down; lift < 0 && open(to-cols); lift++ {
		to -= cols
	}
	return to, to == cell && (across != 0 || down != 0)
}

func (w *walk) land(cell, held, direction int) landing {
	from, rewards := &w.spots[cell], &w.rules.Rewards
	to := from.target
	if to < 0 {
		var blocked bool
		to, blocked = w.travel(cell, held, direction)
		if blocked {
			return landing{reward: rewards.OfBump(), next: int32(w.encode(cell, held))}
		}
	}
	s := &w.spots[to]
	l := landing{
		reward: s.reward, next: int32(w.encode(to, held|s.bit)), picksUp: s.bit&^held != 0,
		terminates: s.kind == KindGoal || s.kind == KindHole, wins: s.kind == KindGoal, restarts: s.kind == KindCliff,
	}
	switch {
	case from.kind == KindPortal && from.own:
		l.reward = from.reward
	case to == cell || s.kind == KindPortal || s.bit&held != 0:
		l.reward = rewards.Step
	}
	return l
}

func (w *walk) look(cell, held int) Look {
	s := &w.spots[cell]
	return Look{
		Kind: s.kind, Reward: s.reward, OwnReward: s.own, Taken: s.bit&held != 0, Open: s.keys&held != 0,
		Pair: s.pair, Target: s.target, Arrival: s.arrival,
	}
}

// heldAs returns what is held in another walk's numbering, less what that lacks.
func (w *walk) heldAs(held int, other *walk) (as int) {
	for i, cell := range w.pickups {
		there, ok := other.rules.At(w.rules.Cell(cell))
		if bit := slices.Index(other.pickups, there); ok && bit >= 0 && held>>i&1 == 1 {
			as |= 1 << bit
		}
	}
	return as
}

// layerName names coins by their cell and keys by their pair, where there are
// several.
func (w *walk) layerName(held int) string {
	if len(w.pickups) == 0 {
		return ""
	}
	total, got := map[Kind]int{}, map[Kind][]string{}
	for _, cell := range w.pickups {
		s := &w.spots[cell]
		total[s.kind]++
		if held&s.bit != 0 && s.kind == KindKey {
			got[KindKey] = append(got[KindKey], strconv.Itoa(s.pair))
		} else if held&s.bit != 0 {
			got[KindCoin] = append(got[KindCoin], w.rules.CellName(cell))
		}
	}
	var parts []string
	for _, kind := range []Kind{KindKey, KindCoin} {
		noun := kind.String()
		if len(got[kind]) > 1 {
			noun += "s"
		}
		switch {
		case len(got[kind]) == 0:
		case total[kind] == 1:
			parts = append(parts, "the "+noun)
		case len(got[kind]) == total[kind]:
			parts = append(parts, "all the "+noun)
		case kind == KindKey:
			parts = append(parts, noun+" "+strings.Join(got[kind], ", "))
		default:
			parts = append(parts, "the "+noun+" from "+strings.Join(got[kind], ", "))
		}
	}
	return "holding " + cmp.Or(strings.Join(parts, " and "), "nothing")
}
