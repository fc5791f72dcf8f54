package own_test

import (
	"math"
	"strings"
	"testing"

	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/learner/mdp"
	"github.com/qmaze/qmaze/levels/own"
	"github.com/qmaze/qmaze/levels/world"
)

const corridorLength = 4

// walker is a game in a corridor, which is won at the far end.
type walker struct {
	place float64
	// stride, reward and extra are what a test spoils.
	stride, reward float64
	extra          []float64
}

func (w *walker) Observe() []float64 { return append([]float64{w.place}, w.extra...) }

func (w *walker) Step(action int) mdp.Result {
	w.place += w.stride * float64(action)
	return mdp.Result{Reward: w.reward, Won: w.place == corridorLength-1}
}

func begin(start walker) func(*learner.Rand) own.Game {
	return func(*learner.Rand) own.Game { return new(start) }
}

func corridor() own.World {
	return own.World{
		Name:    "corridor",
		Actions: []string{"Wait", "Go right"},
		Parts:   []own.Part{{Name: "place", Size: corridorLength}},
		Begin:   begin(walker{stride: 1}),
	}
}

// model is the corridor's, with a chance and a stride that a test may spoil.
type model struct {
	chance float64
	stride int
}

func (model) Size() (states, actions int) { return corridorLength, 2 }
func (model) Starts() []int               { return []int{0} }

func (m model) AppendOutcomes(to []mdp.Outcome, state, action int) []mdp.Outcome {
	if state == corridorLength-1 {
		return to
	}
	next := state + m.stride*action
	won := next == corridorLength-1
	return append(to, mdp.Outcome{Chance: m.chance, Next: next, Terminated: won, Won: won})
}

// mistakeIn returns the error that a world is refused or stopped with.
func mistakeIn(w own.World) (err error) {
	type stopped struct{ error }
	defer func() {
		if cause := recover(); cause != nil {
			err = cause.(stopped)
		}
	}()
	_, err = w.Rules(func(err error) { panic(stopped{err}) })
	return err
}

func TestEachSlipIsNamed(t *testing.T) {
	shared := &walker{stride: 1}
	for want, spoil := range map[string]func(*own.World){
		"needs a Name":                func(w *own.World) { w.Name = "" },
		"needs Actions":               func(w *own.World) { w.Actions = nil },
		"action 1 has no name":        func(w *own.World) { w.Actions[1] = " " },
		`two Actions are named "Wait`: func(w *own.World) { w.Actions[1] = "Wait" },
		"needs Parts":                 func(w *own.World) { w.Parts = nil },
		"two Parts are named":         func(w *own.World) { w.Parts = append(w.Parts, w.Parts[0]) },
		"one word in small letters":   func(w *own.World) { w.Parts[0].Name = "My place" },
		"needs a Size, or":            func(w *own.World) { w.Parts[0].Size = 0 },
		"both a Size and a range":     func(w *own.World) { w.Parts[0].High = 1 },
		"1 Labels and a Size of 4":    func(w *own.World) { w.Parts[0].Labels = []string{"door"} },
		"has 1 Bins":                  func(w *own.World) { w.Parts[0] = own.Part{Name: "x", High: 1, Bins: 1} },
		"the limit is 262,144":        func(w *own.World) { w.Parts = append(w.Parts, own.Part{Name: "x", Size: 100_000}) },
		"needs Begin":                 func(w *own.World) { w.Begin = nil },
		"MaxSteps is -1":              func(w *own.World) { w.MaxSteps = -1 },
		"StepsPerSecond is NaN":       func(w *own.World) { w.StepsPerSecond = math.NaN() },
		"Idle action is 2":            func(w *own.World) { w.Idle = 2 },
		"Stars are":                   func(w *own.World) { w.Stars = [3]float64{3, 2, 1} },
		"Begin returned nil":          func(w *own.World) { w.Begin = func(*learner.Rand) own.Game { return nil } },
		"went differently":            func(w *own.World) { w.Begin = func(*learner.Rand) own.Game { return shared } },
		`gave 5 for the part "place"`: func(w *own.World) { w.Begin = begin(walker{stride: 5}) },
		"gave 0.5":                    func(w *own.World) { w.Begin = begin(walker{stride: 0.5}) },
		"gave NaN":                    func(w *own.World) { w.Begin = begin(walker{place: math.NaN()}) },
		"a list of 2":                 func(w *own.World) { w.Begin = begin(walker{extra: []float64{0}}) },
		"reward of +Inf":              func(w *own.World) { w.Begin = begin(walker{reward: math.Inf(1)}) },
		"Size is 4 × 2":               func(w *own.World) { w.Model, w.Actions = model{1, 1}, []string{"Wait"} },
		"add up to 0.5":               func(w *own.World) { w.Model = model{chance: 0.5, stride: 1} },
		"there is no state 4":         func(w *own.World) { w.Model = model{chance: 1, stride: 2} },
		"no such outcome":             func(w *own.World) { w.Model = model{chance: 1, stride: 0} },
	} {
		w := corridor()
		spoil(&w)
		if err := mistakeIn(w); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestAGameAModelOrBothPlayAlike(t *testing.T) {
	withBoth := corridor()
	withBoth.Model = model{chance: 1, stride: 1}
	onlyModel := withBoth
	onlyModel.Begin = nil
	for _, described := range []own.World{corridor(), withBoth, onlyModel} {
		w := world.New(testkit.Must(described.Rules(func(err error) { t.Fatal(err) })))
		if w.HasModel() != (described.Model != nil) {
			t.Errorf("HasModel is %v", w.HasModel())
		}
		game := w.NewGame(learner.NewRand(1, 0))
		right := w.ActionTowards(world.Right)
		for _, action := range []int{right, 0, right, right} {
			game.Step(action)
		}
		if game.State != corridorLength-1 || !game.Won || !game.Last.Terminated {
			t.Errorf("it ends with %+v", game.Last)
		}
	}
}

func TestAModelHoldsOnlyForABotWithEveryPart(t *testing.T) {
	described := corridor()
	described.Model = model{chance: 1, stride: 1}
	rules := testkit.Must(described.Rules(func(err error) { t.Fatal(err) }))
	rules.Senses = world.Picks{}
	if world.New(rules).HasModel() {
		t.Error("a bot that senses nothing has true values")
	}
}

func TestAValueFarBeyondARangeJoinsTheOuterBin(t *testing.T) {
	for value, want := range map[float64]int{-1e300: 0, 1e300: 9} {
		described := corridor()
		described.Parts = []own.Part{{Name: "place", High: 1}}
		described.Begin = begin(walker{place: value})
		w := world.New(testkit.Must(described.Rules(func(err error) { t.Fatal(err) })))
		if got := w.NewGame(learner.NewRand(1, 0)).State; got != want {
			t.Errorf("%v is in bin %d", value, got)
		}
	}
}
