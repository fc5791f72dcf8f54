package main

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync/atomic"
	"text/tabwriter"

	"github.com/qmaze/qmaze/game/teach/compare"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

// The limits on a comparison, and its length where the level states none.
const (
	maxRuns, maxEntrants = 10_000, 28
	defaultEpisodes      = 2000
)

type compareCmd struct {
	Level    string   `arg:"" help:"A built-in name or a file."`
	Agents   []string `placeholder:"A" help:"The agents to compare. Every setting takes a list too, and every combination is run."`
	Rule     string   `placeholder:"TERM" help:"The term of the agent custom. With no --agents, it is set against q."`
	Runs     int      `default:"30" placeholder:"N" help:"The seeds for each."`
	Episodes *int     `placeholder:"N" help:"The games in a run. Left out, the level's recipe says, or it is 2,000."`
	Moves    *int     `placeholder:"N" help:"The moves in a run, in place of games. It then compares the total reward."`
	Seed     *uint64  `placeholder:"N" help:"The first run's seed. Left out, one is picked and shown."`
	worldFlags

	Settings parameterFlags[numbers] `embed:""`

	Plot   []fileName `placeholder:"FILE" sep:"none" help:"Write the learning curves as .svg or .png, or their data as .csv. May be repeated."`
	Metric string     `enum:"return,wins,moves" default:"return" help:"What a picture plots: return, wins or moves."`
	JSON   bool       `name:"json" help:"Print one JSON object."`
}

// variant is one combination of the flags' values.
type variant struct {
	name   string
	recipe levels.Recipe
}

// variants returns every combination. It stops early once there are too many.
func (c *compareCmd) variants() []variant {
	var all []variant
	for _, agent := range c.Agents {
		all = append(all, variant{recipe: levels.Recipe{Agent: strings.TrimSpace(agent), Rule: c.Rule, Episodes: c.Episodes}})
	}
	if len(all) == 0 {
		all = []variant{{recipe: levels.Recipe{Episodes: c.Episodes}}}
	}
	for i, p := range learner.Parameters() {
		values := c.Settings.value(i)
		if len(values) == 0 || len(all) > maxEntrants {
			continue
		}
		var crossed []variant
		for _, v := range all {
			for _, value := range values {
				next := variant{v.name, v.recipe.With(levels.Recipe{Values: levels.Values{p.Name: value}})}
				if len(values) > 1 {
					next.name += fmt.Sprintf(" %s=%v", p.Symbol, value)
				}
				crossed = append(crossed, next)
			}
		}
		all = crossed
	}
	return all
}

func (c *compareCmd) entrants(level levels.Level) (entrants []compare.Entrant, err error) {
	if c.Rule != "" && len(c.Agents) == 0 {
		c.Agents = []string{"custom", "q"}
	}
	if c.Rule != "" && !slices.Contains(c.Agents, "custom") {
		return nil, errors.New("--rule is for the agent custom; add that to --agents")
	}
	variants := c.variants()
	if len(variants) > maxEntrants {
		return nil, fmt.Errorf("that is more than the limit of %d combinations", maxEntrants)
	}
	if len(c.Agents) > 0 {
		level.Bot.Agent = "" // the recipe binds them all, so that only their rules differ
	}
	w := world.New(level.Rules)
	for _, v := range variants {
		plan, err := training.PlanOn(w, level.Bot, v.recipe)
		if err != nil {
			return nil, err
		}
		entrants = append(entrants, compare.Entrant{Name: plan.Agent + v.name, Plan: plan})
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
	data := csvKind("a comparison's data", compare.HeaderByGames, compare.HeaderByMoves)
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

	metric := map[string]compare.Metric{"return": compare.Return, "wins": compare.Wins, "moves": compare.Moves}[c.Metric]
	for _, path := range c.Plot {
		err = errors.Join(err, writeOutput(path, func() ([]byte, error) {
			if ending(path) == ".csv" {
				return result.CSV(), nil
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

func printComparison(c *compare.Comparison, interrupted bool) {
	printf("%s\n", describe(c.Level))
	if interrupted {
		printf("Interrupted: these are the runs that had finished.\n")
	}
	length, over := words.Plural(c.Episodes, "game"), fmt.Sprintf("games %s–%s", words.Count(c.LateFrom()), words.Count(c.Episodes))
	titles := []string{compare.Return: "score (no γ)", compare.Wins: "wins", compare.Moves: "moves"}
	if c.Moves > 0 {
		length, over = words.Plural(c.Moves, "move"), "the whole run"
		titles = []string{compare.Return: "total reward", compare.Wins: "games won"}
	}
	greedy := "final greedy win rate"
	if c.Level.Endless {
		titles[compare.Wins], greedy = "", "final greedy score"
	}
	printf("%d runs of %s each, from seed %d. Means ± 95%% intervals over %s.\n\n", c.Runs, length, c.Seed, over)

	table := tabwriter.NewWriter(stdout, 0, 0, 3, ' ', 0)
	row := func(first string, cell func(metric int) string, last string) {
		cells := []string{first}
		for metric, title := range titles {
			if title != "" {
				cells = append(cells, cell(metric))
			}
		}
		fmt.Fprintln(table, strings.Join(append(cells, last), "\t"))
	}
	row("bot", func(metric int) string { return titles[metric] }, greedy)
	for _, r := range c.Results {
		row(r.Name, func(metric int) string { return interval(&r.Late[metric]) }, interval(r.Greedy))
	}
	for _, r := range c.Results {
		if r.RanAway > 0 {
			fmt.Fprintf(table, "The values of %s ran away in %s, after which it learned no more.\n", r.Name, words.Plural(r.RanAway, "run"))
		}
	}
	fmt.Fprintln(table, "\nSettings in force:")
	for _, r := range c.Results {
		fmt.Fprintf(table, "  %s\t%s\n", r.Name, settingsLine(r.Plan))
	}
	_ = table.Flush() // stdout keeps the error
}

func interval(e *compare.Estimate) string {
	if e == nil {
		return "not known"
	}
	places := words.Places(e.Mean) + 1
	return fmt.Sprintf("%.*f ± %.*f", places, e.Mean, places, e.Margin)
}

func comparisonJSON(c *compare.Comparison, interrupted bool) any {
	var bots []any
	for _, r := range c.Results {
		bot := map[string]any{
			"name": r.Name, "ran_away": r.RanAway, "agent": r.Plan.Agent, "settings": r.Plan.Settings,
			"return": r.Late[compare.Return], "wins": r.Late[compare.Wins], "moves": r.Late[compare.Moves], "win_rate": r.Greedy,
		}
		if c.Moves > 0 {
			bot["total_reward"], bot["total_wins"] = bot["return"], bot["wins"]
			bot["return"], bot["wins"], bot["moves"] = nil, nil, nil
		}
		if c.Level.Endless {
			bot["wins"], bot["win_rate"], bot["greedy_return"] = nil, nil, r.Greedy
		}
		bots = append(bots, bot)
	}
	out := map[string]any{"name": c.Level.Name, "runs": c.Runs, "episodes": c.Episodes, "seed": c.Seed, "interrupted": interrupted, "bots": bots}
	if c.Moves > 0 {
		out["episodes"], out["moves"] = nil, c.Moves
	}
	return out
}
