//go:build !js

package cli

import (
	"errors"
	"fmt"
	"slices"
	"sync"

	"github.com/qmaze/qmaze/game/teach/coach"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/learner/exact"
	"github.com/qmaze/qmaze/levels"
)

// trainCmd is `game train`, which trains one bot, writes the files that are asked for,
// and prints how well the bot plays.
type trainCmd struct {
	Level          string `arg:"" optional:"" help:"A built-in name or a file. A saved bot brings its own."`
	Episodes       *int   `placeholder:"N" help:"The games to train for; with --load, N more."`
	Moves          *int   `placeholder:"N" help:"The moves to train for, in place of games; with --load, N more."`
	UntilConverged bool   `help:"Train until the values stop changing, or until --episodes, --moves or the level's budget of moves."`
	Checkpoints    []int  `placeholder:"N" help:"Print the table after these games."`
	worldFlags
	botFlags
	Save    fileName   `placeholder:"FILE" help:"Save the bot."`
	Export  []fileName `placeholder:"FILE" sep:"none" help:"Write the table as .npy or .csv. May be repeated."`
	Force   bool       `help:"Let --save and --export replace a bot or a table that is already there."`
	Curve   fileName   `placeholder:"FILE" help:"Write the learning curve as CSV."`
	Picture fileName   `placeholder:"FILE" help:"Draw the board with its values and arrows, as .svg or .png."`
	JSON    bool       `name:"json" help:"Print one JSON object."`
}

func (c *trainCmd) Run() error {
	run, err := c.start(c.Level, c.worldFlags)
	if err != nil {
		return err
	}
	slices.Sort(c.Checkpoints)
	c.Checkpoints = slices.Compact(c.Checkpoints)
	if err := c.checkLength(run); err != nil {
		return err
	}
	if err := c.checkFiles(run); err != nil {
		return err
	}
	c.warnOfUnused(run.Kind)

	// The solver works out what the bot will be measured against while the bot trains.
	yardsticks := coach.YardsticksOf(run)
	if err := refuseUnboundedValues(yardsticks); err != nil {
		return err
	}
	var solving sync.WaitGroup
	solving.Go(func() { yardsticks.Find(nil) })

	// Ctrl-C only ends the training, until the files are safe.
	ctx, stopCatchingSignals := untilInterrupted()
	trainer := newTrainer(c, run)
	report := trainer.train(ctx)
	writeErr := c.writeFiles(run, trainer.curve)
	stopCatchingSignals()
	if writeErr != nil {
		printError(writeErr) // now, as scoring may take seconds
	}

	report.score = greedyScore(run.World, run.Mind.Q)
	solving.Wait()
	if yardsticks.World != run.World { // the map changed during the run
		yardsticks = coach.YardsticksOf(run)
		yardsticks.Find(nil)
	}
	report.yardsticks = yardsticks
	report.stop = trainer.whyStopped(yardsticks)
	report.print()
	if writeErr != nil {
		return errAlreadyPrinted
	}
	return nil
}

// refuseUnboundedValues solves the level at once if γ is 1. Its values may then have no
// limit, and the user should hear that before training and not after.
func refuseUnboundedValues(yardsticks *coach.Yardsticks) error {
	if yardsticks.Gamma != 1 || yardsticks.Predicts {
		return nil
	}
	truth, err := coach.FindTrueValues(yardsticks.World, yardsticks.Gamma, nil)
	if errors.Is(err, exact.ErrTooLong) {
		yardsticks.TrueErr = err
		return nil // a level that is too large to solve can still be learned
	}
	yardsticks.True = truth
	return err
}

// checkLength refuses a length that is out of range, or a checkpoint outside the run.
func (c *trainCmd) checkLength(run *training.Run) error {
	length := levels.Recipe{Episodes: c.Episodes}
	if err := length.Check(); err != nil {
		return err
	}
	if err := checkMoves(c.Moves, c.Episodes, 0); err != nil {
		return err
	}
	first := run.Episodes()
	last := levels.MaxEpisodes
	if c.Episodes != nil {
		last = min(last, first+*c.Episodes)
	}
	for _, checkpoint := range c.Checkpoints {
		if checkpoint < first || checkpoint > last {
			return fmt.Errorf("--checkpoints: this run does not pass through game %d", checkpoint)
		}
	}
	return nil
}
