package training

import (
	"math"

	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/levels/world"
)

// quietGames is how many games in a row must change no value for the table to
// count as converged.
const quietGames = 1000

// quietVisits is the same for each start, where there are many. It is so many
// that no start is likely to have been left out.
const quietVisits = 20

// length is what decides when a run has trained enough.
type length struct {
	// episodes is the plan's.
	episodes int
	// quiet counts the games since a move last changed a value.
	quiet int
	// from is the move at which the level, or γ, last changed.
	from int
}

// watch notices a move that changed any value by more than a billionth. That is
// relative because far from a goal the values themselves are tiny.
func (l *length) watch(mind *learner.Mind) {
	u := &mind.Last
	if math.Abs(u.New-u.Old) > 1e-9*math.Abs(u.New) {
		l.quiet = 0
	}
	for i := 0; i < len(u.Others) && u.Waiting == 0; i++ {
		if p := &u.Others[i]; math.Abs(p.Change) > 1e-9*math.Abs(mind.Q.At(p.State, p.Action)) {
			l.quiet = 0
		}
	}
}

// Settled reports whether the values have stopped changing, on the level's last map.
func (r *Run) Settled() bool {
	return r.length.quiet >= max(quietGames, quietVisits*len(r.World.Starts())) && r.StepsToLastChange() == 0
}

// Converged is Settled for a table that does more than walk in circles: its best
// moves must win a game, unless a game can earn for ever.
func (r *Run) Converged() bool {
	if !r.Settled() || r.Mind.RanAway {
		return false
	}
	if _, passing := r.World.BestRewards(); r.Level.Endless || passing > 0 {
		return r.History.Return != 0 || r.History.Wins > 0
	}
	if wins, _ := r.History.RecentWins(); wins == 0 {
		return false // which spares most lost causes a test game
	}
	test := r.TestEpisode(r.Mind.Q)
	test.Finish()
	return test.Last.Won
}

// BudgetSpent reports whether the run has had the whole budget of moves, since the level
// or γ last changed.
func (r *Run) BudgetSpent() bool { return r.Steps()-r.length.from >= r.StepBudget() }

// StepsToLastChange returns how many more moves the bot makes before the level's
// last map is in force.
func (r *Run) StepsToLastChange() int {
	if len(r.Level.Changes) == 0 {
		return 0
	}
	return max(0, r.Level.Changes[len(r.Level.Changes)-1].AfterMoves-r.Steps())
}

// StepBudget is the most moves that a run of unstated length makes: as many
// updates for each state as take a blink on a small level, up to a few seconds'
// worth. A replay counts as an update.
func (r *Run) StepBudget() int {
	states := min(max(r.Mind.Q.States(), len(r.Mind.Visits)/world.Actions), world.MaxSide*world.MaxSide)
	updates := min(states*200_000, max(80_000_000, states*20_000))
	if r.Kind.Plans {
		return updates / (1 + r.Mind.Settings.Planning)
	}
	return updates
}

// Progress returns how much of its default length the run has had, from 0 to 1.
func (r *Run) Progress() float64 {
	switch {
	case r.Mind.RanAway:
		return 1
	case r.length.episodes > 0:
		return min(1, float64(r.Episodes())/float64(r.length.episodes))
	case r.Converged():
		return 1
	case r.StepsToLastChange() > 0:
		return float64(r.Steps()) / float64(r.Steps()+r.StepsToLastChange()+r.StepBudget())
	default:
		return min(1, float64(r.Steps()-r.length.from)/float64(r.StepBudget()))
	}
}

// Trained reports whether the run has had its default length.
func (r *Run) Trained() bool { return r.Progress() == 1 }

// HasPlayed returns a condition for Train: that the bot has played so many games.
func (r *Run) HasPlayed(games int) func() bool { return func() bool { return r.Episodes() >= games } }
