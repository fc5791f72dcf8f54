package coach

import (
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/learner/exact"
)

// Mastery is how much more training a bot took to learn a level.
type Mastery struct {
	Episodes, Steps int
	// Reached is false if the run's default length ended first.
	Reached bool
}

// TrainToMastery trains a run until its greedy policy has Learned it. It
// looks after each of the first hundred games, and then after every 2% more.
// Where the map changes, it is the last one that must be learned.
func (t *TrueValues) TrainToMastery(run *training.Run, pause exact.Pause) (Mastery, error) {
	games, moves := run.Episodes(), run.Steps()
	if run.StepsToLastChange() > 0 && !run.TrainUntil(func() bool { return run.StepsToLastChange() == 0 || run.Trained() }, pause) {
		return Mastery{}, exact.ErrStopped
	}
	if len(run.Level.Changes) > 0 {
		last, err := FindTrueValues(run.World, t.Gamma, pause)
		if err != nil {
			return Mastery{}, err
		}
		t = last
	}
	for {
		score, err := ScoreOf(t.World, run.Mind.Q, pause)
		m := Mastery{run.Episodes() - games, run.Steps() - moves, t.Learned(run.Mind.Q, score)}
		if err != nil || m.Reached || run.Trained() {
			return m, err
		}
		if !run.TrainUntil(run.HasPlayed(run.Episodes()+max(1, m.Episodes/50)), pause) {
			return m, exact.ErrStopped
		}
	}
}

// Masteries is TrainToMastery for so many copies of a bot, each on other dice.
func (t *TrueValues) Masteries(like *training.Run, copies int, pause exact.Pause) ([]Mastery, error) {
	crowd, err := like.Copies(1, copies)
	if err != nil {
		return nil, err
	}
	return training.Measure(crowd, pause, func(bot *training.Run) (Mastery, error) { return t.TrainToMastery(bot, pause) })
}
