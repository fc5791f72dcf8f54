//go:build !js

package cli

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"sync/atomic"

	"github.com/qmaze/qmaze/game/teach/compare"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/internal/english"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/levels"
)

const (
	// maxRuns limits --runs. It is twice the most that any figure of Sutton & Barto's averages over.
	maxRuns = 100_000
	// defaultEpisodes is a run's length, if neither a flag nor the level gives one.
	defaultEpisodes = 2000
)

// compareCmd is `game compare`, which trains several bots on many seeds, and prints and
// plots their means. A bot is an agent with one choice of settings, and a run is the training
// of one bot from one seed. Flags and messages say "game" for episode, and "move" for step.
type compareCmd struct {
	Level    string    `arg:"" help:"A built-in name or a file."`
	Agents   []string  `placeholder:"A" help:"The agents to compare. Every setting takes a list too, and every combination is run."`
	Bot      []botSpec `placeholder:"A:SETTING=X" sep:"none" help:"An agent with settings of its own, such as td:alpha=0.05,0.1 or q:initial=5:epsilon=0:name=optimist. May be repeated."`
	Rule     string    `placeholder:"TERM" help:"The term of the agent custom. With no --agents, it is set against q."`
	Policy   string    `enum:",random" default:"" placeholder:"random" help:"Have td and monte-carlo predict the values of random play."`
	Runs     int       `default:"30" placeholder:"N" help:"The seeds for each."`
	Episodes *int      `placeholder:"N" help:"The games in a run. Left out, the level's recipe says, or it is 2,000."`
	Moves    *int      `placeholder:"N" help:"The moves in a run, in place of games. It then compares the total reward, or a world's own count."`
	Seed     *uint64   `placeholder:"N" help:"The first run's seed. Left out, one is picked and shown."`
	worldFlags

	Settings parameterFlags[numberList] `embed:""`

	Plot   []fileName      `placeholder:"FILE" sep:"none" help:"Write the learning curves as .svg or .png, or their data as .csv. May be repeated."`
	Metric string          `enum:"score,return,wins,moves,error,optimal,suboptimal" default:"score" help:"What a picture plots: score, which is the world's own count or else the return; return, wins, moves, the RMS error against the true values, or the share of optimal or of suboptimal moves."`
	X      string          `name:"x" placeholder:"SETTING" help:"A parameter study: plot the summary against this setting's values."`
	Over   string          `enum:"end,all" default:"end" help:"What the summary covers: the end, which is the last fifth, or all of a run."`
	Skip   int             `placeholder:"N" help:"Leave the first N games out of the summary and the picture."`
	Smooth *int            `placeholder:"N" help:"Make each point of a curve the mean of N games. Left out, every game has a point, up to 10,000."`
	Line   []referenceLine `placeholder:"NAME=Y" sep:"none" help:"Draw a level line across the picture, such as optimal=-13. May be repeated."`
	YLabel string          `name:"y-label" placeholder:"TEXT" help:"Your own label for the picture's vertical axis."`
	JSON   bool            `name:"json" help:"Print one JSON object."`
}

func (c *compareCmd) Run() error {
	level, err := c.openLevel()
	if err != nil {
		return err
	}
	// An endless level needs no goal, and is judged by its return alone.
	if level.Endless && c.metric() == compare.Wins {
		return errors.New("--metric wins: this level is endless, so it has only a score")
	}
	bots, err := c.bots(level)
	if err != nil {
		return err
	}
	comparison := c.newComparison(level, bots)
	if err := c.checkFlags(comparison); err != nil {
		return err
	}
	if err := checkOutputs(c.outputs(), c.Level); err != nil {
		return err
	}

	ctx, stopCatchingSignals := untilInterrupted()
	defer stopCatchingSignals()
	bar := newProgressBar("comparing")
	allRuns := float64(c.Runs * len(bots))
	var finishedRuns atomic.Int64
	err = comparison.Run(ctx, bots, func() {
		finished := finishedRuns.Add(1)
		bar.set(float64(finished) / allRuns)
	})
	bar.clear()
	if err != nil {
		return err
	}

	writeErr := c.writePlots(comparison)
	interrupted := comparison.Runs < c.Runs // Ctrl-C lowers it to the runs that had finished
	if c.JSON {
		printJSON(comparisonJSON(comparison, interrupted))
	} else {
		printComparison(comparison, interrupted)
	}
	return writeErr
}

// openLevel opens the level. If --senses is given more than once, that is left to each bot.
func (c *compareCmd) openLevel() (levels.Level, error) {
	flags := c.worldFlags
	if c.comparesSenses() {
		flags.Senses = nil
	}
	return flags.open(c.Level)
}

func (c *compareCmd) comparesSenses() bool { return len(c.Senses) > 1 }

func (c *compareCmd) metric() compare.Metric {
	metric, _ := compare.MetricNamed(c.Metric) // the flag takes only their names
	return metric
}

// newComparison returns the experiment that the flags describe, before it is run.
func (c *compareCmd) newComparison(level levels.Level, bots []compare.Bot) *compare.Comparison {
	comparison := &compare.Comparison{
		Level:        level,
		Runs:         c.Runs,
		Seed:         training.PickSeed(c.Seed),
		Metric:       c.metric(),
		SummariseAll: c.Over == "all",
		Skip:         c.Skip,
		NoCurves:     len(c.Plot) == 0,
		Studied:      c.studied(),
	}
	if _, hasUnit := level.Unit(); comparison.Metric == compare.Score && !hasUnit {
		comparison.Metric = compare.Return
	}
	if c.Moves != nil {
		comparison.Steps = *c.Moves
	} else {
		// Every bot's plan has the same length: that of --episodes, or the level's, or 0 if neither
		// gives one.
		comparison.Episodes = cmp.Or(bots[0].Plan.Episodes, defaultEpisodes)
	}
	if c.Smooth != nil {
		comparison.Smooth = *c.Smooth
	}
	return comparison
}

// checkFlags refuses numbers that are out of range, and flags that do not go together.
func (c *compareCmd) checkFlags(comparison *compare.Comparison) error {
	if c.Runs < compare.MinRuns || c.Runs > maxRuns {
		return fmt.Errorf("--runs is %d; an interval needs at least %d, and the limit is %d", c.Runs, compare.MinRuns, maxRuns)
	}
	if c.Episodes != nil && *c.Episodes < 1 {
		return fmt.Errorf("--episodes is %d; it must be at least 1", *c.Episodes)
	}
	const leastMoves = 1
	if err := checkMoves(c.Moves, c.Episodes, leastMoves); err != nil {
		return err
	}
	if comparison.BySteps() && comparison.Metric == compare.Steps {
		return errors.New("--metric moves: with --moves every run has the same number; plot return or wins")
	}
	if err := c.checkSkip(comparison); err != nil {
		return err
	}
	return c.checkPlotFlags()
}

func (c *compareCmd) checkSkip(comparison *compare.Comparison) error {
	switch {
	case c.Skip == 0:
		return nil
	case comparison.BySteps():
		return errors.New("--skip counts games, and with --moves the totals cover the whole run; leave one out")
	case c.Skip < 0 || c.Skip >= comparison.Episodes:
		return fmt.Errorf("--skip is %d; it must be from 0 to %d, as a run has %s",
			c.Skip, comparison.Episodes-1, english.Plural(comparison.Episodes, "game"))
	}
	return nil
}

func (c *compareCmd) checkPlotFlags() error {
	changesPlot := c.Smooth != nil || len(c.Line) > 0 || c.YLabel != ""
	switch {
	case changesPlot && len(c.Plot) == 0:
		return errors.New("--smooth, --line and --y-label change a plot; add --plot FILE")
	case c.Smooth != nil && *c.Smooth < 1:
		return fmt.Errorf("--smooth is %d; it must be at least 1", *c.Smooth)
	case c.Smooth != nil && c.X != "":
		return errors.New("--smooth is for curves over time, and --x plots only the summary; leave one out")
	}
	return nil
}

// outputs describes the files that --plot asks for.
func (c *compareCmd) outputs() []output {
	kinds := map[string]fileKind{
		".svg": svgKind,
		".png": pngKind,
		".csv": csvKind("a comparison's data", compare.CSVHeaders()...),
	}
	var outputs []output
	for _, name := range c.Plot {
		outputs = append(outputs, output{flag: "--plot", name: name, kinds: kinds})
	}
	return outputs
}

// writePlots tries every file, so that one failure does not lose the others.
func (c *compareCmd) writePlots(comparison *compare.Comparison) error {
	annotations := compare.Annotations{YLabel: words.OneLine(c.YLabel)}
	for _, line := range c.Line {
		annotations.Lines = append(annotations.Lines, compare.ReferenceLine(line))
	}
	var errs []error
	for _, name := range c.Plot {
		format := strings.TrimPrefix(ending(name), ".")
		err := writeOutput(name, func() ([]byte, error) {
			if format == "csv" {
				return comparison.CSV(), nil
			}
			return comparison.Plot(format, annotations)
		})
		errs = append(errs, err)
	}
	return errors.Join(errs...)
}
