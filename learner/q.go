package learner

// qLearning learns the true values, however it is itself playing: it always
// counts on the best next action. Watkins (1989); Sutton & Barto, section 6.5.
type qLearning struct{ Base }

var qLearningKind = Kind{
	Name: "q", Title: "Q-learning", NextLabel: "best next",
	Idea: "Counts on its best next move, even while it is still exploring.",
	Make: func(b Base) Agent { return &qLearning{b} },
}

// Learn applies the rule
//
//	Q(S, A) ← Q(S, A) + α (R + γ max Q(S′) − Q(S, A))
//
// Each float64() stops a processor from fusing a product into a sum, which
// would round differently from one machine to the next.
func (a *qLearning) Learn(move *Move) {
	q := a.Q
	alpha, gamma := a.rate(a.visit(move)), a.Settings.Gamma

	best, next := q.Best(move.Next), q.Max(move.Next)
	if move.Terminated {
		best, next = NoAction, 0
	}
	old := q.At(move.State, move.Action)
	target := move.Reward + float64(gamma*next)
	value := old + float64(alpha*(target-old))

	a.Last.record(old, value, alpha, gamma, best, next)
	q.Set(move.State, move.Action, value)
}
