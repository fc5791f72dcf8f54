package main

import (
	"cmp"
	"fmt"
	"os"
	"slices"
	"sync/atomic"
	"text/tabwriter"

	"github.com/qmaze/qmaze/game/compare"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/words"
	"github.com/qmaze/qmaze/levels"
)

// The limits on a comparison, and its length where the level states none.
const (
	maxRuns, maxEntrants = 10_000, 28
	defaultEpisodes      = 2000
)

type compareCmd struct {
	Level    string   `arg:"" help:"A built-in name or a file."`
	Agents   []string `placeholder:"A" help:"The agents to compare."`
	Runs     int      `default:"30" placeholder:"N" help:"The seeds for each."`
	Episodes *int     `placeholder:"N" help:"The games in a run. Left out, the level's recipe says, or it is 2,000."`
	Seed     *uint64  `placeholder:"N" help:"The first run's seed. Left out, one is picked and shown."`
	worldFlags

	Alpha        []float64 `placeholder:"A" help:"Values of α. Every setting takes a list, and every combination is run."`
	AlphaHold    []float64 `placeholder:"H" help:"As for train."`
	Gamma        []float64 `placeholder:"G" help:"As for train."`
	Epsilon      []float64 `placeholder:"E" help:"As for train."`
	EpsilonMin   []float64 `placeholder:"E" help:"As for train."`
	EpsilonDecay []float64 `placeholder:"D" help:"As for train."`
	Initial      []float64 `placeholder:"Q" help:"As for train."`
	Lambda       []float64 `placeholder:"L" help:"As for train."`
	Planning     []int     `placeholder:"N" help:"As for train."`
	Practice     []int     `placeholder:"N" help:"As for train, but 0 unless stated, as curves by game would hide its moves."`

	Plot   []string `placeholder:"FILE" sep:"none" help:"Write the learning curves as .svg or .png, or their data as .csv. May be repeated."`
	Metric string   `enum:"return,wins,moves" default:"return" help:"What a picture plots: return, wins or moves."`
	JSON   bool     `name:"json" help:"Print one JSON object."`
}

// variant is one combination of the flags' values.
type variant struct {
	name   string
	recipe levels.Recipe
}

// cross multiplies variants by the values of one more setting. It stops early
// once there are too many.
func cross[T any](variants []variant, label string, values []T, field func(*levels.Recipe) **T) (crossed []variant) {
	if len(values) == 0 || len(variants) > maxEntrants {
		return variants
	}
	for _, v := range variants {
		for _, value := range values {
			next := v
			if *field(&next.recipe) = &value; len(values) > 1 && label != "" {
				next.name += fmt.Sprintf(" %s=%v", label, value)
			}
			crossed = append(crossed, next)
		}
	}
	return crossed
}

func (c *compareCmd) entrants(level levels.Level) (entrants []compare.Entrant, err error) {
	v := cross([]variant{{}}, "", c.Agents, func(r *levels.Recipe) **string { return &r.Agent })
	v = cross(v, "α", c.Alpha, func(r *levels.Recipe) **float64 { return &r.Alpha })
	v = cross(v, "hold", c.AlphaHold, func(r *levels.Recipe) **float64 { return &r.AlphaHold })
	v = cross(v, "γ", c.Gamma, func(r *levels.Recipe) **float64 { return &r.Gamma })
	v = cross(v, "ε", c.Epsilon, func(r *levels.Recipe) **float64 { return &r.Epsilon })
	v = cross(v, "ε-min", c.EpsilonMin, func(r *levels.Recipe) **float64 { return &r.EpsilonMin })
	v = cross(v, "ε-decay", c.EpsilonDecay, func(r *levels.Recipe) **float64 { return &r.EpsilonDecay })
	v = cross(v, "initial", c.Initial, func(r *levels.Recipe) **float64 { return &r.Initial })
	v = cross(v, "λ", c.Lambda, func(r *levels.Recipe) **float64 { return &r.Lambda })
	v = cross(v, "planning", c.Planning, func(r *levels.Recipe) **int { return &r.Planning })
	v = cross(v, "practice", c.Practice, func(r *levels.Recipe) **int { return &r.Practice })
	if len(v) > maxEntrants {
		return nil, fmt.Errorf("that is more than the limit of %d combinations", maxEntrants)
	}
	for _, each := range v {
		each.recipe.Episodes, each.recipe.Practice = c.Episodes, cmp.Or(each.recipe.Practice, level.Bot.Practice, new(0))
		plan, err := level.Plan(each.recipe)
		if err != nil {
			return nil, err
		}
		entrants = append(entrants, compare.Entrant{Name: plan.Agent + each.name, Plan: plan})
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
	for _, path := range c.Plot {
		if !slices.Contains([]string{".svg", ".png", ".csv"}, ending(path)) {
			return fmt.Errorf("--plot %s: the name must end in .svg, .png or .csv", path)
		}
	}
	return checkOutputs(c.Plot, []string{c.Level})
}

func (c *compareCmd) Run() error {
	level, err := c.open(c.Level)
	if err != nil {
		return err
	}
	entrants, err := c.entrants(level)
	if err = cmp.Or(err, c.check()); err != nil {
		return err
	}

	result := &compare.Comparison{Level: level, Runs: c.Runs, Episodes: cmp.Or(entrants[0].Plan.Episodes, defaultEpisodes), Seed: training.PickSeed(c.Seed)}
	var done atomic.Int64
	bar := newProgressBar("comparing")
	err = result.Run(entrants, func() { bar.show(float64(done.Add(1)) / float64(c.Runs*len(entrants))) })
	if bar.clear(); err != nil {
		return err
	}

	if c.JSON {
		err = printJSON(comparisonJSON(result))
	} else {
		err = printComparison(result)
	}
	metric := map[string]compare.Metric{"return": compare.Return, "wins": compare.Wins, "moves": compare.Moves}[c.Metric]
	for _, path := range c.Plot {
		err = cmp.Or(err, writeOutput(path, func() ([]byte, error) {
			if ending(path) == ".csv" {
				return result.CSV(), nil
			}
			return result.Plot(metric, ending(path)[1:])
		}))
	}
	return err
}

func printComparison(c *compare.Comparison) error {
	fmt.Printf("%s\n%d runs of %s each, from seed %d. Means ± 95%% intervals over games %s–%s.\n\n",
		describe(c.Level), c.Runs, words.Plural(c.Episodes, "game"), c.Seed, words.Count(c.LateFrom()), words.Count(c.Episodes))
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 3, ' ', 0)
	fmt.Fprintln(table, "bot\treturn\twins\tmoves\tfinal greedy win rate")
	for _, r := range c.Results {
		fmt.Fprint(table, r.Name)
		for _, e := range append(r.Late[:], r.Greedy) {
			places := words.Places(e.Mean) + 1
			fmt.Fprintf(table, "\t%.*f ± %.*f", places, e.Mean, places, e.Margin)
		}
		fmt.Fprintln(table)
	}
	return table.Flush()
}

func comparisonJSON(c *compare.Comparison) any {
	var bots []any
	for _, r := range c.Results {
		bots = append(bots, map[string]any{
			"name": r.Name, "agent": r.Plan.Agent, "settings": r.Plan.Settings,
			"return": r.Late[compare.Return], "wins": r.Late[compare.Wins], "moves": r.Late[compare.Moves], "win_rate": r.Greedy,
		})
	}
	return map[string]any{"name": c.Level.Name, "runs": c.Runs, "episodes": c.Episodes, "seed": c.Seed, "bots": bots}
}
