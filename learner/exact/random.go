package exact

import "github.com/qmaze/qmaze/learner/mdp"

// RandomValues returns what each state is worth to play that picks among the legal
// moves with equal chances. At γ = 1 a state may have no value, as in [Solve]: that is an
// error if a game can reach it, and otherwise it has NaN.
func RandomValues(model Model, gamma float64, pause Pause) ([]float64, error) {
	if err := mdp.CheckModel(model); err != nil {
		return nil, err
	}
	solution, err := Solve(randomPlay{mdp.Tabulate(model)}, gamma, pause)
	if err != nil {
		return nil, err
	}
	return solution.stateValues(), nil
}

func (s *Solution) stateValues() []float64 {
	values := make([]float64, s.Q.States())
	for state := range values {
		values[state] = s.Q.Max(state)
	}
	return values
}

// randomPlay is a [Model] with one action, which makes one of a game's legal moves at random.
type randomPlay struct {
	game *mdp.Tabulated
}

func (r randomPlay) Size() (states, actions int) {
	states, _ = r.game.Size()
	return states, 1
}

func (r randomPlay) Starts() []int { return r.game.Starts() }

// AppendOutcomes appends the outcomes of all the legal moves, which share the chance equally.
// The action is ignored, as there is only one.
func (r randomPlay) AppendOutcomes(to []Outcome, state, _ int) []Outcome {
	_, actions := r.game.Size()
	first := len(to)
	legal := 0
	for action := range actions {
		if r.game.Legal(state, action) {
			to = r.game.AppendUnexpanded(to, state, action)
			legal++
		}
	}
	for i := first; i < len(to); i++ {
		to[i].Chance /= float64(legal)
	}
	return to
}
