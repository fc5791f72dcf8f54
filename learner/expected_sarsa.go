package learner

// expectedSarsa counts on the mean of its next values, each weighted by its
// chance of being chosen. That is SARSA without the noise of one sample.
// Van Seijen and others (2009); Sutton & Barto, section 6.6.
type expectedSarsa struct{ Base }

var expectedSarsaKind = Kind{
	Name: "expected-sarsa", Title: "Expected SARSA", NextLabel: "mean next", OnPolicy: true,
	Idea: "Counts on the average of its next moves, weighted by how often it picks each.",
	Make: func(b Base) Agent { return &expectedSarsa{b} },
}

// Learn applies the rule
//
//	Q(S, A) ← Q(S, A) + α (R + γ Σ π(a | S′) Q(S′, a) − Q(S, A))
func (a *expectedSarsa) Learn(move *Move) {
	a.Update(move, NoAction, a.Q.Expected(move.Next, a.Epsilon))
}
