package main

import (
	"math"

	"github.com/qmaze/qmaze/game/teach/checker"
	"github.com/qmaze/qmaze/game/teach/coach"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/levels"
)

// fewChoices is the most wrong choices that are printed for a table.
const fewChoices = 5

func printChecks(level levels.Level, results []checked) {
	printf("%s\n\n", describe(level))
	printMapInForce(level, 0)
	for _, r := range results {
		if r.err != nil {
			printf("Not read: %s\n\n", words.OneLine(r.err.Error()))
			continue
		}
		printf("%s\n", words.OneLine(r.file))
		if r.Note != "" {
			printf("%s\n", r.Note)
		}
		printScores(r.Yardsticks, scoreRow{"Its table", r.Score})
		printf("%s\n%s\n", r.GammaLine(), r.ErrorLine())
		if r.True != nil {
			printf("%s\n", r.WrongLine())
		}
		for _, choice := range r.Wrong[:min(len(r.Wrong), fewChoices)] {
			printf("  %s\n", r.ChoiceLine(choice))
		}
		if len(r.Wrong) > fewChoices {
			printf("  --json has the other %d.\n", len(r.Wrong)-fewChoices)
		}
		printFindings(r.Findings, checker.NoFindings)
		printf("\n")
	}
}

func printFindings(findings []checker.Finding, otherwise string) {
	for _, finding := range findings {
		printf("%s: %s\n", finding.ID, finding.Text)
	}
	if len(findings) == 0 {
		printf("%s\n", otherwise)
	}
}

// figures is what the JSON and the gradebook share.
func (r checked) figures() map[string]any {
	if r.err != nil {
		return map[string]any{"file": r.file, "error": r.err.Error()}
	}
	out := map[string]any{
		"file": r.file, "note": r.Note, "gamma": r.Gamma, "findings": listed(r.Findings),
		"win_rate": nil, "return": nil, "max_error": nil, "wrong_states": nil, "fitted_gamma": nil,
	}
	if r.Score != nil {
		out["win_rate"], out["return"] = r.Score.WinRate, r.Score.Return
	}
	if r.World.Endless {
		out["win_rate"] = nil
	}
	if r.MaxError != nil {
		out["max_error"] = *r.MaxError
	}
	if r.True != nil {
		out["wrong_states"] = len(r.Wrong)
	}
	if r.Fit != nil {
		out["fitted_gamma"] = r.Fit.Gamma
	}
	addPerfect(out, r.Perfect)
	return out
}

func addPerfect(out map[string]any, perfect *coach.PerfectPlay) {
	out["perfect_win_rate"], out["perfect_return"] = nil, nil
	if perfect != nil {
		out["perfect_return"] = perfect.Return
	}
	if perfect != nil && !perfect.World.Endless {
		out["perfect_win_rate"] = perfect.MostWins
	}
}

func printChecksJSON(level levels.Level, judge *checker.Checker, results []checked) {
	var list []map[string]any
	for _, r := range results {
		out := r.figures()
		if r.err == nil {
			out["q"], out["wrong_choices"] = jsonRows(r.rows), listed(r.Wrong)
		}
		list = append(list, out)
	}
	out := map[string]any{"name": level.Name, "tables": list}
	addPerfect(out, judge.Perfect())
	printf("%s\n", toJSON(out))
}

// finite gives null for a number that JSON cannot hold.
func finite(x float64) any {
	if math.IsNaN(x) || math.IsInf(x, 0) {
		return nil
	}
	return x
}

// listed gives [] and not null for an empty list.
func listed[T any](items []T) []T { return append([]T{}, items...) }
