package levels

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/levels/rulesfile"
	"github.com/qmaze/qmaze/levels/world"
)

// registered holds the worlds that a program has added to the builtinWorlds.
var registered = struct {
	sync.Mutex
	worlds map[string]func() world.Rules
	// levels are those of them that are listed with the built-in levels.
	levels []Level
}{worlds: map[string]func() world.Rules{}}

// worldID matches the ID of a world that a file can name.
var worldID = regexp.MustCompile(`^[a-z0-9-]+$`)

// Register adds a world, so that level files and saved bots can name it by the ID of its
// Mechanics. newRules returns its default rules.
func Register(newRules func() world.Rules) error {
	rules := newRules()
	id := rules.Mechanics.ID()
	if !worldID.MatchString(id) {
		return fmt.Errorf("a world's name must be of small letters, digits and hyphens, unlike %q", id)
	}
	if err := rules.Check(); err != nil {
		return fmt.Errorf("%s: %w", id, err)
	}
	if err := checkModelSize(rules); err != nil {
		return fmt.Errorf("%s: %w", id, err)
	}
	registered.Lock()
	defer registered.Unlock()
	if builtinWorlds[id] != nil || registered.worlds[id] != nil {
		return fmt.Errorf("there is already a world %q", id)
	}
	registered.worlds[id] = newRules
	return nil
}

// Add registers a level's world, and lists the level before the built-in ones, under that world's ID.
func Add(level Level) error {
	id := level.Mechanics.ID()
	if slices.Contains(BuiltinNames(), id) {
		return fmt.Errorf("there is already a level %q; choose another name", id)
	}
	if err := level.checkPresentation(); err != nil {
		return err
	}
	for name := range level.Bot.Values {
		if _, known := learner.ParameterNamed(name); !known {
			return fmt.Errorf("%q is no setting; use the keys of a level's [bot] table, such as alpha or epsilon_decay", name)
		}
	}
	if err := level.Bot.Check(); err != nil {
		return err
	}
	if err := Register(func() world.Rules { return level.Rules }); err != nil {
		return err
	}
	registered.Lock()
	defer registered.Unlock()
	registered.levels = append(registered.levels, level)
	return nil
}

// added returns the levels that were given to Add.
func added() []Level {
	registered.Lock()
	defer registered.Unlock()
	return slices.Clone(registered.levels)
}

// IsAdded reports whether a level's world is one that the program gave to Add.
func (l Level) IsAdded() bool {
	return slices.ContainsFunc(added(), func(own Level) bool { return own.Mechanics.ID() == l.Mechanics.ID() })
}

// sensesAsAdded reports whether a level has the senses that its world was given to Add with. Its
// file leaves those out, or a stored bot would hide a part that the world's author adds later.
func (l Level) sensesAsAdded() bool {
	return slices.ContainsFunc(added(), func(own Level) bool {
		return own.Mechanics.ID() == l.Mechanics.ID() && slices.Equal(own.Senses, l.Senses)
	})
}

// checkModelSize refuses a Model that does not fit its world's parts and actions.
func checkModelSize(rules world.Rules) error {
	modelled, ok := rules.Mechanics.NewLayout(rules).(world.Modelled)
	if !ok {
		return nil
	}
	states, actions := modelled.Model().Size()
	wantStates, wantActions := world.Describe(rules).Counts()
	if states != wantStates || actions != wantActions {
		return fmt.Errorf("its Model's size is %d × %d, and its parts and actions make %d × %d",
			states, actions, wantStates, wantActions)
	}
	return nil
}

// allWorlds returns every world that a level file can name.
func allWorlds() map[string]func() world.Rules {
	registered.Lock()
	defer registered.Unlock()
	worlds := maps.Clone(builtinWorlds)
	maps.Copy(worlds, registered.worlds)
	return worlds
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
	worlds := allWorlds()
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
