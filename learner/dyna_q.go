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
	Make:        func(b Base) Agent { return &dynaQ{qLearning{b}, newModel(len(b.Visits))} },
}

func (a *dynaQ) Learn(move *Move) {
	made := a.Q.entry(move.State, move.Action)
	a.qLearning.Learn(move)
	a.remember(made, move)

	a.Last.Others = a.Last.Others[:0]
	for range a.Settings.Planning {
		// The move just made has had its update.
		if entry := a.tried[a.Rand.IntN(len(a.tried))]; entry != made {
			a.replay(entry, a.Mind(), 0)
		}
	}
	a.Last.Extra = len(a.Last.Others)
}

type savedDyna struct {
	Model []recollection `json:"model"`
}

func (a *dynaQ) Save() any { return savedDyna{a.save(a.Q)} }

func (a *dynaQ) Load(read func(into any) error) error {
	var saved savedDyna
	if err := read(&saved); err != nil {
		return err
	}
	return a.load(saved.Model, a.Q)
}
