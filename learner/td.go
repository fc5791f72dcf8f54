package learner

// td is TD(0) prediction: it learns what each state is worth to a fixed policy.
// Sutton (1988); Sutton & Barto, section 6.1.
type td struct{ predictor }

var tdKind = Kind{
	Name: "td", Title: "TD(0)", NextLabel: "next V", OnPolicy: true, Predicts: true,
	Idea:     "Moves at random, and learns what each state is then worth from the state that follows.",
	Defaults: []Default{startsAtZero},
	Make:     func(b Base) Agent { return &td{predictor{b}} },
}

// Learn applies the rule
//
//	V(S) ← V(S) + α (R + γ V(S′) − V(S))
func (a *td) Learn(move *Move) {
	next := a.V(move.Next)
	if move.Terminated {
		next = 0
	}
	old, alpha := a.updateV(Span{move.State, move.Action, 1, move.Reward, a.Settings.Gamma}, next)
	a.Last.record(old, a.V(move.State), alpha, a.Settings.Gamma, NoAction, next)
}
