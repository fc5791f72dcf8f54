package coach

import (
	"errors"

	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/learner/exact"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

// This file finds faults that lie in the level or in γ, and not in the bot. It compares two
// yardsticks: the true values (Q* at the bot's γ, with no step limit), and perfect play (the
// highest undiscounted return within the step limit).

// Flaw returns what is wrong with the level, or with γ, whatever the bot does.
func (y *Yardsticks) Flaw() Advice { return y.flaw }

// findFlaw looks for a reason why even a bot that had learned the true values would
// disappoint: the step limit, the rewards or γ. A new reward or γ is tried on the
// solver before it is offered, so that only what is to blame is blamed. The solver calls
// pause now and then, to let a frame be drawn, and gives up if that returns false.
func (y *Yardsticks) findFlaw(pause exact.Pause) Advice {
	w := y.World
	if !w.Endless && w.FewestSteps() > w.StepLimit() {
		return blameStepLimit(w)
	}
	// A yardstick that could not be found is nil, and the tests that need it are skipped.
	hasGoal := w.HasKind(world.KindGoal) && !w.Endless
	if hasGoal && y.Perfect != nil && y.shunsGoal() {
		return y.blameRewards(pause)
	}
	if errors.Is(y.TrueErr, exact.ErrEndlessGain) || errors.Is(y.TrueErr, exact.ErrEndlessLoss) {
		line := say.Text("At γ = 1 the values have no limit: a game that never ends is paid, or charged, for ever.")
		return gammaAdvice(NoLimit, line, training.DefaultGamma(w.Rules))
	}
	if y.True != nil && y.Perfect != nil && !Near(w, y.True.Score, y.Perfect.Score) {
		return y.blameGamma(pause)
	}
	return Advice{}
}

// blameStepLimit is for a goal that is further away than the step limit. It offers
// the default limit, or twice the shortest path if that is more.
func blameStepLimit(w *world.World) Advice {
	unstated := w.Rules
	unstated.MaxSteps = 0 // so that StepLimit gives the default
	limit := max(unstated.StepLimit(), 2*w.FewestSteps())
	limit = min(limit, world.MaxStepLimit)
	line := say.Text("Perfect play never finishes: the goal is %s away, and a game stops at %d.",
		say.Moves(w.FewestSteps()), w.StepLimit())
	return Advice{Trouble: OutOfMoves, Line: line, Fix: say.Text("Allow %s", say.Moves(limit)), MaxSteps: &limit}
}

// shunsGoal reports whether the rewards lead away from the goal: the play with the
// highest return wins less than half as often as is possible.
func (y *Yardsticks) shunsGoal() bool {
	lowWinRate := y.Perfect.MostWins / 2 // MostWins is the highest win rate that any play has
	if y.Perfect.WinRate < lowWinRate {
		return true
	}
	// Where steps pay, perfect play may collect until the last moment and only then
	// win. The true values know of no step limit, so they collect for ever, and never win.
	_, bestStepReward := y.World.BestRewards()
	return bestStepReward > 0 && y.True != nil && y.True.Score.WinRate < lowWinRate
}

// blameRewards is for a level whose rewards lead away from the goal. It offers the
// first change of rewards after which they no longer do.
func (y *Yardsticks) blameRewards(pause exact.Pause) Advice {
	trouble, symptom := describeShunning(y.Perfect)
	for _, fix := range rewardFixes(y.World, trouble == FallingPays) {
		rules := y.World.Rules
		fix.apply(&rules)
		if rules.Check() != nil {
			continue // the fix would make the level invalid
		}
		fixed := &Yardsticks{World: world.New(rules), Gamma: y.Gamma}
		fixed.Solve(pause)
		if fixed.Perfect == nil {
			break // the solver was stopped, or gave up
		}
		if fixed.shunsGoal() {
			continue
		}
		// What was learned under the old rewards is of no use under the new. So the fix starts a new
		// table, with initial values that are optimistic for the new rewards.
		initial := training.Optimism(fixed.World, y.Gamma)
		return Advice{
			Trouble:  trouble,
			Line:     say.Join(say.Text("%s: %s.", symptom, fix.cause), fix.moral),
			Fix:      fix.label,
			Recipe:   levels.Recipe{Values: levels.Values{"initial": initial}},
			NewTable: true,
			Rewards:  &rules.Rewards,
			Legend:   rules.Legend,                           // which holds the rewards of the level's own tiles
			fileEdit: describeFileEdit(y.World.Rules, rules), // the same change, as lines of the level's file
		}
	}
	return Advice{Trouble: trouble, Line: say.Text("%s.", symptom)}
}

// describeShunning says what perfect play does in place of heading for the goal, as a statement
// with no full stop.
func describeShunning(perfect *PerfectPlay) (trouble Trouble, symptom string) {
	// Less than one episode in a hundred is called "never".
	const seldom = 0.01
	fallRate := perfect.EndRate - perfect.WinRate // EndRate counts wins and losses, but not timeouts
	timeoutRate := 1 - perfect.EndRate
	switch {
	case fallRate > timeoutRate:
		return FallingPays, say.Text("Perfect play falls in on purpose")
	case perfect.WinRate >= perfect.MostWins/2: // it wins only as the game stops; see shunsGoal
		return NeverFinishes, say.Text("Perfect play puts off winning until the last moves")
	case perfect.EndRate >= seldom:
		return NeverFinishes, say.Text("Perfect play seldom finishes")
	default:
		return NeverFinishes, say.Text("Perfect play never finishes")
	}
}

// blameGamma is for true values that play clearly worse than perfect play. It looks
// for a γ at which they come near it: the default, which looks far enough ahead, and
// then some that look less far.
func (y *Yardsticks) blameGamma(pause exact.Pause) Advice {
	w := y.World
	following := resultOf(w, y.True.Score).ofTrueValues()
	perfect := resultOf(w, y.Perfect.Score).ofPerfectPlay()
	defaultGamma := training.DefaultGamma(w.Rules)
	for _, gamma := range []float64{defaultGamma, 0.99, 0.9, 0.8, 0.5} {
		if gamma == y.Gamma || gamma > defaultGamma {
			continue
		}
		values, err := FindTrueValues(w, gamma, pause)
		if err != nil {
			break
		}
		if !Near(w, values.Score, y.Perfect.Score) {
			continue
		}
		line := say.Text("γ = %s is too short-sighted here: %s, where %s.", words.Number(y.Gamma), following, perfect)
		if gamma < y.Gamma {
			line = say.Text("γ = %s is too patient for a game of %s: %s, where %s.",
				words.Number(y.Gamma), say.Moves(w.StepLimit()), following, perfect)
		}
		return gammaAdvice(WrongGamma, line, gamma)
	}
	// No γ that was tried helps, so good play is taken to depend on the steps left. A state
	// does not include those, so no table can take account of them.
	line := say.Text("Perfect play counts the moves left, and a table has only γ for that: %s, where %s.", following, perfect)
	return Advice{Trouble: NoClock, Line: line}
}
