//go:build !js

package cli

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/qmaze/qmaze/game/teach/compare"
	"github.com/qmaze/qmaze/internal/english"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/levels/world"
)

// This file prints the results of `game compare`, as a table or as JSON. Each bot (an agent
// with one choice of settings) has been trained in many runs, each from another seed, and every
// figure is a mean over those runs. What is printed uses the player's words: "game" for
// episode, "move" for step, and "score" for an episode's undiscounted return.

// summaryColumn is one column of the table that `game compare` prints.
type summaryColumn struct {
	title string
	cell  func(result compare.Result) string
}

// estimateColumn returns a column of means. estimate returns a bot's, or nil if that is not known.
func estimateColumn(title string, estimate func(result compare.Result) *compare.Estimate) summaryColumn {
	cell := func(result compare.Result) string { return formatEstimate(estimate(result)) }
	return summaryColumn{title: title, cell: cell}
}

// printComparison prints a row of means for each bot, and then each bot's settings.
func printComparison(comparison *compare.Comparison, interrupted bool) {
	printf("%s\n", describeComparison(comparison))
	if interrupted {
		printf("Interrupted: these are the runs that had finished.\n")
	}
	length := english.Plural(comparison.Episodes, "game")
	summarised := fmt.Sprintf("games %s–%s", words.Count(comparison.FirstSummarised()), words.Count(comparison.Episodes))
	if comparison.BySteps() {
		length = english.Plural(comparison.Steps, "move")
		summarised = "the whole run"
	}
	printf("%d runs of %s each, from seed %d. Means ± 95%% intervals over %s.\n\n",
		comparison.Runs, length, comparison.Seed, summarised)

	const gap = 3
	table := tabwriter.NewWriter(stdout, 0, 0, gap, ' ', 0)
	for _, row := range summaryRows(comparison) {
		fmt.Fprintln(table, strings.Join(row, "\t"))
	}
	for _, result := range comparison.Results {
		if result.RanAway > 0 { // the runs in which a user's own update rule made Q grow without limit
			fmt.Fprintf(table, "The values of %s ran away in %s, after which it learned no more.\n",
				result.Name, english.Plural(result.RanAway, "run"))
		}
	}
	fmt.Fprintln(table, "\nSettings in force:")
	for _, result := range comparison.Results {
		fmt.Fprintf(table, "  %s\t%s\n", result.Name, settingsLine(result.Plan))
	}
	_ = table.Flush() // stdout remembers any error
}

// describeComparison describes the level. It leaves out the senses and the states if the bots differ in those.
func describeComparison(comparison *compare.Comparison) string {
	level := comparison.Level
	if !comparison.VariesSenses() {
		return describe(level)
	}
	return fmt.Sprintf("%s: at most %s a game", level.Name, english.Plural(level.StepLimit(), "move"))
}

// summaryRows returns the table's titles, and then a row for each bot.
func summaryRows(comparison *compare.Comparison) [][]string {
	columns := summaryColumns(comparison)
	titles := []string{"bot"}
	for _, column := range columns {
		titles = append(titles, column.title)
	}
	rows := [][]string{titles}
	for _, result := range comparison.Results {
		row := []string{result.Name}
		for _, column := range columns {
			row = append(row, column.cell(result))
		}
		rows = append(rows, row)
	}
	return rows
}

// summaryColumns returns the columns that mean something for this level and these bots.
func summaryColumns(comparison *compare.Comparison) []summaryColumn {
	endless := comparison.Level.Endless // it needs no goal, and is judged by its return alone
	// A bot that "predicts" only estimates the values of the random policy, which it follows.
	// So its choices of action, and its greedy policy, are of no interest.
	someBotChooses := slices.ContainsFunc(comparison.Results, func(result compare.Result) bool { return !result.Predicts() })

	var columns []summaryColumn
	for _, metric := range comparison.Metrics() {
		if metric == compare.Wins && endless {
			continue
		}
		if metric.JudgesActions() && !someBotChooses {
			continue
		}
		summary := func(result compare.Result) *compare.Estimate { return result.Summary.Of(metric) }
		columns = append(columns, estimateColumn(metricTitle(metric, comparison), summary))
	}
	if someBotChooses {
		columns = append(columns, finalColumn(comparison))
	}
	if comparison.Level.HasSenses() {
		rowsTried := func(result compare.Result) string {
			rows, _ := world.Describe(comparison.LevelOf(result.Bot).Rules).Counts()
			return words.Count(int(math.Round(result.RowsTried.Mean))) + " of " + words.Count(rows)
		}
		columns = append(columns, summaryColumn{title: "rows tried", cell: rowsTried})
	}
	return columns
}

// finalColumn returns how the greedy policy does once training is over: in test games where a
// world is scored by those, and otherwise worked out exactly.
func finalColumn(comparison *compare.Comparison) summaryColumn {
	tested := func(result compare.Result) *compare.Estimate { return result.Tested }
	exact := func(result compare.Result) *compare.Estimate { return result.Greedy }
	isTested := slices.ContainsFunc(comparison.Results, func(result compare.Result) bool { return result.Tested != nil })
	unit, _ := comparison.Level.Unit()
	switch {
	case isTested:
		return estimateColumn(cmp.Or(unit.Name, "score")+" in final tests", tested)
	case comparison.Level.Endless:
		return estimateColumn("final greedy score", exact)
	default:
		return estimateColumn("final greedy win rate", exact)
	}
}

// metricTitle returns the title of a metric's column. If a run's length was given in steps, the
// return and the wins are totals over the run, and not means for an episode.
func metricTitle(metric compare.Metric, comparison *compare.Comparison) string {
	bySteps := comparison.BySteps()
	unit, hasUnit := comparison.Level.Unit()
	switch {
	case metric == compare.Score:
		return unit.Name + " in training"
	case metric == compare.Return && bySteps:
		return "total reward"
	case metric == compare.Return && hasUnit:
		return "reward"
	case metric == compare.Return:
		return "score (no γ)"
	case metric == compare.Wins && bySteps:
		return "games won"
	case metric == compare.Wins:
		return "wins"
	case metric == compare.Steps:
		return "moves"
	case metric == compare.Error: // of the learned values, against the true ones
		return "final RMS error"
	case metric == compare.Optimal: // the share of the actions taken that were optimal
		return "best moves"
	default: // compare.Suboptimal, the only other metric: the share that were not
		return "wrong moves"
	}
}

// formatEstimate writes a mean and half the width of its 95% interval, as in "0.742 ± 0.013".
func formatEstimate(estimate *compare.Estimate) string {
	if estimate == nil {
		return "not known"
	}
	// Places gives the decimal places that show a single value to three digits. A mean over many
	// runs gets one more, as its margin would often round to 0 without it.
	const extraPlaces = 1
	places := words.Places(estimate.Mean) + extraPlaces
	return fmt.Sprintf("%.*f ± %.*f", places, estimate.Mean, places, estimate.Margin)
}

// comparisonJSON returns what `game compare --json` prints.
func comparisonJSON(comparison *compare.Comparison, interrupted bool) jsonObject {
	var bots []jsonObject
	for _, result := range comparison.Results {
		bots = append(bots, resultJSON(comparison, result))
	}
	object := jsonObject{
		"name":        comparison.Level.Name,
		"runs":        comparison.Runs,
		"episodes":    comparison.Episodes,
		"seed":        comparison.Seed,
		"interrupted": interrupted,
		"score_unit":  unitOrNull(comparison.Level.Rules),
		"bots":        bots,
	}
	if comparison.BySteps() {
		object["episodes"] = nil
		object["moves"] = comparison.Steps
	}
	return object
}

// resultJSON returns one item of the list "bots". It first fills in the keys of the usual
// case. Where a figure means something else, it then moves to a key that says so, and the usual
// key is set to null, not left out, so that a script can rely on its being there.
func resultJSON(comparison *compare.Comparison, result compare.Result) jsonObject {
	bot := jsonObject{
		"name":       result.Name,
		"agent":      result.Plan.Agent,
		"settings":   result.Plan.Settings,
		"ran_away":   result.RanAway,
		"win_rate":   result.Greedy,
		"score":      result.Tested,
		"rows_tried": result.RowsTried,
	}
	for _, metric := range comparison.Metrics() {
		bot[metric.Key()] = result.Summary.Of(metric)
	}
	addSenses(bot, comparison.LevelOf(result.Bot).Rules)
	if comparison.BySteps() { // the figures are totals over a run, and not means for an episode
		bot["total_reward"] = result.Summary.Of(compare.Return)
		bot["total_wins"] = result.Summary.Of(compare.Wins)
		bot["return"] = nil
		bot["wins"] = nil
		bot["moves"] = nil
	}
	if comparison.Level.Endless { // wins do not count, and Greedy is a return
		bot["greedy_return"] = result.Greedy
		bot["wins"] = nil
		bot["win_rate"] = nil
	}
	return bot
}
