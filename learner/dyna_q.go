package learner

// dynaQ follows each real move with replays of remembered ones, picked at
// random, so that one walk teaches it as much as many.
type dynaQ struct{ planner }

var dynaQKind = Kind{
	Name: "dyna-q", Title: "Dyna-Q", NextLabel: "best next", Plans: true,
	Idea:        "Remembers what each move did, and replays some at random after every real one.",
	ExtraFormat: "Remembered moves that it then replayed: %d.",
	make:        func(b base) Agent { return &dynaQ{newPlanner(b)} },
}

func (a *dynaQ) Learn(move *Move) {
	a.qLearning.Learn(move)
	a.remember(move)

	for range a.Settings.Planning {
		entry := a.tried[a.rand.IntN(len(a.tried))]
		state, action := entry/a.Q.actions, entry%a.Q.actions
		old := a.Q.At(state, action)
		a.Q.Set(state, action, old+float64(a.rate(entry)*(a.expected(entry)-old)))
	}
	a.Last.Extra = a.Settings.Planning
}
