//go:build !js

package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"os"
	"slices"
	"sync"
	"time"

	"github.com/qmaze/qmaze/game/files/tables"
	"github.com/qmaze/qmaze/game/files/tables/npy"
	"github.com/qmaze/qmaze/game/picture"
	"github.com/qmaze/qmaze/game/teach/coach"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/learner/exact"
	"github.com/qmaze/qmaze/levels"
)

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
	Curve   fileName   `placeholder:"FILE" help:"Write the learning curve as CSV."`
	Picture fileName   `placeholder:"FILE" help:"Draw the board with its values and arrows, as .svg or .png."`
	JSON    bool       `name:"json" help:"Print one JSON object."`
}

// The reasons that training ends.
const (
	endedByLength    = "length"
	endedConverged   = "converged"
	endedByCap       = "cap"
	endedRanAway     = "ran_away"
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
	c.noteUnused(run.Kind)
	y := coach.YardsticksOf(run)
	if y.Gamma == 1 && !y.Predicts {
		// Values with no limit are refused before training.
		y.True, err = coach.FindTrueValues(y.World, y.Gamma, nil)
		if err != nil && !errors.Is(err, exact.ErrTooLong) {
			return err
		}
	}
	var solving sync.WaitGroup
	solving.Go(func() { y.Find(nil) })

	ctx, stop := untilInterrupted()
	r := c.train(ctx, run)
	written := c.write(run)
	stop()
	if written != nil {
		complain(written) // now, as scoring may take seconds
		written = errTold
	}

	r.score, r.yardsticks = greedyScore(run.World, run.Mind.Q), y
	solving.Wait()
	if y.World != run.World { // the map has changed
		r.yardsticks = coach.YardsticksOf(run)
		r.yardsticks.Find(nil)
	}
	r.print()
	return written
}

func (c *trainCmd) check(run *training.Run) error {
	if err := cmp.Or(levels.Recipe{Episodes: c.Episodes}.Check(), checkMoves(c.Moves, c.Episodes, 0)); err != nil {
		return err
	}
	slices.Sort(c.Checkpoints)
	c.Checkpoints = slices.Compact(c.Checkpoints)
	for _, games := range c.Checkpoints {
		if games < run.Episodes() || games > levels.MaxEpisodes || c.Episodes != nil && games > run.Episodes()+*c.Episodes {
			return fmt.Errorf("--checkpoints: this run does not pass through game %d", games)
		}
	}
	inputs := []string{c.Level}
	if c.loadsTable() || !sameFile(string(c.Load), string(c.Save)) {
		inputs = append(inputs, string(c.Load))
	}
	if slices.Contains([]string{".png", ".svg", ".jpg", ".pdf", ".npy", ".json", ".toml"}, ending(c.Curve)) {
		return fmt.Errorf("--curve %s: the curve is CSV, so end the name in .csv; for a picture, use game compare --plot", c.Curve)
	}
	if slices.Contains([]string{".npy", ".csv", ".png", ".svg", ".toml"}, ending(c.Save)) {
		return fmt.Errorf("--save %s: a saved bot is JSON; for the table alone, use --export", c.Save)
	}
	table := csvKind("a table with this level's actions for its header", tables.QHeader(run.World.View))
	return checkOutputs(append([]output{
		{"--save", c.Save, map[string]kind{"": botKind}},
		{"--curve", c.Curve, map[string]kind{"": csvKind("a curve", tables.CurveHeader)}},
		pictureOutput(c.Picture),
	}, outputs("--export", c.Export, map[string]kind{".npy": npyKind(run.Mind.Q), ".csv": table})...), inputs...)
}

// progress returns how far the run has come towards its end, from 0 to 1.
func (c *trainCmd) progress(run *training.Run) func() float64 {
	games, moves := run.Episodes(), run.Steps()
	share := run.Progress
	switch {
	case c.Episodes != nil:
		share = func() float64 { return float64(run.Episodes()-games) / float64(*c.Episodes) }
	case c.Moves != nil:
		share = func() float64 { return float64(run.Steps()-moves) / float64(max(1, *c.Moves)) }
	case c.UntilConverged:
		budget := run.StepsToLastChange() + run.StepBudget()
		share = func() float64 { return float64(run.Steps()-moves) / float64(budget) }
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
	r := &report{run: run, asJSON: c.JSON, byMoves: c.Moves != nil, ended: endedByLength}
	// A table from elsewhere is only scored, unless training is asked for.
	scoreOnly := c.loadsTable() && !c.UntilConverged && c.Episodes == nil && c.Moves == nil || c.Episodes != nil && *c.Episodes == 0
	lastMove := math.MaxInt
	if c.Moves != nil {
		lastMove = run.Steps() + *c.Moves
	}

	progress, bar := c.progress(run), newProgressBar("training")
	defer bar.clear()
	advance := func(done func() bool) bool {
		start, calls := time.Now(), 0
		defer func() { r.seconds += time.Since(start).Seconds() }()
		return run.TrainUpTo(lastMove, done, func() bool {
			if calls++; calls%64 != 0 {
				return true
			}
			bar.show(progress())
			return ctx.Err() == nil
		})
	}

	finished := true
	for _, games := range c.Checkpoints {
		finished = ctx.Err() == nil && (games == run.Episodes() || advance(run.HasPlayed(games)))
		if !finished {
			break
		}
		bar.clear()
		if run.Episodes() < games {
			fmt.Fprintf(os.Stderr, "game: --checkpoints: the moves ran out before game %d\n", games)
			break
		}
		r.checkpoint()
	}
	finished = finished && (scoreOnly || advance(func() bool { return progress() >= 1 || run.Mind.RanAway }))
	switch {
	case !finished:
		r.ended = endedInterrupted
	case run.Mind.RanAway:
		r.ended = endedRanAway
	case run.Converged() && (c.UntilConverged || c.Episodes == nil && c.Moves == nil && run.Plan().Episodes == 0):
		r.ended = endedConverged
	case c.UntilConverged:
		r.ended, r.limit = endedByCap, words.Plural(run.StepBudget(), "move")
		if c.Episodes != nil {
			r.limit = words.Plural(*c.Episodes, "game")
		} else if c.Moves != nil {
			r.limit = words.Plural(*c.Moves, "move")
		}
	}
	return r
}

// write tries every output, so that one failure does not lose the others.
func (c *trainCmd) write(run *training.Run) error {
	errs := []error{
		writeOutput(c.Save, run.Save),
		writePicture(c.Picture, picture.OfRun(run, run.World, run.Mind.Q, run.Episodes())),
		writeOutput(c.Curve, func() ([]byte, error) { return tables.Curve(run), nil }),
	}
	for _, path := range c.Export {
		errs = append(errs, writeOutput(path, func() ([]byte, error) {
			if ending(path) == ".npy" {
				return npy.Encode(run.Mind.Q)
			}
			return tables.Q(run.World.View, run.Mind.Q), nil
		}))
	}
	return errors.Join(errs...)
}
