package puzzle

import (
	"fmt"
	"slices"
	"strings"

	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/grid"
	"github.com/qmaze/qmaze/levels/world"
)

// This file applies the player's choices to a puzzle's level. The player places pieces on
// the map, from a limited Stock, to change what the bots that train there will learn. A few
// levels change their map during training, and a piece then goes on every one of the maps.

// Kind is a kind of piece that goes on the floor.
type Kind string

// The kinds of piece.
const (
	// Scolding costs 1 at every visit.
	Scolding Kind = "scolding"
	// Treat pays 1, once in each episode.
	Treat Kind = "treat"
	// Snack pays 1 at every visit.
	Snack Kind = "snack"
	// Wall blocks its cell.
	Wall Kind = "wall"
)

// Kinds lists the kinds of piece, in the order that the built-in puzzles bring them in.
func Kinds() []Kind { return []Kind{Scolding, Treat, Snack, Wall} }

// Piece is one piece on the map.
type Piece struct {
	Kind Kind `toml:"kind" json:"kind"`
	// At is its row and its column.
	At [2]int `toml:"at" json:"at"`
}

// Placing is all that the player has chosen in a puzzle.
type Placing struct {
	Pieces []Piece `toml:"pieces,inline,omitempty" json:"pieces,omitempty"`
	// Walk is a way that the player shows the bots before they train. It is moves from
	// the start, as the letters L, D, R and U.
	Walk string `toml:"walk,omitempty" json:"walk,omitempty"`
	// DialValue is what the player has set the puzzle's dial to, or nil if it has been left
	// alone. The dial is one setting of the bots, γ or ε, with a few values called stops.
	DialValue *float64 `toml:"turn,omitempty" json:"turn,omitempty"`
}

// Size is how many pieces the placing uses. A walk of any length counts as one, and so
// does turning the dial.
func (p Placing) Size() int {
	size := len(p.Pieces)
	if p.Walk != "" {
		size++
	}
	if p.DialValue != nil {
		size++
	}
	return size
}

// Count returns how many pieces of one kind the placing uses.
func (p Placing) Count(kind Kind) int {
	count := 0
	for _, piece := range p.Pieces {
		if piece.Kind == kind {
			count++
		}
	}
	return count
}

// TakesPiece reports whether a piece can go on a cell. The cell must be plain floor, and
// if the level's map changes during training, it must be so on every map.
func (p *Puzzle) TakesPiece(cell int) bool {
	for index := range p.Level.MapCount() {
		if p.Level.OnMap(index).Tiles[cell] != world.Floor {
			return false
		}
	}
	return true
}

// Place returns the puzzle's level with the pieces on it, or why the placing is not allowed.
// Whatever a player can get wrong on the board is a [PlacingError].
func (p *Puzzle) Place(placing Placing) (levels.Level, error) {
	if err := p.checkPlacing(placing); err != nil {
		return levels.Level{}, err
	}
	level := p.Level
	for _, piece := range placing.Pieces {
		cell, _ := level.CellAt(piece.At[0], piece.At[1])
		for mapIndex := range level.MapCount() {
			rules, err := paint(level.Rules, mapIndex, cell, piece.Kind)
			if err != nil {
				return levels.Level{}, err
			}
			level.Rules = rules
		}
	}
	err := level.Check()                  // among other things, that the level can still be won
	wall, hasWall := placing.latestWall() // that is the one to blame
	switch {
	case hasWall && err != nil:
		return levels.Level{}, &PlacingError{Fault: ShutsBotsIn, Piece: wall}
	case hasWall && p.homesInReach(level) < p.homesInReach(p.Level):
		return levels.Level{}, &PlacingError{Fault: SealsHome, Piece: wall}
	default:
		return level, err
	}
}

func (p Placing) latestWall() (wall Piece, found bool) {
	for _, piece := range slices.Backward(p.Pieces) {
		if piece.Kind == Wall {
			return piece, true
		}
	}
	return Piece{}, false
}

// homesInReach counts the sides that have a way to their home, on a level's last map.
func (p *Puzzle) homesInReach(level levels.Level) int {
	w := world.New(level.OnMap(level.MapCount() - 1))
	open := map[world.Tile]bool{}
	for cell := range w.Exits() {
		open[w.Tiles[cell]] = true
	}
	homes := 0
	if open[p.HomeOf(0)] {
		homes++
	}
	if p.SecondSide != nil && open[p.HomeOf(1)] {
		homes++
	}
	return homes
}

// checkPlacing checks that a placing uses only what the puzzle gives, on empty floor.
func (p *Puzzle) checkPlacing(placing Placing) error {
	taken := map[int]bool{}
	for _, piece := range placing.Pieces {
		stock := p.Stock.Of(piece.Kind)
		if stock == nil {
			return fmt.Errorf("%.20q is no piece; there are %v", piece.Kind, Kinds())
		}
		if placing.Count(piece.Kind) > *stock {
			return &PlacingError{Fault: NoneLeft, Piece: piece}
		}
		cell, onMap := p.Level.CellAt(piece.At[0], piece.At[1])
		if !onMap || !p.TakesPiece(cell) || taken[cell] {
			return &PlacingError{Fault: NotEmptyFloor, Piece: piece}
		}
		taken[cell] = true
	}
	if placing.DialValue != nil && !p.dialHasStop(*placing.DialValue) {
		return fmt.Errorf("there is no dial that turns to %v", *placing.DialValue)
	}
	onlyDirections := strings.Trim(placing.Walk, world.DirectionLetters) == ""
	if len(placing.Walk) > p.Stock.Walk || !onlyDirections {
		return fmt.Errorf("a walk here is up to %d of the letters %s", p.Stock.Walk, world.DirectionLetters)
	}
	return nil
}

func (p *Puzzle) dialHasStop(value float64) bool {
	return p.Dial != nil && slices.Contains(p.Dial.Stops, value)
}

// paint turns a piece into a tile on one of a level's maps. The last argument of grid.Paint
// is the tile's reward.
func paint(rules world.Rules, mapIndex, cell int, kind Kind) (world.Rules, error) {
	switch kind {
	case Scolding:
		return grid.Paint(rules, mapIndex, cell, world.KindFloor, new(-1.0))
	case Treat:
		return grid.Paint(rules, mapIndex, cell, world.KindCoin, new(1.0))
	case Snack:
		return grid.Paint(rules, mapIndex, cell, world.KindFloor, new(1.0))
	default: // Wall
		return grid.Paint(rules, mapIndex, cell, world.KindWall, nil)
	}
}

// FollowWalk returns the cells that a walk passes through, the start among them, and
// whether it ends the episode. Any moves after the end are ignored.
func FollowWalk(w *world.World, walk string) (cells []int, over bool) {
	// Any seed and stream of random numbers would do: a puzzle with a walk has one start,
	// and no ice to slip on.
	game := w.NewGame(learner.NewRand(Seed, 0))
	cells = []int{w.CellOf(game.State)}
	for _, letter := range []byte(walk) {
		move := game.Step(w.ActionOfLetter(letter))
		cells = append(cells, w.CellOf(move.Next))
		if move.Over() {
			return cells, true
		}
	}
	return cells, false
}
