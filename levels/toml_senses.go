package levels

import (
	"maps"
	"slices"
	"strings"

	"github.com/qmaze/qmaze/levels/world"
)

// This file reads the two parts of a level that only a world with senses may have:
//
//	senses = "angle:6,spin:6"
//
//	[options]
//	track = 1.5

// readPicks reads the value of the key senses, which is one text or a list of them.
func readPicks(value any) (world.Picks, error) {
	items, isList := value.([]any)
	if !isList {
		items = []any{value}
	}
	if len(items) == 0 {
		return world.Picks{}, nil
	}
	var texts []string
	for _, item := range items {
		text, isText := item.(string)
		if !isText { // a table will not do, as TOML does not keep the order of its keys
			return nil, world.KeyErrorf("senses", `must be text in quotes, as in senses = "angle:6,spin:6", or a list of such texts`)
		}
		texts = append(texts, text)
	}
	return world.ParsePicks(strings.Join(texts, ","))
}

// optionsTable is the [options] table of a level file.
type optionsTable map[string]any

func newOptionsTable(options world.Options) optionsTable {
	table := optionsTable{}
	for name, value := range options {
		table[name] = value
	}
	return table
}

// toOptions reads the table, whose keys may be in either case. It checks the type of each value,
// and leaves their names and ranges to [world.Rules.CheckValues].
func (t optionsTable) toOptions() (world.Options, error) {
	if len(t) == 0 {
		return nil, nil
	}
	options := world.Options{}
	for _, written := range slices.Sorted(maps.Keys(t)) {
		name := strings.ToLower(written)
		number, err := tomlNumber(name, t[written])
		if err != nil && isLevelKey(name) {
			return nil, misplacedKeyError(name, "options")
		}
		if err != nil {
			return nil, err
		}
		options[name] = number
	}
	return options, nil
}
