package levels

import (
	"maps"
	"slices"
	"strings"

	"github.com/qmaze/qmaze/levels/bandit"
	"github.com/qmaze/qmaze/levels/blackjack"
	"github.com/qmaze/qmaze/levels/gambler"
	"github.com/qmaze/qmaze/levels/rulesfile"
	"github.com/qmaze/qmaze/levels/taxi"
	"github.com/qmaze/qmaze/levels/tictactoe"
	"github.com/qmaze/qmaze/levels/world"
)

// worlds holds what a level file can name in place of a map, as in world = "taxi". Each function
// returns that world's default rules.
var worlds = map[string]func() world.Rules{
	taxi.ID:             taxi.NewRules,
	bandit.ID:           bandit.NewRules,
	blackjack.ID:        blackjack.NewRules,
	tictactoe.ID:        tictactoe.NewRules,
	gambler.ID:          gambler.NewRules,
	"random-walk":       func() world.Rules { return builtinRules("random-walk") },
	"maximization-bias": func() world.Rules { return builtinRules("maximization-bias") },
	"kings-moves":       func() world.Rules { return builtinRules("kings-moves") },
}

// builtinRules returns a world that is too small to need a package. It is written as a file of
// rules, builtin/NAME.json, which lists the outcomes of every action.
func builtinRules(name string) world.Rules {
	rules, _, err := rulesfile.Read(builtinText(name + ".json")) // the file's own title is not needed
	if err != nil {
		panic(err) // the tests open every built-in file
	}
	// A file of rules has a hash of its rules as its ID. world.Fixed keeps the same states and
	// actions, and gives Name as the ID instead. A saved level can then say world = "NAME", and
	// need not list the rules.
	rules.Mechanics = world.Fixed{Name: name, Layout: rules.Mechanics.NewLayout(rules)}
	return rules
}

// namedWorld returns the default rules of the world that the file names. It is an error if the file also
// has a key that only a map of tiles can use.
func (f levelFile) namedWorld() (world.Rules, error) {
	name := strings.ToLower(strings.TrimSpace(f.World))
	newRules, known := worlds[name]
	if !known {
		names := strings.Join(slices.Sorted(maps.Keys(worlds)), ", ")
		return world.Rules{}, world.KeyErrorf("world",
			"is %.20q; it must be one of %s, or be left out for a level with a map", f.World, names)
	}
	rules := newRules()
	givesMap := f.Map != "" || len(f.Tiles) > 0 || len(f.Changes) > 0
	givesMapRules := f.Endless || len(f.Wind) > 0
	// Fog hides cells, so it suits only a world that brings a map of its own, as the taxi does.
	fogWithoutMap := f.Fog && !rules.HasMap()
	if givesMap || givesMapRules || fogWithoutMap {
		return world.Rules{}, world.KeyErrorf("world",
			"is %q, which takes no map, wind, endless, [tiles] or [[changes]], and with no map no fog", name)
	}
	return rules, nil
}

// isFromRulesFile reports whether the level has neither a map nor a world that a .toml file could name.
func (l Level) isFromRulesFile() bool {
	_, named := worlds[l.Mechanics.ID()]
	return !l.HasMap() && !named
}
