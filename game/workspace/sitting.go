package workspace

import (
	"cmp"
	"math"
	"slices"
	"time"

	"github.com/qmaze/qmaze/game/teach/coach"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/internal/job"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/learner/exact"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

// Sitting is a person's few games in a world with no map, which are rated together.
type Sitting struct {
	// Games is how many it has. The first Free are for exploring, and are not rated.
	Games, Free, Played int
	// Score is the sum of the person's rewards.
	Score   float64
	Choices coach.ChoiceRating
	// Last is the latest move, and Judged the choice in it.
	Last   training.PlayedMove
	Judged Choice
	// Rival, on a bandit, pulls the same machines.
	Rival *training.Run
	// Marked, where the person is the bot's partner, is the move that waits for their reply.
	Marked int
	// Truth is nil if the true values are not known.
	Truth *learner.Table

	w *Workspace
	// own learns in place of the level's bot: on a bandit, whose machines are new, and where
	// that bot predicts random play, which a person's is not.
	own     *training.Run
	unrated bool
}

// Choice is what a person chose, beside a best choice and the true value of each.
type Choice struct {
	Chosen, Best        int
	Value, BestValue    float64
	Rated, WasABestMove bool
}

// NewSitting begins one. On a bandit it has new machines, as Watch shows the bot's own.
func (w *Workspace) NewSitting() *Sitting {
	w.GiveUp()
	w.sittings++
	r := &Sitting{w: w, Games: w.run.World.EpisodesPerRound(), Marked: learner.NoAction}
	if w.level.Seeded() {
		seed := w.PickSeed() + w.sittings
		means := levels.Values{"alpha": 1, "alpha_hold": 1, "initial": 0}
		r.own = must(training.Begin(w.level, levels.Recipe{Agent: "q", Values: means}, seed))
		r.Rival = must(training.Begin(w.level, levels.Recipe{Agent: "ucb", Values: means}, seed))
		r.Free = r.Games / 2
	}
	if r.own == nil && w.run.Kind.Predicts {
		r.own = must(training.Begin(w.level, levels.Recipe{Agent: "q", Values: levels.Values{"initial": 0}}, w.run.Seed))
	}
	if r.Replying() {
		r.botMoves()
	}
	const blink = 50 * time.Millisecond
	r.Solve(time.Now().Add(blink))
	return r
}

// solution is the true values of a sitting's world, as far as they have been found.
type solution struct {
	of *world.World
	*job.Job[*exact.Solution]
}

// Solve works on the Truth until a deadline. No choice is rated before it is known.
func (r *Sitting) Solve(deadline time.Time) {
	s, w := &r.w.solution, r.Run().World
	if r.Truth != nil || r.Replying() {
		return
	}
	if s.of != w {
		s.Cancel()
		gamma := must(training.PlanOn(w, r.w.level.Bot, levels.Recipe{})).Settings.Gamma
		*s = solution{w, job.New(func(pause exact.Pause) (*exact.Solution, error) { return exact.Solve(w, gamma, pause) })}
	}
	if s.Advance(deadline) && s.Err == nil {
		r.Truth = s.Result.Q
	}
}

// Run returns the bot that learns from the sitting.
func (r *Sitting) Run() *training.Run { return cmp.Or(r.own, r.w.run) }

// Replying reports whether the person plays against the bot, and not in its place.
func (r *Sitting) Replying() bool { return r.w.level.Partners() != nil }

// Over reports whether all its games have been played.
func (r *Sitting) Over() bool { return r.Played == r.Games }

// Open reports whether the person may choose an action now.
func (r *Sitting) Open(action int) bool {
	return !r.Over() && action != r.Marked && r.Run().World.Legal(r.Run().Human.State, action)
}

// Choose makes an Open move.
func (r *Sitting) Choose(action int) {
	run := r.Run()
	if !r.Replying() {
		if r.Judged = (Choice{}); r.Truth != nil && r.Played >= r.Free {
			r.judge(r.Truth.Row(run.Human.State), action)
		}
		r.unrated = r.unrated || r.Truth == nil
		run.PlayHuman(action)
		if r.Rival != nil {
			r.Rival.Step()
		}
		r.record(1)
		return
	}
	values := slices.Repeat([]float64{math.Inf(-1)}, len(run.World.Actions()))
	next := 0
	for _, reply := range run.World.Replies(run.Human.State, r.Marked) {
		values[reply.Action] = reply.Value
		if reply.Action == action {
			next = reply.Next
		}
	}
	r.judge(values, action)
	run.PlayAgainstHuman(r.Marked, next)
	if r.record(-1); !r.Over() {
		r.botMoves()
	}
}

// botMoves marks the bot's best square. A move that ends the game needs no reply.
func (r *Sitting) botMoves() {
	run := r.Run()
	r.Marked = run.Mind.Exploit(run.Human.State)
	if len(run.World.Replies(run.Human.State, r.Marked)) == 0 {
		run.PlayHuman(r.Marked)
		r.record(-1)
	}
}

// Unhurried reports whether the bot has passed up a win, for a move that it thinks as sure.
func (r *Sitting) Unhurried() bool {
	run := r.Run()
	state := run.Human.State
	for action := range run.World.Actions() {
		if run.World.WinsAtOnce(state, action) {
			return run.Mind.Q.At(state, r.Marked) == 1
		}
	}
	return false
}

func (r *Sitting) judge(values []float64, chosen int) {
	made := r.Choices.Made
	cost := r.Choices.Add(values, chosen)
	best := slices.Index(values, slices.Max(values))
	r.Judged = Choice{chosen, best, values[chosen], values[best], r.Choices.Made > made, cost == 0}
}

// record follows a move, whose reward is the person's or with a sign of −1 their opponent's.
func (r *Sitting) record(sign float64) {
	r.Last, r.Marked = r.Run().Last(), learner.NoAction
	if r.Score += sign * r.Last.Reward; r.Last.Over() {
		r.Played++
	}
	if r.Over() {
		r.w.Library.Award(r.Stars())
	}
	r.w.changed()
}

// Rated reports whether the true values were known from the first move.
func (r *Sitting) Rated() bool { return !r.unrated }

// Stars are for the choices, whatever luck made of them.
func (r *Sitting) Stars() int {
	if !r.Over() || !r.Rated() {
		return 0
	}
	return r.Choices.Stars()
}

// SetPartner changes whom the bot practises with. Like SetIce, it is no edit.
func (w *Workspace) SetPartner(name string) {
	w.Editor.rewrite(func(l *levels.Level) { l.Partner = name })
	w.setLevel(w.level)
}
