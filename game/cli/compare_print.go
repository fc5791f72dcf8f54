//go:build !js

package cli

import (
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/qmaze/qmaze/game/teach/compare"
	"github.com/qmaze/qmaze/internal/words"
)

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
	if c.Judged {
		titles = append(titles, make([]string, int(compare.Error)-len(titles))...)
		titles = append(titles, "final RMS error", "best moves")
	}
	greedy := "final greedy win rate"
	if c.Level.Endless {
		titles[compare.Wins], greedy = "", "final greedy score"
	}
	if !slices.ContainsFunc(c.Results, func(r compare.Result) bool { return !r.Predicts() }) {
		titles, greedy = titles[:min(len(titles), int(compare.Optimal))], "" // none of them tries to play well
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
		if greedy != "" {
			cells = append(cells, last)
		}
		fmt.Fprintln(table, strings.Join(cells, "\t"))
	}
	row("bot", func(metric int) string { return titles[metric] }, greedy)
	for _, r := range c.Results {
		row(r.Name, func(metric int) string { return interval(r.Summary(compare.Metric(metric))) }, interval(r.Greedy))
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
		if c.Judged {
			bot["error"], bot["optimal"] = r.Late[compare.Error], r.Summary(compare.Optimal)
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
