package learner

// dynaQ follows each real move with replays of remembered ones, picked at
// random, so that one walk teaches it as much as many. Sutton (1990); Sutton &
// Barto, section 8.2.
type dynaQ struct {
	qLearning
	model
}

var dynaQKind = Kind{
	Name: "dyna-q", Title: "Dyna-Q", NextLabel: "best next", Plans: true,
	Idea:        "Remembers what each move did, and replays some at random after every real one.",
	ExtraFormat: "Remembered moves that it then replayed: %d.",
	Make:        func(b Base) Agent { return &dynaQ{qLearning{b}, newModel(b.Q)} },
}

// Learn is Q-learning's, and then again and again
//
//	S ← a state that it has been in, and A ← a move that it has made there
//	R, S′ ← Model(S, A)
//	Q(S, A) ← Q(S, A) + α (R + γ max Q(S′) − Q(S, A))
func (a *dynaQ) Learn(move *Move) {
	a.begin(move, false)
	a.qLearning.Learn(move)
	a.remember(move, a.Mind())
	for range a.Settings.Planning {
		state := a.visited[a.Rand.IntN(len(a.visited))]
		entry := a.Q.entry(state, a.Rand.IntN(a.Q.actions))
		for !a.tried(entry) {
			entry = a.Q.entry(state, a.Rand.IntN(a.Q.actions))
		}
		reward, next := a.predict(entry, a.Q)
		a.replay(entry, a.rate(entry), reward, next)
	}
}

type savedDyna struct {
	Model savedModel `json:"model"`
}

func (a *dynaQ) Save() any { return savedDyna{a.save(a.Q)} }

func (a *dynaQ) Load(read func(into any) error) error {
	var saved savedDyna
	if err := read(&saved); err != nil {
		return err
	}
	return a.load(saved.Model, a.Q)
}
