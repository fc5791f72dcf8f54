//go:build !js

package cli

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/qmaze/qmaze/game/teach/compare"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

// The limits on a comparison, and its length where the level states none.
const (
	maxRuns = 100_000
	// maxCurves is as many as a plot can tell apart. A study may have more points on them.
	maxCurves, maxEntrants = 28, 10_000
	defaultEpisodes        = 2000
)

type compareCmd struct {
	Level    string   `arg:"" help:"A built-in name or a file."`
	Agents   []string `placeholder:"A" help:"The agents to compare. Every setting takes a list too, and every combination is run."`
	Rule     string   `placeholder:"TERM" help:"The term of the agent custom. With no --agents, it is set against q."`
	Policy   string   `enum:",random" default:"" placeholder:"random" help:"Have td and monte-carlo predict the values of random play."`
	Runs     int      `default:"30" placeholder:"N" help:"The seeds for each."`
	Episodes *int     `placeholder:"N" help:"The games in a run. Left out, the level's recipe says, or it is 2,000."`
	Moves    *int     `placeholder:"N" help:"The moves in a run, in place of games. It then compares the total reward."`
	Seed     *uint64  `placeholder:"N" help:"The first run's seed. Left out, one is picked and shown."`
	worldFlags

	Settings parameterFlags[numbers] `embed:""`

	Plot   []fileName `placeholder:"FILE" sep:"none" help:"Write the learning curves as .svg or .png, or their data as .csv. May be repeated."`
	Metric string     `enum:"return,wins,moves,error,optimal" default:"return" help:"What a picture plots: return, wins, moves, the RMS error against the true values, or the share of optimal moves."`
	X      string     `name:"x" placeholder:"SETTING" help:"A parameter study: plot the summary against this setting's values."`
	Over   string     `enum:"end,all" default:"end" help:"What the summary covers: the end, which is the last fifth, or all of a run."`
	JSON   bool       `name:"json" help:"Print one JSON object."`
}

// variant is one combination of the flags' values.
type variant struct {
	// series is its name without the setting that is being studied.
	name, series string
	recipe       levels.Recipe
}

// studied returns the setting that --x names, or nil.
func (c *compareCmd) studied() *learner.Parameter {
	if p, ok := learner.ParameterNamed(strings.ReplaceAll(c.X, "-", "_")); ok {
		return &p
	}
	return nil
}

// variants returns every combination.
func (c *compareCmd) variants() (all []variant, err error) {
	for _, agent := range c.Agents {
		all = append(all, variant{recipe: levels.Recipe{Agent: predictor(c.Policy, strings.TrimSpace(agent)), Rule: c.Rule, Episodes: c.Episodes}})
	}
	if len(all) == 0 {
		all = []variant{{recipe: levels.Recipe{Agent: predictor(c.Policy, ""), Episodes: c.Episodes}}}
	}
	for i, p := range learner.Parameters() {
		values := c.Settings.value(i)
		if len(values) == 0 {
			continue
		} else if len(all)*len(values) > maxEntrants {
			return nil, fmt.Errorf("that is more than the limit of %d combinations", maxEntrants)
		}
		var crossed []variant
		for _, v := range all {
			for _, value := range values {
				next := variant{v.name, v.series, v.recipe.With(levels.Recipe{Values: levels.Values{p.Name: value}})}
				if len(values) > 1 {
					next.name += fmt.Sprintf(" %s=%v", p.Symbol, value)
				}
				if c.studied() == nil || c.studied().Name != p.Name {
					next.series += strings.TrimPrefix(next.name, v.name)
				}
				crossed = append(crossed, next)
			}
		}
		all = crossed
	}
	return all, nil
}

func (c *compareCmd) entrants(level levels.Level) (entrants []compare.Entrant, err error) {
	if c.Rule != "" && len(c.Agents) == 0 {
		c.Agents = []string{"custom", "q"}
	}
	if c.Rule != "" && !slices.Contains(c.Agents, "custom") {
		return nil, errors.New("--rule is for the agent custom; add that to --agents")
	}
	variants, err := c.variants()
	if err != nil {
		return nil, err
	}
	curves := map[[2]string]bool{}
	for _, v := range variants {
		curves[[2]string{v.recipe.Agent, v.series}] = true
	}
	switch {
	case c.X != "" && (c.studied() == nil || len(curves) == len(variants)):
		return nil, fmt.Errorf("--x %.30s: name a setting that is given a list, as in --x alpha --alpha 0.1,0.5,1", c.X)
	case len(curves) > maxCurves:
		return nil, fmt.Errorf("that is more than the limit of %d combinations; --x puts one setting along the plot's axis, where it does not count", maxCurves)
	}
	if len(c.Agents) > 0 {
		level.Bot.Agent = "" // the recipe binds them all, so that only their rules differ
	}
	w := world.New(level.Rules)
	for _, v := range variants {
		plan, err := training.PlanOn(w, level.Bot, v.recipe)
		if err = cmp.Or(err, checkPredicts(c.Policy, plan.Agent)); err != nil {
			return nil, err
		}
		if kind, _ := learner.KindNamed(plan.Agent); kind.Predicts && c.Metric == "optimal" {
			return nil, fmt.Errorf("--metric optimal: the agent %s only ever moves at random; measure its error", plan.Agent)
		}
		entrants = append(entrants, compare.Entrant{Name: plan.Agent + v.name, Series: plan.Agent + v.series, Plan: plan})
	}
	return entrants, nil
}

func (c *compareCmd) check() error {
	if c.Runs < 2 || c.Runs > maxRuns {
		return fmt.Errorf("--runs is %d; an interval needs at least 2, and the limit is %d", c.Runs, maxRuns)
	}
	if c.Episodes != nil && *c.Episodes < 1 {
		return fmt.Errorf("--episodes is %d; it must be at least 1", *c.Episodes)
	}
	if err := checkMoves(c.Moves, c.Episodes, 1); err != nil {
		return err
	}
	if c.Moves != nil && c.Metric == "moves" {
		return errors.New("--metric moves: with --moves every run has the same number; plot return or wins")
	}
	data := csvKind("a comparison's data", compare.HeaderByGames, compare.HeaderByMoves,
		compare.HeaderByGames+compare.JudgedColumns, compare.HeaderByMoves+compare.JudgedColumns, compare.HeaderOfStudy)
	return checkOutputs(outputs("--plot", c.Plot, map[string]kind{".svg": svgKind, ".png": pngKind, ".csv": data}), c.Level)
}

func (c *compareCmd) Run() error {
	level, err := c.open(c.Level)
	if err != nil {
		return err
	}
	if level.Endless && c.Metric == "wins" {
		return errors.New("--metric wins: this level is endless, so it has only a score")
	}
	entrants, err := c.entrants(level)
	if err := cmp.Or(err, c.check()); err != nil {
		return err
	}

	result := &compare.Comparison{Level: level, Runs: c.Runs, Episodes: cmp.Or(entrants[0].Plan.Episodes, defaultEpisodes), Seed: training.PickSeed(c.Seed)}
	metric := compare.Metric(slices.Index(compare.MetricNames(), c.Metric))
	result.Whole, result.Judged, result.X = c.Over == "all", metric >= compare.Error, c.studied()
	if c.Moves != nil {
		result.Episodes, result.Moves = 0, *c.Moves
	}
	ctx, stop := untilInterrupted()
	defer stop()
	var done atomic.Int64
	bar := newProgressBar("comparing")
	err = result.Run(ctx, entrants, func() { bar.show(float64(done.Add(1)) / float64(c.Runs*len(entrants))) })
	bar.clear()
	if err != nil {
		return err
	}

	for _, path := range c.Plot {
		err = errors.Join(err, writeOutput(path, func() ([]byte, error) {
			if ending(path) == ".csv" {
				return result.CSV(metric), nil
			}
			return result.Plot(metric, ending(path)[1:])
		}))
	}
	if c.JSON {
		printf("%s\n", toJSON(comparisonJSON(result, result.Runs < c.Runs)))
	} else {
		printComparison(result, result.Runs < c.Runs)
	}
	return err
}
