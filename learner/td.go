package learner

// td is TD(0) prediction. It plays at random, and learns what each state is then
// worth from the state that follows it. Sutton (1988); Sutton & Barto, section 6.1.
type td struct{ predictor }

// Learn applies the rule
//
//	V(S) ← V(S) + α (R + γ V(S′) − V(S))
func (a *td) Learn(move *Move) {
	alpha := a.countVisit(move.State, move.Action)
	gamma := a.Settings.Gamma
	old := a.V(move.State)
	next := a.V(move.Next)
	if move.Terminated {
		next = 0
	}
	target := move.Reward + float64(gamma*next)
	value := old + float64(alpha*(target-old))
	a.Record(move, old, value, alpha, next, NoAction) // for the screen
	a.setV(move.State, value)
}

// tdKind describes the agent to the rest of the program; see [Kind].
var tdKind = Kind{
	Name:      "td",
	Title:     "TD(0)",
	Idea:      "Moves at random, and learns what each state is then worth from the state that follows.",
	NextLabel: "next V",
	OnPolicy:  true,
	Predicts:  true,
	Defaults:  []Default{startsAtZero},
	Make:      func(base Base) Agent { return &td{predictor{base}} },
}
