package learner

import "math"

// custom learns by whatever term its settings have. It is a SARSA only so that it can
// keep to the next move that a term counts on.
type custom struct{ sarsa }

var customKind = Kind{
	Name: "custom", Title: "Your own rule", NextLabel: "best next", Extends: "q", HasRule: true,
	Idea: "Learns by a sum that you put together yourself.",
	Make: func(b Base) Agent { return &custom{sarsa{b, noPromise}} },
}

// runaway is far above any value that a level's rewards can add up to.
const runaway = 1e18

// Learn applies the rule
//
//	Q(S, A) ← Q(S, A) + α × term
//
// Once a value would run away, or be no number, it learns no more.
func (a *custom) Learn(move *Move) {
	entry, in := a.visit(move.State, move.Action), &a.Last.Inputs
	nextAction := a.gather(in, move, a.Visits[entry])
	old, alpha := in[InOld], a.rate(entry)
	value := old + float64(alpha*a.term.Of(in))
	if a.RanAway = a.RanAway || !(math.Abs(value) < runaway); a.RanAway {
		value = old
	}
	a.Q.Set(move.State, move.Action, value)
	a.Last.record(old, value, alpha, in[InGamma], nextAction, in[InBest])
}

// gather fills in what the term names, and returns the next action that it counts
// on, if there is one.
func (a *custom) gather(in *Inputs, move *Move, tries int) (nextAction int) {
	*in = Inputs{InReward: move.Reward, InGamma: a.Settings.Gamma, InOld: a.Q.At(move.State, move.Action), InTries: float64(tries)}
	nextAction = NoAction
	if a.term.Uses(InBest) {
		nextAction = a.Q.Best(move.Next)
	}
	if a.term.Uses(InChosen) {
		nextAction = a.chooseNext(move)
		in[InChosen] = a.Q.At(move.Next, nextAction)
	}
	if move.Terminated {
		in[InChosen], in[InDone] = 0, 1
		return NoAction
	}
	in[InBest] = a.Q.Max(move.Next)
	if same := a.Q.At(move.Next, move.Action); same != forbidden {
		in[InSame] = same
	}
	if a.term.Uses(InMean) {
		in[InMean] = a.Q.Expected(move.Next, a.Epsilon)
	}
	if a.term.Uses(InWorst) {
		in[InWorst] = a.Q.Min(move.Next)
	}
	return nextAction
}
