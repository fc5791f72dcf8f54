package play

import (
	"math"
	"slices"
	"time"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/teach/coach"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/internal/job"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/learner/exact"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

// solving is the true values of a world, as far as they have been found.
type solving = *job.Job[*coach.TrueValues]

// truth finds the true values once for each world.
type truth struct {
	world   *world.World
	solving solving
}

// of returns those of a round's world, at the γ that the level recommends.
func (t *truth) of(r *round) solving {
	run := r.run()
	if t.world == run.World {
		return t.solving
	}
	w := run.World
	gamma := training.GammaFor(w.Rules, run.Level.Bot, levels.Recipe{})
	t.world = w
	t.solving = job.New(func(pause exact.Pause) (*coach.TrueValues, error) {
		if r.replying() {
			return nil, nil // a reply comes with its value
		}
		return coach.FindTrueValues(w, gamma, pause)
	})
	return t.solving
}

// choice is one that a person made, and the true value of each action that they had.
type choice struct {
	state, action int
	// values has −Inf for an action that was not legal.
	values []float64
}

func (c choice) best() int { return slices.Index(c.values, slices.Max(c.values)) }

// choiceIn returns the person's choice in a move. There is none in a move by which the bot
// ended the game, and none is known without the true values.
func choiceIn(r *round, move training.PlayedMove, truth solving) (c choice, ok bool) {
	w := r.run().World
	if !r.replying() {
		if !truth.Done() || truth.Err != nil {
			return c, false
		}
		return choice{state: move.State, action: move.Action, values: truth.Result.Q.Row(move.State)}, true
	}
	c = choice{state: move.State, values: slices.Repeat([]float64{math.Inf(-1)}, len(w.Actions()))}
	for _, reply := range w.Replies(move.State, move.Action) {
		c.values[reply.Action] = reply.Value
		if reply.Next == move.Next {
			c.action = reply.Action
			ok = true
		}
	}
	return c, ok
}

// remarkOnLast gives the true values of the round's last choice, now that it is too late to
// choose by them. It is "" if that choice did not matter.
func remarkOnLast(r *round, truth solving) (remark string, wasBest bool) {
	if len(r.moves) == 0 {
		return "", true
	}
	c, ok := choiceIn(r, r.last(), truth)
	if !ok {
		return "", true
	}
	var rating coach.ChoiceRating
	rating.Add(c.values, c.action)
	if rating.Made == 0 {
		return "", true
	}

	w := r.run().World
	place := w.StateName(c.state)
	chosen := w.ActionPhrase(c.action)
	value := words.Fixed(c.values[c.action], 3)
	if rating.Best > 0 {
		return say.Text("At %s, %s was right. With perfect play after it, it is worth %s.", place, chosen, value), true
	}
	best := c.best()
	return say.Text("At %s, %s was better: with perfect play after it, it is worth %s, against %s for %s.",
		place, w.ActionPhrase(best), words.Fixed(c.values[best], 3), value, chosen), false
}

// choiceVerdict rates each of a round's choices by its true value, whatever luck made of it.
type choiceVerdict struct {
	round  *round
	truth  solving
	rating coach.ChoiceRating
}

func (v *choiceVerdict) work(deadline time.Time) bool {
	if !v.truth.Advance(deadline) {
		return false
	}
	games := 0
	for _, move := range v.round.moves {
		c, ok := choiceIn(v.round, move, v.truth)
		if ok && games >= v.round.unrated() {
			v.rating.Add(c.values, c.action)
		}
		if move.Over() {
			games++
		}
	}
	return true
}

func (v *choiceVerdict) cancel() { v.truth.Cancel() }

func (v *choiceVerdict) stars() int {
	if !v.truth.Done() || v.truth.Err != nil {
		return 0
	}
	return v.rating.Stars()
}

func (v *choiceVerdict) mood() assets.Sprite {
	switch score := v.round.score(); {
	case v.round.replying() && score > 0:
		return assets.RobotHurt
	case v.round.replying() && score < 0:
		return assets.RobotHappy
	default:
		return assets.Robot
	}
}

func (v *choiceVerdict) title() string {
	r := v.round
	switch score := r.score(); {
	case r.replying() && score > 0:
		return say.Text("You won!")
	case r.replying() && score < 0:
		return say.Text("I won!")
	case r.replying():
		return say.Text("A draw.")
	case r.rival != nil && score > r.rival.TotalReward():
		return say.Text("You beat me!")
	case r.rival != nil:
		return say.Text("I got more this time.")
	default:
		return say.Text("You scored %s.", words.Value(score))
	}
}

func (v *choiceVerdict) line(view.Overlay) string {
	r := v.round
	best := v.rating.Best
	made := v.rating.Made
	switch {
	case r.replying() && r.score() > 0 && r.run().Episodes() >= practiceGames:
		return say.Text("My partner seldom played like that. I have learned from it, and the other partner may teach me more.")
	case r.replying() && r.score() > 0:
		return say.Text("I have learned from that game. Now let me practise, and try again.")
	case r.replying():
		return say.Text("Perfect replies, of those that mattered: %d of %d.", best, made)
	case v.truth.Err != nil:
		return say.Text("The true values are not known here, so there are no stars.")
	case r.rival != nil:
		machine := r.run().World.ActionPhrase(v.truth.Result.Q.Best(0))
		return say.Text("The gold lines are the truth. %s was best, and got %d of your last %d pulls.", machine, best, made)
	case made == 0:
		return say.Text("No choice that you met could be made wrongly.")
	}
	summary := say.Text("Stars are for choices, not luck. Best choices, of those that mattered: %d of %d.", best, made)
	if remark, wasBest := remarkOnLast(r, v.truth); !wasBest {
		return say.Join(remark, summary)
	}
	return summary
}

// mark shows the true values, which were a secret until now.
func (v *choiceVerdict) mark(m *view.Moment, _ float64) {
	if v.truth.Done() && v.truth.Err == nil {
		m.Truth = v.truth.Result
	}
}
