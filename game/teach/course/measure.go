package course

import (
	"math"

	"github.com/qmaze/qmaze/game/teach/coach"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/learner/exact"
)

// This file measures the numbers of a lesson that take time: those that need the level to be
// solved, or a "crowd" to be trained. A crowd is crowdSize bots that differ only in their
// random seeds. Each bot is a training.Run, and its Mind has its table and its settings.

// measurer works out facts, the numbers that a lesson names, for one moment of a
// session. It remembers the slow results, since several facts may need the same one.
type measurer struct {
	session *Session
	// pause is called now and then during slow work, to let the window draw a frame.
	pause exact.Pause

	// optimal is nil until optimalPlay has been called.
	optimal *optimalPlay
	// means is nil until crowdMeans has been called.
	means *crowdMeans
}

func (s *Session) newMeasurer(pause exact.Pause) *measurer {
	return &measurer{session: s, pause: pause}
}

// measure works out the named facts, and stores their values in the session.
func (m *measurer) measure(names []string) error {
	for _, name := range names {
		f, known := factNamed(name)
		if !known {
			continue // a name such as before_wins, whose value the previous step has left
		}
		value, err := m.valueOf(f)
		if err != nil {
			return err
		}
		m.session.facts[name] = value
	}
	return nil
}

func (m *measurer) valueOf(f fact) (float64, error) {
	if f.quick != nil {
		return f.quick(m.session), nil
	}
	return f.slow(m)
}

// trueValues finds Q* for the map that a bot is on, at that bot's γ.
func trueValues(bot *training.Run, pause exact.Pause) (*coach.TrueValues, error) {
	return coach.FindTrueValues(bot.World, bot.Mind.Settings.Gamma, pause)
}

// optimalPlay is what the optimal policy does, at the bot's γ.
type optimalPlay struct {
	route route
	// startValue is the true value of the start.
	startValue float64
	// score has its chances of winning, and of ending an episode in any way.
	score exact.Score
}

func (m *measurer) optimalPlay() (*optimalPlay, error) {
	if m.optimal != nil {
		return m.optimal, nil
	}
	truth, err := trueValues(m.session.Run, m.pause)
	if err != nil {
		return nil, err
	}
	m.optimal = &optimalPlay{
		route:      routeOf(truth.World, truth.Policy),
		startValue: atStart(truth.World, truth.Q.Max),
		score:      truth.Score,
	}
	return m.optimal, nil
}

// perfectReturn is the best mean return that any way of playing gets within the step limit.
func (m *measurer) perfectReturn() (float64, error) {
	perfect, err := coach.FindPerfectPlay(m.session.Run.World, m.pause)
	if err != nil {
		return 0, err
	}
	return perfect.Return, nil
}

// fewestMoves is the length of the shortest way to a goal, or 0 if there is none.
func (m *measurer) fewestMoves() (float64, error) {
	return float64(m.session.Run.World.FewestSteps()), nil
}

// widestError is the furthest that the bot's value of any state is from the true one.
func (m *measurer) widestError() (float64, error) {
	bot := m.session.Run
	truth, err := trueValues(bot, m.pause)
	if err != nil {
		return 0, err
	}
	widest := 0.0
	for _, state := range bot.World.Reachable() {
		widest = max(widest, math.Abs(bot.Mind.Q.Max(state)-truth.Q.Max(state)))
	}
	return widest, nil
}

// crowdMeans are means over the bots of a crowd that has had the step's training.
type crowdMeans struct {
	// learned is the share of the bots whose greedy policy plays about as well as Q*'s.
	learned float64
	// greedyWinRate is a bot's chance of winning by its greedy policy.
	greedyWinRate float64
	// trainingWinRate is the share of its episodes of training that it won.
	trainingWinRate float64
	// lateReturn is its mean return in about the second half of those episodes.
	lateReturn float64
	// startError is how far its value of the best first move is from the true one.
	startError float64
}

func (m *measurer) crowdMeans() (*crowdMeans, error) {
	if m.means != nil {
		return m.means, nil
	}
	bots, err := m.trainedCrowd()
	if err != nil {
		return nil, err
	}
	means := &crowdMeans{}
	var truth *coach.TrueValues
	for _, bot := range bots {
		means.addTraining(bot)
		if !bot.World.HasModel() {
			continue // a lesson that asks for the rest has been refused
		}
		// The bots may not share a world: a map may change, and each bandit has its own machines.
		if truth == nil || truth.World != bot.World {
			truth, err = trueValues(bot, m.pause)
			if err != nil {
				return nil, err
			}
		}
		if err := means.addAgainstTruth(bot, truth, m.pause); err != nil {
			return nil, err
		}
	}
	m.means = means
	return means, nil
}

// testScore is the mean score of some test episodes by a bot's table, in the world's own count.
func (m *measurer) testScore(bot *training.Run) (float64, error) {
	score, err := bot.Score(bot.Mind.Q, m.pause)
	return score.Mean, err
}

// meanTestScore is the mean testScore of a crowd that has had the step's training.
func (m *measurer) meanTestScore() (float64, error) {
	bots, err := m.trainedCrowd()
	if err != nil {
		return 0, err
	}
	mean := 0.0
	for _, bot := range bots {
		score, err := m.testScore(bot)
		if err != nil {
			return 0, err
		}
		mean += score / crowdSize
	}
	return mean, nil
}

// trainedCrowd returns the crowd, once it has had the step's training.
func (m *measurer) trainedCrowd() ([]*training.Run, error) {
	bots, err := m.crowd()
	if err != nil {
		return nil, err
	}
	for _, bot := range bots {
		finished := m.session.Step().train(bot, m.pause)
		if !finished {
			return nil, exact.ErrStopped
		}
	}
	return bots, nil
}

// train gives a bot whatever it has yet to have of the step's training, and reports whether it finished.
func (s Step) train(bot *training.Run, pause exact.Pause) bool {
	if s.TrainMoves > 0 {
		return trainForMoves(bot, s.TrainMoves, pause)
	}
	episodes := max(1, s.Train) // a mean over episodes needs at least one
	return bot.TrainUntil(bot.HasPlayed(episodes), pause)
}

// trainForMoves trains until a bot has made so many in all, and reports whether it finished.
func trainForMoves(bot *training.Run, moves int, pause exact.Pause) bool {
	return bot.TrainUpTo(moves, func() bool { return false }, pause)
}

// crowd returns the crowd that the player has watched, so that the numbers are those of
// the bots on the board. If there has been none, it returns a new one.
func (m *measurer) crowd() ([]*training.Run, error) {
	playback := m.session.Playback
	hasPlayed := playback.Watched != nil
	if hasPlayed && len(playback.Bots) == crowdSize {
		return playback.Bots, nil
	}
	return m.session.setup.newCrowd()
}

// addTraining counts one bot's share of the means that are of its episodes of training.
func (c *crowdMeans) addTraining(bot *training.Run) {
	if bot.Episodes() == 0 {
		return // its moves ran out in its first episode
	}
	winRate := float64(bot.History.Wins) / float64(bot.Episodes())
	c.trainingWinRate += winRate / crowdSize
	c.lateReturn += lateReturn(bot) / crowdSize
}

// addAgainstTruth counts one trained bot's share of the other means, which need a Model.
func (c *crowdMeans) addAgainstTruth(bot *training.Run, truth *coach.TrueValues, pause exact.Pause) error {
	q := bot.Mind.Q
	score, err := coach.ScoreOf(bot.World, q, pause)
	if err != nil {
		return err
	}
	startError := atStart(bot.World, func(state int) float64 {
		return math.Abs(q.At(state, truth.Policy[state]) - truth.Q.Max(state))
	})

	c.learned += oneIf(truth.Learned(q, score)) / crowdSize
	c.greedyWinRate += score.WinRate / crowdSize
	c.startError += startError / crowdSize
	return nil
}

// lateReturn is a bot's mean return in about the second half of its episodes.
func lateReturn(bot *training.Run) float64 {
	half := max(1, bot.Episodes()/2)
	curve := bot.Curve(half) // each point is a mean over about so many episodes before it
	return curve[len(curve)-1].Return
}
