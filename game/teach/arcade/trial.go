package arcade

import (
	"cmp"
	"slices"
	"time"

	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/internal/job"
)

const (
	// CrowdSize is how many bots a try trains.
	CrowdSize = 30
	// Seed is that of every try in the window, so that one design always gives one result.
	Seed uint64 = 1
	// TestGames is how many each bot plays for its score, with no random moves and no learning.
	TestGames = 5
)

// Result is how a try turned out.
type Result struct {
	Design Design
	Rows   int
	// Score is the mean of Scores, which has each bot's. Margin is half of its 95% confidence interval.
	Score, Margin float64
	Scores        []float64
	// Bots is the whole crowd, in the order of Scores.
	Bots []*training.Run
	// Typical is the bot with the median score. Tried counts the rows in which it has made a move.
	Typical *training.Run
	Tried   int
	Earned  [3]bool
	Finding Finding
}

// Trial is a try under way. It trains one bot after another.
type Trial struct {
	challenge *Challenge
	design    Design
	crowd     *training.Crowd
	job       *job.Job[*Result]
	// bots are those that have begun to practise, and reports has one for each that has finished.
	bots    []*training.Run
	reports []report
}

// checkpoints is how many times a bot is tested, evenly spread over its practice.
const checkpoints = 4

// report is how one bot did.
type report struct {
	// scores has one for each checkpoint.
	scores [checkpoints]training.Score
	// episode is the first of its final test games.
	episode *episode
}

func (r report) halfway() training.Score { return r.scores[checkpoints/2-1] }
func (r report) final() training.Score   { return r.scores[checkpoints-1] }

// NewTrial returns a try that has not begun, or the error of Check. Its bots have the seeds from
// the given one up.
func (c *Challenge) NewTrial(d Design, seed uint64) (*Trial, error) {
	if err := c.Check(d); err != nil {
		return nil, err
	}
	crowd, err := training.NewCrowd(c.LevelFor(d), c.PlanFor(d), seed, CrowdSize)
	if err != nil {
		return nil, err
	}
	t := &Trial{challenge: c, design: d.Clone(), crowd: crowd}
	t.addBot()
	t.job = job.New(t.run)
	return t, nil
}

// Try is a whole [Trial] in one go, for a caller that has no frames to draw.
func (c *Challenge) Try(d Design, seed uint64) (*Result, error) {
	t, err := c.NewTrial(d, seed)
	if err != nil {
		return nil, err
	}
	return t.run(func() bool { return true })
}

// Advance works until the deadline, and reports whether the try is over. In the window, call it
// only from the game's Update.
func (t *Trial) Advance(deadline time.Time) (done bool) { return t.job.Advance(deadline) }

// Progress returns the share of the work that is done, from 0 to 1.
func (t *Trial) Progress() float64 {
	if t.Result() != nil {
		return 1
	}
	return float64(len(t.reports)) / (CrowdSize + 1) // explaining the result counts as one more bot
}

// Cancel abandons the try.
func (t *Trial) Cancel() { t.job.Cancel() }

// First returns the first bot, to be shown while the try goes on. It is for reading only.
func (t *Trial) First() *training.Run { return t.bots[0] }

// Result returns nil until the try is over, and if it was cancelled.
func (t *Trial) Result() *Result { return t.job.Result }

func (t *Trial) addBot() {
	t.bots = append(t.bots, t.crowd.NewBot(t.crowd.Seed+uint64(len(t.bots))))
}

func (t *Trial) run(pause job.Pause) (*Result, error) {
	for i := range CrowdSize {
		if i > 0 {
			t.addBot()
		}
		report, err := practise(t.bots[i], t.design.Moves, pause)
		if err != nil {
			return nil, err
		}
		t.reports = append(t.reports, report)
	}
	result := t.summarise()
	inquiry := &inquiry{challenge: t.challenge, result: result, reports: t.reports, crowd: t.crowd, pause: pause}
	finding, err := inquiry.explain()
	if err != nil {
		return nil, err
	}
	result.Finding = finding
	return result, nil
}

// practise trains a bot for so many moves, and tests it at each checkpoint.
func practise(bot *training.Run, moves int, pause job.Pause) (report, error) {
	var r report
	for i := range checkpoints {
		score, err := trainAndScore(bot, moves*(i+1)/checkpoints, pause)
		if err != nil {
			return r, err
		}
		r.scores[i] = score
	}
	episode, err := recordEpisode(bot, pause)
	r.episode = episode
	return r, err
}

// trainAndScore trains a bot until it has made so many moves in all, and plays its test games.
func trainAndScore(bot *training.Run, moves int, pause job.Pause) (training.Score, error) {
	never := func() bool { return false }
	bot.TrainUpTo(moves, never, pause)
	if !pause() {
		return training.Score{}, job.ErrStopped
	}
	return training.ScoreTable(bot.World, bot.Mind.Q, bot.Seed, TestGames, pause)
}

// summarise returns the result, but for its finding.
func (t *Trial) summarise() *Result {
	r := &Result{Design: t.design, Rows: int(t.challenge.Rows(t.design)), Bots: t.bots}
	var ranking []int
	for i, report := range t.reports {
		r.Scores = append(r.Scores, report.final().Mean)
		ranking = append(ranking, i)
	}
	estimate := training.EstimateOf(r.Scores)
	r.Score = estimate.Mean
	r.Margin = estimate.Margin
	r.Earned = t.challenge.Earned(t.design, r.Score)

	slices.SortStableFunc(ranking, func(a, b int) int { return cmp.Compare(r.Scores[a], r.Scores[b]) })
	r.Typical = t.bots[ranking[CrowdSize/2]]
	r.Tried = r.Typical.Coverage().Tried
	return r
}
