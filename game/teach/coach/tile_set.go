package coach

import (
	"cmp"
	"slices"

	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/levels/world"
)

// tileSet is a choice of the tiles on a map, such as "the floors that pay", whose
// rewards can be described and changed together.
type tileSet struct {
	rules world.Rules
	// letters are the tiles' letters in the map, the highest reward first.
	letters []world.Tile
}

// rewardingTiles returns the map's tiles of some kinds that have a reward: the goals,
// the holes, and any tile for which the level's legend states one. The legend is where a
// level defines letters of its own, each with a Meaning: a kind of tile, and perhaps a
// reward.
func rewardingTiles(rules world.Rules, kinds ...world.Kind) tileSet {
	set := tileSet{rules: rules}
	for _, letter := range slices.Concat(rules.LettersWithOwnReward(), plainGoalsAndHoles(rules)) {
		if slices.Contains(kinds, rules.Meaning(letter).Kind) {
			set.letters = append(set.letters, letter)
		}
	}
	slices.SortStableFunc(set.letters, func(a, b world.Tile) int {
		return cmp.Compare(rules.RewardOf(b), rules.RewardOf(a))
	})
	return set
}

// plainGoalsAndHoles returns the map's goals and holes that state no reward of their
// own, and so pay the level's reward for a goal or a hole.
func plainGoalsAndHoles(rules world.Rules) []world.Tile {
	var letters []world.Tile
	for _, letter := range append(rules.Legend.Letters(), world.Goal, world.Hole) {
		meaning := rules.Meaning(letter)
		endsEpisode := meaning.Kind == world.KindGoal || meaning.Kind == world.KindHole
		if endsEpisode && meaning.Reward == nil && rules.Has(letter) {
			letters = append(letters, letter)
		}
	}
	return letters
}

// above returns those of the tiles that pay more than a limit.
func (s tileSet) above(limit float64) tileSet {
	return s.filter(func(reward float64) bool { return reward > limit })
}

// below returns those of the tiles that pay less than a limit.
func (s tileSet) below(limit float64) tileSet {
	return s.filter(func(reward float64) bool { return reward < limit })
}

func (s tileSet) filter(keep func(reward float64) bool) tileSet {
	kept := tileSet{rules: s.rules}
	for _, letter := range s.letters {
		if keep(s.rules.RewardOf(letter)) {
			kept.letters = append(kept.letters, letter)
		}
	}
	return kept
}

func (s tileSet) empty() bool { return len(s.letters) == 0 }

// bestReward returns the highest of the tiles' rewards, or 0 if the set is empty.
func (s tileSet) bestReward() float64 {
	if s.empty() {
		return 0
	}
	return s.rules.RewardOf(s.letters[0])
}

// bestName names the tile with the highest reward, as in "the floor at (1, 0)".
// The set must not be empty, or hold a tile that ends an episode.
func (s tileSet) bestName() string {
	letter := s.letters[0]
	cell := s.rules.CellName(s.rules.Find(letter)[0])
	switch s.rules.Meaning(letter).Kind {
	case world.KindDoor:
		return say.Text("the door at %s", cell)
	case world.KindPortal:
		return say.Text("the portal at %s", cell)
	case world.KindCoin:
		return say.Text("the coin at %s", cell)
	case world.KindKey:
		return say.Text("the key at %s", cell)
	default:
		return say.Text("the floor at %s", cell)
	}
}

// setReward changes some rules so that all the tiles pay one reward.
func (s tileSet) setReward(rules *world.Rules, reward float64) {
	for _, letter := range s.letters {
		meaning := rules.Meaning(letter)
		switch {
		case meaning.Reward != nil: // it has a reward of its own; the others pay the level's
			meaning.Reward = &reward
			rules.Legend = rules.Legend.With(letter, meaning)
		case meaning.Kind == world.KindGoal:
			rules.Rewards.Goal = reward
		default:
			rules.Rewards.Hole = reward
		}
	}
}

// turnIntoCoins changes some rules so that the tiles pay only when first entered.
func (s tileSet) turnIntoCoins(rules *world.Rules) {
	for _, letter := range s.letters {
		coin := world.Meaning{Kind: world.KindCoin, Reward: rules.Legend[letter].Reward}
		rules.Legend = rules.Legend.With(letter, coin)
	}
}
