package learner

// qLearning learns the value of perfect play, however it is itself playing:
// it always counts on the best next action.
type qLearning struct{ base }

var qLearningKind = Kind{
	Name: "q", Title: "Q-learning", NextLabel: "best next",
	Idea: "Counts on its best next move, even while it is still exploring.",
	make: func(b base) Agent { return &qLearning{b} },
}

func (a *qLearning) Learn(move *Move) {
	a.update(a.Q, move, a.Q.Best(move.Next), a.Q.Max(move.Next))
}

// update is the rule itself:
//
//	Q(S, A) ← Q(S, A) + α (R + γ next − Q(S, A))
//
// The other agents share it, and differ in what they pass as next. Each
// float64() stops a processor from fusing a product into a sum, which rounds
// differently.
func (m *Mind) update(q *Table, move *Move, nextAction int, next float64) {
	if move.Terminated {
		nextAction, next = NoAction, 0
	}
	alpha, gamma := m.rate(m.visit(move.State, move.Action, move.Next)), m.Settings.Gamma
	old := q.At(move.State, move.Action)
	target := move.Reward + float64(gamma*next)
	value := old + float64(alpha*(target-old))

	m.Last.record(old, value, alpha, gamma, nextAction, next)
	q.Set(move.State, move.Action, value)
}
