package grid

import (
	"cmp"
	"strconv"
	"strings"
	"sync"

	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/levels/world"
)

// layout is the [world.Layout] and the [world.Board] of a map of tiles.
//
// A state is cell + cells × held. held is the set of coins and keys in hand: bit i stands
// for the ith of them in reading order. What the Board calls a layer is one value of held.
type layout struct {
	rules world.Rules
	// cells says what each cell does.
	cells []cellInfo
	// pickups lists the cells that have a coin or a key.
	pickups []int
	// parts lists them on first use, as there may be hundreds of layers to name.
	parts func() []world.Part
}

func newLayout(rules world.Rules) *layout {
	cells, pickups := describeCells(rules)
	l := &layout{rules: rules, cells: cells, pickups: pickups}
	l.parts = sync.OnceValue(l.listParts)
	return l
}

func (l *layout) Layers() int { return 1 << len(l.pickups) }

func (l *layout) Encode(cell, held int) int { return cell + len(l.cells)*held }

func (l *layout) Decode(state int) (cell, held int) {
	return state % len(l.cells), state / len(l.cells)
}

var gridActions = []world.Action{
	world.StepAction(world.Left),
	world.StepAction(world.Down),
	world.StepAction(world.Right),
	world.StepAction(world.Up),
}

func (l *layout) Actions() []world.Action { return gridActions }

// Parts has a third part, what is held, only if there is something to pick up.
func (l *layout) Parts() []world.Part { return l.parts() }

func (l *layout) listParts() []world.Part {
	parts := l.rules.CellParts()
	if len(l.pickups) == 0 {
		return parts
	}
	held := world.Part{Name: "held", Size: l.Layers()}
	for layer := range held.Size {
		held.Labels = append(held.Labels, say.InEnglish(func() string { return l.LayerName(layer) }))
	}
	return append(parts, held)
}

func (l *layout) Pickups() []int { return l.pickups }

// Figure is the same whatever is held.
func (l *layout) Figure(int) world.Figure { return world.Walker }

// Landing returns the cell that an action leads to if it does not slip.
func (l *layout) Landing(state, action int) int {
	cell, held := l.Decode(state)
	to, _ := l.step(cell, held, action)
	return to
}

// Look returns what to draw in a cell, with these coins and keys in hand.
func (l *layout) Look(cell, held int) world.Look {
	info := &l.cells[cell]
	return world.Look{
		Kind:      info.kind,
		Standable: info.standable(held),
		Reward:    info.reward,
		OwnReward: info.ownReward,
		Taken:     info.taken(held),
		Open:      info.unlocked(held),
		Pair:      info.pair,
		Target:    info.target,
		Arrival:   info.arrival,
	}
}

// LayerName says what is held, as in "holding key 2 and the coin from (0, 3)".
func (l *layout) LayerName(held int) string {
	if len(l.pickups) == 0 {
		return ""
	}
	keys := l.describeKeys(held)
	coins := l.describeCoins(held)
	switch {
	case keys != "" && coins != "":
		return say.Text("holding %s and %s", keys, coins)
	case keys != "" || coins != "":
		return say.Text("holding %s", cmp.Or(keys, coins))
	default:
		return say.Text("holding nothing")
	}
}

// describeKeys names the keys in hand by their numbers. It returns "" if there are none.
func (l *layout) describeKeys(held int) string {
	cells, onMap := l.inHand(world.KindKey, held)
	switch {
	case len(cells) == 0:
		return ""
	case onMap == 1:
		return say.Text("the key")
	case len(cells) == onMap:
		return say.Text("all the keys")
	}
	var numbers []string
	for _, cell := range cells {
		numbers = append(numbers, strconv.Itoa(l.cells[cell].pair))
	}
	return say.Plural(len(cells), "key %[2]s", "keys %[2]s", strings.Join(numbers, ", "))
}

// describeCoins names the coins in hand by the cells that they came from. It returns "" if there
// are none.
func (l *layout) describeCoins(held int) string {
	cells, onMap := l.inHand(world.KindCoin, held)
	switch {
	case len(cells) == 0:
		return ""
	case onMap == 1:
		return say.Text("the coin")
	case len(cells) == onMap:
		return say.Text("all the coins")
	}
	var places []string
	for _, cell := range cells {
		places = append(places, l.rules.CellName(cell))
	}
	return say.Plural(len(cells), "the coin from %[2]s", "the coins from %[2]s", strings.Join(places, ", "))
}

// inHand returns the cells of the coins, or of the keys, that are held, and how many the map has.
func (l *layout) inHand(kind world.Kind, held int) (cells []int, onMap int) {
	for _, cell := range l.pickups {
		info := &l.cells[cell]
		if info.kind != kind {
			continue
		}
		onMap++
		if info.taken(held) {
			cells = append(cells, cell)
		}
	}
	return cells, onMap
}
