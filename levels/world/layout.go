package world

import "github.com/qmaze/qmaze/learner/mdp"

// Layout is one world's states and actions.
type Layout interface {
	// Model returns its moves.
	Model() mdp.Model
	// Actions describes each action. The list is for reading only.
	Actions() []Action
}

// Board is a [Layout] that is drawn on its rules' Grid. Every state is a cell in
// a layer, which is all else that the state holds, such as the keys in hand.
type Board interface {
	Layers() int
	Encode(cell, layer int) (state int)
	Decode(state int) (cell, layer int)
	LayerName(layer int) string
	Look(cell, layer int) Look
	// Figure is how the player is drawn in a layer.
	Figure(layer int) Figure
	// Landing returns the cell that an action leads to if it does not slip.
	Landing(state, action int) (cell int)
	// Pickups are the cells of the things that can be held. If there are any, bit i
	// of a layer is the ith.
	Pickups() []int
}

// Figure is what makes the moves.
type Figure int

// The figures.
const (
	Walker Figure = iota
	EmptyCab
	FullCab
)

// noBoard stands in where there is no map: each state is a cell of its own.
type noBoard struct{}

func (noBoard) Layers() int                        { return 1 }
func (noBoard) Encode(cell, _ int) int             { return cell }
func (noBoard) Decode(state int) (cell, layer int) { return state, 0 }
func (noBoard) LayerName(int) string               { return "" }
func (noBoard) Look(int, int) Look                 { return Look{Standable: true, Target: -1} }
func (noBoard) Figure(int) Figure                  { return Walker }
func (noBoard) Landing(state, _ int) int           { return state }
func (noBoard) Pickups() []int                     { return nil }
