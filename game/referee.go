package game

import (
	"slices"
	"time"

	"github.com/qmaze/qmaze/game/board"
	"github.com/qmaze/qmaze/game/coach"
	"github.com/qmaze/qmaze/game/world"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/learner/exact"
)

// adviceSeconds is how long a coach's line outlives its last sighting while
// the bot runs on. On ice a trouble can come and go between two frames.
const adviceSeconds = 3

// referee keeps the exact answers up to date with the stage.
type referee struct {
	// truth is nil while it is being found, or if trouble says why there is none.
	truth   *coach.TrueValues
	y       *coach.Yardsticks
	trouble error
	colors  board.Colors
	// score is the shown table's, or nil before the first is known.
	score  *exact.Score
	advice coach.Advice

	world   *world.World
	gamma   float64
	solving *job[bool]
	scoring *job[exact.Score]
	policy  []int
	rest    float64 // seconds until the policy is looked at again

	advised   progress
	adviceAge float64
	distances map[*learner.Table]float64
}

func (r *referee) stop() {
	r.solving.cancel()
	r.scoring.cancel()
}

// sync drops every answer that is for other rules, or another γ.
func (r *referee) sync(s *stage) {
	w, gamma := s.run.World, s.run.Mind.Settings.Gamma
	if w == r.world && gamma == r.gamma {
		return
	}
	r.stop()
	*r = referee{world: w, gamma: gamma, colors: board.ColorsFor(s.run.Level, nil), distances: map[*learner.Table]float64{}}
	y := &coach.Yardsticks{World: w, Gamma: gamma}
	r.y, r.solving = y, newJob(func(pause exact.Pause) (bool, error) { y.Find(pause); return true, nil })
}

func (r *referee) advance(s *stage, seconds float64, deadline time.Time) {
	r.sync(s)
	if !r.solving.done && r.solving.advance(deadline) {
		if r.truth, r.trouble = r.y.True, r.y.TrueErr; r.truth != nil {
			r.colors = board.ColorsFor(s.run.Level, r.truth.Solution)
		}
	}
	if r.truth == nil {
		return
	}

	if r.rest -= seconds; r.scoring == nil && r.rest <= 0 {
		if policy := s.shown().Q.Greedy(); !slices.Equal(policy, r.policy) {
			w := r.world
			r.policy = policy
			r.scoring = newJob(func(pause exact.Pause) (exact.Score, error) { return exact.Evaluate(w, policy, w.StepLimit(), pause) })
		}
	}
	if r.scoring != nil && r.scoring.advance(deadline) {
		// The rest keeps the sentence readable, and leaves time for training.
		r.score, r.scoring, r.rest = &r.scoring.result, nil, 0.15
	}
	if r.score != nil && s.past == nil {
		r.advise(s, seconds)
	}
}

func (r *referee) advise(s *stage, seconds float64) {
	now := s.progress()
	sameBot := now.run == r.advised.run && now.settings == r.advised.settings
	advice := r.y.Advise(s.run, *r.score, s.run.Trained())
	running := sameBot && now != r.advised
	if r.adviceAge += seconds; advice.Trouble != coach.Healthy || r.advice.Trouble != coach.WrongAlpha || !running || r.adviceAge > adviceSeconds {
		r.advice, r.adviceAge = advice, 0
	}
	r.advised = now
}

// standing is the sentence that sets the shown table against perfect play.
func (r *referee) standing() string {
	switch {
	case r.trouble != nil:
		return sentence(r.trouble)
	case r.truth == nil || r.score == nil:
		return "Working out perfect play…"
	default:
		return r.y.Standing(*r.score)
	}
}

// distance is Truth.Distance for a table that will not change again.
func (r *referee) distance(q *learner.Table) float64 {
	if _, ok := r.distances[q]; !ok {
		r.distances[q] = r.truth.Distance(q)
	}
	return r.distances[q]
}
