package learner

// expectedSarsa counts on the mean of its next values, each weighted by its
// chance of being chosen. That is SARSA without the noise of one sample.
type expectedSarsa struct{ base }

var expectedSarsaKind = Kind{
	Name: "expected-sarsa", Title: "Expected SARSA", NextLabel: "mean next", OnPolicy: true,
	Idea: "Counts on the average of its next moves, weighted by how often it picks each.",
	make: func(b base) Agent { return &expectedSarsa{b} },
}

func (a *expectedSarsa) Learn(move *Move) {
	sum, allowed := 0.0, 0.0
	for _, value := range a.Q.Row(move.Next) {
		if value != forbidden {
			sum += value
			allowed++
		}
	}
	best := a.Q.Max(move.Next)
	expected := best + float64(a.Epsilon*(sum/allowed-best))
	a.update(a.Q, move, NoAction, expected)
}
