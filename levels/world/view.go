package world

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// View is how a world looks: where each state is on its grid, what is drawn
// there, and what the actions are called.
type View struct {
	Rules
	layout Layout
	board  Board
}

// NewView lays out any rules, even a draft that cannot be played.
func NewView(rules Rules) View {
	layout := rules.Mechanics.Lay(rules)
	if board, ok := layout.(Board); ok {
		return View{rules, layout, board}
	}
	return View{rules, layout, noBoard{}}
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

// TileOf returns the letter in a state's cell.
func (v View) TileOf(state int) Tile { return v.Tiles[v.CellOf(state)] }

// StateName returns a state in short: its cell as "(row, column)", or its name or number.
func (v View) StateName(state int) string {
	if v.HasMap() {
		return v.CellName(v.CellOf(state))
	}
	return cmp.Or(v.OwnName(state), fmt.Sprint("state ", state))
}

// OwnName returns what a world with no map calls a state, or "".
func (v View) OwnName(state int) string {
	if named, ok := v.layout.(Named); ok {
		return named.StateName(state)
	}
	return ""
}

// Shape returns the sizes of the parts of a state's tuple, or nil if it is no tuple.
func (v View) Shape() []int {
	if keyed, ok := v.layout.(Keyed); ok {
		return keyed.Shape()
	}
	return nil
}

// StateLabel returns a state's number, which is what a program knows it by, and its
// cell if it has one: "state 5 (1, 1)".
func (v View) StateLabel(state int) string {
	if name := v.OwnName(state); name != "" {
		return fmt.Sprint("state ", state, " (", name, ")")
	} else if !v.HasMap() {
		return fmt.Sprint("state ", state)
	}
	return fmt.Sprint("state ", state, " ", v.StateName(state))
}

// StateInWords returns all of a state: "row 2, column 3, holding the key".
func (v View) StateInWords(state int) string {
	row, col := v.Cell(v.CellOf(state))
	text := fmt.Sprintf("row %d, column %d", row, col)
	if v.Layers() > 1 {
		text += ", " + v.LayerName(v.LayerOf(state))
	}
	return text
}

// Look is what is drawn in one cell of one layer.
type Look struct {
	Kind Kind
	// Standable is whether a move can be made from it.
	Standable bool
	// Reward is what entering it pays, or leaving a portal. OwnReward is whether
	// the tile states that itself.
	Reward    float64
	OwnReward bool
	// Taken is for a coin or a key, and Open for a door.
	Taken, Open bool
	// Pair numbers, from 1, a key with its doors, a portal, or a taxi's stand.
	// Arrival is the number of a portal that leads here. Either may be 0.
	Pair, Arrival int
	// Target is the cell that a portal leads to, or -1.
	Target int

	// Road is whether it is paved.
	Road bool
	// Walls are the taxi's thin ones, by direction.
	Walls [Actions]bool
	// Stand is "R", "G", "Y", "B" or "".
	Stand                  string
	Passenger, Destination bool
}

// Look returns what is drawn in a cell in a layer.
func (v View) Look(cell, layer int) Look { return v.board.Look(cell, layer) }

// Figure returns how the player is drawn in a layer.
func (v View) Figure(layer int) Figure { return v.board.Figure(layer) }

// Nowhere is the direction of an action that does not travel.
const Nowhere = -1

// Action is how an action is shown.
type Action struct {
	Name, Sign string
	// Direction is Left, Down, Right, Up or Nowhere.
	Direction int
}

// Actions describes each action. The list is for reading only.
func (v View) Actions() []Action { return v.layout.Actions() }

// ActionNames returns what each action is called.
func (v View) ActionNames() (names []string) {
	for _, action := range v.Actions() {
		names = append(names, action.Name)
	}
	return names
}

// ActionArrow returns an action's sign, such as "←".
func (v View) ActionArrow(action int) string { return v.Actions()[action].Sign }

// ActionTowards returns the action that travels in a direction.
func (v View) ActionTowards(direction int) int {
	return slices.IndexFunc(v.Actions(), func(a Action) bool { return a.Direction == direction })
}

// ActionOfLetter is ActionTowards for one of the DirectionLetters.
func (v View) ActionOfLetter(letter byte) int {
	return v.ActionTowards(strings.IndexByte(DirectionLetters, letter))
}

// Landing returns the cell that an action leads to if it does not slip. For a
// cliff that is the cliff itself, though the game goes on from a start.
func (v View) Landing(state, action int) int { return v.board.Landing(state, action) }

// SameStates reports whether each state means the same as in another view.
func (v View) SameStates(other View) bool {
	return v.Rows == other.Rows && v.Cols == other.Cols && v.Mechanics.ID() == other.Mechanics.ID() && slices.Equal(v.board.Pickups(), other.board.Pickups())
}

// Counterpart returns the state that is in the same place in another view, if
// there is one. It holds the same coins and keys, of those that both have.
func (v View) Counterpart(state int, other View) (int, bool) {
	if v.SameStates(other) {
		return state, true
	}
	if v.Mechanics.ID() != other.Mechanics.ID() {
		return 0, false
	}
	cell, held := v.board.Decode(state)
	kept := 0
	for i, pickup := range v.board.Pickups() {
		there, ok := other.At(v.Cell(pickup))
		if bit := slices.Index(other.board.Pickups(), there); ok && bit >= 0 && held>>i&1 == 1 {
			kept |= 1 << bit
		}
	}
	cell, ok := other.At(v.Cell(cell))
	return other.StateAt(cell, kept), ok
}

// Treasure returns the most that the coins and keys can pay in one game.
func (v View) Treasure() (sum float64) {
	for _, cell := range v.board.Pickups() {
		sum += max(0, v.Look(cell, 0).Reward)
	}
	return sum
}
