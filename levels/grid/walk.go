package grid

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/qmaze/qmaze/levels/world"
)

// walk is the numbering and the moves of a map of tiles. A state is
// cell + cells × held, where bit i of held is the ith coin or key in reading
// order. A layer is one value of held.
type walk struct {
	rules   world.Rules
	spots   []spot
	pickups []int // their cells
}

func (w *walk) Layers() int { return 1 << len(w.pickups) }

func (w *walk) Encode(cell, layer int) int { return cell + len(w.spots)*layer }

func (w *walk) Decode(state int) (cell, layer int) {
	return state % len(w.spots), state / len(w.spots)
}

var walkActions = []world.Action{
	{Name: "Left", Sign: "←", Direction: world.Left}, {Name: "Down", Sign: "↓", Direction: world.Down},
	{Name: "Right", Sign: "→", Direction: world.Right}, {Name: "Up", Sign: "↑", Direction: world.Up},
}

func (w *walk) Actions() []world.Action { return walkActions }

func (w *walk) Pickups() []int { return w.pickups }

func (w *walk) Figure(int) world.Figure { return world.Walker }

// travel follows a move and the wind together: first across, then up or down,
// stopping at walls, shut doors and edges, and flying over all else.
func (w *walk) travel(cell, held, direction int) (to int, blocked bool) {
	cols := w.rules.Cols
	col := cell % cols
	down, across := world.Offset(direction)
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

// land returns the cell that going one way ends up in, and what that pays.
func (w *walk) land(cell, held, direction int) (to int, reward float64) {
	from, rewards := &w.spots[cell], &w.rules.Rewards
	if to = from.target; to < 0 {
		var blocked bool
		if to, blocked = w.travel(cell, held, direction); blocked {
			return cell, rewards.OfBump()
		}
	}
	switch s := &w.spots[to]; {
	case from.kind == world.KindPortal && from.own:
		return to, from.reward
	case to == cell || s.kind == world.KindPortal || s.bit&held != 0:
		return to, rewards.Step
	default:
		return to, s.reward
	}
}

func (w *walk) Landing(state, action int) int {
	cell, held := w.Decode(state)
	to, _ := w.land(cell, held, action)
	return to
}

func (w *walk) Look(cell, held int) world.Look {
	s := &w.spots[cell]
	return world.Look{
		Kind: s.kind, Standable: s.standable(held), Reward: s.reward, OwnReward: s.own, Taken: s.bit&held != 0, Open: s.keys&held != 0,
		Pair: s.pair, Target: s.target, Arrival: s.arrival,
	}
}

// LayerName names coins by their cell and keys by their pair, where there are
// several.
func (w *walk) LayerName(held int) string {
	if len(w.pickups) == 0 {
		return ""
	}
	total, got := map[world.Kind]int{}, map[world.Kind][]string{}
	for _, cell := range w.pickups {
		s := &w.spots[cell]
		total[s.kind]++
		if held&s.bit != 0 && s.kind == world.KindKey {
			got[world.KindKey] = append(got[world.KindKey], strconv.Itoa(s.pair))
		} else if held&s.bit != 0 {
			got[world.KindCoin] = append(got[world.KindCoin], w.rules.CellName(cell))
		}
	}
	var parts []string
	for _, kind := range []world.Kind{world.KindKey, world.KindCoin} {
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
		case kind == world.KindKey:
			parts = append(parts, noun+" "+strings.Join(got[kind], ", "))
		default:
			parts = append(parts, "the "+noun+" from "+strings.Join(got[kind], ", "))
		}
	}
	return "holding " + cmp.Or(strings.Join(parts, " and "), "nothing")
}
