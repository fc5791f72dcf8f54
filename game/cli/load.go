//go:build !js

package cli

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"slices"

	"github.com/qmaze/qmaze/game/files/tables"
	"github.com/qmaze/qmaze/game/teach/checker"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

// This file makes the run that a command begins with. A run is one bot in training: its level,
// its agent, its Q-table and its history. A "saved bot" is a whole run in a file, whereas a
// "table" is only the Q-values, perhaps from another program. --load takes either.

// start returns the run that the flags describe: a saved bot's, or a new one on the named level,
// which begins from a table if --load gives one.
func (f botFlags) start(levelName string, rules worldFlags) (*training.Run, error) {
	if f.Load != "" && !f.loadsTable() {
		return f.resume(levelName, rules)
	}
	if levelName == "" && f.Load != "" {
		return nil, fmt.Errorf("%s is not a saved bot; if it is a table, name a level: a built-in one (see %s levels), or a file", f.Load, commandName())
	}
	if levelName == "" {
		return nil, fmt.Errorf("name a level: a built-in one (see %s levels), or a file", commandName())
	}
	level, err := rules.open(levelName)
	if err != nil {
		return nil, err
	}
	// A recipe is a partial choice of agent and settings. The level has one, in level.Bot, and
	// the flags make another. Where both state a setting, the flags win.
	if f.Untuned {
		level.Bot = levels.Recipe{}
	}
	recipe := f.recipe()
	if f.Load != "" {
		// The default agent may be one that plans from a model, which would replace the loaded
		// values with its own. So fall back on Q-learning.
		recipe.Agent = cmp.Or(recipe.NamedAgent(), level.Bot.NamedAgent(), "q")
	}
	seed := training.PickSeed(f.Seed)
	if f.Load != "" && f.Seed == nil && level.Seeded() {
		// The seed decides what each of the bandit's arms pays. game check takes 0 by default, so
		// with 0 both commands score a table on the same arms.
		seed = 0
	}
	run, err := training.Begin(level, recipe, seed)
	if err != nil {
		return nil, err
	}
	if err := checkPredicts(f.Policy, recipe.Agent); err != nil {
		return nil, err
	}
	if f.Load != "" {
		if err := loadTable(run, string(f.Load)); err != nil {
			return nil, err
		}
	}
	return run, nil
}

// tableExtensions mark a file as a table, where it cannot be looked into.
var tableExtensions = []string{".npy", ".npz", ".pkl", ".pickle", ".csv", ".tsv"}

// loadsTable reports whether --load names a table, rather than a saved bot. A saved bot names
// its format, so every other file goes to the reader of tables, just as it would in game check.
func (f botFlags) loadsTable() bool {
	path := string(f.Load)
	if !isRegularFile(path) { // such as a pipe, which looking into would use up
		return slices.Contains(tableExtensions, ending(f.Load))
	}
	return !holdsSavedBot(path)
}

// readTable reads the table in a file, for a world.
func readTable(w *world.World, path string) (checker.Table, error) {
	file, err := os.Open(path)
	if err != nil {
		return checker.Table{}, err
	}
	defer file.Close()
	return tables.Read(path, file, w)
}

// loadTable gives a run the table in a file, and prints the notes on how that was read.
func loadTable(run *training.Run, path string) error {
	table, err := readTable(run.World, path)
	if err != nil {
		return err
	}
	if err := run.SetTable(table.Rows); err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	for _, note := range table.Notes {
		warnf("%s: %s", path, note)
	}
	return nil
}

// loadBot reads a saved bot.
func loadBot(path string) (*training.Run, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return training.Load(path, file)
}

// resume goes on with the saved bot that --load names. Flags may change its settings, but not
// its level, its agent, its seed or its table.
func (f botFlags) resume(levelName string, rules worldFlags) (*training.Run, error) {
	run, err := loadBot(string(f.Load))
	if err != nil {
		return nil, err
	}
	if err := f.checkSameLevel(run.Level, levelName, rules); err != nil {
		return nil, err
	}
	plan := run.Plan().With(f.recipe()) // a plan is an agent with all of its settings
	if err := f.checkSameBot(run, plan); err != nil {
		return nil, fmt.Errorf("%s: %w", f.Load, err)
	}
	if err := f.recipe().Check(); err != nil {
		return nil, err
	}
	if err := run.Tune(plan); err != nil {
		return nil, err
	}
	return run, nil
}

// checkSameLevel refuses a command line that asks for another level than a bot was saved with.
func (f botFlags) checkSameLevel(saved levels.Level, levelName string, rules worldFlags) error {
	if levelName != "" {
		named, err := rules.open(levelName)
		if err != nil {
			return err
		}
		if !named.Equal(saved.Rules) {
			inTheWay := "the level"
			if len(rules.Senses) > 0 {
				inTheWay = "the level and --senses"
			}
			return fmt.Errorf("%s: this bot was saved for another level (%s); leave %s out to use that one", f.Load, describe(saved), inTheWay)
		}
		return nil
	}

	varied, err := rules.applyToSaved(saved)
	if err != nil {
		return err
	}
	if len(rules.Senses) > 0 && sensesInForce(varied.Rules) != sensesInForce(saved.Rules) {
		return fmt.Errorf("%s: this bot senses %s, and its table fits no other senses; leave --senses out, or train a new bot",
			f.Load, sensesInForce(saved.Rules))
	}
	if !varied.Equal(saved.Rules) {
		return fmt.Errorf("%s: this bot keeps its own level, and --success-rate, --max-steps and --partner cannot change it", f.Load)
	}
	return nil
}

// checkSameBot refuses the flags that apply only to a new bot. The plan is the saved run's own,
// with the flags' changes.
func (f botFlags) checkSameBot(run *training.Run, plan training.Plan) error {
	switch {
	case plan.Agent != run.Kind.Name:
		return fmt.Errorf("this bot's agent is %s, and --agent or --rule cannot change it", run.Kind.Name)
	case run.Mind.RanAway && f.Rule != "": // its own update rule made Q grow without limit
		return errors.New("this bot's values have run away, so another rule needs a new bot; leave --load out")
	case f.Seed != nil && *f.Seed != run.Seed:
		return fmt.Errorf("this bot goes on with its own seed, %d; leave --seed out", run.Seed)
	case f.Untuned || plan.Settings.Initial != run.Mind.Settings.Initial:
		return errors.New("this bot has its table already, so --untuned and --initial do not apply")
	}
	return nil
}
