package arcade

import (
	"math"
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
	// Bots are the first of the crowd: all of it, unless the tables are too large to keep.
	Bots []*training.Run
	// Typical is the one of Bots whose score is nearest to the median. Tried counts the rows in
	// which it has made a move.
	Typical *training.Run
	Tried   int
	Earned  [3]bool
	Finding Finding
}

// Trial is a try under way.
type Trial struct {
	challenge *Challenge
	design    Design
	crowd     *training.Crowd
	job       *job.Job[*Result]
	first     *training.Run
	done      int
}

// NewTrial returns a try that has not begun, or the error of Check.
func (c *Challenge) NewTrial(d Design, seed uint64) (*Trial, error) {
	if err := c.Check(d); err != nil {
		return nil, err
	}
	crowd, err := training.NewCrowd(c.LevelFor(d), c.PlanFor(d), seed, CrowdSize)
	if err != nil {
		return nil, err
	}
	t := &Trial{challenge: c, design: d.Clone(), crowd: crowd, first: crowd.NewBot(seed)}
	t.job = job.New(t.run)
	return t, nil
}

// Advance works until the deadline, and reports whether the try is over.
func (t *Trial) Advance(deadline time.Time) (done bool) { return t.job.Advance(deadline) }

// Progress returns the share of the work that is done, from 0 to 1.
func (t *Trial) Progress() float64 { return float64(t.done) / CrowdSize }

// Cancel abandons the try.
func (t *Trial) Cancel() { t.job.Cancel() }

// First returns the first bot, to be shown while the try goes on.
func (t *Trial) First() *training.Run { return t.first }

// Result returns nil until the try is over, and if it was cancelled.
func (t *Trial) Result() *Result { return t.job.Result }

func (t *Trial) run(pause job.Pause) (*Result, error) {
	r := &Result{Design: t.design, Rows: int(t.challenge.Rows(t.design))}
	for i := range CrowdSize {
		bot := t.first
		if i > 0 {
			bot = t.crowd.NewBot(t.crowd.Seed + uint64(i))
		}
		if !bot.TrainUpTo(t.design.Moves, func() bool { return false }, pause) {
			return nil, job.ErrStopped
		}
		test := bot.TestEpisode(bot.Mind.Q)
		score := 0.0
		for range TestGames {
			test.Finish()
			score += test.Game.Score() / TestGames
			test.Restart()
		}
		r.Scores = append(r.Scores, score)
		r.Score += score / CrowdSize
		r.Bots = append(r.Bots, bot)
		t.done++
	}
	r.Typical = r.Bots[0]
	r.Score = math.Round(r.Score*10) / 10
	r.Earned = t.challenge.Earned(t.design, r.Score)
	return r, nil
}
