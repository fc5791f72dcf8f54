package panels

import (
	"fmt"
	"math"
	"strings"

	"github.com/qmaze/qmaze/game/view/grid"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

// RulesLine is a level's numbers in a few words.
func RulesLine(level levels.Level) string {
	if level.HasMap() {
		return strings.Join(mapFacts(level), " · ")
	}
	states, actions := world.Describe(level.Rules).Counts()
	size := say.Plural(states, "%d state", "%d states")
	if level.HasSenses() { // its states are only as many as the bot's table tells apart
		size = say.Plural(states, "%d row", "%d rows")
	}
	return strings.Join([]string{size, say.Plural(actions, "%d action", "%d actions")}, " · ")
}

func mapFacts(level levels.Level) []string {
	facts := []string{fmt.Sprintf("%d×%d", level.Rows, level.Cols)}
	if level.Slippery() {
		facts = append(facts, say.Text("%s slip", words.Percent(1-level.SuccessRate)))
	}
	if level.Endless {
		facts = append(facts, say.Text("highest score in %s", say.Moves(level.StepLimit())))
	}
	if len(level.Changes) > 0 {
		facts = append(facts, say.Text("changes at move %d", level.Changes[0].AfterMoves))
	}
	if level.Rewards.Step != 0 {
		return append(facts, say.Text("each move %s", words.Signed(level.Rewards.Step)))
	}
	for _, kind := range []world.Kind{world.KindGoal, world.KindHole} {
		low, high := rewardRange(level, kind)
		switch {
		case low < high:
			facts = append(facts, say.Text("%s %s to %s", grid.TileName(level, kind), words.Signed(low), words.Signed(high)))
		case low == high && low != 0:
			facts = append(facts, say.Text("%s %s", grid.TileName(level, kind), words.Signed(low)))
		}
	}
	return facts
}

// rewardRange returns the least and the most that a kind of tile pays. If there is no such
// tile, low is above high. In fog the map is not known, so it goes by the legend.
func rewardRange(level levels.Level, kind world.Kind) (low, high float64) {
	low = math.Inf(1)
	high = math.Inf(-1)
	for _, tile := range append(level.Legend.Letters(), world.Goal, world.Hole) {
		if level.Meaning(tile).Kind == kind && (level.Fog || level.Has(tile)) {
			low = min(low, level.RewardOf(tile))
			high = max(high, level.RewardOf(tile))
		}
	}
	return low, high
}
