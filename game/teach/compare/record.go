package compare

import (
	"context"
	"math"

	"github.com/qmaze/qmaze/game/teach/coach"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/levels/world"
)

// This file trains one run (one bot on one seed), and measures it in stretches. A stretch is
// a span of episodes or steps: that between two points of the learning curve, or the last
// part of the run, which the summary covers. The true values are Q*.

// sample holds each metric over one stretch of one run. A metric that has no value
// there is NaN.
type sample [storedMetrics]float64

// runRecord is all that is kept of one finished run.
type runRecord struct {
	// curve has a sample for each of the comparison's Points.
	curve []sample
	// summary covers the stretch that the comparison summarises.
	summary sample
	// greedy is how well the final greedy policy plays, or NaN if that is not known.
	greedy float64
	// tested is that policy's score in test episodes, or NaN if none were played.
	tested float64
	// rowsTried counts the rows of the table that a move was learned from.
	rowsTried int
	// ranAway is whether the values grew without limit.
	ranAway bool
	// mapChanges are the episodes after which the map changed.
	mapChanges []int
}

// stretchStart is how a run stood when a stretch began.
type stretchStart struct {
	totals training.Totals
	// visits counts the tries of each state and action. It is kept only if the metric needs the
	// true values.
	visits []int
}

// recorder trains one run, and measures it on the way.
type recorder struct {
	comparison *Comparison
	run        *training.Run
	// keepGoing reports false once the comparison is interrupted.
	keepGoing func() bool

	// latestScore is the Score of the latest stretch in which an episode ended, or NaN before any has.
	latestScore float64

	// cache finds the true values for each map. The comparison's runs share it.
	cache *trueValuesCache
	// truth is the true values that were last used.
	truth *coach.TrueValues
	// truthWorld is the world that truth belongs to.
	truthWorld *world.World
}

// record trains a run to its end. It returns nil if the context ends first.
func (c *Comparison) record(ctx context.Context, run *training.Run, cache *trueValuesCache) (*runRecord, error) {
	keepGoing := func() bool { return ctx.Err() == nil }
	r := &recorder{comparison: c, run: run, keepGoing: keepGoing, cache: cache, latestScore: math.NaN()}
	record, err := r.train()
	if !keepGoing() {
		return nil, nil // the record is incomplete, and any error is only the interruption
	}
	return record, err
}

// train runs from point to point, and takes a sample at each.
func (r *recorder) train() (*runRecord, error) {
	c := r.comparison
	record := &runRecord{curve: make([]sample, len(c.Points))}
	var pointStart, summaryStart stretchStart
	r.beginStretch(&pointStart)
	r.beginStretch(&summaryStart)

	unsummarised := c.FirstSummarised() - 1 // how many episodes come before the summary
	for i, point := range c.Points {
		// The summary may begin between two points, so training stops there to note how the run
		// stands. A run that is counted in steps is summarised whole.
		summaryBeginsHere := r.run.Episodes() <= unsummarised && unsummarised < point
		if summaryBeginsHere && !c.BySteps() {
			r.trainTo(unsummarised)
			r.beginStretch(&summaryStart)
		}
		r.trainTo(point)
		if !r.keepGoing() {
			return nil, nil // interrupted
		}
		if err := r.findTruth(); err != nil {
			return nil, err
		}
		record.curve[i] = r.measure(pointStart)
		r.latestScore = record.curve[i][Score]
		r.beginStretch(&pointStart)
	}

	record.summary = r.measure(summaryStart)
	if r.truth != nil && !r.run.Kind.Predicts && math.IsNaN(record.summary[Optimal]) {
		record.summary[Optimal] = 1 // it had no choice to make, so it made no wrong one
	}
	record.greedy = r.scoreGreedyPolicy()
	record.tested = r.testGreedyPolicy()
	record.rowsTried = r.run.Coverage().Tried
	record.ranAway = r.run.Mind.RanAway
	record.mapChanges = r.run.History.Changes
	return record, nil
}

// trainTo trains until the run is so many episodes, or steps, long.
func (r *recorder) trainTo(length int) {
	if r.comparison.BySteps() {
		never := func() bool { return false }
		r.run.TrainUpTo(length, never, r.keepGoing)
		return
	}
	r.run.TrainUntil(r.run.HasPlayed(length), r.keepGoing)
}

// beginStretch notes how the run stands now. It reuses the memory of start, as there
// may be thousands of stretches.
func (r *recorder) beginStretch(start *stretchStart) {
	start.totals = r.run.History.Totals
	if r.comparison.Metric.NeedsTrueValues() {
		start.visits = append(start.visits[:0], r.run.Mind.Visits...)
	}
}

// findTruth makes truth the true values of the map now in force, if the metric needs them.
func (r *recorder) findTruth() error {
	if !r.comparison.Metric.NeedsTrueValues() || r.truthWorld == r.run.World {
		return nil
	}
	truth, err := r.cache.find(r.run, r.keepGoing)
	if err != nil {
		return err
	}
	r.truth = truth
	r.truthWorld = r.run.World
	return nil
}

// measure returns each metric over the stretch from start until now.
func (r *recorder) measure(start stretchStart) sample {
	var s sample
	run := r.run
	now := run.History.Totals
	episodes := float64(now.Episodes - start.totals.Episodes)
	s[Score] = r.latestScore
	if episodes > 0 {
		s[Score] = (now.Score - start.totals.Score) / episodes
	}
	if r.comparison.BySteps() {
		s[Return] = run.TotalReward()
		s[Wins] = float64(now.Wins)
	} else {
		s[Return] = (now.Return - start.totals.Return) / episodes
		s[Wins] = float64(now.Wins-start.totals.Wins) / episodes
		s[Steps] = float64(now.Steps-start.totals.Steps) / episodes
	}
	if r.truth == nil { // the plotted metric does not need the true values
		return s
	}
	s[Error] = r.truth.RMS(run.Mind.Q)
	s[Optimal] = math.NaN()
	if !run.Kind.Predicts { // a bot that only predicts acts at random, and so chooses nothing
		if share, hadChoice := r.truth.OptimalShare(start.visits, run.Mind.Visits); hadChoice {
			s[Optimal] = share
		}
	}
	return s
}

// scoreGreedyPolicy returns the exact win rate of the run's greedy policy or, where
// nothing can be won, its return. It returns NaN if there is no such policy, or if
// scoring it would take too long.
func (r *recorder) scoreGreedyPolicy() float64 {
	if r.run.Kind.Predicts {
		return math.NaN()
	}
	score, err := coach.ScoreOf(r.run.World, r.run.Mind.Q, r.keepGoing)
	switch {
	case err != nil:
		return math.NaN()
	case r.comparison.Level.Endless:
		return score.Return
	default:
		return score.WinRate
	}
}

// testGreedyPolicy returns the score of the run's greedy policy in test episodes. It returns NaN if
// there is no such policy, or if the world is not scored by those.
func (r *recorder) testGreedyPolicy() float64 {
	if r.run.Kind.Predicts || !training.IsScoredByTests(r.run.World) {
		return math.NaN()
	}
	score, err := r.run.Score(r.run.Mind.Q, r.keepGoing)
	if err != nil {
		return math.NaN()
	}
	return score.Mean
}
