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
// Update, in update.go, does that sum for every agent. A rule says what to count on.
func (a *qLearning) Learn(move *Move) {
	best := a.Q.Best(move.Next)
	a.Update(move, best, a.Q.Max(move.Next))
}
