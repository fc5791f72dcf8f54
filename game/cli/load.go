//go:build !js

package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"

	"github.com/qmaze/qmaze/game/files/tables"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/levels"
)

// loadsTable reports whether --load names a table, rather than a saved bot.
func (f botFlags) loadsTable() bool {
	if slices.Contains([]string{".npy", ".npz", ".csv", ".tsv"}, ending(f.Load)) {
		return true
	}
	info, err := os.Stat(string(f.Load))
	if err != nil || !info.Mode().IsRegular() { // a pipe can be read only once
		return false
	}
	file, err := os.Open(string(f.Load))
	if err != nil {
		return false
	}
	defer file.Close()
	head, _ := io.ReadAll(io.LimitReader(file, tables.MaxFileSize)) // loading reports any error
	return tables.IsTable(string(f.Load), head)
}

func loadBot(path string) (*training.Run, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return training.Load(path, file)
}

// start returns the run that the flags describe.
func (f botFlags) start(levelName string, rules worldFlags) (*training.Run, error) {
	if f.Load != "" && !f.loadsTable() {
		return f.resume(levelName, rules)
	}
	if levelName == "" {
		return nil, errors.New("name a level: a built-in one (see game levels), or a file")
	}
	level, err := rules.open(levelName)
	if err != nil {
		return nil, err
	}
	if f.Untuned {
		level.Bot = levels.Recipe{}
	}
	recipe := f.recipe()
	if f.Load != "" {
		recipe.Agent = cmp.Or(recipe.NamedAgent(), level.Bot.NamedAgent(), "q") // the planner would work the table out afresh
	}
	run, err := training.Begin(level, recipe, training.PickSeed(f.Seed))
	if err = cmp.Or(err, checkPredicts(f.Policy, recipe.Agent)); err != nil || f.Load == "" {
		return run, err
	}

	file, err := os.Open(string(f.Load))
	if err != nil {
		return nil, err
	}
	defer file.Close()
	table, err := tables.Read(string(f.Load), file, run.World)
	if err != nil {
		return nil, err
	}
	if err := run.SetTable(table.Rows); err != nil {
		return nil, fmt.Errorf("%s: %w", f.Load, err)
	}
	for _, note := range table.Notes {
		fmt.Fprintln(os.Stderr, "game:", words.OneLine(string(f.Load)+": "+note))
	}
	return run, nil
}

// resume loads a saved bot. Flags may change its settings, but not what it is.
func (f botFlags) resume(levelName string, rules worldFlags) (*training.Run, error) {
	run, err := loadBot(string(f.Load))
	if err != nil {
		return nil, err
	}

	level, err := rules.vary(run.Level)
	if levelName != "" {
		level, err = rules.open(levelName)
	}
	plan := run.Plan().With(f.recipe())
	switch saved := run.Level; {
	case err != nil:
		return nil, err
	case !level.Equal(saved.Rules) && levelName == "":
		return nil, fmt.Errorf("%s: this bot keeps its own level, and --success-rate, --max-steps and --partner cannot change it", f.Load)
	case !level.Equal(saved.Rules):
		return nil, fmt.Errorf("%s: this bot was saved for another level (%s); leave the level out to use that one", f.Load, describe(saved))
	case plan.Agent != run.Kind.Name:
		return nil, fmt.Errorf("%s: this bot's agent is %s, and --agent or --rule cannot change it", f.Load, run.Kind.Name)
	case run.Mind.RanAway && f.Rule != "":
		return nil, fmt.Errorf("%s: this bot's values have run away, so another rule needs a new bot; leave --load out", f.Load)
	case f.Seed != nil && *f.Seed != run.Seed:
		return nil, fmt.Errorf("%s: this bot goes on with its own seed, %d; leave --seed out", f.Load, run.Seed)
	case f.Untuned || plan.Settings.Initial != run.Mind.Settings.Initial:
		return nil, fmt.Errorf("%s: this bot has its table already, so --untuned and --initial do not apply", f.Load)
	}
	return run, cmp.Or(f.recipe().Check(), run.Tune(plan))
}
