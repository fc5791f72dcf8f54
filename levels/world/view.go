package world

import (
	"fmt"
	"slices"
	"strings"
)

// View is how a world looks: where each state is on the map, what is drawn there, and
// what the states and actions are called.
//
// On a map, a state is a cell and a layer. The layer stands for all that the state holds
// besides a place, such as the keys in hand. A world with no map has one layer, and each
// of its states counts as a cell.
type View struct {
	Rules
	layout Layout
	// board is the layout again if the world has a map, and otherwise a noBoard.
	board Board
}

// NewView returns the view of any rules, even of a level that is still being edited and cannot
// be played.
func NewView(rules Rules) View {
	layout := rules.Mechanics.NewLayout(rules)
	board, hasBoard := layout.(Board)
	if !hasBoard {
		board = noBoard{}
	}
	return View{Rules: rules, layout: layout, board: board}
}

// Layers returns how many layers there are. They count from 0.
func (v View) Layers() int { return v.board.Layers() }

// LayerName returns a layer in words, such as "holding the key", or "" where
// there is only one.
func (v View) LayerName(layer int) string { return v.board.LayerName(layer) }

// CellOf returns the cell that a state is drawn in.
func (v View) CellOf(state int) int {
	cell, _ := v.board.Decode(state)
	return cell
}

// LayerOf returns the layer that a state is in.
func (v View) LayerOf(state int) int {
	_, layer := v.board.Decode(state)
	return layer
}

// StateAt returns the state of being in a cell in a layer.
func (v View) StateAt(cell, layer int) int { return v.board.Encode(cell, layer) }

// TileOf returns the tile in a state's cell.
func (v View) TileOf(state int) Tile { return v.Tiles[v.CellOf(state)] }

// StateName returns a short name for a state: its cell, as in "(1, 1)", or else the name
// that the world gives it, or else "state 5".
func (v View) StateName(state int) string {
	if v.HasMap() {
		return v.CellName(v.CellOf(state))
	}
	if name := v.OwnName(state); name != "" {
		return name
	}
	return fmt.Sprintf("state %d", state)
}

// OwnName returns the name that a world with no map gives a state, or "" if it gives none.
func (v View) OwnName(state int) string {
	if named, ok := v.layout.(Named); ok {
		return named.StateName(state)
	}
	return ""
}

// StateLabel returns a state's number, which is its row in a table, and its name or cell
// if it has one, as in "state 5 (1, 1)".
func (v View) StateLabel(state int) string {
	if name := v.OwnName(state); name != "" {
		return fmt.Sprintf("state %d (%s)", state, name)
	}
	if v.HasMap() {
		return fmt.Sprintf("state %d %s", state, v.StateName(state))
	}
	return fmt.Sprintf("state %d", state)
}

// StateInWords describes a state on a map in full, as in "row 2, column 3, holding the key".
func (v View) StateInWords(state int) string {
	row, col := v.RowCol(v.CellOf(state))
	text := fmt.Sprintf("row %d, column %d", row, col)
	if v.Layers() > 1 {
		text += ", " + v.LayerName(v.LayerOf(state))
	}
	return text
}

// Shape returns the size of each part of a state, if states are tuples; see [Shaped].
// Otherwise it returns nil.
func (v View) Shape() []int {
	if shaped, ok := v.layout.(Shaped); ok {
		return shaped.Shape()
	}
	return nil
}

// NothingHeld is the layer in which an episode begins: no key or coin has been picked up.
const NothingHeld = 0

// Look returns what is drawn in a cell in a layer.
func (v View) Look(cell, layer int) Look { return v.board.Look(cell, layer) }

// Figure returns how the player is drawn in a layer.
func (v View) Figure(layer int) Figure { return v.board.Figure(layer) }

// Actions describes each action. The caller must not change the list.
func (v View) Actions() []Action { return v.layout.Actions() }

// ActionNames returns what each action is called.
func (v View) ActionNames() []string {
	var names []string
	for _, action := range v.Actions() {
		names = append(names, action.Name)
	}
	return names
}

// ActionSymbol returns an action's short form, such as "←".
func (v View) ActionSymbol(action int) string { return v.Actions()[action].Symbol }

// ActionTowards returns the action that travels in a direction, or -1 if none does.
func (v View) ActionTowards(direction int) int {
	return slices.IndexFunc(v.Actions(), func(action Action) bool { return action.Direction == direction })
}

// ActionOfLetter returns the action that travels in the direction L, D, R or U.
func (v View) ActionOfLetter(letter byte) int {
	return v.ActionTowards(strings.IndexByte(DirectionLetters, letter))
}

// Landing returns the cell that an action leads to if it does not slip. For a step off a
// cliff that is the cliff's cell, though the episode goes on from a start.
func (v View) Landing(state, action int) int { return v.board.Landing(state, action) }

// SameStates reports whether every state's number means the same in another view, so
// that a table for one fits the other.
func (v View) SameStates(other View) bool {
	sameSize := v.Rows == other.Rows && v.Cols == other.Cols
	sameKind := v.Mechanics.ID() == other.Mechanics.ID()
	return sameSize && sameKind && slices.Equal(v.board.Pickups(), other.board.Pickups())
}

// Counterpart translates a state into another view, such as that of the same level after
// an edit. The result has the same row and column, and holds the same coins and keys, as
// far as both maps have them. It reports false if the other view has no such place.
func (v View) Counterpart(state int, other View) (int, bool) {
	if v.SameStates(other) {
		return state, true
	}
	if v.Mechanics.ID() != other.Mechanics.ID() {
		return 0, false
	}
	cell, held := v.board.Decode(state)
	otherCell, onOtherMap := other.CellAt(v.RowCol(cell))
	return other.StateAt(otherCell, v.translateHeld(held, other)), onOtherMap
}

// translateHeld returns the other view's layer for the coins and keys that are held in one
// of this view's. Each has a bit in a layer, but not the same bit on both maps.
func (v View) translateHeld(held int, other View) int {
	otherHeld := 0
	for bit, cell := range v.board.Pickups() {
		isHeld := held&(1<<bit) != 0
		otherCell, onOtherMap := other.CellAt(v.RowCol(cell))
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
func (v View) PickupRewards() float64 {
	sum := 0.0
	for _, cell := range v.board.Pickups() {
		sum += max(0, v.Look(cell, NothingHeld).Reward)
	}
	return sum
}
