package levels

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/qmaze/qmaze/levels/world"
)

// tileTables are a [world.Legend] as TOML has it.
type tileTables map[string]tileTable

type tileTable struct {
	Kind   string   `toml:"kind"`
	Reward *float64 `toml:"reward,omitempty"`
	Key    string   `toml:"key,omitempty"`
	To     []int    `toml:"to,omitempty"`
}

func tablesOf(legend world.Legend) tileTables {
	tables := tileTables{}
	for letter, meaning := range legend {
		table := tileTable{Kind: meaning.Kind.String(), Reward: meaning.Reward}
		if meaning.Key != 0 {
			table.Key = string(meaning.Key)
		}
		if meaning.To != nil {
			table.To = meaning.To[:]
		}
		tables[string(letter)] = table
	}
	return tables
}

func definable(name string) bool { return len(name) == 1 && world.Tile(name[0]).Definable() }

// legend reads the tables, which came from a text.
func (t tileTables) legend(text string) (world.Legend, error) {
	legend := world.Legend{}
	for _, name := range slices.Sorted(maps.Keys(t)) {
		if !definable(name) {
			return nil, placeOf(text, tileOffset(text, name)).errorf("%.20q cannot name a tile; use one letter or digit, but not S, F, H, G or C in either case", name)
		}
		meaning, err := t[name].meaning(world.Tile(name[0]))
		if err != nil {
			return nil, err
		}
		legend[world.Tile(name[0])] = meaning
	}
	return legend, nil
}

// meaning lets a door lack its key and a portal its target, as a draft's may.
func (t tileTable) meaning(letter world.Tile) (world.Meaning, error) {
	refuse := func(key, format string, args ...any) (world.Meaning, error) {
		return world.Meaning{}, &world.KeyError{Key: key, Tile: letter, Cause: fmt.Sprintf(format, args...)}
	}
	var names []string
	for _, kind := range world.LegendKinds() {
		names = append(names, kind.String())
	}
	index := slices.Index(names, strings.ToLower(strings.TrimSpace(t.Kind)))
	if index < 0 {
		return refuse("kind", "is %.20q; it must be one of %s", t.Kind, strings.Join(names, ", "))
	}
	meaning := world.Meaning{Kind: world.LegendKinds()[index], Reward: t.Reward}
	switch {
	case t.Key != "" && meaning.Kind != world.KindDoor:
		return refuse("key", "is for a door, and this is a %s", meaning.Kind)
	case t.To != nil && meaning.Kind != world.KindPortal:
		return refuse("to", "is for a portal, and this is a %s", meaning.Kind)
	case t.Key != "" && !definable(t.Key):
		return refuse("key", "is %.20q; it must be the letter of a tile of the kind \"key\"", t.Key)
	case t.To != nil && len(t.To) != 2:
		return refuse("to", "must be a row and a column, such as [0, 1]")
	case t.Key != "":
		meaning.Key = world.Tile(t.Key[0])
	case t.To != nil:
		meaning.To = (*[2]int)(t.To)
	}
	return meaning, nil
}
