package coach

import (
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/learner/exact"
)

// Mastery is how much more training a bot took to learn a level.
type Mastery struct {
	Episodes int
	Steps    int
	// Reached is false if the run came to its end without learning the level.
	Reached bool
}

// checkGapDivisor spaces out TrainToMastery's checks, each of which solves for the policy's
// exact score. The gap between checks is the episodes trained so far divided by this number,
// so the episodes that mastery took are overstated by at most 2%.
const checkGapDivisor = 50

// TrainToMastery trains a run until its greedy policy plays about as well as the true
// values, Q*, do. If the level's map changes, it is the last map that must be learned.
func (t *TrueValues) TrainToMastery(run *training.Run, pause exact.Pause) (Mastery, error) {
	episodesBefore := run.Episodes()
	stepsBefore := run.Steps()
	target, err := t.trainToLastMap(run, pause)
	if err != nil {
		return Mastery{}, err
	}
	for {
		score, err := ScoreOf(target.World, run.Mind.Q, pause)
		if err != nil {
			return Mastery{}, err
		}
		mastery := Mastery{
			Episodes: run.Episodes() - episodesBefore,
			Steps:    run.Steps() - stepsBefore,
			Reached:  target.Learned(run.Mind.Q, score),
		}
		if mastery.Reached || run.Trained() { // Trained means only that the run is over
			return mastery, nil
		}
		nextCheck := run.Episodes() + max(1, mastery.Episodes/checkGapDivisor)
		reached := run.TrainUntil(run.HasPlayed(nextCheck), pause)
		if !reached {
			return Mastery{}, exact.ErrStopped
		}
	}
}

// trainToLastMap trains a run until its level's map has changed for the last time,
// and returns the true values of that map. Most levels have only one map.
func (t *TrueValues) trainToLastMap(run *training.Run, pause exact.Pause) (*TrueValues, error) {
	if run.StepsToLastChange() > 0 {
		done := func() bool { return run.StepsToLastChange() == 0 || run.Trained() }
		reached := run.TrainUntil(done, pause)
		if !reached {
			return nil, exact.ErrStopped
		}
	}
	if len(run.Level.Changes) == 0 {
		return t, nil
	}
	return FindTrueValues(run.World, t.Gamma, pause)
}

// Masteries runs TrainToMastery on copies of a bot, each with its own seed. The bot
// itself is left as it is.
func (t *TrueValues) Masteries(run *training.Run, copies int, pause exact.Pause) ([]Mastery, error) {
	const firstSeed = 1
	crowd, err := run.Copies(firstSeed, copies)
	if err != nil {
		return nil, err
	}
	return training.Measure(crowd, pause, func(bot *training.Run) (Mastery, error) {
		return t.TrainToMastery(bot, pause)
	})
}
