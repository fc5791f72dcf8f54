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

// referee keeps the exact answers up to date with the workspace.
type referee struct {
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
	advised   *training.Run
	plan      training.Plan
	revision  int
	distances map[*learner.Table]float64
}

// Yardsticks returns as much of the true values and perfect play as is known yet.
func (w *Workspace) Yardsticks() *coach.Yardsticks {
	r, world, gamma := &w.referee, w.run.World, w.run.Mind.Settings.Gamma
	if old := r.yardsticks; old == nil || old.World != world || old.Gamma != gamma {
		y := &coach.Yardsticks{World: world, Gamma: gamma}
		if old != nil && old.World == world {
			y.Perfect = old.Perfect // which has no γ
		}
		r.solving.Cancel()
		r.scoring.Cancel()
		*r = referee{yardsticks: y, distances: map[*learner.Table]float64{}}
	}
	return r.yardsticks
}

func (r *referee) advance(w *Workspace, seconds float64, deadline time.Time) {
	y := w.Yardsticks()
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
	if r.advised != w.run || r.plan != w.run.Plan() {
		r.advice, r.advised, r.plan, r.rest = coach.Advice{}, w.run, w.run.Plan(), 0
	}

	r.rest, r.adviceAge = r.rest-seconds, r.adviceAge+seconds
	if r.scoring == nil && r.rest <= 0 {
		r.look(w)
	}
	if r.scoring != nil && r.scoring.Advance(deadline) {
		r.score, r.unscorable = &r.scoring.Result, r.scoring.Err != nil
		r.scoring = nil
		r.advise(w)
	}
}

// look scores the shown table again if its policy has changed.
func (r *referee) look(w *Workspace) {
	policy, world := w.table().Q.Greedy(), w.run.World
	if slices.Equal(policy, r.policy) {
		r.advise(w)
		return
	}
	r.policy = policy
	r.scoring = job.New(func(pause exact.Pause) (exact.Score, error) {
		return exact.Evaluate(world, policy, world.StepLimit(), pause)
	})
}

func (r *referee) advise(w *Workspace) {
	r.rest = restSeconds
	if w.past != nil || !r.solving.Done() {
		return
	}
	advice := r.yardsticks.Flaw()
	if !r.unscorable {
		advice = r.yardsticks.Advise(w.run, *r.score, w.run.Trained())
	}
	running := r.revision != w.revision
	if advice.Trouble != coach.Healthy || r.advice.Trouble != coach.WrongAlpha || !running || r.adviceAge > adviceSeconds {
		r.advice, r.adviceAge = advice, 0
	}
	r.revision = w.revision
}

// Standing is the sentence that sets the shown table against perfect play.
func (w *Workspace) Standing() string {
	y := w.Yardsticks()
	switch r := &w.referee; {
	case r.unscorable:
		return "Its exact score would take too long to work out. " + y.Ceiling()
	case r.score == nil:
		return "Working out its score…"
	default:
		return y.Standing(*r.score)
	}
}

// Advice returns the coach's line on the present run, which is mostly Healthy.
func (w *Workspace) Advice() coach.Advice {
	w.Yardsticks()
	if r := &w.referee; w.past == nil && r.advised == w.run && r.plan == w.run.Plan() {
		return r.advice
	}
	return coach.Advice{}
}

// Distance returns the mean gap between the true values, which must be known,
// and a past table.
func (w *Workspace) Distance(past *learner.Table) float64 {
	truth, known := w.Yardsticks().True, w.referee.distances
	if _, ok := known[past]; !ok {
		known[past] = truth.Distance(past)
	}
	return known[past]
}
