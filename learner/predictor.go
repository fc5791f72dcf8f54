package learner

// predictor is the base of a rule that values states under random play, and improves
// nothing. Every legal entry in a state's row holds V(S).
type predictor struct{ Base }

var startsAtZero = Default{"initial", 0, "Its moves are random, so optimism would lead it nowhere."}

// Act is the random policy.
func (a *predictor) Act(state int) (action int, explored bool) { return a.anyAction(state), true }

// V returns a state's value.
func (a *predictor) V(state int) float64 { return a.Q.Max(state) }

// updateV moves the value of a span's first state towards its rewards and a next value.
func (a *predictor) updateV(g Span, next float64) (old, alpha float64) {
	a.visit(g.State, g.Action)
	old, alpha = a.V(g.State), a.rateOnTry(a.VisitsTo(g.State))
	value := update(old, alpha, g.Rewards, g.Discount, next)
	for action, entry := range a.Q.Row(g.State) {
		if entry != forbidden {
			a.Q.Set(g.State, action, value)
		}
	}
	return old, alpha
}
