package puzzle

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/grid"
	"github.com/qmaze/qmaze/levels/world"
)

// Kind is a piece that goes on the floor.
type Kind string

// The kinds.
const (
	// Scolding costs 1 at every entry.
	Scolding Kind = "scolding"
	// Treat pays 1, once a game.
	Treat Kind = "treat"
	// Snack pays 1 at every entry.
	Snack Kind = "snack"
	Wall  Kind = "wall"
)

// Kinds lists them in the order that they are met.
func Kinds() []Kind { return []Kind{Scolding, Treat, Snack, Wall} }

// Piece is one of them on a cell, given by its row and column.
type Piece struct {
	Kind Kind   `toml:"kind" json:"kind"`
	At   [2]int `toml:"at" json:"at"`
}

// Placing is all that the player has chosen.
type Placing struct {
	Pieces []Piece `toml:"pieces,inline,omitempty" json:"pieces,omitempty"`
	// Walk is moves from the start, as the letters L, D, R and U.
	Walk string `toml:"walk,omitempty" json:"walk,omitempty"`
	// Turn is the dial's value, if it has been turned.
	Turn *float64 `toml:"turn,omitempty" json:"turn,omitempty"`
}

// Size is how many pieces it uses. A walk is one, and so is a turn.
func (p Placing) Size() int {
	size := len(p.Pieces) + min(1, len(p.Walk))
	if p.Turn != nil {
		size++
	}
	return size
}

// Count returns how many of a kind it uses.
func (p Placing) Count(kind Kind) (n int) {
	for _, piece := range p.Pieces {
		if piece.Kind == kind {
			n++
		}
	}
	return n
}

// Open reports whether a piece can go on a cell: it is plain floor on every map.
func (p *Puzzle) Open(cell int) bool {
	for index := range p.Level.Maps() {
		if p.Level.OnMap(index).Tiles[cell] != world.Floor {
			return false
		}
	}
	return true
}

// Place returns the level with the pieces on it, or why they cannot go there.
func (p *Puzzle) Place(placing Placing) (level levels.Level, err error) {
	level = p.Level
	for i, piece := range placing.Pieces {
		cell, onMap := level.At(piece.At[0], piece.At[1])
		switch stock := p.Stock.Of(piece.Kind); {
		case stock == nil:
			return level, fmt.Errorf("%.20q is no piece; there are %v", piece.Kind, Kinds())
		case placing.Count(piece.Kind) > *stock:
			return level, fmt.Errorf("there is no %s left to place", piece.Kind)
		case !onMap || !p.Open(cell) || slices.ContainsFunc(placing.Pieces[:i], func(other Piece) bool { return other.At == piece.At }):
			return level, fmt.Errorf("a piece needs empty floor, which (%d, %d) is not", piece.At[0], piece.At[1])
		}
		for index := 0; index < level.Maps() && err == nil; index++ {
			level.Rules, err = paint(level.Rules, index, cell, piece.Kind)
		}
	}
	switch {
	case err != nil:
		return level, err
	case placing.Turn != nil && (p.Dial == nil || !slices.Contains(p.Dial.Stops, *placing.Turn)):
		return level, fmt.Errorf("there is no dial that turns to %v", *placing.Turn)
	case len(placing.Walk) > p.Stock.Walk || strings.Trim(placing.Walk, world.DirectionLetters) != "":
		return level, fmt.Errorf("a walk here is up to %d of the letters %s", p.Stock.Walk, world.DirectionLetters)
	}
	if err = level.Check(); err != nil && placing.Count(Wall) > 0 {
		err = errors.New("a wall there would shut the bots in")
	}
	return level, err
}

func paint(rules world.Rules, index, cell int, kind Kind) (world.Rules, error) {
	switch kind {
	case Scolding:
		return grid.Paint(rules, index, cell, world.KindFloor, new(-1.0))
	case Treat:
		return grid.Paint(rules, index, cell, world.KindCoin, new(1.0))
	case Snack:
		return grid.Paint(rules, index, cell, world.KindFloor, new(1.0))
	default:
		return grid.Paint(rules, index, cell, world.KindWall, nil)
	}
}

// Trace returns the cells that a walk passes in a world, from the start, and whether
// it ends the game. Any moves after that count for nothing.
func Trace(w *world.World, walk string) (cells []int, over bool) {
	game := w.NewGame(learner.NewRand(Seed, 0)) // a puzzle with a walk has no ice and one start
	cells = []int{w.CellOf(game.State)}
	for i := 0; i < len(walk) && !over; i++ {
		move := game.Step(w.ActionOfLetter(walk[i]))
		cells, over = append(cells, w.CellOf(move.Next)), move.Over()
	}
	return cells, over
}

// Plan returns the bots' plan: plain Q-learning from a table of zeros, but for what the
// level's recipe and the dial say.
func (p *Puzzle) Plan(placing Placing) training.Plan {
	plan := training.Plan{Agent: "q", Settings: learner.Settings{}}
	plan = plan.With(levels.Recipe{Values: levels.Values{"alpha": 0.9, "gamma": 0.9, "epsilon": 0.1, "initial": 0}}).With(p.Level.Bot)
	if placing.Turn != nil {
		plan = plan.With(levels.Recipe{Values: levels.Values{p.Dial.Name: *placing.Turn}})
	}
	return plan
}
