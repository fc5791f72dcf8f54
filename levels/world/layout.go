package world

import "github.com/qmaze/qmaze/learner/mdp"

// Layout is one world's states and actions. It must also be [Modelled] or an [mdp.Simulator], so
// that it can be played. It may implement [Board] or [Named], to say more about its states, and
// [RealTime], [PlayedInRounds] or [TwoSided], to say how a person plays.
type Layout interface {
	// Actions describes each action. The caller must not change the list.
	Actions() []Action
	// Parts says what a state is made of. A state's number is the index of its parts in a flattened
	// array, so the first part is the most significant. On a [Board] they are the row and the
	// column, and then the parts that number the layer in that same way.
	Parts() []Part
}

// Modelled is implemented by a [Layout] whose full rules are known.
type Modelled interface {
	// Model returns the outcomes of every action in every state.
	Model() mdp.Model
}

// Board is implemented by a [Layout] that is drawn on a map. Each state is then a cell and a
// layer. The layer stands for all that the state holds besides a place, such as the keys in
// hand or where the taxi's passenger is.
type Board interface {
	// Layers returns how many layers there are.
	Layers() int
	// Encode returns the state of being in a cell in a layer.
	Encode(cell, layer int) (state int)
	// Decode is the inverse of Encode.
	Decode(state int) (cell, layer int)
	// LayerName describes a layer, as in "holding the key". It is "" if there is only one.
	LayerName(layer int) string
	// Look returns what is drawn in a cell in a layer.
	Look(cell, layer int) Look
	// Figure returns how the player is drawn in a layer.
	Figure(layer int) Figure
	// Landing returns the cell that an action leads to if it does not slip.
	Landing(state, action int) (cell int)
	// Pickups returns the cells of the coins and keys. If there are any, bit i of a layer
	// is set when the ith is held.
	Pickups() []int
}

// Look is what is drawn in one cell of one layer.
type Look struct {
	Kind Kind
	// Standable is whether the player can be here, and take a step from here.
	Standable bool
	// Reward is what entering the cell pays or, for a portal, what leaving it pays.
	Reward float64
	// OwnReward is whether the tile states that reward, rather than taking its kind's.
	OwnReward bool
	// Taken is whether the coin or key here is held in this layer.
	Taken bool
	// Open is whether the key to the door here is held in this layer.
	Open bool
	// Pair is a number, from 1, by which things that belong together get one colour: a key
	// and its doors, a portal and its target, or a taxi's stand. It is 0 for other cells.
	Pair int
	// Arrival is the Pair of a portal that leads to this cell, or 0 if none does.
	Arrival int
	// Target is the cell that a portal leads to, or -1 if there is none.
	Target int

	// The remaining fields are for the taxi.

	// Road is whether the cell is drawn as a road.
	Road bool
	// Walls says, for each direction, whether a thin wall runs along that side.
	Walls [Directions]bool
	// Stand is the name of the taxi stand here, where passengers wait and are dropped off: "R",
	// "G", "Y" or "B", or else "".
	Stand string
	// Passenger is whether the passenger is at this stand.
	Passenger bool
	// Destination is whether the passenger wants to go to this stand.
	Destination bool
}

// Figure is how the player is drawn.
type Figure int

// The figures: a walker on a map of tiles, and the taxi without and with its passenger.
const (
	Walker Figure = iota
	EmptyCab
	FullCab
)

// noBoard is the [Board] of a world with no map, so that callers need no special case.
// It has one layer, and each state is a cell of its own.
type noBoard struct{}

func (noBoard) Layers() int                        { return 1 }
func (noBoard) Encode(cell, _ int) int             { return cell }
func (noBoard) Decode(state int) (cell, layer int) { return state, 0 }
func (noBoard) LayerName(int) string               { return "" }
func (noBoard) Look(int, int) Look                 { return Look{Standable: true, Target: -1} }
func (noBoard) Figure(int) Figure                  { return Walker }
func (noBoard) Landing(state, _ int) int           { return state }
func (noBoard) Pickups() []int                     { return nil }
