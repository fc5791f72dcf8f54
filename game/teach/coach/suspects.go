package coach

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/levels/world"
)

// suspect is a change to the rewards, and why it may be needed.
type suspect struct {
	applies  bool
	why, fix string
	change   func(*world.Rules)
}

// tiles are some of the letters on a map, the best paid first.
type tiles struct {
	rules   world.Rules
	letters []world.Tile
}

// paying finds the tiles of some kinds whose reward passes a test.
func paying(rules world.Rules, passes func(reward float64) bool, kinds ...world.Kind) tiles {
	letters := slices.DeleteFunc(append(rules.OwnRewards(), usualTiles(rules)...), func(letter world.Tile) bool {
		return !slices.Contains(kinds, rules.Meaning(letter).Kind) || !passes(rules.Pays(letter))
	})
	slices.SortStableFunc(letters, func(a, b world.Tile) int { return cmp.Compare(rules.Pays(b), rules.Pays(a)) })
	return tiles{rules, letters}
}

// usualTiles are the goals and holes on a map that state no reward of their own.
func usualTiles(rules world.Rules) []world.Tile {
	return slices.DeleteFunc(append(rules.Legend.Letters(), world.Goal, world.Hole), func(letter world.Tile) bool {
		m := rules.Meaning(letter)
		return !rules.Has(letter) || m.Reward != nil || m.Kind != world.KindGoal && m.Kind != world.KindHole
	})
}

func (t tiles) any() bool { return len(t.letters) > 0 }

// most is the highest of their rewards.
func (t tiles) most() float64 {
	if !t.any() {
		return 0
	}
	return t.rules.Pays(t.letters[0])
}

// name is the first one's kind and place.
func (t tiles) name() string {
	if !t.any() {
		return ""
	}
	return fmt.Sprintf("the %s at %s", t.rules.Meaning(t.letters[0]).Kind, t.rules.CellName(t.rules.Find(t.letters[0])[0]))
}

// pay returns the change that makes them all pay one reward.
func (t tiles) pay(reward float64) func(*world.Rules) {
	return func(r *world.Rules) {
		for _, letter := range t.letters {
			switch m := r.Meaning(letter); {
			case m.Reward != nil:
				m.Reward = &reward
				r.Legend = r.Legend.With(letter, m)
			case m.Kind == world.KindGoal:
				r.Rewards.Goal = reward
			default:
				r.Rewards.Hole = reward
			}
		}
	}
}

// payOnce turns them into coins.
func (t tiles) payOnce(r *world.Rules) {
	for _, letter := range t.letters {
		r.Legend = r.Legend.With(letter, world.Meaning{Kind: world.KindCoin, Reward: r.Legend[letter].Reward})
	}
}

func rewardOnlyTheGoal(r *world.Rules) {
	r.Rewards = world.Rewards{Goal: 1}
	for letter, m := range r.Legend {
		m.Reward = nil
		r.Legend = r.Legend.With(letter, m)
	}
}

func suspects(w *world.World, falls bool) []suspect {
	r := w.Rewards
	above := func(x float64) func(float64) bool { return func(reward float64) bool { return reward > x } }
	negative := func(reward float64) bool { return reward < 0 }
	goals := paying(w.Rules, above(math.Inf(-1)), world.KindGoal)
	// A fall must cost more than the whole walk to the goal, in a round number.
	walk := math.Abs(goals.most()) + math.Abs(r.Step)*float64(w.FewestSteps())
	fall := -min(world.MaxReward, math.Pow10(int(math.Ceil(math.Log10(max(1, walk))))))
	cheapHoles, dearHoles := paying(w.Rules, above(fall), world.KindHole), paying(w.Rules, negative, world.KindHole)
	floors := paying(w.Rules, above(0), world.KindFloor)
	laps := paying(w.Rules, above(0), world.KindFloor, world.KindDoor, world.KindPortal)
	tolls := paying(w.Rules, negative, world.KindFloor, world.KindDoor, world.KindPortal, world.KindCoin, world.KindKey)
	const again = "%s pays %s at every pass, which adds up to more than the goal. A bot does what you reward, not what you meant"
	return []suspect{
		{r.Step > 0, fmt.Sprintf("every move pays %s, so the longest game pays best", words.Signed(r.Step)),
			"Pay nothing for a move", func(r *world.Rules) { r.Rewards.Step = 0 }},
		{r.Bump != nil && r.OfBump() > 0, fmt.Sprintf("a bump pays %s, and a wall can be walked into again and again", words.Signed(r.OfBump())),
			"Pay nothing for a bump", func(r *world.Rules) { r.Rewards.Bump = new(0.0) }},
		{r.Cliff > 0 && w.Has(world.Cliff), fmt.Sprintf("the cliff pays %s, and can be jumped off again and again", words.Signed(r.Cliff)),
			"Make the cliff cost 1", func(r *world.Rules) { r.Rewards.Cliff = -1 }},
		{floors.any(), fmt.Sprintf(again, floors.name(), words.Signed(floors.most())), "Make it pay once", floors.payOnce},
		{laps.any(), fmt.Sprintf(again, laps.name(), words.Signed(laps.most())), "Make it pay nothing", laps.pay(0)},
		{falls && cheapHoles.any(), fmt.Sprintf("a fall pays %s and ends the game, which beats the walk to the goal", words.Signed(cheapHoles.most())),
			"Make a fall cost " + words.Number(-fall), cheapHoles.pay(fall)},
		{goals.any() && goals.most() <= 0, fmt.Sprintf("the goal pays %s, so it is not worth reaching", words.Signed(goals.most())),
			"Make the goal pay 1", goals.pay(1)},
		{tolls.any(), fmt.Sprintf("%s costs %s, and the goal is not worth that", tolls.name(), words.Number(-tolls.most())),
			"Make it cost nothing", tolls.pay(0)},
		{dearHoles.any(), fmt.Sprintf("a fall costs %s, and the goal is not worth that risk", words.Number(-dearHoles.most())),
			"Make a fall cost nothing", dearHoles.pay(0)},
		{r.Step < 0, fmt.Sprintf("every move costs %s, and the goal is not worth the walk", words.Number(-r.Step)),
			"Make moves free", func(r *world.Rules) { r.Rewards.Step = 0 }},
		{true, "with these rewards, heading for the goal does not pay best", "Reward only the goal", rewardOnlyTheGoal},
	}
}

// editBetween words a change of rewards as the lines of a level's file.
func editBetween(was, now world.Rules) string {
	var keys, edits []string
	for _, reward := range world.RewardKeys() {
		if value := *reward.Of(&now.Rewards); value != *reward.Of(&was.Rewards) {
			keys = append(keys, fmt.Sprint(reward.Key, " = ", value))
		}
	}
	if was.Rewards.Bump != nil && now.Rewards.OfBump() != was.Rewards.OfBump() {
		keys = append(keys, fmt.Sprint("bump = ", now.Rewards.OfBump()))
	}
	if len(keys) > 0 {
		edits = append(edits, strings.Join(keys, " and ")+" under [rewards]")
	}
	for _, letter := range now.Legend.Letters() {
		switch before, after := was.Legend[letter], now.Legend[letter]; {
		case after.Kind != before.Kind:
			edits = append(edits, fmt.Sprintf("kind = %q under [tiles.%c]", after.Kind, letter))
		case !after.Equal(before):
			edits = append(edits, fmt.Sprintf("reward = %v under [tiles.%c]", now.Pays(letter), letter))
		}
	}
	return strings.Join(edits, ", and ")
}
