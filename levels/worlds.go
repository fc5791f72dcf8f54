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

// worlds are the rules that a level's file can name with the key "world".
var worlds = map[string]func() world.Rules{
	taxi.ID: taxi.NewRules, bandit.ID: bandit.NewRules, blackjack.ID: blackjack.NewRules, tictactoe.ID: tictactoe.NewRules, gambler.ID: gambler.NewRules,
	"random-walk": builtinRules("random-walk"), "maximization-bias": builtinRules("maximization-bias"),
}

// builtinRules are those of a file of rules that is compiled in.
func builtinRules(name string) func() world.Rules {
	return func() world.Rules {
		text, _ := builtinFiles.ReadFile("builtin/" + name + ".json")
		rules, _, err := rulesfile.Read(string(text))
		if err != nil {
			panic(err) // the tests open every name
		}
		rules.Mechanics = world.Fixed{Name: name, Layout: rules.Mechanics.Lay(rules)}
		return rules
	}
}

// namedWorld returns the rules that a file names, which must take all that it states.
func (f levelFile) namedWorld() (world.Rules, error) {
	name := strings.ToLower(strings.TrimSpace(f.World))
	if worlds[name] == nil {
		return world.Rules{}, world.KeyErrorf("world", "is %.20q; it must be one of %s, or be left out for a level with a map", f.World, strings.Join(slices.Sorted(maps.Keys(worlds)), ", "))
	}
	if f.Map != "" || f.Endless || f.Fog && name != taxi.ID || len(f.Wind)+len(f.Tiles)+len(f.Changes) > 0 {
		return world.Rules{}, world.KeyErrorf("world", "is %q, which takes no map, wind, endless, [tiles] or [[changes]], and with no map no fog", name)
	}
	return worlds[name](), nil
}

// ownRules reports whether only a file of rules can hold the level.
func (l Level) ownRules() bool { return !l.HasMap() && worlds[l.Mechanics.ID()] == nil }
