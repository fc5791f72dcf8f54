package levels_test

import (
	"errors"
	"testing"

	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/learner/exact"
	"github.com/qmaze/qmaze/learner/mdp"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/rulesfile"
	"github.com/qmaze/qmaze/levels/world"
)

func TestAWorldWithNoModelAnswersHarmlessly(t *testing.T) {
	w := world.New(testkit.NoModel().Rules)
	states, actions := w.Size()
	if w.HasModel() || states != 8 || actions != 2 || len(w.Reachable()) != states || len(w.Starts()) != 1 {
		t.Fatal(states, actions, w.Reachable(), w.Starts())
	}
	if w.Deterministic() || w.OnlyWinsPay() || w.FewestSteps() != 0 || w.EpisodeLength() != w.StepLimit() {
		t.Error("it claims to know how episodes go")
	}
	for state := range states {
		for action := range actions {
			listed := len(w.AppendOutcomes(nil, state, action)) > 0 || w.WinsAtOnce(state, action)
			if listed || !w.Legal(state, action) || !w.Playable(state) {
				t.Error("state", state, "action", action)
			}
		}
	}
}

func TestWhateverNeedsAModelSaysSo(t *testing.T) {
	level := testkit.NoModel()
	w := world.New(level.Rules)
	errorOf := func(_ any, err error) error { return err }
	for name, err := range map[string]error{
		"Solve":             errorOf(exact.Solve(w, 0.9, nil)),
		"RandomValues":      errorOf(exact.RandomValues(w, 0.9, nil)),
		"Perfect":           errorOf(exact.Perfect(w, 10, nil)),
		"PerfectRoute":      errorOf(exact.PerfectRoute(w, 10, nil)),
		"MostWins":          errorOf(exact.MostWins(w, 10, nil)),
		"Evaluate":          errorOf(exact.Evaluate(w, make([]int, 8), 10, nil)),
		"Prospects":         errorOf(exact.Prospects(w, []exact.Moment{{StepsLeft: 1}}, nil)),
		"some sweeps":       exact.NewSweeper(w, exact.ValueIteration, 0.9).Run(1),
		"policy iteration":  exact.NewSweeper(w, exact.PolicyIteration, 0.9).Finish(),
		"policy evaluation": exact.NewSweeper(w, exact.PolicyEvaluation, 1).Finish(),
		"a file of rules":   errorOf(rulesfile.Write(level.Name, level.Rules)),
	} {
		if !errors.Is(err, mdp.ErrNoModel) {
			t.Errorf("%s: %v", name, err)
		}
	}
}

// unplayable is a layout with neither a Model nor a simulator.
type unplayable []world.Part

func (u unplayable) Parts() []world.Part   { return u }
func (unplayable) Actions() []world.Action { return []world.Action{world.NewAction("Go", "G")} }

// simulated is a layout that is never got as far as playing.
type simulated struct{ unplayable }

func (simulated) Begin(*learner.Rand) mdp.Simulation { return nil }

// paced is a layout whose idle action is not one of its own.
type paced struct{ simulated }

func (paced) Pace() world.Pace { return world.Pace{StepsPerSecond: 1, Idle: 1} }

// borrowed is a layout with another world's Model.
type borrowed struct{ unplayable }

func (borrowed) Model() mdp.Model { return world.New(testkit.Builtin("lake").Rules) }

func TestAFaultyWorldIsNotRegistered(t *testing.T) {
	sound := unplayable{{Name: "x", Size: 2}}
	for want, mechanics := range map[string]world.Fixed{
		"a method Model, or a method Begin":                    {Name: "mine", Layout: sound},
		"one action and one part":                              {Name: "mine", Layout: simulated{}},
		`"x" has a size of 0`:                                  {Name: "mine", Layout: simulated{unplayable{{Name: "x"}}}},
		"1 labels for its 2 values":                            {Name: "mine", Layout: simulated{unplayable{{Size: 2, Labels: []string{"a"}}}}},
		"limit of 262144 states":                               {Name: "mine", Layout: simulated{unplayable{{Size: 1000}, {Size: 1000}}}},
		"one of its actions":                                   {Name: "mine", Layout: paced{simulated{sound}}},
		"size is 16 × 4, and its parts and actions make 2 × 1": {Name: "mine", Layout: borrowed{sound}},
		`already a world "taxi"`:                               {Name: "taxi", Layout: simulated{sound}},
		`unlike "My World"`:                                    {Name: "My World", Layout: simulated{sound}},
	} {
		err := levels.Register(func() world.Rules { return world.Rules{Mechanics: mechanics, SuccessRate: 1} })
		testkit.WantError(t, err, want)
	}
}
