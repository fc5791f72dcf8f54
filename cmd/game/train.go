package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"slices"
	"syscall"
	"time"

	"github.com/qmaze/qmaze/game/coach"
	"github.com/qmaze/qmaze/game/tables"
	"github.com/qmaze/qmaze/game/tables/npy"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/words"
	"github.com/qmaze/qmaze/learner/exact"
	"github.com/qmaze/qmaze/levels"
)

type trainCmd struct {
	Level          string `arg:"" optional:"" help:"A built-in name or a file. A saved bot brings its own."`
	Episodes       *int   `placeholder:"N" help:"The games to train for; with --load, N more."`
	UntilConverged bool   `help:"Train until the values stop changing, or until --episodes or the level's budget of moves."`
	Checkpoints    []int  `placeholder:"N" help:"Print the table after these games."`
	worldFlags
	botFlags
	Save   string   `placeholder:"FILE" help:"Save the bot."`
	Export []string `placeholder:"FILE" sep:"none" help:"Write the table as .npy or .csv. May be repeated."`
	Curve  string   `placeholder:"FILE" help:"Write the learning curve as CSV."`
	JSON   bool     `name:"json" help:"Print one JSON object."`
}

// The reasons that training ends.
const (
	endedByLength    = "length"
	endedConverged   = "converged"
	endedByCap       = "cap"
	endedInterrupted = "interrupted"
)

func (c *trainCmd) Run() error {
	run, err := c.start(c.Level, c.worldFlags)
	if err != nil {
		return err
	}
	if err := c.check(run); err != nil {
		return err
	}
	// Values with no limit are found before training. Any other failure of the
	// solver only leaves the summary without its yardstick.
	truth, err := coach.FindTruth(run.World, run.Mind.Settings.Gamma, nil)
	if err != nil && !errors.Is(err, exact.ErrUnsettled) {
		return err
	}

	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	r := c.train(ctx, run)
	written := c.write(run)
	stop()

	if r.score, err = coach.ScoreOf(run.World, run.Mind.Q, nil); err != nil {
		return err
	}
	if r.truth = truth; c.JSON {
		return errors.Join(r.printJSON(), written)
	}
	r.print()
	return written
}

func (c *trainCmd) check(run *training.Run) error {
	if c.Episodes != nil {
		if _, err := run.Level.Plan(levels.Recipe{Episodes: c.Episodes}); err != nil {
			return err
		}
	}
	slices.Sort(c.Checkpoints)
	c.Checkpoints = slices.Compact(c.Checkpoints)
	for _, games := range c.Checkpoints {
		if games < run.Games() || games > levels.MaxEpisodes || c.Episodes != nil && games > run.Games()+*c.Episodes {
			return fmt.Errorf("--checkpoints: this run does not pass through game %d", games)
		}
	}
	for _, path := range c.Export {
		if ending(path) != ".npy" && ending(path) != ".csv" {
			return fmt.Errorf("--export %s: the name must end in .npy or .csv", path)
		}
	}
	if ending(c.Save) == ".npy" || ending(c.Save) == ".csv" {
		return fmt.Errorf("--save %s: a saved bot is JSON; for the table alone, use --export", c.Save)
	}
	inputs := []string{c.Level}
	if !sameFile(c.Load, c.Save) {
		inputs = append(inputs, c.Load)
	}
	return checkOutputs(append([]string{c.Save, c.Curve}, c.Export...), inputs)
}

// progress returns how far the run has come towards its end, from 0 to 1.
func (c *trainCmd) progress(run *training.Run) func() float64 {
	games, moves := run.Games(), run.Moves()
	share := run.Progress
	switch {
	case c.Episodes != nil:
		share = func() float64 { return float64(run.Games()-games) / float64(*c.Episodes) }
	case c.UntilConverged:
		share = func() float64 { return float64(run.Moves()-moves) / float64(run.MoveBudget()) }
	}
	if !c.UntilConverged {
		return share
	}
	return func() float64 {
		if run.Converged() {
			return 1
		}
		return share()
	}
}

func (c *trainCmd) train(ctx context.Context, run *training.Run) *report {
	r := &report{run: run, ended: endedByLength}
	// A table from elsewhere is only scored, unless training is asked for.
	scoreOnly := c.loadsTable() && !c.UntilConverged && c.Episodes == nil || c.Episodes != nil && *c.Episodes == 0

	progress, bar := c.progress(run), newProgressBar("training")
	defer bar.clear()
	advance := func(done func() bool) bool {
		start, calls := time.Now(), 0
		defer func() { r.seconds += time.Since(start).Seconds() }()
		return run.Finish(done, func() bool {
			if calls++; calls%64 != 0 {
				return true
			}
			bar.show(progress())
			return ctx.Err() == nil
		})
	}

	finished := true
	for _, games := range c.Checkpoints {
		if finished = games == run.Games() || advance(run.Reached(games)); !finished {
			break
		}
		r.checkpoints = append(r.checkpoints, checkpoint{games, run.Mind.Q.Clone()})
	}
	switch finished = finished && (scoreOnly || advance(func() bool { return progress() >= 1 })); {
	case !finished:
		r.ended = endedInterrupted
	case run.Converged() && (c.UntilConverged || c.Episodes == nil && run.Plan().Episodes == 0):
		r.ended = endedConverged
	case c.UntilConverged:
		r.ended, r.limit = endedByCap, words.Plural(run.MoveBudget(), "move")
		if c.Episodes != nil {
			r.limit = words.Plural(*c.Episodes, "game")
		}
	}
	return r
}

// write tries every output, so that one failure does not lose the others.
func (c *trainCmd) write(run *training.Run) error {
	errs := []error{
		writeOutput(c.Save, run.Save),
		writeOutput(c.Curve, func() ([]byte, error) { return tables.Curve(run), nil }),
	}
	for _, path := range c.Export {
		errs = append(errs, writeOutput(path, func() ([]byte, error) {
			if ending(path) == ".npy" {
				return npy.Encode(run.Mind.Q)
			}
			return tables.Q(run.Mind.Q), nil
		}))
	}
	return errors.Join(errs...)
}
