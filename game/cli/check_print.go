//go:build !js

package cli

import (
	"fmt"
	"slices"
	"strings"

	"github.com/qmaze/qmaze/game/teach/checker"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/levels/world"
)

// maxPrintedChoices is the most wrong choices that are printed for a table. A wrong choice is a
// state in which the table's greedy action is not optimal. The costliest come first, and
// --json lists them all, under "wrong_choices".
const maxPrintedChoices = 5

// printChecks prints what `game check` found: the whole report on one file, or a line each for several.
func printChecks(task assignment, results []checkedFile) {
	printf("%s\n\n", task.heading())
	if slices.ContainsFunc(results, func(result checkedFile) bool { return result.rows != nil }) {
		printMapInForce(task.level, world.FirstMap) // some levels change their map mid-run, and a table is scored on the first
	}
	first := results[0]
	switch {
	case len(results) > 1:
		printClass(results)
	case first.err != nil: // the command's own error says why
	case first.isTrace:
		printf("%s\n", first.trace.Text)
	default:
		report := &first.report
		printf("%s\n", words.OneLine(first.name))
		// The yardsticks are the scores of the true values and of perfect play, printed beside its own.
		printScores(report.Yardsticks, scoreRow{name: "Its table", score: report.Score})
		printf("%s\n\n", reportText(report))
	}
}

// reportText returns what follows a table's scores: its γ, its errors and the verdict.
func reportText(report *checker.Report) string {
	lines := []string{report.GammaLine(), report.ErrorLine()}
	if report.True != nil { // only the true values can tell which choices are wrong
		lines = append(lines, report.WrongLine())
	}
	printed := min(len(report.Wrong), maxPrintedChoices)
	for _, choice := range report.Wrong[:printed] {
		lines = append(lines, "  "+report.ChoiceLine(choice))
	}
	if printed < len(report.Wrong) {
		lines = append(lines, fmt.Sprintf("  With --json, wrong_choices has the other %d.", len(report.Wrong)-printed))
	}
	lines = append(lines, judgementText(report.Judgement, report.Summary()))
	return strings.Join(lines, "\n")
}

// judgementText returns the verdict with its summary, and then a line for each finding (a bug
// that the checker suspects) and each note (a remark, such as on how the file was read).
func judgementText(judgement checker.Judgement, summary string) string {
	lines := []string{strings.ToUpper(string(judgement.Verdict)) + ": " + summary}
	for _, finding := range judgement.Findings {
		lines = append(lines, finding.ID+": "+finding.Text)
	}
	for _, note := range judgement.Notes {
		lines = append(lines, "Note: "+note)
	}
	return strings.Join(lines, "\n")
}
