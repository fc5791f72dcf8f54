package story

import (
	"cmp"
	"slices"
	"time"

	"github.com/qmaze/qmaze/game/teach/coach"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/internal/job"
	"github.com/qmaze/qmaze/learner/exact"
)

// Outline is what will happen in a run. It is found a little at a time, in order.
type Outline struct {
	// Moments are those that have been found so far.
	Moments []Moment
	// First is how many steps the bot had taken at its origin.
	First int
	// Reached is how many steps it has looked through.
	Reached int
	// Ending is filled in once the outline is Done.
	Ending Ending

	origin  Origin
	finding *job.Job[struct{}]
}

// Ending is how a run turns out.
type Ending struct {
	Steps, Episodes int
	// Standing says how well the greedy policy plays, and Advice is what holds it back, if anything does.
	Standing string
	Advice   coach.Advice
}

// NewOutline returns an outline with nothing found yet.
func NewOutline(origin Origin) *Outline {
	o := &Outline{origin: origin}
	o.finding = job.New(func(pause job.Pause) (struct{}, error) { return struct{}{}, o.find(pause) })
	return o
}

// Advance looks ahead until the deadline.
func (o *Outline) Advance(deadline time.Time) {
	if !o.Done() {
		o.finding.Advance(deadline)
	}
}

// Done reports whether the whole run has been seen.
func (o *Outline) Done() bool { return o.finding.Done() }

// Cancel gives up.
func (o *Outline) Cancel() { o.finding.Cancel() }

// Replay returns a job that makes a copy of the bot as it was after so many steps.
func (o *Outline) Replay(steps int) *job.Job[*training.Run] {
	return job.New(func(pause job.Pause) (*training.Run, error) {
		run, err := o.origin()
		if err != nil {
			return nil, err
		}
		if !run.TrainUpTo(steps, func() bool { return false }, pause) {
			return nil, job.ErrStopped
		}
		return run, nil
	})
}

// trial is the greedy policy's score after some episode.
type trial struct {
	Moment
	score exact.Score
}

const (
	// stepsPerPause is a few tens of microseconds' work.
	stepsPerPause = 256
	// trialGrowth spaces the trials: each comes after a quarter more episodes than the last.
	trialGrowth = 1.25
)

// find trains a copy of the bot to its end.
func (o *Outline) find(pause job.Pause) error {
	sample, err := o.origin()
	if err != nil {
		return err
	}
	run, err := o.origin()
	if err != nil {
		return err
	}
	o.First = run.Steps()
	look := newLookout(run, usualReward(sample))

	var trials []trial
	nextTrial := run.Episodes()
	isTrialDue := func() bool { return run.Episodes() >= nextTrial }
	for ended := false; !ended; {
		if isTrialDue() && run.Bot.Steps == 0 {
			trials = o.try(run, trials, pause)
			nextTrial = int(float64(run.Episodes())*trialGrowth) + 1
		}
		ended = o.playOn(look, isTrialDue) || run.Mind.RanAway
		o.Reached = run.Steps()
		if !pause() {
			return job.ErrStopped
		}
	}
	after := o.lastMoment()
	o.conclude(run, o.try(run, trials, pause), pause)
	o.addRecords(look.records, after)
	return nil
}

// playOn takes some steps, but none past an episode after which a trial is due. It reports
// whether the run has ended.
func (o *Outline) playOn(look *lookout, isTrialDue func() bool) (ended bool) {
	run := look.run
	if !look.watching() {
		run.Train(stepsPerPause, func() bool { return run.Trained() || isTrialDue() })
		return run.AtLastStep() || run.Bot.Steps == 0 && run.Trained()
	}
	for range stepsPerPause {
		moment, ended := look.step()
		if moment != nil {
			o.Moments = append(o.Moments, *moment)
		}
		if ended || run.Bot.Steps == 0 && isTrialDue() {
			return ended
		}
	}
	return false
}

// try adds a trial of the table as it is. One on a map that is yet to change would mean nothing.
// With no Model there are none, as nothing says what a good score would be.
func (*Outline) try(run *training.Run, trials []trial, pause job.Pause) []trial {
	if run.StepsToLastChange() > 0 || run.Kind.Predicts || !run.World.HasModel() {
		return trials
	}
	score, err := coach.ScoreOf(run.World, run.Mind.Q, pause)
	if err != nil {
		return trials
	}
	moment := Moment{Kind: KnowsTheWay, Step: run.Steps(), Episode: run.Episodes(), World: run.World, Epsilon: run.Mind.Epsilon}
	return append(trials, trial{Moment: moment, score: score})
}

// conclude judges the finished run, and finds when it came to know the way, if it did.
func (o *Outline) conclude(run *training.Run, trials []trial, pause job.Pause) {
	yardsticks := coach.YardsticksOf(run)
	yardsticks.Find(pause)
	o.Ending = Ending{Steps: run.Steps(), Episodes: run.Episodes()}
	if !run.World.HasModel() && !run.Kind.Predicts {
		score, _ := run.Score(run.Mind.Q, pause) // it fails only if the outline is given up
		o.Ending.Standing = coach.TestedText(run.World.Rules, score)
		o.Ending.Advice = yardsticks.Advise(run, exact.Score{}, true)
		return
	}
	if len(trials) == 0 || trials[len(trials)-1].Step != run.Steps() {
		if run.Kind.Predicts {
			o.Ending.Standing = yardsticks.PredictionText(run.Mind.Q)
		}
		return
	}

	last := trials[len(trials)-1].score
	o.Ending.Standing = yardsticks.StandingText(last)
	o.Ending.Advice = yardsticks.Advise(run, last, true)
	best := last
	if yardsticks.Perfect != nil {
		best = yardsticks.Perfect.Score
	}
	if known, ok := o.firstGoodTrial(trials, best); ok {
		known.Standing = yardsticks.StandingText(known.score)
		known.HasWay = run.World.HasMap() && known.score.WinRate > 0
		o.Moments = append(o.Moments, known.Moment)
	}
}

// To know the way, a bot must win nearly as often as the best play does, and have come most of the
// way from its worst score to the best. The rest is polish, which may take most of a run.
const (
	shareOfWins  = 0.95
	shareOfScore = 0.9
)

// firstGoodTrial returns the first that comes after the other moments, and is followed only by good ones.
func (o *Outline) firstGoodTrial(trials []trial, best exact.Score) (trial, bool) {
	worst := slices.MinFunc(trials, func(a, b trial) int { return cmp.Compare(a.score.Return, b.score.Return) }).score.Return
	if worst >= best.Return {
		return trial{}, false // it had nothing to learn
	}
	after := o.lastMoment()
	isGood := func(score exact.Score) bool {
		return score.WinRate >= shareOfWins*best.WinRate && score.Return >= worst+shareOfScore*(best.Return-worst)
	}
	first := len(trials)
	for first > 0 && trials[first-1].Step > after && isGood(trials[first-1].score) {
		first--
	}
	if first == len(trials) {
		return trial{}, false
	}
	return trials[first], true
}

// lastMoment returns the step of the latest moment so far, or that of the origin.
func (o *Outline) lastMoment() int {
	if len(o.Moments) == 0 {
		return o.First
	}
	return o.Moments[len(o.Moments)-1].Step
}

// recordShares pick the records that are told: the first to reach each share of the run's best score.
var recordShares = []float64{1.0 / 3, 1}

// addRecords puts some of a run's records among its moments, after some step. The first episode
// has nothing to beat, and so is not one of them.
func (o *Outline) addRecords(records []Moment, after int) {
	if len(records) < 2 {
		return
	}
	best := records[len(records)-1].Score
	for _, share := range recordShares {
		i := slices.IndexFunc(records[1:], func(m Moment) bool { return m.Score >= share*best && m.Step > after })
		if i < 0 {
			return
		}
		record := records[1+i]
		after = record.Step
		at, isTaken := slices.BinarySearchFunc(o.Moments, record.Step, func(m Moment, step int) int { return cmp.Compare(m.Step, step) })
		if !isTaken {
			o.Moments = slices.Insert(o.Moments, at, record)
		}
	}
}
