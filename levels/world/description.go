package world

import (
	"slices"
	"strings"
)

// Description is how a world looks: where each state is on the map, what is drawn there, and
// what the states and actions are called.
//
// On a map, a state is a cell and a layer. The layer stands for all that the state holds
// besides a place, such as the keys in hand. A world with no map has one layer, and each
// of its states counts as a cell.
type Description struct {
	Rules
	layout Layout
	// board is the layout again if the world has a map, and otherwise a noBoard.
	board Board
}

// Describe returns the description of any rules, even of a level that is still being edited and cannot
// be played.
func Describe(rules Rules) Description {
	layout := rules.Mechanics.NewLayout(rules)
	board, hasBoard := layout.(Board)
	if !hasBoard {
		board = noBoard{}
	}
	return Description{Rules: rules, layout: layout, board: board}
}

// Layers returns how many layers there are. They count from 0.
func (d Description) Layers() int { return d.board.Layers() }

// LayerName returns a layer in words, such as "holding the key", or "" where
// there is only one.
func (d Description) LayerName(layer int) string { return d.board.LayerName(layer) }

// CellOf returns the cell that a state is drawn in.
func (d Description) CellOf(state int) int {
	cell, _ := d.board.Decode(state)
	return cell
}

// LayerOf returns the layer that a state is in.
func (d Description) LayerOf(state int) int {
	_, layer := d.board.Decode(state)
	return layer
}

// StateAt returns the state of being in a cell in a layer.
func (d Description) StateAt(cell, layer int) int { return d.board.Encode(cell, layer) }

// TileOf returns the tile in a state's cell.
func (d Description) TileOf(state int) Tile { return d.Tiles[d.CellOf(state)] }

// NothingHeld is the layer in which an episode begins: no key or coin has been picked up.
const NothingHeld = 0

// Look returns what is drawn in a cell in a layer.
func (d Description) Look(cell, layer int) Look { return d.board.Look(cell, layer) }

// Figure returns how the player is drawn in a layer.
func (d Description) Figure(layer int) Figure { return d.board.Figure(layer) }

// Actions describes each action. The caller must not change the list.
func (d Description) Actions() []Action { return d.layout.Actions() }

// ActionNames returns what each action is called.
func (d Description) ActionNames() []string {
	var names []string
	for _, action := range d.Actions() {
		names = append(names, action.Name)
	}
	return names
}

// ActionSymbol returns an action's short form, such as "←".
func (d Description) ActionSymbol(action int) string { return d.Actions()[action].Symbol }

// ActionTowards returns the action that travels in a direction, or -1 if none does.
func (d Description) ActionTowards(direction int) int {
	return slices.IndexFunc(d.Actions(), func(action Action) bool { return action.Direction == direction })
}

// ActionOfLetter returns the action that travels in the direction L, D, R or U.
func (d Description) ActionOfLetter(letter byte) int {
	return d.ActionTowards(strings.IndexByte(DirectionLetters, letter))
}

// Landing returns the cell that an action leads to if it does not slip. For a step off a
// cliff that is the cliff's cell, though the episode goes on from a start.
func (d Description) Landing(state, action int) int { return d.board.Landing(state, action) }

// SameStates reports whether every state's number means the same in another description, so
// that a table for one fits the other.
func (d Description) SameStates(other Description) bool {
	sameSize := d.Rows == other.Rows && d.Cols == other.Cols
	sameKind := d.Mechanics.ID() == other.Mechanics.ID()
	sameSenses := slices.EqualFunc(d.Sensors(), other.Sensors(), alike)
	return sameSize && sameKind && sameSenses && slices.Equal(d.board.Pickups(), other.board.Pickups())
}

// Counterpart translates a state into another description, such as that of the same level after
// an edit. The result has the same row and column, and holds the same coins and keys, as
// far as both maps have them. It reports false if the other description has no such place.
func (d Description) Counterpart(state int, other Description) (int, bool) {
	if d.SameStates(other) {
		return state, true
	}
	if d.Mechanics.ID() != other.Mechanics.ID() || d.HasSenses() {
		return 0, false
	}
	cell, held := d.board.Decode(state)
	otherCell, onOtherMap := other.CellAt(d.RowCol(cell))
	return other.StateAt(otherCell, d.translateHeld(held, other)), onOtherMap
}

// translateHeld returns the other description's layer for the coins and keys that are held in one
// of this description's. Each has a bit in a layer, but not the same bit on both maps.
func (d Description) translateHeld(held int, other Description) int {
	otherHeld := 0
	for bit, cell := range d.board.Pickups() {
		isHeld := held&(1<<bit) != 0
		otherCell, onOtherMap := other.CellAt(d.RowCol(cell))
		if !isHeld || !onOtherMap {
			continue
		}
		if otherBit := slices.Index(other.board.Pickups(), otherCell); otherBit >= 0 {
			otherHeld |= 1 << otherBit
		}
	}
	return otherHeld
}

// PickupRewards returns the most that the coins and keys can pay in one episode.
func (d Description) PickupRewards() float64 {
	sum := 0.0
	for _, cell := range d.board.Pickups() {
		sum += max(0, d.Look(cell, NothingHeld).Reward)
	}
	return sum
}
