package learner

// predictor is the base of an agent that only predicts. It plays at random, learns the
// value V(S) of each state under that policy, and never tries to play better.
//
// So that it can be shown and saved like any other agent, V is kept in the table Q:
// every allowed action in a state's row holds V(S).
type predictor struct{ Base }

// startsAtZero is the default starting value of both predictors.
var startsAtZero = Default{"initial", 0, "Its moves are random, so optimism would lead it nowhere."}

// Act is the random policy.
func (a *predictor) Act(state int) (action int, explored bool) {
	return a.randomAction(state), true
}

// V returns a state's value.
func (a *predictor) V(state int) float64 { return a.Q.Max(state) }

// setV changes a state's value.
func (a *predictor) setV(state int, value float64) {
	for action := range a.Q.Actions() {
		if a.Q.allows(state, action) {
			a.Q.Set(state, action, value)
		}
	}
}

// countVisit counts a visit to a state, and returns the α to learn from it with. If α
// falls, it does so with the state's visits, whichever actions were taken there.
func (a *predictor) countVisit(state, action int) (alpha float64) {
	a.Visits[a.Q.entry(state, action)]++
	return a.alphaOnTry(a.VisitsTo(state))
}
