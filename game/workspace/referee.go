package workspace

import (
	"slices"
	"time"

	"github.com/qmaze/qmaze/game/teach/coach"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/internal/job"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/learner/exact"
)

const (
	// restSeconds between scores keep the standing readable, and leave time for training.
	restSeconds = 0.15
	// adviceSeconds is how long a coach's line outlives its last sighting while
	// the bot runs on. On ice a trouble can come and go between two frames.
	adviceSeconds = 3
)

// Referee keeps the exact answers up to date with the run that is on show.
type Referee struct {
	w          *Workspace
	yardsticks *coach.Yardsticks
	solving    *job.Job[struct{}]

	// score is the shown table's, or nil before it is known, or if unscorable.
	score      *exact.Score
	unscorable bool
	scoring    *job.Job[exact.Score]
	policy     []int
	rest       float64

	advice    coach.Advice
	adviceAge float64
	// advised is the run and the plan that the advice is for.
	advised  *training.Run
	plan     training.Plan
	revision int
	gaps     map[*learner.Table]Gap
}

// Yardsticks returns as much of the true values and perfect play as is known yet.
func (r *Referee) Yardsticks() *coach.Yardsticks {
	run := r.w.Shown()
	if old := r.yardsticks; old == nil || old.World != run.World || old.Gamma != run.Mind.Settings.Gamma || old.Predicts != run.Kind.Predicts {
		y := coach.YardsticksOf(run)
		if old != nil && old.World == run.World {
			y.Perfect = old.Perfect // which has no γ
		}
		r.solving.Cancel()
		r.scoring.Cancel()
		*r = Referee{w: r.w, yardsticks: y, gaps: map[*learner.Table]Gap{}}
	}
	return r.yardsticks
}

func (r *Referee) advance(seconds float64, deadline time.Time) {
	w, y := r.w, r.Yardsticks()
	if w.unplayable != nil {
		return
	}
	if r.solving == nil {
		r.solving = job.New(func(pause exact.Pause) (struct{}, error) {
			y.Find(pause)
			return struct{}{}, nil
		})
	}
	r.solving.Advance(time.Now().Add(time.Until(deadline) / 2))
	if r.advised != w.Shown() || r.plan != w.Shown().Plan() {
		r.advice, r.advised, r.plan, r.rest = coach.Advice{}, w.Shown(), w.Shown().Plan(), 0
	}

	r.rest, r.adviceAge = r.rest-seconds, r.adviceAge+seconds
	if r.scoring == nil && r.rest <= 0 {
		r.look()
	}
	if r.scoring != nil && r.scoring.Advance(deadline) {
		r.score, r.unscorable = &r.scoring.Result, r.scoring.Err != nil
		r.scoring = nil
		r.advise()
	}
}

// look scores the shown table again if its policy has changed.
func (r *Referee) look() {
	w := r.w
	policy, world := w.table().Q.Greedy(), w.Shown().World
	if slices.Equal(policy, r.policy) {
		r.advise()
		return
	}
	r.policy = policy
	r.scoring = job.New(func(pause exact.Pause) (exact.Score, error) {
		return exact.Evaluate(world, policy, world.StepLimit(), pause)
	})
}

func (r *Referee) advise() {
	w := r.w
	r.rest = restSeconds
	if w.past != nil || w.Shown() != w.run || !r.solving.Done() {
		return
	}
	advice := r.yardsticks.Flaw()
	if !r.unscorable {
		advice = r.yardsticks.Advise(w.Shown(), *r.score, w.Shown().Trained())
	}
	running := r.revision != w.revision
	if advice.Trouble != coach.Healthy || r.advice.Trouble != coach.WrongAlpha || !running || r.adviceAge > adviceSeconds {
		r.advice, r.adviceAge = advice, 0
	}
	r.revision = w.revision
}

// Standing is the sentence that sets the shown table against perfect play.
func (r *Referee) Standing() string {
	switch y := r.Yardsticks(); {
	case r.w.Fogged():
		return "How it compares with perfect play is hidden in the fog."
	case y.Predicts:
		return y.PredictionText(r.w.table().Q)
	case r.unscorable:
		return "Its exact score would take too long to work out. " + y.PerfectPlayText()
	case r.score == nil:
		return "Working out its score…"
	default:
		return y.StandingText(*r.score)
	}
}

// Advice returns the coach's line on the present run, which is mostly Healthy.
func (r *Referee) Advice() coach.Advice {
	r.Yardsticks()
	if w := r.w; w.past == nil && !w.Fogged() && r.advised == w.Shown() && r.plan == w.Shown().Plan() {
		return r.advice
	}
	return coach.Advice{}
}

// Gap returns how far a table, past or present, is from the true values, which must be known.
func (r *Referee) Gap(past *learner.Table) Gap {
	truth, known := r.Yardsticks().True, r.gaps
	if _, ok := known[past]; !ok || past == r.w.Shown().Mind.Q {
		known[past] = Gap{truth.MeanAbsoluteError(past), truth.RMS(past)}
	}
	return known[past]
}

// Gap is the mean size of a table's errors, and the root of their mean square.
type Gap struct{ Mean, RMS float64 }
