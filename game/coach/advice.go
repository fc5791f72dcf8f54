package coach

import (
	"errors"
	"fmt"

	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/words"
	"github.com/qmaze/qmaze/learner/exact"
	"github.com/qmaze/qmaze/levels"
)

// Trouble is something that keeps a bot from playing well.
type Trouble int

// The troubles, in the order in which they are looked for.
const (
	Healthy Trouble = iota
	OutOfMoves
	ShortSighted
	NeverFinishes
	NoReward
	AlphaTooHigh
	WorsePath
)

// patience is how many games a bot gets before the coach judges it. Random
// play on the 4×4 lake wins 1.4% of games, so it wins one of these 99.9% of
// the time.
const patience = 500

// Advice is one plain line about a trouble, and its fix.
type Advice struct {
	Trouble Trouble
	Line    string
	// Fix words the fix for a button, and Try for a terminal.
	Fix, Try string

	// level and plan are the run's own, with the fix made.
	level levels.Level
	plan  levels.Plan
	// afresh is whether the fix needs a new table.
	afresh bool
}

// Apply makes the fix. It returns the same run, or a new one where the fix
// needs a new table.
func (a Advice) Apply(run *training.Run) (*training.Run, error) {
	if a.afresh {
		return training.New(a.level, a.plan, run.Seed)
	}
	err := errors.Join(run.SetLevel(a.level), run.Tune(a.plan.Settings))
	if a.Trouble == WorsePath {
		run.Mind.RestartEpsilon()
	}
	return run, err
}

// Advise returns what is holding a run back, given its greedy policy's score.
// Most runs are Healthy, if unfinished.
func Advise(run *training.Run, score exact.Score, t *Truth) Advice {
	a := Advice{level: run.Level, plan: run.Plan()}
	settings := &a.plan.Settings
	far := levels.FarSightedGamma(run.Level.Rules)
	untuned := levels.Untuned(run.Level.Rules, far)
	untuned.Agent = run.Kind.Name
	say := func(trouble Trouble, line, fix, try string) Advice {
		a.Trouble, a.Line, a.Fix, a.Try = trouble, line, fix, try
		return a
	}
	behind := run.Games() >= patience && !t.Matches(score)
	optimistic := run.Optimistic()

	switch {
	case t.Score.WinRate == 0 && run.World.FewestMoves() > run.Level.StepLimit():
		a.level.MaxSteps = 0
		return say(OutOfMoves, fmt.Sprintf("Perfect play never finishes: the goal is %d moves away, and a game stops at %d.",
			run.World.FewestMoves(), run.Level.StepLimit()), "Lift the step limit", fmt.Sprint("--max-steps ", a.level.StepLimit()))

	case !Near(t.World, t.Score, t.FarSighted):
		settings.Gamma = far
		return say(ShortSighted, fmt.Sprintf("γ = %s is too short-sighted here: even perfect play then wins %s, against %s at γ = %s.",
			words.Number(t.Gamma), result(t, t.Score), result(t, t.FarSighted), words.Number(far)),
			"Raise γ", fmt.Sprint("--gamma ", far))

	case t.Score.EndRate < 0.01 && t.wanders():
		rewards := &a.level.Rewards
		rewards.Step, rewards.Cliff = min(rewards.Step, 0), min(rewards.Cliff, 0)
		if rewards.Goal <= 0 {
			rewards.Goal = 1
		}
		rewards.Hole = max(rewards.Hole, 0)
		a.plan.Settings, a.afresh = levels.Untuned(a.level.Rules, settings.Gamma).Settings, true
		return say(NeverFinishes, "Perfect play never finishes: with these rewards, wandering pays at least as well as heading for the goal.",
			"Reward only the goal", "a step reward of 0 or less, and a larger goal reward")

	case behind && run.History.Wins == 0 && run.Taught == 0 && !optimistic:
		a.plan, a.afresh = untuned, true
		return say(NoReward, fmt.Sprintf("No reward seen yet: in %s it has never reached the goal, so there is no value to spread.",
			words.Plural(run.Games(), "game")), "Start again, optimistic", "--untuned")

	case behind && run.Level.Slippery() && settings.AlphaHold == 0 && settings.Alpha >= 0.3:
		a.plan, a.afresh = untuned, true
		return say(AlphaTooHigh, fmt.Sprintf("α = %s is too high for ice: each slip overwrites what it knew, so the values never settle.",
			words.Number(run.Mind.Settings.Alpha)), "Restart, α falling", "--alpha-hold 10")

	case behind && t.certain() && score.WinRate == 1 && run.Mind.Epsilon <= 0.1 && !run.Kind.OnPolicy && (!optimistic || run.Trained()):
		settings.Epsilon, settings.EpsilonMin = 1, max(settings.EpsilonMin, 0.5)
		return say(WorsePath, fmt.Sprintf("Stuck on a worse path: it takes %d moves where %d would do, and explores too little to find out.",
			int(score.Moves), int(t.Score.Moves)), "Explore more", "--epsilon 1 --epsilon-min 0.5")
	}
	return a
}

// wanders reports whether the rewards favour never finishing, as opposed to a
// game that is only too long for its step limit.
func (t *Truth) wanders() bool {
	r := t.World.Rewards
	return r.Step > 0 || r.Cliff > 0 || r.Step == 0 && t.Q.Max(t.World.Starts()[0]) == 0
}

func result(t *Truth, score exact.Score) string {
	if movesCost(t.World) {
		return fmt.Sprintf("%s and scores %s", words.Percent(score.WinRate), words.Value(score.Return))
	}
	return words.Percent(score.WinRate)
}
