//go:build !js

package examples_test

import (
	"bytes"
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/qmaze/qmaze/examples/softmax/agent"
	"github.com/qmaze/qmaze/game"
	"github.com/qmaze/qmaze/game/cli"
	"github.com/qmaze/qmaze/game/files/store"
	"github.com/qmaze/qmaze/game/gametest"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/view/sketch"
	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/learner/mdp"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/own"
)

// ladder is a Model in which climbing may fail, and going down is not legal at the foot.
type ladder struct{}

const rungs = 5

func (ladder) Size() (states, actions int) { return rungs, 2 }
func (ladder) Starts() []int               { return []int{0} }

func (ladder) AppendOutcomes(to []mdp.Outcome, rung, action int) []mdp.Outcome {
	switch {
	case rung == rungs-1, action == 0 && rung == 0:
		return to
	case action == 0:
		return append(to, mdp.Outcome{Chance: 1, Next: rung - 1, Reward: -1})
	}
	atTop := rung+1 == rungs-1
	return append(to,
		mdp.Outcome{Chance: 0.75, Next: rung + 1, Reward: -1, Terminated: atTop, Won: atTop},
		mdp.Outcome{Chance: 0.25, Next: rung, Reward: -1})
}

func ladderNamed(name string) *own.World {
	return &own.World{Name: name, Actions: []string{"Down", "Up"}, Parts: []own.Part{{Name: "rung", Size: rungs}}, Model: ladder{}, Episodes: 50}
}

// drift is a game with no Model and no end.
type drift struct {
	x    float64
	dice *learner.Rand
}

func (d *drift) Observe() []float64 { return []float64{d.x, float64(d.dice.IntN(2))} }

func (d *drift) Step(action int) mdp.Result {
	d.x += float64(action) - d.dice.Float64()
	return mdp.Result{Reward: -d.x * d.x}
}

func driftNamed(name string) *own.World {
	return &own.World{
		Name: name, Actions: []string{"Rest", "Row"}, Endless: true, MaxSteps: 20, Episodes: 50,
		Parts: []own.Part{{Name: "place", Low: -2, High: 2}, {Name: "tide", Size: 2}},
		Begin: func(dice *learner.Rand) own.Game { return &drift{dice: dice} },
	}
}

var dot = sketch.View{Left: -5, Right: 5, Bottom: -1, Top: 1, Player: func(pen sketch.Pen, player sketch.Player) {
	pen.Head(player.Parts[0], 0, 1)
	pen.Text(0, 0.5, 0.6, "my own art", player.Color)
}}

// stopped is what a program's mistake panics with, in a test.
type stopped struct{ error }

func stop(err error) { panic(stopped{err}) }

func init() {
	realTime := driftNamed("real-time")
	realTime.StepsPerSecond = 10
	for _, program := range []cli.Program{
		{Name: "test", World: ladderNamed("ladder"), Agents: []learner.Kind{agent.Softmax}},
		{Name: "test", World: ladderNamed("drawn-ladder"), View: &dot},
		{Name: "test", World: driftNamed("drift")},
		{Name: "test", World: driftNamed("drawn-drift"), View: &dot},
		{Name: "test", World: realTime},
	} {
		testkit.Must(0, program.Install(stop))
	}
}

func TestTheWindowOpensOnTheProgramsWorldAndListsIt(t *testing.T) {
	d := gametest.Start(t, game.Options{}, store.Memory{}, 1280, 800)
	if !d.Sees("Ladder") {
		t.Error(d.Text())
	}
	d.Activate("Levels")
	d.Activate("Level drawn-drift")
	if !d.Sees("my own art") {
		t.Error(d.Text())
	}
}

func TestEveryKindOfOwnWorldIsPlayedToldAndCrowded(t *testing.T) {
	for _, name := range levels.Groups()[0].Names {
		t.Run(name, func(t *testing.T) {
			d := gametest.Start(t, game.Options{Level: new(testkit.Builtin(name)), Seed: new(uint64(1))}, store.Memory{}, 1280, 800)
			for range 30 {
				d.Keys("ArrowDown ArrowUp ArrowRight")
				d.Wait(0.1)
			}
			if !strings.Contains(strings.Join(d.Host.Said, " "), "Reward") && name != "real-time" {
				t.Errorf("the keys made no move: %q", d.Host.Said)
			}
			d.Activate("Watch")
			d.Await("Next: was it luck")
			d.Activate("30 bots")
			d.Wait(1)
			d.Activate("Set another crowd against it")
			d.Activate("Train: 50")
			d.Wait(1)
		})
	}
}

func TestAnOwnAgentGoesIntoPairsAndLinks(t *testing.T) {
	d := gametest.Start(t, game.Options{Challenger: "softmax"}, store.Memory{}, 1280, 800)
	d.Activate("Train: 50")
	d.Await("played 50 games")
	d.Keys("Ctrl+S")
	d.Activate("Share a link")
	friend := gametest.Start(t, game.Options{Link: d.Host.Link}, store.Memory{}, 1280, 800)
	friend.Await("played 50 games")
	if !friend.Sees("Softmax") || !friend.Sees("Q-learning") {
		t.Error(friend.Text())
	}
}

func TestASavedBotGoesOnAsIfItHadNotStopped(t *testing.T) {
	run := testkit.Must(training.Begin(testkit.Builtin("drift"), levels.Recipe{Agent: "softmax"}, 1))
	never := func() bool { return false }
	run.Train(333, never)
	loaded := testkit.Must(training.Load("bot", bytes.NewReader(testkit.Must(run.Save()))))
	run.Train(333, never)
	loaded.Train(333, never)
	if diff := cmp.Diff(run.Mind.Q.Rows(), loaded.Mind.Q.Rows()); diff != "" {
		t.Error(diff)
	}
}

// always takes one action, and writes to its table with no record.
type always struct {
	learner.Base
	action int
}

func (a *always) Act(int) (action int, explored bool) { return a.action, false }
func (a *always) Learn(move *learner.Move)            { a.Q.Set(move.State, move.Action, 7) }

func alwaysKind(action int) learner.Kind {
	return learner.Kind{Name: fmt.Sprint("always", action), Make: func(base learner.Base) learner.Agent { return &always{base, action} }}
}

func TestAnAgentsSlipIsNamedAsItHappens(t *testing.T) {
	for action, want := range []string{"not legal in state 0", "left no record", "count from 0 to 1"} {
		t.Run(want, func(t *testing.T) {
			kind := alwaysKind(action)
			testkit.Must(0, cli.Program{Name: "test", Agents: []learner.Kind{kind}}.Install(stop))
			defer func() {
				if err := recover().(stopped); !strings.Contains(err.Error(), want) {
					t.Error(err)
				}
			}()
			testkit.Must(training.Begin(testkit.Builtin("ladder"), levels.Recipe{Agent: kind.Name}, 1)).Step()
		})
	}
}

// runaway counts on a next value that is no number.
type runaway struct{ learner.Base }

func (a *runaway) Learn(move *learner.Move) { a.Update(move, learner.NoAction, math.NaN()) }

func TestAValueThatIsNoNumberIsNamedAsItHappens(t *testing.T) {
	kind := learner.Kind{Name: "runaway", Make: func(base learner.Base) learner.Agent { return &runaway{base} }}
	testkit.Must(0, cli.Program{Name: "test", Agents: []learner.Kind{kind}}.Install(stop))
	defer func() {
		if err := recover().(stopped); !strings.Contains(err.Error(), "in state 0 the value NaN") {
			t.Error(err)
		}
	}()
	testkit.Must(training.Begin(testkit.Builtin("ladder"), levels.Recipe{Agent: kind.Name}, 1)).Step()
}

func TestABotFromBeforeAnEditIsNotCalledDamaged(t *testing.T) {
	run := testkit.Must(training.Begin(testkit.Builtin("drift"), levels.Recipe{Agent: "softmax"}, 1))
	saved := string(testkit.Must(run.Save()))
	for name, edit := range map[string]*strings.Replacer{
		"a world of another size": strings.NewReplacer("drift", "ladder"),
		"a world that is gone":    strings.NewReplacer("drift", "gone"),
		"a part that is gone":     strings.NewReplacer("world = ", "senses = ['gone']\\nworld = "),
		"an agent that is gone":   strings.NewReplacer("softmax", "gone"),
	} {
		t.Run(name, func(t *testing.T) {
			old := edit.Replace(saved)
			storage := store.Memory{"bot-ladder.json": old}
			d := gametest.Start(t, game.Options{}, storage, 1280, 800)
			if !d.Sees("from before an edit") || d.Sees("damaged") {
				t.Error(d.Text())
			}
			if storage["bot-ladder.json.unfit-1"] != old {
				t.Error("the bot was not kept")
			}
		})
	}
}

func TestAProgramThatCannotWorkIsRefused(t *testing.T) {
	misspelt := ladderNamed("misspelt")
	misspelt.Settings = map[string]float64{"gama": 0.9}
	secondQ := alwaysKind(0)
	secondQ.Name = "q"
	for want, program := range map[string]cli.Program{
		"Program needs a Name":    {Name: "../v1"},
		`already a level "maze"`:  {Name: "test", World: ladderNamed("maze")},
		`unlike "My World"`:       {Name: "test", World: ladderNamed("My World")},
		`"gama" is no setting`:    {Name: "test", World: misspelt},
		"no World for it to draw": {Name: "test", View: &dot},
		"needs finite edges":      {Name: "test", World: ladderNamed("edgeless"), View: &sketch.View{}},
		"already an agent":        {Name: "test", Agents: []learner.Kind{secondQ}},
		"needs Make":              {Name: "test", Agents: []learner.Kind{{Name: "unmade"}}},
	} {
		if err := program.Install(stop); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
