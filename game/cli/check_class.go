//go:build !js

package cli

import (
	"errors"
	"fmt"
	"strings"
	"text/tabwriter"

	"github.com/qmaze/qmaze/game/teach/checker"
	"github.com/qmaze/qmaze/internal/english"
	"github.com/qmaze/qmaze/internal/words"
)

// This file reports on several files at once, as a teacher has them from a class.

// classSummary counts the files by their verdicts.
type classSummary struct {
	Pass    int `json:"pass"`
	Fail    int `json:"fail"`
	Unclear int `json:"unclear"`
	NotRead int `json:"not_read"`
}

func summariseClass(results []checkedFile) classSummary {
	var summary classSummary
	for _, result := range results {
		verdict := result.judgement().Verdict
		switch {
		case result.err != nil:
			summary.NotRead++
		case verdict == checker.Pass:
			summary.Pass++
		case verdict == checker.Fail:
			summary.Fail++
		default:
			summary.Unclear++
		}
	}
	return summary
}

// identicalFiles returns each group of files that have the same bytes.
func identicalFiles(results []checkedFile) [][]string {
	var groups [][]string
	groupOf := map[string]int{} // by the name of its first file
	for _, result := range results {
		if result.sameAs == "" {
			continue
		}
		if _, begun := groupOf[result.sameAs]; !begun {
			groupOf[result.sameAs] = len(groups)
			groups = append(groups, []string{result.sameAs})
		}
		group := groupOf[result.sameAs]
		groups[group] = append(groups[group], result.name)
	}
	return groups
}

// printClass prints a line for each file, and then sums them up.
func printClass(results []checkedFile) {
	const gap = 2
	table := tabwriter.NewWriter(stdout, 0, 0, gap, ' ', 0)
	for _, result := range results {
		fmt.Fprintf(table, "%s\t%s\n", words.OneLine(result.name), classLine(result))
	}
	_ = table.Flush() // stdout remembers any error

	summary := summariseClass(results)
	printf("\n%s: %d pass, %d fail, %d unclear, %d not read.\n",
		english.Plural(len(results), "file"), summary.Pass, summary.Fail, summary.Unclear, summary.NotRead)
	for _, group := range identicalFiles(results) {
		printf("Note: These files are identical: %s.\n", words.OneLine(strings.Join(group, ", ")))
	}
	printf("Check a file by itself for its full report.\n")
}

// classLine returns a file's verdict, its kind and the gist of its report, with tabs between.
func classLine(result checkedFile) string {
	if result.err != nil {
		cause := result.err
		if inFile, ok := errors.AsType[*words.FileError](cause); ok {
			cause = inFile.Err // the line begins with the name already
		}
		return "NOT READ\t\t" + words.OneLine(cause.Error())
	}
	judgement := result.judgement()
	var gist []string
	if len(judgement.Findings) > 0 {
		gist = append(gist, result.findingIDs()+".")
	}
	if result.isTrace {
		gist = append(gist, traceGist(result.trace))
	} else {
		gist = append(gist, result.report.ScoreLine())
	}
	if len(judgement.Notes) > 0 {
		gist = append(gist, "("+english.Plural(len(judgement.Notes), "note")+")")
	}
	return strings.ToUpper(string(judgement.Verdict)) + "\t" + result.kind() + "\t" + strings.Join(gist, " ")
}

// traceGist says how long a trace is, which agent it shows, and where it first goes wrong.
func traceGist(trace replayJSON) string {
	parts := []string{english.Plural(trace.Moves, "move")}
	if rule := trace.Rule; rule != nil && rule.Agent != nil {
		parts = append(parts, "agent "+*rule.Agent)
		if rule.Alpha != nil {
			parts = append(parts, "α "+words.Setting(*rule.Alpha))
		}
		if rule.Gamma != nil {
			parts = append(parts, "γ "+words.Setting(*rule.Gamma))
		}
	}
	if trace.FirstWrongMove != nil {
		parts = append(parts, "see move "+words.Count(*trace.FirstWrongMove))
	}
	return strings.Join(parts, ", ") + "."
}
