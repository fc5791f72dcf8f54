package coach

import (
	"slices"

	"github.com/qmaze/qmaze/game/training"
)

// leastVisibleValue is the smallest value that does not read 0.00.
const leastVisibleValue = 0.005

// longestRepeatedEpisode is the length, in steps, of the longest episode for which
// WinsToStart gives an answer. One-step learning carries the reward back one state at each
// repeat, and nobody would repeat an episode more often than this.
const longestRepeatedEpisode = 100

// WinsToStart returns how many more times a person must repeat a won episode before
// the goal's reward can be seen in every state back to its first. It finds out by playing
// the episode to a copy of the bot.
//
// The answer is known only where each repeat goes the same way, and where the first
// state's value stays at 0 until that reward arrives.
func WinsToStart(run *training.Run, episode []training.PlayedMove) (wins int, known bool) {
	won := episode[len(episode)-1].Won
	if !won || len(episode) > longestRepeatedEpisode {
		return 0, false
	}
	// A level that is not judged by its score pays nothing on the way to the goal.
	staysAtZero := run.Mind.Settings.Initial == 0 && !JudgedByScore(run.World)
	if !run.World.Deterministic() || !staysAtZero {
		return 0, false
	}

	bot, err := run.Clone()
	if err != nil {
		return 0, false
	}
	readsZero := func(step training.PlayedMove) bool { return bot.Mind.Q.Max(step.State) < leastVisibleValue }
	if !readsZero(episode[0]) {
		// Value may have come to the start by another way than this episode's.
		return 0, !slices.ContainsFunc(episode, readsZero)
	}
	for repeats := 1; repeats <= longestRepeatedEpisode; repeats++ {
		for _, step := range episode {
			bot.PlayHuman(step.Action)
		}
		if !readsZero(episode[0]) {
			return repeats, true
		}
	}
	return 0, false
}
