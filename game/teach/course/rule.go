package course

import (
	"math"

	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/learner"
)

// In a step with Build, the player puts an update rule together and a bot trains by it.
// This file has the bot say what the rule did. It calls the values in its table "notes".
// The "prize" is the highest reward that an episode can end with, so on a level that pays
// nothing else, no true value is above it.

// invisibleDifference is the most that two values can differ by and still look alike on
// the board, which has two decimals.
const invisibleDifference = 0.005

// tooLargeToRead is the value above which its digits would crowd a sentence.
const tooLargeToRead = 1_000_000

// visiblyDiffer reports whether any value differs between two tables of one size.
func visiblyDiffer(a, b *learner.Table) bool {
	for state := range a.States() {
		for action, value := range a.Row(state) {
			if math.Abs(value-b.At(state, action)) > invisibleDifference {
				return true
			}
		}
	}
	return false
}

// tableSummary is the extremes of a table over some states.
type tableSummary struct {
	// highestBest is the highest of the states' best values.
	highestBest float64
	// lowestBest is the lowest of them.
	lowestBest float64
	// anyNegative is whether any move at all is valued below 0.
	anyNegative bool
}

func summarise(q *learner.Table, states []int) tableSummary {
	summary := tableSummary{highestBest: math.Inf(-1), lowestBest: math.Inf(1)}
	for _, state := range states {
		summary.highestBest = max(summary.highestBest, q.Max(state))
		summary.lowestBest = min(summary.lowestBest, q.Max(state))
		if q.Min(state) < 0 {
			summary.anyNegative = true
		}
	}
	return summary
}

// describeRule says what the rule has done. It judges only by the table that the rule
// left, so it has something true to say of any rule that a player may build.
func (m *measurer) describeRule() (string, error) {
	bot := m.session.Run
	states := bot.World.Reachable()
	table := summarise(bot.Mind.Q, states)
	prize, _ := bot.World.BestRewards()

	changing := m.session.tableChanged // in one more episode, played after the training
	growing := changing && table.highestBest > prize
	onlyLastMove := statesAboveZero(bot.Mind.Q) == 1 && len(states) > 1
	switch {
	case bot.Mind.RanAway:
		return say.Text("My notes ran away beyond all counting, so I stopped."), nil
	case table.highestBest <= 0 && table.anyNegative:
		return say.Text("None of my notes is above 0, so I keep away from the prize."), nil
	case table.highestBest <= 0:
		return say.Text("I have no note above 0. Nothing gets the reward into them."), nil
	case onlyLastMove && growing:
		return say.Text("Only the last move has learned anything, and its note keeps growing."), nil
	case onlyLastMove:
		return say.Text("Only the last move has learned anything."), nil
	case growing && table.highestBest > tooLargeToRead:
		return say.Text("The news spreads, but my notes keep growing. One says over a million, and the prize is only %s!",
			words.Number(prize)), nil
	case growing:
		return say.Text("The news spreads, but my notes keep growing. One says %s, and the prize is only %s!",
			words.Value(table.highestBest), words.Number(prize)), nil
	case changing:
		return say.Text("My notes will not hold still."), nil
	default:
		return m.describeSettled(table, prize)
	}
}

// describeSettled says whether values that have stopped changing are the right ones.
func (m *measurer) describeSettled(table tableSummary, prize float64) (string, error) {
	widestError, err := m.widestError() // of any state's value, from its true value
	if err != nil {
		return "", err
	}
	highest := words.Value(table.highestBest)
	// Values this close all lie within an invisibleDifference of their midpoint.
	allLookAlike := table.highestBest-table.lowestBest <= 2*invisibleDifference
	switch {
	case widestError <= invisibleDifference:
		return say.Text("My notes settle, and each is just what its move is worth."), nil
	case allLookAlike:
		return say.Text("My notes settle, but all at %s. No way looks shorter than another.", highest), nil
	default:
		return say.Text("My notes settle, but at the wrong sizes: the best says %s, and the prize is %s.",
			highest, words.Number(prize)), nil
	}
}
