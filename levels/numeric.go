package levels

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/qmaze/qmaze/internal/pytext"
	"github.com/qmaze/qmaze/levels/world"
)

// The maps of Berkeley's CS188 write an exit as the number that it pays, and
// floor as " " or _.

var numberPattern = regexp.MustCompile(`^[-+−]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?$`)

func isNumber(text string) bool { return numberPattern.MatchString(text) }

// cellsOf returns what stands between the separators, brackets and quotes of a text.
func cellsOf(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(" \u00a0\n[]()"+separators+pytext.Quotes, r) })
}

// isNumeric reports whether a text has a number, and a start, as cells by themselves.
func isNumeric(text string) bool {
	cells := cellsOf(text)
	return slices.ContainsFunc(cells, isNumber) && (slices.Contains(cells, "S") || slices.Contains(cells, "s"))
}

func parseNumeric(text string) (*mapReader, error) {
	m := &mapReader{text: text, exits: world.Legend{}}
	return m, m.read()
}

// exitTile returns such a map's cell as a tile, or else what is wrong with it. Each
// different number gets a letter.
func (m *mapReader) exitTile(cell string) (tile world.Tile, fault string) {
	switch cell = strings.TrimSpace(cell); {
	case cell == "" || cell == "_":
		return world.Floor, ""
	case len(cell) == 1 && strings.ContainsAny(cell, "SFHGC#.sfhgc"):
		tile, _ = m.tileOf(rune(cell[0]))
		return tile, ""
	case !isNumber(cell):
		return 0, `is not a tile; a map with numbers holds only those, S, # and " " or _ for floor`
	}
	reward, _ := strconv.ParseFloat(strings.Replace(cell, "−", "-", 1), 64) // too large a one is infinite
	meaning := world.Meaning{Kind: world.KindGoal, Reward: &reward}
	switch {
	case reward == 0:
		return 0, "could be floor or an exit; write _ for floor, a number above 0 for a goal, or one below 0 for a hole"
	case math.Abs(reward) > world.MaxReward:
		return 0, "is too large; a reward must be within ±" + strconv.Itoa(world.MaxReward)
	case reward < 0:
		meaning.Kind = world.KindHole
	}
	for known, other := range m.exits {
		if other.Equal(meaning) {
			return known, ""
		}
	}
	free, ok := m.exits.FreeLetter()
	if !ok {
		return 0, "is one more than the limit of " + strconv.Itoa(len(m.exits)) + " different numbers"
	}
	m.exits[free] = meaning
	return free, ""
}
