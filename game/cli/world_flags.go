//go:build !js

package cli

import (
	"errors"
	"fmt"
	"os"
	"reflect"

	"github.com/qmaze/qmaze/game/files/tables"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/learner/mdp"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

// gymnasiumSuccessRate is the chance that a step goes as intended on FrozenLake's slippery ice.
const gymnasiumSuccessRate = 1.0 / 3

// worldFlags are the flags that say how to read a level, and that override its rules. A "bare
// map" is a file with only a grid of characters, which may be another program's.
type worldFlags struct {
	SuccessRate *float64     `placeholder:"P" help:"The chance that a move goes as intended. Gymnasium's slippery ice is 0.3333333333333333."`
	MaxSteps    *int         `placeholder:"N" help:"The most moves in a game."`
	Partner     string       `placeholder:"WHO" help:"How the second player of tic-tac-toe plays: random or perfect."`
	Senses      senseChoices `placeholder:"LIST" help:"What a state is made of in an arcade world, such as ahead,sides or angle:6,spin:6. ${program} levels LEVEL lists its senses. compare takes the flag once for each choice."`
	Legend      string       `placeholder:"PAIRS" help:"What a bare map's own characters stand for, such as '%=# P=S .=G'."`
}

// anyGiven reports whether the command line has any of these flags.
func (f worldFlags) anyGiven() bool { return !reflect.ValueOf(f).IsZero() }

// open returns a built-in level or the level in a file, with the flags applied.
func (f worldFlags) open(nameOrPath string) (levels.Level, error) {
	spelling, err := f.spelling()
	if err != nil {
		return levels.Level{}, err
	}
	options := levels.MapOptions{Spelling: spelling, SuccessRateGiven: f.SuccessRate != nil}
	level, err := levels.OpenWith(nameOrPath, options)
	if err != nil {
		return levels.Level{}, explainOpenError(nameOrPath, err)
	}
	if level.Assumed != nil {
		assumed := *level.Assumed
		if f.MaxSteps != nil {
			assumed.StepLimit = 0
		}
		warnf("%s: %s", nameOrPath, assumed.Sentences())
	}
	return f.override(level)
}

// applyToSaved applies the flags to the level that came with a saved bot.
func (f worldFlags) applyToSaved(saved levels.Level) (levels.Level, error) {
	if err := f.refuseLegend("a saved bot, which has its level inside it"); err != nil {
		return levels.Level{}, err
	}
	return f.override(saved)
}

// override replaces those of a level's rules that a flag states.
func (f worldFlags) override(level levels.Level) (levels.Level, error) {
	if f.Partner != "" {
		level.Partner = f.Partner
	}
	level, err := level.Override(f.SuccessRate, f.MaxSteps)
	if err != nil {
		return levels.Level{}, err
	}
	return f.Senses.applyTo(level)
}

// spelling parses --legend: which of our tiles each of a bare map's characters stands for.
func (f worldFlags) spelling() (levels.Spelling, error) {
	spelling, err := levels.ParseSpelling(f.Legend)
	if err != nil {
		return nil, fmt.Errorf("--legend: %w", err)
	}
	return spelling, nil
}

// refuseLegend returns an error if --legend is given. It is for a command that has opened something
// other than a bare map, such as "a lesson", on which the flag would have no effect.
func (f worldFlags) refuseLegend(opened string) error {
	spelling, err := f.spelling()
	if err != nil {
		return err
	}
	return spelling.Refuse(opened)
}

// refuseLegendAndSenses is refuseLegend for a command that has opened no level whose senses could be picked.
func (f worldFlags) refuseLegendAndSenses(opened string) error {
	if len(f.Senses) > 0 {
		return fmt.Errorf("--senses is for a level, such as snake, and not for %s", opened)
	}
	return f.refuseLegend(opened)
}

// explainOpenError gives the fix for a level that could not be opened, where the command line has one.
func explainOpenError(path string, err error) error {
	// This error is for a map whose file says that it is slippery, when no success rate was given.
	if slippery, ok := errors.AsType[*levels.SlipperyError](err); ok {
		if slippery.SuccessRate > 0 { // the file says what it should be
			return fmt.Errorf("%s: %s; add --success-rate %v", path, slippery.Cause, slippery.SuccessRate)
		}
		return fmt.Errorf("%s: %s; add --success-rate %v for Gymnasium's usual ice, or another chance that a move goes as intended",
			path, slippery.Cause, gymnasiumSuccessRate)
	}
	if holdsSavedBot(path) {
		return fmt.Errorf("%s is a saved bot, not a level; to go on with it, use: %s train --load %[1]s", path, commandName())
	}
	if errors.Is(err, levels.ErrUnknownKind) && tables.IsTable(path, readSmallFile(path)) {
		return fmt.Errorf("%w. If it is a Q-table, name its level first, as in: %s check lake %s", err, commandName(), path)
	}
	return err
}

// holdsSavedBot reports whether a path is that of a saved bot.
func holdsSavedBot(path string) bool { return training.IsSaved(readHead(path, training.HeadSize)) }

// readHead returns up to size bytes from the start of a file, or nil if it cannot be looked into.
func readHead(path string, size int64) []byte {
	if !isRegularFile(path) { // a pipe cannot be read a second time
		return nil
	}
	file, err := os.Open(path)
	if err != nil {
		return nil
	}
	defer file.Close()
	return readBeginning(file, size)
}

// isRegularFile reports whether a path is that of a file on a disk, and not a pipe or a folder.
func isRegularFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular()
}

// seededFlags are the worldFlags of a command that does not train, and so has no --seed of its own. It
// still needs one for the multi-armed bandit, where the seed decides what each arm ("machine") pays.
type seededFlags struct {
	worldFlags
	Seed uint64 `placeholder:"N" help:"On the bandit, the seed of the run whose machines are meant; otherwise 0."`
}

// open returns the level as a run with that seed would find it.
func (f seededFlags) open(nameOrPath string) (levels.Level, error) {
	level, err := f.worldFlags.open(nameOrPath)
	if err != nil {
		return levels.Level{}, err
	}
	if level.Seeded() {
		level.Rules = level.ForSeed(f.Seed)
		level.Name = fmt.Sprintf("%s of --seed %d", level.Name, f.Seed)
	}
	return level, nil
}

// requireModel refuses a level that has no Model. name is what the user called it.
func requireModel(name string, level levels.Level) error {
	if hasModel(level.Rules) {
		return nil
	}
	if level.HasSenses() && hasModel(withEverySense(level.Rules)) {
		return fmt.Errorf("%s: %w with these senses; it has one with --senses %s",
			name, mdp.ErrNoModel, withEverySense(level.Rules).Senses)
	}
	return fmt.Errorf("%s: %w; %[3]s train and %[3]s compare need none", name, mdp.ErrNoModel, commandName())
}

func hasModel(rules world.Rules) bool {
	_, modelled := rules.Mechanics.NewLayout(rules).(world.Modelled)
	return modelled
}

// withEverySense returns rules that pick all of their world's senses.
func withEverySense(rules world.Rules) world.Rules {
	var picks world.Picks
	for _, sense := range rules.SenseList() {
		picks = append(picks, world.Pick{Name: sense.Name})
	}
	rules.Senses = picks
	return rules
}
