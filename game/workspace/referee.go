package workspace

import (
	"cmp"
	"slices"
	"time"

	"github.com/qmaze/qmaze/game/teach/coach"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/internal/job"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/learner/exact"
	"github.com/qmaze/qmaze/levels/world"
)

const (
	// restSeconds between scores keep the standing readable, and leave time for training.
	restSeconds = 0.15
	// adviceSeconds is how long a coach's line outlives its last sighting while the bot runs on.
	// On ice a trouble can come and go between two frames.
	adviceSeconds = 3
)

// Referee keeps the exact answers up to date with one run: the level's own bot, unless it has
// been told to follow another.
type Referee struct {
	w *Workspace
	// guest is that other run, or nil.
	guest *training.Run
	findings
}

// findings are all that has been worked out for one world and one γ.
type findings struct {
	yardsticks *coach.Yardsticks
	solving    *job.Job[struct{}]
	gaps       map[*learner.Table]Gap

	// policy is the last one that was sent for scoring.
	policy  []int
	scoring *job.Job[grade]
	// score is that policy's, or nil before it is known.
	score *grade
	// unscorable is whether it took too long to work out.
	unscorable bool
	// rest is the seconds until the table is looked at again.
	rest float64

	// bias names maximisation bias in the run, or is "".
	bias string

	advice    coach.Advice
	adviceAge float64
	// advised is the run, the plan and the revision that the advice is for.
	advised         *training.Run
	advisedPlan     training.Plan
	advisedRevision int
}

// grade is how a policy plays: exactly where there is a Model, and otherwise in test games.
type grade struct {
	exact  exact.Score
	tested training.Score
}

// Follow turns to another run than the level's own bot, or with nil back to that.
func (r *Referee) Follow(guest *training.Run) { r.guest = guest }

func (r *Referee) run() *training.Run { return cmp.Or(r.guest, r.w.run) }

// table returns the table that is judged: the run's, now or as it was.
func (r *Referee) table() *learner.Table {
	if past := r.w.Bot.past; past != nil {
		return past.Snapshot.Q
	}
	return r.run().Mind.Q
}

// Yardsticks returns as much of the true values and perfect play as is known yet.
func (r *Referee) Yardsticks() *coach.Yardsticks {
	run := r.run()
	old := r.yardsticks
	sameWorld := old != nil && old.World == run.World
	if sameWorld && old.Gamma == run.Mind.Settings.Gamma && old.Predicts == run.Kind.Predicts {
		return old
	}
	r.solving.Cancel()
	r.scoring.Cancel()
	r.findings = findings{yardsticks: coach.YardsticksOf(run), gaps: map[*learner.Table]Gap{}}
	if sameWorld {
		r.yardsticks.Perfect = old.Perfect // which has no γ
	}
	return r.yardsticks
}

// TruthOf returns the true values, if they are known and are those of a world.
func (r *Referee) TruthOf(w *world.World) *coach.TrueValues {
	if w != r.run().World {
		return nil
	}
	return r.Yardsticks().True
}

func (r *Referee) advance(seconds float64, deadline time.Time) {
	yardsticks := r.Yardsticks()
	if r.guest == nil && r.w.unplayable != nil {
		return
	}
	if r.solving == nil {
		r.solving = job.New(func(pause exact.Pause) (struct{}, error) {
			yardsticks.Find(pause)
			return struct{}{}, nil
		})
	}
	r.solving.Advance(time.Now().Add(time.Until(deadline) / 2))
	if r.guest != nil {
		return // only the level's own bot is scored and coached
	}

	if !r.adviceIsFor(r.run()) {
		r.advice = coach.Advice{}
		r.bias = ""
		r.advised = r.run()
		r.advisedPlan = r.run().Plan()
		r.rest = 0
	}
	r.rest -= seconds
	r.adviceAge += seconds
	if r.scoring == nil && r.rest <= 0 {
		r.look()
	}
	if r.scoring != nil && r.scoring.Advance(deadline) {
		r.score = &r.scoring.Result
		r.unscorable = r.scoring.Err != nil
		r.scoring = nil
		r.advise()
	}
}

func (r *Referee) adviceIsFor(run *training.Run) bool {
	return r.advised == run && r.advisedPlan == run.Plan()
}

// look scores the table again if its policy has changed.
func (r *Referee) look() {
	policy := r.table().Greedy()
	if slices.Equal(policy, r.policy) {
		r.advise()
		return
	}
	run := r.run()
	w := run.World
	r.policy = policy
	r.scoring = job.New(func(pause exact.Pause) (found grade, err error) {
		if w.HasModel() {
			found.exact, err = exact.Evaluate(w, policy, w.StepLimit(), pause)
		} else {
			found.tested, err = run.ScorePolicy(policy, pause)
		}
		return found, err
	})
}

func (r *Referee) advise() {
	r.rest = restSeconds
	r.bias = ""
	if r.w.Bot.past != nil || !r.solving.Done() {
		return
	}
	if truth := r.yardsticks.True; truth != nil {
		r.bias = truth.BiasText(r.run())
	}
	advice := r.yardsticks.Flaw()
	if !r.unscorable {
		advice = r.yardsticks.Advise(r.run(), r.score.exact, r.run().Trained())
	}
	running := r.advisedRevision != r.w.revision
	mayComeBack := r.advice.Trouble == coach.WrongAlpha && running && r.adviceAge <= adviceSeconds
	if advice.Trouble != coach.Healthy || !mayComeBack {
		r.advice = advice
		r.adviceAge = 0
	}
	r.advisedRevision = r.w.revision
}

// Standing is the sentence that sets the bot's table against perfect play or, where there is no
// Model, gives its score in test games.
func (r *Referee) Standing() string {
	yardsticks := r.Yardsticks()
	switch {
	case r.w.Fog.Hides():
		return say.Text("How it compares with perfect play is hidden in the fog.")
	case yardsticks.Predicts:
		return yardsticks.PredictionText(r.table())
	case r.unscorable:
		return say.Join(say.Text("Its exact score would take too long to work out."), yardsticks.PerfectPlayText())
	case r.score == nil:
		return say.Text("Working out its score…")
	case !r.run().World.HasModel():
		return coach.TestedText(r.run().World.Rules, r.score.tested)
	default:
		return say.Join(yardsticks.StandingText(r.score.exact), r.bias)
	}
}

// Advice returns the coach's line on the bot as it now is, which is mostly Healthy.
func (r *Referee) Advice() coach.Advice {
	r.Yardsticks() // which drops any advice on another world
	if r.w.Bot.past != nil || r.w.Fog.Hides() || !r.adviceIsFor(r.run()) {
		return coach.Advice{}
	}
	return r.advice
}

// Gap is the mean size of a table's errors, and the root of their mean square.
type Gap struct{ Mean, RMS float64 }

// Gap returns how far a table, past or present, is from the true values, which must be known.
func (r *Referee) Gap(q *learner.Table) Gap {
	truth := r.Yardsticks().True
	gap, known := r.gaps[q]
	if known {
		return gap
	}
	gap = Gap{Mean: truth.MeanAbsoluteError(q), RMS: truth.RMS(q)}
	// A snapshot never changes. A run's own table does, and an earlier run may be brought back.
	ownsIt := func(run *training.Run) bool { return run.Mind.Q == q }
	if !ownsIt(r.run()) && !slices.ContainsFunc(r.w.Bot.earlier, ownsIt) {
		r.gaps[q] = gap
	}
	return gap
}
