package learner

// expectedSarsa counts on the mean of its next values, each weighted by the chance
// π(a | S′) that it would choose that action. That is SARSA without the noise of one
// sample. Van Seijen and others (2009); Sutton & Barto, section 6.6.
type expectedSarsa struct{ Base }

// Learn applies the rule
//
//	Q(S, A) ← Q(S, A) + α (R + γ Σ π(a | S′) Q(S′, a) − Q(S, A))
func (a *expectedSarsa) Learn(move *Move) {
	alpha, gamma := a.Alpha(move), a.Settings.Gamma
	old := a.Q.At(move.State, move.Action)
	expected := a.Q.Expected(move.Next, a.Epsilon)
	if move.Terminated {
		expected = 0
	}
	target := move.Reward + float64(gamma*expected)
	value := old + float64(alpha*(target-old))
	a.Record(move, old, value, alpha, expected, NoAction) // for the screen
	a.Q.Set(move.State, move.Action, value)
}

// expectedSarsaKind describes the agent to the rest of the program; see [Kind].
var expectedSarsaKind = Kind{
	Name:      "expected-sarsa",
	Title:     "Expected SARSA",
	Idea:      "Counts on the average of its next moves, weighted by how often it picks each.",
	NextLabel: "mean next",
	OnPolicy:  true,
	Make:      func(base Base) Agent { return &expectedSarsa{base} },
}
