package coach

import (
	"errors"
	"fmt"

	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/learner/exact"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

// Flaw is what is wrong with the level, or with γ, whatever the bot does.
func (y *Yardsticks) Flaw() Advice { return y.flaw }

// findFlaw tries each fix on the solver before it offers it, so that it blames
// only what is to blame.
func (y *Yardsticks) findFlaw(pause exact.Pause) Advice {
	w := y.World
	switch {
	case !w.Endless && w.FewestSteps() > w.StepLimit():
		rules := w.Rules
		rules.MaxSteps = 0
		rules.MaxSteps = min(world.MaxStepLimit, max(rules.StepLimit(), 2*w.FewestSteps()))
		return Advice{
			Trouble: OutOfMoves, Fix: "Allow " + words.Plural(rules.StepLimit(), "move"), MaxSteps: new(rules.StepLimit()),
			Line: fmt.Sprintf("Perfect play never finishes: the goal is %d moves away, and a game stops at %d.", w.FewestSteps(), w.StepLimit()),
		}
	case w.HasMap() && !w.Endless && y.Perfect != nil && y.shunsGoal():
		return y.blameRewards(pause)
	case errors.Is(y.TrueErr, exact.ErrEndlessGain) || errors.Is(y.TrueErr, exact.ErrEndlessLoss):
		return gammaAdvice(NoLimit, "At γ = 1 the values have no limit: a game that never ends is paid, or charged, for ever.", training.DefaultGamma(w.Rules))
	case y.True != nil && y.Perfect != nil && !Near(w, y.True.Score, y.Perfect.Score):
		return y.blameGamma(pause)
	default:
		return Advice{}
	}
}

// shunsGoal reports whether the best score gives up most of the wins to be had,
// or, where moves can pay, wins only because the game is about to stop.
func (y *Yardsticks) shunsGoal() bool {
	_, passing := y.World.BestRewards()
	few := y.Perfect.MostWins / 2
	return y.Perfect.WinRate < few || passing > 0 && y.True != nil && y.True.Score.WinRate < few
}

func (y *Yardsticks) blameRewards(pause exact.Pause) Advice {
	p := y.Perfect
	advice, does := Advice{Trouble: NeverFinishes}, "Perfect play never finishes"
	falls := p.EndRate-p.WinRate > 1-p.EndRate
	switch {
	case falls:
		advice.Trouble, does = FallingPays, "Perfect play falls in on purpose"
	case p.WinRate >= p.MostWins/2:
		does = "Perfect play puts off winning until the last moves"
	case p.EndRate >= 0.01:
		does = "Perfect play seldom finishes"
	}
	for _, s := range suspects(y.World, falls) {
		if !s.applies {
			continue
		}
		rules := y.World.Rules
		s.change(&rules)
		if rules.Check() != nil {
			continue
		}
		fixed := &Yardsticks{World: world.New(rules), Gamma: y.Gamma}
		fixed.solve(pause)
		if fixed.Perfect == nil {
			break
		}
		if !fixed.shunsGoal() {
			advice.Line, advice.Fix, advice.Rewards, advice.NewTable = does+": "+s.why+".", s.fix, &rules.Rewards, true
			advice.Legend, advice.edit = rules.Legend, editBetween(y.World.Rules, rules)
			advice.Recipe.Values = levels.Values{"initial": training.Optimism(fixed.World, y.Gamma)}
			return advice
		}
	}
	advice.Line = does + "."
	return advice
}

// blameGamma looks for a γ at which following the true values comes near perfect
// play: the default, which looks far enough ahead, and then some that look less far.
func (y *Yardsticks) blameGamma(pause exact.Pause) Advice {
	w, usual := y.World, training.DefaultGamma(y.World.Rules)
	gap := fmt.Sprintf("following the true values %s, where perfect play %s", ScoreText(w, y.True.Score), ScoreText(w, y.Perfect.Score))
	for _, gamma := range []float64{usual, 0.99, 0.9, 0.8, 0.5} {
		if gamma == y.Gamma || gamma > usual {
			continue
		}
		other, err := FindTrueValues(w, gamma, pause)
		if err != nil {
			break
		}
		if Near(w, other.Score, y.Perfect.Score) {
			fault := "too short-sighted here"
			if gamma < y.Gamma {
				fault = "too patient for a game of " + words.Plural(w.StepLimit(), "move")
			}
			return gammaAdvice(WrongGamma, fmt.Sprintf("γ = %s is %s: %s.", words.Number(y.Gamma), fault, gap), gamma)
		}
	}
	return Advice{Trouble: NoClock, Line: fmt.Sprintf("Perfect play counts the moves left, and a table has only γ for that: %s.", gap)}
}

func gammaAdvice(trouble Trouble, line string, gamma float64) Advice {
	return Advice{Trouble: trouble, Line: line, Fix: "Set γ to " + words.Number(gamma), Recipe: levels.Recipe{Values: levels.Values{"gamma": gamma}}}
}
