package world

import (
	"fmt"
	"slices"
)

// scheme is one kind of world: what a state is, and what a move does. Every
// state is a cell in a layer.
type scheme interface {
	layers() int
	encode(cell, layer int) (state int)
	decode(state int) (cell, layer int)
	actions() []Action
	starts() []int
	playable(cell, layer int) bool
	land(cell, layer, direction int) landing
	look(cell, layer int) Look
	layerName(layer int) string
}

// View is how a world looks: where each state is on its grid, what is drawn
// there, and what the actions are called. A layer is all that a state holds
// beside its cell, such as the keys in hand.
type View struct {
	Rules
	scheme scheme
}

// NewView lays out any rules, even a draft that cannot be played.
func NewView(rules Rules) View {
	if rules.Taxi {
		return View{rules, &taxi{rules}}
	}
	spots, pickups := layOut(rules)
	return View{rules, &walk{rules, spots, pickups}}
}

// Layers returns how many layers there are. They count from 0.
func (v View) Layers() int { return v.scheme.layers() }

// LayerName returns a layer in words, such as "holding the key", or "" where
// there is only one.
func (v View) LayerName(layer int) string { return v.scheme.layerName(layer) }

// CellOf returns the cell that a state is drawn in.
func (v View) CellOf(state int) int {
	cell, _ := v.scheme.decode(state)
	return cell
}

// LayerOf returns the layer that a state is in.
func (v View) LayerOf(state int) int {
	_, layer := v.scheme.decode(state)
	return layer
}

// StateAt returns the state of being in a cell in a layer.
func (v View) StateAt(cell, layer int) int { return v.scheme.encode(cell, layer) }

// TileOf returns the letter in a state's cell.
func (v View) TileOf(state int) Tile { return v.Tiles[v.CellOf(state)] }

// StateName returns a state's cell in short: "(row, column)".
func (v View) StateName(state int) string { return v.CellName(v.CellOf(state)) }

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

	// Walls are the taxi's thin ones, by direction.
	Walls [Actions]bool
	// Stand is "R", "G", "Y", "B" or "".
	Stand                  string
	Passenger, Destination bool
}

// Look returns what is drawn in a cell in a layer.
func (v View) Look(cell, layer int) Look {
	look := v.scheme.look(cell, layer)
	look.Standable = v.scheme.playable(cell, layer)
	return look
}

// Carrying reports whether a layer has the taxi's passenger aboard.
func (v View) Carrying(layer int) bool {
	passenger, _ := fare(layer)
	return v.Taxi && passenger == aboard
}

// Nowhere is the direction of an action that does not travel.
const Nowhere = -1

// Action is how an action is shown.
type Action struct {
	Name, Sign string
	// Direction is Left, Down, Right, Up or Nowhere.
	Direction int
}

// Actions describes each action. The list is for reading only.
func (v View) Actions() []Action { return v.scheme.actions() }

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

// Landing returns the cell that an action leads to if it does not slip. For a
// cliff that is the cliff itself, though the game goes on from a start.
func (v View) Landing(state, action int) int {
	cell, layer := v.scheme.decode(state)
	return v.CellOf(int(v.scheme.land(cell, layer, action).next))
}

// NumbersLike reports whether each state means the same as in another view.
func (v View) NumbersLike(other View) bool {
	pickups := func(v View) []int {
		if w, ok := v.scheme.(*walk); ok {
			return w.pickups
		}
		return nil
	}
	return v.Rows == other.Rows && v.Cols == other.Cols && v.Taxi == other.Taxi && slices.Equal(pickups(v), pickups(other))
}

// Counterpart returns the state that is in the same place in another view, if
// there is one. It holds the same coins and keys, of those that both have.
func (v View) Counterpart(state int, other View) (int, bool) {
	if v.NumbersLike(other) {
		return state, true
	}
	from, walks := v.scheme.(*walk)
	to, otherWalks := other.scheme.(*walk)
	if !walks || !otherWalks {
		return 0, false
	}
	cell, held := from.decode(state)
	cell, ok := other.At(v.Cell(cell))
	return to.encode(cell, from.heldAs(held, to)), ok
}

// Treasure returns the most that the coins and keys can pay in one game.
func (v View) Treasure() (sum float64) {
	for cell := range v.Tiles {
		if look := v.Look(cell, 0); look.Kind.Pickup() {
			sum += max(0, look.Reward)
		}
	}
	return sum
}
