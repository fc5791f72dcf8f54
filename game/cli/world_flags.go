//go:build !js

package cli

import (
	"cmp"
	"fmt"
	"os"

	"github.com/qmaze/qmaze/levels"
)

// worldFlags change a level's rules.
type worldFlags struct {
	SuccessRate *float64 `placeholder:"P" help:"The chance that a move goes as intended. Gymnasium's slippery ice is 0.3333333333333333."`
	MaxSteps    *int     `placeholder:"N" help:"The most moves in a game."`
	Partner     string   `placeholder:"WHO" help:"How the second player of tic-tac-toe plays: random or perfect."`
	Legend      string   `placeholder:"PAIRS" help:"What a map's own characters stand for, such as '%=# P=S .=G'."`
}

func (f worldFlags) open(name string) (levels.Level, error) {
	spelling, err := levels.ParseSpelling(f.Legend)
	if err != nil {
		return levels.Level{}, fmt.Errorf("--legend: %w", err)
	}
	level, err := spelling.Open(name)
	if err != nil {
		if info, missing := os.Stat(name); missing == nil && info.Mode().IsRegular() {
			if _, notBot := loadBot(name); notBot == nil {
				err = fmt.Errorf("%s is a saved bot, not a level; to go on with it, use: game train --load %[1]s", name)
			}
		}
		return level, err
	}
	return f.vary(level)
}

func (f worldFlags) vary(level levels.Level) (levels.Level, error) {
	level.Partner = cmp.Or(f.Partner, level.Partner)
	return level.Vary(f.SuccessRate, f.MaxSteps)
}

// seededFlags are for a command that has no run of its own.
type seededFlags struct {
	worldFlags
	Seed uint64 `placeholder:"N" help:"On the bandit, the seed of the run whose machines are meant; otherwise 0."`
}

func (f seededFlags) open(name string) (levels.Level, error) {
	level, err := f.worldFlags.open(name)
	if err == nil && level.Seeded() {
		level.Rules, level.Name = level.For(f.Seed), fmt.Sprintf("%s of --seed %d", level.Name, f.Seed)
	}
	return level, err
}
