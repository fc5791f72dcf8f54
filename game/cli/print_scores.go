//go:build !js

package cli

import (
	"fmt"

	"github.com/qmaze/qmaze/game/teach/coach"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/learner/exact"
	"github.com/qmaze/qmaze/levels/world"
)

// visibleDifference is half of the last of the four places to which a win rate is printed.
// A smaller difference is not worth a remark.
const visibleDifference = 0.00005

// scoreRow is one line of the printed scores.
type scoreRow struct {
	// name says whose policy it is.
	name string
	// score is the policy's win rate and mean return, worked out from the rules. It is nil if
	// it would take too long to work out.
	score *exact.Score
}

// printScores prints the exact scores of some policies, and under them the two
// yardsticks that they are measured against. One is the policy of the true action values at
// this γ. The other is perfect play, which gets the best undiscounted return within the step limit.
func printScores(yardsticks *coach.Yardsticks, rows ...scoreRow) {
	if !yardsticks.World.HasModel() {
		printf("This game has no Model, so it has no true values, no perfect play and no exact score.\n")
		return
	}
	trueValues := scoreRow{name: "True values at γ = " + words.Setting(yardsticks.Gamma)}
	if yardsticks.True != nil {
		trueValues.score = &yardsticks.True.Score
	}
	perfect := scoreRow{name: "Perfect play"}
	if yardsticks.Perfect != nil {
		perfect.score = &yardsticks.Perfect.Score
	}
	rows = append(rows, trueValues, perfect)

	canBeWon := !yardsticks.World.Endless // an endless level is judged by its return alone
	printRow := func(name, winRate, meanReturn string) {
		if canBeWon {
			printf("%-34s %8s  %s\n", name, winRate, meanReturn)
		} else {
			printf("%-34s %s\n", name, meanReturn)
		}
	}
	printRow("Exact, within the step limit", "Win rate", "Mean score (rewards summed, with no γ)")
	for _, row := range rows {
		if row.score == nil {
			printf("%-34s not known: it would take too long to work out\n", row.name)
			continue
		}
		printRow(row.name, fmt.Sprintf("%.4f", row.score.WinRate), fmt.Sprintf("%.4f", row.score.Return))
	}
	// Perfect play seeks the best score, which may mean winning less often than it could.
	if canBeWon && yardsticks.Perfect != nil {
		mostWins := yardsticks.Perfect.MostWins
		if mostWins > yardsticks.Perfect.WinRate+visibleDifference {
			printf("%-34s %8.4f\n", "Playing only to win", mostWins)
		}
	}
	printf("\n")
}

// greedyScore returns the exact score of a table's greedy policy, or nil if that would
// take too long to work out.
func greedyScore(w *world.World, q *learner.Table) *exact.Score {
	score, err := coach.ScoreOf(w, q, withoutPauses)
	if err != nil {
		return nil
	}
	return &score
}
