//go:build !js

package cli

import (
	"fmt"
	"math"
	"strings"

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
		printScores(r.Yardsticks, scoreRow{"Its table", r.Score})
		printf("%s\n\n", r.text())
	}
}

// text is the report but for its scores.
func (r checked) text() string {
	lines := []string{r.GammaLine(), r.ErrorLine()}
	if r.True != nil {
		lines = append(lines, r.WrongLine())
	}
	for _, choice := range r.Wrong[:min(len(r.Wrong), fewChoices)] {
		lines = append(lines, "  "+r.ChoiceLine(choice))
	}
	if len(r.Wrong) > fewChoices {
		lines = append(lines, fmt.Sprintf("  wrong_choices has the other %d.", len(r.Wrong)-fewChoices))
	}
	return strings.Join(append(lines, judgementText(r.Judgement, r.Summary())), "\n")
}

func judgementText(j checker.Judgement, summary string) string {
	text := strings.ToUpper(string(j.Verdict)) + ": " + summary
	for _, finding := range j.Findings {
		text += "\n" + finding.ID + ": " + finding.Text
	}
	for _, note := range j.Notes {
		text += "\nNote: " + note
	}
	return text
}

// figures is what the JSON and the gradebook share.
func (r checked) figures() map[string]any {
	if r.err != nil {
		return map[string]any{"file": r.file, "error": r.err.Error()}
	}
	out := map[string]any{
		"file": r.file, "verdict": string(r.Verdict), "standing": r.ScoreLine(), "text": r.ScoreLine() + "\n" + r.text(), "notes": listed(r.Notes), "note": strings.Join(r.Notes, " "),
		"gamma": r.Gamma, "findings": listed(r.Findings),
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
		out["fitted_gamma"] = *r.Fit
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
