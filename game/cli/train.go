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
// and prints how well the bot plays. The bot in training, with its level and its history, is
// called a run. Flags and messages say "game" for episode, and "move" for step.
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
	Picture fileName   `placeholder:"FILE" help:"Draw the board with its values and arrows, as .svg or .png; or film the story of the run, as .gif."`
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
	untrained, err := c.keepForFilm(run)
	if err != nil {
		return err
	}
	c.warnOfUnused(run.Kind)

	// The yardsticks are what the bot will be measured against: the true values, and perfect
	// play. They are worked out while it trains.
	yardsticks := coach.YardsticksOf(run)
	if err := refuseUnboundedValues(yardsticks); err != nil {
		return err
	}
	var solving sync.WaitGroup
	solving.Go(func() { yardsticks.Find(withoutPauses) })

	// Until the files are written, Ctrl-C ends only the training, and not the program.
	ctx, stopCatchingSignals := untilInterrupted()
	trainer := newTrainer(c, run)
	report := trainer.train(ctx)
	writeErr := c.writeFiles(ctx, untrained, run, trainer.curve)
	stopCatchingSignals()
	if writeErr != nil {
		printError(writeErr) // now, as scoring may take seconds
	}

	report.score = greedyScore(run.World, run.Mind.Q)
	if !run.Kind.Predicts { // such a bot has no policy of its own
		report.tested = testedScore(run.World, run.Mind.Q, run.Seed)
	}
	solving.Wait()
	if yardsticks.World != run.World { // the map changed during the run
		yardsticks = coach.YardsticksOf(run)
		yardsticks.Find(withoutPauses)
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
// limit, and the user should hear that before training and not after. A bot that predicts
// (learns the values of random play) is let through, as it does not seek the optimal values.
func refuseUnboundedValues(yardsticks *coach.Yardsticks) error {
	if yardsticks.Gamma != 1 || yardsticks.Predicts {
		return nil
	}
	truth, err := coach.FindTrueValues(yardsticks.World, yardsticks.Gamma, withoutPauses)
	if errors.Is(err, exact.ErrTooLong) || errors.Is(err, exact.ErrNoModel) {
		yardsticks.TrueErr = err
		return nil // a level that cannot be solved can still be learned
	}
	yardsticks.True = truth // kept, so that the level is not solved again
	return err
}

// checkLength refuses a length that is out of range, or a checkpoint outside the run.
func (c *trainCmd) checkLength(run *training.Run) error {
	length := levels.Recipe{Episodes: c.Episodes} // a Recipe knows the range of each setting
	if err := length.Check(); err != nil {
		return err
	}
	const leastMoves = 0 // which only scores the bot
	if err := checkMoves(c.Moves, c.Episodes, leastMoves); err != nil {
		return err
	}
	first := run.Episodes() // above 0 for a bot that was loaded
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
