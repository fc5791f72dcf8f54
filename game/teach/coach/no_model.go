package coach

import (
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/levels/world"
)

// This file is what can be said of a bot in a world with no Model, where there is only its run to go by.

// ScorePhrase words a score with its unit, if the world has one: "13 apples".
func ScorePhrase(rules world.Rules, score float64) string {
	if unit, ok := rules.Unit(); ok {
		return unit.Phrase(score)
	}
	return words.Value(score)
}

// TestedText says how a table did in its test games.
func TestedText(rules world.Rules, score training.Score) string {
	mean := ScorePhrase(rules, score.Mean)
	if score.Margin < world.NoMargin {
		return say.Plural(score.Games,
			"Without exploring it scores %[2]s in %[1]d test game.",
			"Without exploring it scores %[2]s in each of %[1]d test games.", mean)
	}
	margin := words.Value(score.Margin)
	if _, ok := rules.Unit(); ok {
		margin = world.MarginText(score.Margin)
	}
	return say.Plural(score.Games,
		"Without exploring it scores %[2]s ± %[3]s, in %[1]d test game.",
		"Without exploring it scores %[2]s ± %[3]s, as the mean of %[1]d test games.", mean, margin)
}

// coverageAdvice is for a finished run that has hardly tried most of the rows that it met. Rows that
// it never met are no fault in themselves, as many may be impossible.
func coverageAdvice(run *training.Run, finished bool) Advice {
	if !finished || !run.World.HasSenses() || run.History.Imported {
		return Advice{}
	}
	coverage := run.Coverage()
	if 2*coverage.Hardly <= coverage.Tried {
		return Advice{}
	}
	line := say.Text("It has tried %s of its %s rows, and %s of those no more than %d times. A smaller table takes less practice.",
		words.Count(coverage.Tried), words.Count(coverage.Rows), words.Count(coverage.Hardly), training.FewTries)
	return Advice{Trouble: TooManyRows, Line: line}
}
