//go:build !js

package cli

import (
	"fmt"

	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/internal/english"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/levels/world"
)

// This file reports how a table does in test games, which its greedy policy plays with no
// learning. That is the only score where there is no Model, and the only one in a world's own
// count, such as apples.

// testedScore returns a table's score in test games, or nil in a world that needs none.
func testedScore(w *world.World, q *learner.Table, seed uint64) *training.Score {
	if !training.IsScoredByTests(w) {
		return nil
	}
	score, _ := training.ScoreTable(w, q, seed, training.TestGames, nil) // only a pause can stop it
	return &score
}

// testedScoreText writes a score as in "17.3 ± 2.1 apples: the mean of 20 test games…".
func testedScoreText(rules world.Rules, score training.Score) string {
	places := words.Places(score.Mean)
	text := fmt.Sprintf("%.*f ± %.*f", places, score.Mean, places, score.Margin)
	if unit, ok := rules.Unit(); ok {
		text += " " + unit.Name
	}
	return fmt.Sprintf("%s: the mean of %s with no exploring, and its 95%% margin", text, english.Plural(score.Games, "test game"))
}

// addTestedScore adds the keys of a score in test games to a JSON object. They are null if the score is nil.
func addTestedScore(object jsonObject, score *training.Score) {
	object["score"] = nil
	object["score_margin"] = nil
	object["test_games"] = nil
	if score != nil {
		object["score"] = score.Mean
		object["score_margin"] = score.Margin
		object["test_games"] = score.Games
	}
}

// unitOrNull returns what a world's score counts, or nil if that is its return.
func unitOrNull(rules world.Rules) *string {
	unit, _ := rules.Unit()
	return textOrNull(unit.Name)
}

// addSenses adds the keys that say what a table's rows are to a JSON object.
func addSenses(object jsonObject, rules world.Rules) {
	object["table_rows"], _ = world.Describe(rules).Counts()
	object["senses"] = nil
	if rules.HasSenses() {
		object["senses"] = sensesInForce(rules)
	}
}
