//go:build !js

package cli

import (
	"strings"

	"github.com/qmaze/qmaze/game/teach/checker"
)

// checksJSON is what `game check --json` prints about its files. In it and in its parts, a
// nil pointer is written as null: the figure is not known, or does not apply.
type checksJSON struct {
	// replayJSON is set only if the one file is a trace, whose keys are then where --trace has them.
	*replayJSON
	// Name is the level's.
	Name *string `json:"name"`
	// PerfectReturn and PerfectWinRate are the best that any way of playing can reach.
	PerfectReturn  *float64 `json:"perfect_return"`
	PerfectWinRate *float64 `json:"perfect_win_rate"`
	// Tables has a checkedTableJSON or an unreadFileJSON for each file that is no trace.
	Tables []any `json:"tables"`
	// Traces has a replayJSON or an unreadFileJSON for each trace.
	Traces  []any        `json:"traces"`
	Summary classSummary `json:"summary"`
	// Identical lists each group of files that have the same bytes.
	Identical [][]string `json:"identical"`
}

// checkedTableJSON is the report on one table. docs/reference/check.md explains its keys.
type checkedTableJSON struct {
	File     string            `json:"file"`
	Findings []checker.Finding `json:"findings"`
	// FittedGamma is the γ at which the table's values meet the Bellman equation wherever its
	// greedy policy goes, or nil if there is none.
	FittedGamma *float64 `json:"fitted_gamma"`
	Gamma       float64  `json:"gamma"`
	// MaxError is nil if the true values are not known, and also if the error has no limit.
	MaxError *float64 `json:"max_error"`
	// Note is the Notes as one text.
	Note           string           `json:"note"`
	Notes          []string         `json:"notes"`
	PerfectReturn  *float64         `json:"perfect_return"`
	PerfectWinRate *float64         `json:"perfect_win_rate"`
	Q              jsonRows         `json:"q"`
	Return         *float64         `json:"return"`
	Standing       string           `json:"standing"`
	Text           string           `json:"text"`
	Verdict        checker.Verdict  `json:"verdict"`
	WinRate        *float64         `json:"win_rate"`
	WrongChoices   []checker.Choice `json:"wrong_choices"`
	WrongStates    *int             `json:"wrong_states"`
}

// unreadFileJSON stands in for the report on a file that could not be read.
type unreadFileJSON struct {
	Error string `json:"error"`
	File  string `json:"file"`
}

func newChecksJSON(task assignment, results []checkedFile) checksJSON {
	checks := checksJSON{
		Tables:    []any{},
		Traces:    []any{},
		Summary:   summariseClass(results),
		Identical: neverNull(identicalFiles(results)),
	}
	if task.hasLevel() {
		perfect := perfectScoreJSON(task.judge.Perfect())
		checks.Name = &task.level.Name
		checks.PerfectReturn = perfect.meanReturn
		checks.PerfectWinRate = perfect.winRate
	}
	for _, result := range results {
		if result.isTrace {
			checks.Traces = append(checks.Traces, newFileJSON(result))
		} else {
			checks.Tables = append(checks.Tables, newFileJSON(result))
		}
	}
	if only := results[0]; len(results) == 1 && only.isTrace && only.err == nil {
		checks.replayJSON = &only.trace
	}
	return checks
}

func newFileJSON(result checkedFile) any {
	switch {
	case result.err != nil:
		return unreadFileJSON{Error: result.err.Error(), File: result.name}
	case result.isTrace:
		return result.trace
	default:
		return newCheckedTableJSON(result)
	}
}

// newCheckedTableJSON returns the report on a file that could be read. The table is scored by
// its greedy policy, which takes the highest-valued action in each state.
func newCheckedTableJSON(result checkedFile) checkedTableJSON {
	report := &result.report
	greedy := newScoreJSON(report.Score, report.World.Endless)
	perfect := perfectScoreJSON(report.Perfect)
	table := checkedTableJSON{
		File:           result.name,
		Findings:       neverNull(report.Findings),
		FittedGamma:    report.SettledGamma,
		Gamma:          report.Gamma,
		MaxError:       report.MaxError,
		Note:           strings.Join(report.Notes, " "),
		Notes:          neverNull(report.Notes),
		PerfectReturn:  perfect.meanReturn,
		PerfectWinRate: perfect.winRate,
		Q:              result.rows,
		Return:         greedy.meanReturn,
		Standing:       report.ScoreLine(),
		Text:           report.ScoreLine() + "\n" + reportText(report),
		Verdict:        report.Verdict,
		WinRate:        greedy.winRate,
		WrongChoices:   neverNull(report.Wrong),
	}
	if report.True != nil { // without the true values, no choice can be called wrong
		table.WrongStates = new(len(report.Wrong))
	}
	return table
}
