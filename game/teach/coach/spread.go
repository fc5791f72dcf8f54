package coach

import "github.com/qmaze/qmaze/game/training"

// WinsToStart returns how many more times a person must play a won game for value
// to reach its start, found by playing it to a copy of the bot. It has no answer
// where a game may go another way, or where the start was hoped to be worth
// something all along.
func WinsToStart(run *training.Run, game []training.PlayedMove) (wins int, known bool) {
	const longest = 100 // nobody plays a longer game that often
	if !run.World.Deterministic() || run.Mind.Settings.Initial != 0 || ByScore(run.World) || !game[len(game)-1].Won || len(game) > longest {
		return 0, false
	}
	copied, err := run.Clone()
	for ; err == nil && wins <= len(game); wins++ {
		if copied.Mind.Q.Max(game[0].State) > 0 {
			return wins, true
		}
		for _, step := range game {
			copied.PlayHuman(step.Action)
		}
	}
	return 0, false
}
