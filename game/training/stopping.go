package training

import (
	"math"
	"slices"

	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/levels/world"
)

// This file decides when a run has trained enough. A run stops after the episodes that
// its plan states. If that states none, it stops once its table has gone quiet (its values
// have stopped changing), or else when it has spent a budget of steps. None of this looks at
// the true values, Q*, so a run that has stopped need not have learned the best policy.

// stopping is what a run keeps count of in order to decide.
type stopping struct {
	// episodes is the length that the plan states, or 0.
	episodes int
	// quietEpisodes counts those that have ended since a step last changed a value.
	quietEpisodes int
	// quietNeeded is how many such episodes make the table quiet, in the world now in force.
	quietNeeded int
	// budgetFrom is the step that the budget counts from: 0, or the latest at which the map, γ
	// or the decay of α changed.
	budgetFrom int
	// lastStep is where EndAt has ended the run. It counts only if hasLastStep.
	lastStep    int
	hasLastStep bool
}

const (
	// MinQuietEpisodes is how many must end, after the last change to a value, for a table to be quiet.
	MinQuietEpisodes = 1000
	// quietEpisodesPerStart is how often, on average, even the rarest starting state must come
	// up during the quiet episodes. The chance that it is left out is then e⁻²⁰, or 2 in a
	// billion.
	quietEpisodesPerStart = 20
	// negligibleChange is the largest change that counts as none, as a share of the value. It is
	// not a fixed amount, because far from a goal the values themselves are tiny.
	negligibleChange = 1e-9
)

// changedAValue reports whether the latest Learn changed the table.
func changedAValue(mind *learner.Mind) bool {
	// An update changes the value of the move just made, from Old to New. Traces and replays
	// change further values, which it lists in Others.
	update := &mind.Last
	if math.Abs(update.New-update.Old) > negligibleChange*math.Abs(update.New) {
		return true
	}
	if update.Waiting > 0 {
		// The rule has put off learning until it has more rewards, as Monte Carlo does. Others
		// then lists the moves that wait, and none has changed.
		return false
	}
	for _, other := range update.Others {
		if math.Abs(other.Change) > negligibleChange*math.Abs(mind.Q.At(other.State, other.Action)) {
			return true
		}
	}
	return false
}

// QuietEpisodes returns how many whole episodes in a row have changed no value.
func (r *Run) QuietEpisodes() int {
	// The field also counts the episode in which the last change was made, which was not quiet.
	return max(0, r.stopping.quietEpisodes-1)
}

// Quiet reports whether no value has changed for a long time, on the level's last map.
//
// Where a move can turn out in several ways, a table is never taken to be quiet. One of
// those ways may be very rare, and worth more than all the others together.
func (r *Run) Quiet() bool {
	return r.stopping.quietEpisodes >= r.stopping.quietNeeded && r.StepsToLastChange() == 0
}

// quietNeededIn returns how many episodes in a row must change no value in a world.
func quietNeededIn(w *world.World) int {
	const never = learner.MaxCount
	if w.Stochastic() {
		return never
	}
	rarestStart := slices.Min(w.StartChances())
	forEveryStart := min(never, math.Round(quietEpisodesPerStart/rarestStart))
	return max(MinQuietEpisodes, int(forEveryStart))
}

// Settled reports whether the run may stop early: its table is Quiet, and does more than
// walk in circles. A bot that has found nothing yet changes no value either.
func (r *Run) Settled() bool {
	if !r.Quiet() || r.Mind.RanAway { // a rule whose values diverged is stopped, so it only seems quiet
		return false
	}
	_, bestRepeatableReward := r.World.BestRewards()
	// Where no goal is needed, or steps pay, a good policy may never win. It is then enough
	// that the bot has met with some reward or win.
	if r.Level.Endless || bestRepeatableReward > 0 {
		return r.History.Return != 0 || r.History.Wins > 0
	}
	if wins, _ := r.History.RecentWins(); wins == 0 {
		return false // it would hardly win the test below, which is costly after every episode
	}
	// Play one episode greedily, without learning.
	test := r.TestEpisode(r.Mind.Q)
	test.Finish()
	return test.Last.Won
}

// The budget, in updates of the table. It takes a blink on a small level, and a few seconds
// on the largest.
const (
	// A small level gets this many for each state, up to mediumBudget in all.
	smallBudgetPerState = 200_000
	mediumBudget        = 80_000_000
	// A large level gets this many for each state, where that comes to more.
	largeBudgetPerState = 20_000
)

// StepBudget returns the most steps that a run of unstated length takes.
func (r *Run) StepBudget() int {
	// The budget is for states with four actions, as on a map. A state with more counts as
	// several, and the count stops at the cells of the largest map.
	q := r.Mind.Q
	states := max(q.States(), q.States()*q.Actions()/world.Directions)
	states = min(states, world.MaxSide*world.MaxSide)

	updates := min(states*smallBudgetPerState, mediumBudget)
	updates = max(updates, states*largeBudgetPerState)
	if r.Kind.Plans {
		updatesPerStep := 1 + r.Mind.Settings.Planning // the real step, and its replays
		return updates / updatesPerStep
	}
	return updates
}

// BudgetSpent reports whether the run has had its whole budget of steps.
func (r *Run) BudgetSpent() bool { return r.Steps()-r.stopping.budgetFrom >= r.StepBudget() }

// StepsToLastChange returns how many more steps the bot takes before the level's
// last map is in force. It is 0 on a level whose map never changes.
func (r *Run) StepsToLastChange() int {
	changes := r.Level.Changes
	if len(changes) == 0 {
		return 0
	}
	return max(0, changes[len(changes)-1].AfterMoves-r.Steps())
}

// Progress returns how far the run has come towards its end, from 0 to 1.
func (r *Run) Progress() float64 {
	switch {
	case r.Mind.RanAway: // its values diverged, so it has stopped learning
		return 1
	case r.AtLastStep():
		return 1
	case r.stopping.hasLastStep:
		return float64(r.Steps()) / float64(r.stopping.lastStep)
	case r.stopping.episodes > 0:
		return min(1, float64(r.Episodes())/float64(r.stopping.episodes))
	case r.Settled():
		return 1
	case r.StepsToLastChange() > 0: // the budget will begin again on the last map
		stepsInAll := r.Steps() + r.StepsToLastChange() + r.StepBudget()
		return float64(r.Steps()) / float64(stepsInAll)
	default:
		return min(1, float64(r.Steps()-r.stopping.budgetFrom)/float64(r.StepBudget()))
	}
}

// Trained reports whether the run has come to its end.
func (r *Run) Trained() bool { return r.Progress() == 1 }

// EndAt makes the run end once the bot has taken so many steps in all, whatever its plan says, and
// even in the middle of an episode. It is for replaying another run, so no clone or file keeps it.
func (r *Run) EndAt(totalSteps int) {
	r.stopping.lastStep = totalSteps
	r.stopping.hasLastStep = true
}

// AtLastStep reports whether the run has come to an end that EndAt set. Train goes no further.
func (r *Run) AtLastStep() bool { return r.stopping.hasLastStep && r.Steps() >= r.stopping.lastStep }
