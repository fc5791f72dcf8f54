package learner

import "math"

// custom learns by a rule that the player has written: the [Term] in its settings.
// A term may name the next action, as SARSA's does. The embedded lookahead makes Act take the
// action that Learn counted on.
type custom struct{ lookahead }

// runaway is the size at which a value counts as out of bounds. It is far above any that a
// level's rewards can add up to.
const runaway = 1e18

// Learn applies the rule
//
//	Q(S, A) ← Q(S, A) + α × term
//
// A wrong term can make values grow without end. Once one would pass all bounds, or
// be no number, the agent sets RanAway and learns no more.
func (a *custom) Learn(move *Move) {
	alpha := a.Alpha(move)
	old := a.Q.At(move.State, move.Action)
	inputs := &a.Last.Inputs // which the screen shows too
	nextAction := a.fillInputs(inputs, move)
	value := old + float64(alpha*a.term.Of(inputs))
	if math.IsNaN(value) || math.Abs(value) >= runaway {
		a.RanAway = true
	}
	if a.RanAway {
		value = old
	}
	a.Record(move, old, value, alpha, inputs[InBest], nextAction) // for the screen
	a.Q.Set(move.State, move.Action, value)
}

// fillInputs gives a value to each name that the term may use. It returns the next
// action that the term counts on, or NoAction.
func (a *custom) fillInputs(inputs *Inputs, move *Move) (nextAction int) {
	*inputs = Inputs{
		InReward: move.Reward,
		InGamma:  a.Settings.Gamma,
		InOld:    a.Q.At(move.State, move.Action),
		InTries:  float64(a.tries(move.State, move.Action)),
	}
	nextAction = a.nextAction(move)
	if move.Terminated {
		inputs[InDone] = 1
		return NoAction // and every next value stays 0
	}

	inputs[InBest] = a.Q.Max(move.Next)
	if a.Q.allows(move.Next, move.Action) { // a forbidden action counts as 0, and not as −Inf
		inputs[InSame] = a.Q.At(move.Next, move.Action)
	}
	// These three cost more, so they are worked out only for a term that uses them.
	if a.term.Uses(InChosen) {
		inputs[InChosen] = a.Q.At(move.Next, nextAction)
	}
	if a.term.Uses(InMean) {
		inputs[InMean] = a.Q.Expected(move.Next, a.Epsilon)
	}
	if a.term.Uses(InWorst) {
		inputs[InWorst] = a.Q.Min(move.Next)
	}
	return nextAction
}

// nextAction returns the next action that the term counts on, or NoAction.
func (a *custom) nextAction(move *Move) int {
	if a.term.Uses(InChosen) {
		return a.chooseNextAction(move)
	}
	// The term may have been changed from one that chose ahead. Its last choice must
	// not stand, or Act would repeat it at every visit to that state.
	a.chosen = nothingChosen
	if a.term.Uses(InBest) {
		return a.Q.Best(move.Next)
	}
	return NoAction
}

// customKind describes the agent to the rest of the program; see [Kind].
var customKind = Kind{
	Name:      "custom",
	Title:     "Your own rule",
	Idea:      "Learns by a sum that you put together yourself.",
	NextLabel: "best next",
	HasRule:   true,
	Extends:   "q",
	Make:      func(base Base) Agent { return &custom{newLookahead(base)} },
}
