package levels

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/qmaze/qmaze/levels/world"
)

// tileTables are the [tiles.x] tables of a level file, by their letters. They hold a
// [world.Legend]: the tiles that the level defines beyond the standard ones. This makes d on
// the map a door, which the key k opens:
//
//	[tiles.d]
//	kind = "door"
//	key = "k"
type tileTables map[string]tileTable

// tileTable says what one letter stands for.
type tileTable struct {
	Kind string `toml:"kind"`
	// Reward is paid in place of the kind's usual reward.
	Reward *float64 `toml:"reward,omitempty"`
	// Key is, for a door, the letter of its key.
	Key string `toml:"key,omitempty"`
	// To is, for a portal, the row and column that it leads to.
	To []int `toml:"to,omitempty"`
}

func newTileTables(legend world.Legend) tileTables {
	tables := tileTables{}
	for letter, meaning := range legend {
		table := tileTable{Kind: meaning.Kind.String(), Reward: meaning.Reward}
		if meaning.Key != 0 { // only a door that has a key
			table.Key = string(meaning.Key)
		}
		if meaning.To != nil {
			table.To = meaning.To[:]
		}
		tables[string(letter)] = table
	}
	return tables
}

// toLegend reads the tables. text is the whole file, in which errors are placed.
func (t tileTables) toLegend(text string) (world.Legend, error) {
	legend := world.Legend{}
	for _, name := range slices.Sorted(maps.Keys(t)) {
		letter, ok := parseLetter(name)
		if !ok {
			at := positionOf(text, tileOffset(text, name))
			return nil, at.errorf("%.20q cannot name a tile; use one letter or digit, but not S, F, H, G or C in either case", name)
		}
		meaning, err := t[name].toMeaning(letter)
		if err != nil {
			return nil, err
		}
		legend[letter] = meaning
	}
	return legend, nil
}

// parseLetter returns the tile that a text names, and whether it is one that a level may define.
func parseLetter(text string) (world.Tile, bool) {
	if len(text) != 1 {
		return 0, false
	}
	letter := world.Tile(text[0])
	return letter, letter.Definable()
}

// toMeaning reads one letter's table. A door may lack its key, and a portal its target, because the
// editor saves unfinished levels too.
func (t tileTable) toMeaning(letter world.Tile) (world.Meaning, error) {
	refuse := func(key, format string, args ...any) (world.Meaning, error) {
		return world.Meaning{}, &world.KeyError{Key: key, Tile: letter, Cause: fmt.Sprintf(format, args...)}
	}
	kind, ok := parseKind(t.Kind)
	if !ok {
		return refuse("kind", "is %.20q; it must be one of %s", t.Kind, legendKindNames())
	}
	if t.Key != "" && kind != world.KindDoor {
		return refuse("key", "is for a door, and this is a %s", kind)
	}
	if t.To != nil && kind != world.KindPortal {
		return refuse("to", "is for a portal, and this is a %s", kind)
	}

	meaning := world.Meaning{Kind: kind, Reward: t.Reward}
	if t.Key != "" {
		key, ok := parseLetter(t.Key)
		if !ok {
			return refuse("key", `is %.20q; it must be the letter of a tile of the kind "key"`, t.Key)
		}
		meaning.Key = key
	}
	if t.To != nil {
		if len(t.To) != 2 {
			return refuse("to", "must be a row and a column, such as [0, 1]")
		}
		meaning.To = &[2]int{t.To[0], t.To[1]}
	}
	return meaning, nil
}

// parseKind returns the kind that has a name, if a level's own tiles may be of that kind.
func parseKind(name string) (world.Kind, bool) {
	name = strings.ToLower(strings.TrimSpace(name))
	for _, kind := range world.LegendKinds() {
		if kind.String() == name {
			return kind, true
		}
	}
	return 0, false
}

func legendKindNames() string {
	var names []string
	for _, kind := range world.LegendKinds() {
		names = append(names, kind.String())
	}
	return strings.Join(names, ", ")
}
