package levels

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/qmaze/qmaze/levels/world"
)

// The maps of Berkeley's course CS188 write an exit, a cell that ends the episode, as the
// number that it pays, and floor as " " or _:
//
//	_  _  _  10
//	S  #  _  -1
//
// An exit that pays becomes a goal, and one that costs becomes a hole.

// numberPattern matches a decimal number, which may have a typeset minus sign.
var numberPattern = regexp.MustCompile(`^[-+−]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?$`)

func isNumber(text string) bool { return numberPattern.MatchString(text) }

// retryWithNumbers reads a text as a map with numbers, after reading it as tiles has failed
// with tilesErr. If it does not look like such a map either, that error stands.
func retryWithNumbers(text string, spelling Spelling, tilesErr error) (*mapParser, error) {
	cells := splitCells(text)
	hasStart := slices.Contains(cells, "S") || slices.Contains(cells, "s")
	if !hasStart || !slices.ContainsFunc(cells, isNumber) {
		return nil, tilesErr
	}
	// A spelling is what the flag --legend gives: the tile that each character stands for. With
	// one, numbers are refused, or a digit that it left out by mistake would turn into a goal.
	if len(spelling) > 0 {
		return nil, fmt.Errorf("%w; name it in --legend or, if the numbers are exits, leave --legend out", tilesErr)
	}
	p := &mapParser{text: text, numbers: true, exits: world.Legend{}}
	return p, p.parse()
}

// numberMapTile returns the tile for one cell of a map with numbers. The caller puts the cell's
// text before an error, as in "x" is not a tile.
func (p *mapParser) numberMapTile(cell string) (world.Tile, error) {
	cell = strings.TrimSpace(cell)
	if cell == "" || cell == "_" {
		return world.Floor, nil
	}
	if tile, ok := p.tileOf(rune(cell[0])); ok && len(cell) == 1 {
		return tile, nil
	}
	if !isNumber(cell) {
		return 0, errors.New(`is not a tile; a map with numbers holds only those, S, # and " " or _ for floor`)
	}
	// The only error left is a number out of range. It comes back infinite, and is refused below.
	reward, _ := strconv.ParseFloat(strings.Replace(cell, "−", "-", 1), 64)
	if reward == 0 {
		return 0, errors.New("could be floor or an exit; write _ for floor, a number above 0 for a goal, or one below 0 for a hole")
	}
	if math.Abs(reward) > world.MaxReward {
		return 0, fmt.Errorf("is too large; a reward must be within ±%d", world.MaxReward)
	}
	return p.exitTile(reward)
}

// exitTile returns the letter of the exit that pays a reward, and defines it if it is new. A
// grid holds only letters, so each different number needs one.
func (p *mapParser) exitTile(reward float64) (world.Tile, error) {
	exit := world.Meaning{Kind: world.KindGoal, Reward: &reward}
	if reward < 0 {
		exit.Kind = world.KindHole
	}
	for letter, known := range p.exits {
		if known.Equal(exit) {
			return letter, nil
		}
	}
	letter, ok := p.exits.FreeLetter()
	if !ok {
		return 0, fmt.Errorf("is one more than the limit of %d different numbers", len(p.exits))
	}
	p.exits[letter] = exit
	return letter, nil
}
