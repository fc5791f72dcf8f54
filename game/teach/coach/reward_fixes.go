package coach

import (
	"fmt"
	"math"
	"strings"

	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/levels/world"
)

// rewardFix is a change to a level's rewards that may make the best policy head for the goal
// again. It is only a guess until the solver has tried it.
type rewardFix struct {
	// cause tells the player what is wrong with the rewards as they are. It is a statement
	// that follows a colon.
	cause string
	// moral is a further sentence, or "".
	moral string
	// label is the text of the button that makes the change.
	label string
	// apply makes the change.
	apply func(*world.Rules)
}

// rewardFixes lists the changes worth trying on a level whose rewards lead away from
// the goal, in the order to try them. The last one resets every reward.
func rewardFixes(w *world.World, fallsOnPurpose bool) []rewardFix {
	fixes := repeatedRewardFixes(w)
	if fallsOnPurpose {
		fixes = append(fixes, cheapFallFixes(w)...)
	}
	fixes = append(fixes, poorGoalFixes(w)...)
	return append(fixes, rewardFix{
		cause: say.Text("with these rewards, heading for the goal does not pay best"),
		label: say.Text("Reward only the goal"),
		apply: rewardOnlyTheGoal,
	})
}

// repeatedRewardFixes remove rewards that can be collected again and again.
func repeatedRewardFixes(w *world.World) []rewardFix {
	var fixes []rewardFix
	rewards := w.Rewards
	if rewards.Step > 0 {
		fixes = append(fixes, rewardFix{
			cause: say.Text("every move pays %s, so the longest game pays best", words.Signed(rewards.Step)),
			label: say.Text("Pay nothing for a move"),
			apply: func(rules *world.Rules) { rules.Rewards.Step = 0 },
		})
	}
	// A bump is a step into a wall. If Bump is nil it pays as any step does, which is dealt with
	// above.
	if rewards.Bump != nil && rewards.BumpReward() > 0 {
		fixes = append(fixes, rewardFix{
			cause: say.Text("a bump pays %s, and a wall can be walked into again and again", words.Signed(rewards.BumpReward())),
			label: say.Text("Pay nothing for a bump"),
			apply: func(rules *world.Rules) { rules.Rewards.Bump = new(0.0) },
		})
	}
	if rewards.Cliff > 0 && w.Has(world.Cliff) {
		fixes = append(fixes, rewardFix{
			cause: say.Text("the cliff pays %s, and can be jumped off again and again", words.Signed(rewards.Cliff)),
			label: say.Text("Make the cliff cost 1"),
			apply: func(rules *world.Rules) { rules.Rewards.Cliff = -1 },
		})
	}
	payingFloors := rewardingTiles(w.Rules, world.KindFloor).above(0)
	if !payingFloors.empty() {
		fixes = append(fixes, rewardFix{
			cause: paysAtEveryPass(payingFloors),
			moral: moralOfRewards(),
			label: say.Text("Make it pay once"),
			apply: payingFloors.turnIntoCoins,
		})
	}
	payingTiles := rewardingTiles(w.Rules, world.KindFloor, world.KindDoor, world.KindPortal).above(0)
	if !payingTiles.empty() {
		fixes = append(fixes, rewardFix{
			cause: paysAtEveryPass(payingTiles),
			moral: moralOfRewards(),
			label: say.Text("Make it pay nothing"),
			apply: func(rules *world.Rules) { payingTiles.setReward(rules, 0) },
		})
	}
	return fixes
}

// paysAtEveryPass tells the player what is wrong with paying tiles that can be crossed many
// times.
func paysAtEveryPass(tiles tileSet) string {
	return say.Text("%s pays %s at every pass, which adds up to more than the goal", tiles.bestName(), words.Signed(tiles.bestReward()))
}

func moralOfRewards() string { return say.Text("A bot does what you reward, not what you meant.") }

// cheapFallFixes make a fall cost more than the whole walk to the goal. There is one
// such fix, or none if every hole costs that much already.
func cheapFallFixes(w *world.World) []rewardFix {
	goalReward := rewardingTiles(w.Rules, world.KindGoal).bestReward()
	walkCost := math.Abs(w.Rewards.Step) * float64(w.FewestSteps())
	fallCost := roundUpToPowerOfTen(max(1, math.Abs(goalReward)+walkCost)) // a round number to show
	fallCost = min(fallCost, world.MaxReward)

	cheapHoles := rewardingTiles(w.Rules, world.KindHole).above(-fallCost)
	if cheapHoles.empty() {
		return nil
	}
	fix := rewardFix{
		cause: say.Text("a fall pays %s and ends the game, which beats the walk to the goal", words.Signed(cheapHoles.bestReward())),
		label: say.Text("Make a fall cost %s", words.Number(fallCost)),
		apply: func(rules *world.Rules) { cheapHoles.setReward(rules, -fallCost) },
	}
	return []rewardFix{fix}
}

func roundUpToPowerOfTen(x float64) float64 {
	exponent := math.Ceil(math.Log10(x))
	return math.Pow10(int(exponent))
}

// poorGoalFixes are for a goal that pays less than it costs to reach. They raise its
// reward, or remove one of the costs.
func poorGoalFixes(w *world.World) []rewardFix {
	var fixes []rewardFix
	goals := rewardingTiles(w.Rules, world.KindGoal)
	if !goals.empty() && goals.bestReward() <= 0 {
		fixes = append(fixes, rewardFix{
			cause: say.Text("the goal pays %s, so it is not worth reaching", words.Signed(goals.bestReward())),
			label: say.Text("Make the goal pay 1"),
			apply: func(rules *world.Rules) { goals.setReward(rules, 1) },
		})
	}
	costlyTiles := rewardingTiles(w.Rules, world.KindFloor, world.KindDoor, world.KindPortal, world.KindCoin, world.KindKey).below(0)
	if !costlyTiles.empty() {
		fixes = append(fixes, rewardFix{
			cause: say.Text("%s costs %s, and the goal is not worth that", costlyTiles.bestName(), words.Number(-costlyTiles.bestReward())),
			label: say.Text("Make it cost nothing"),
			apply: func(rules *world.Rules) { costlyTiles.setReward(rules, 0) },
		})
	}
	costlyHoles := rewardingTiles(w.Rules, world.KindHole).below(0)
	if !costlyHoles.empty() {
		fixes = append(fixes, rewardFix{
			cause: say.Text("a fall costs %s, and the goal is not worth that risk", words.Number(-costlyHoles.bestReward())),
			label: say.Text("Make a fall cost nothing"),
			apply: func(rules *world.Rules) { costlyHoles.setReward(rules, 0) },
		})
	}
	if w.Rewards.Step < 0 {
		fixes = append(fixes, rewardFix{
			cause: say.Text("every move costs %s, and the goal is not worth the walk", words.Number(-w.Rewards.Step)),
			label: say.Text("Make moves free"),
			apply: func(rules *world.Rules) { rules.Rewards.Step = 0 },
		})
	}
	return fixes
}

// rewardOnlyTheGoal makes a goal pay 1, and takes away every other reward, including those
// of the tiles that the level defines in its Legend.
func rewardOnlyTheGoal(rules *world.Rules) {
	rules.Rewards = world.Rewards{Goal: 1}
	for letter, meaning := range rules.Legend {
		meaning.Reward = nil // the tile then pays as any of its kind does
		rules.Legend = rules.Legend.With(letter, meaning)
	}
}

// describeFileEdit tells how to make a change of rewards in a level's TOML file, as
// in "step = 0 under [rewards], and reward = 0 under [tiles.m]".
func describeFileEdit(before, after world.Rules) string {
	var edits []string
	if lines := changedRewardLines(before.Rewards, after.Rewards); len(lines) > 0 {
		edits = append(edits, strings.Join(lines, " and ")+" under [rewards]")
	}
	for _, letter := range after.Legend.Letters() {
		oldMeaning := before.Legend[letter]
		newMeaning := after.Legend[letter]
		switch {
		case newMeaning.Kind != oldMeaning.Kind:
			edits = append(edits, fmt.Sprintf("kind = %q under [tiles.%c]", newMeaning.Kind, letter))
		case !newMeaning.Equal(oldMeaning):
			edits = append(edits, fmt.Sprintf("reward = %v under [tiles.%c]", after.RewardOf(letter), letter))
		}
	}
	return strings.Join(edits, ", and ")
}

// changedRewardLines returns a line such as "step = 0" for each reward that differs.
func changedRewardLines(before, after world.Rewards) []string {
	var lines []string
	for _, reward := range world.RewardKeys() {
		oldValue := *reward.Field(&before)
		newValue := *reward.Field(&after)
		if newValue != oldValue {
			lines = append(lines, fmt.Sprint(reward.Key, " = ", newValue))
		}
	}
	// A bump that the file does not state follows the step reward, and needs no line.
	if before.Bump != nil && after.BumpReward() != before.BumpReward() {
		lines = append(lines, fmt.Sprint("bump = ", after.BumpReward()))
	}
	return lines
}
