package training_test

import (
	"cmp"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/internal/property"
	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/learner/exact"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

func TestWhatIsStatedAloneHolds(t *testing.T) {
	for _, name := range levels.BuiltinNames() {
		for _, kind := range learner.Kinds() {
			s := testkit.Must(training.PlanFor(testkit.Builtin(name), levels.Recipe{Agent: kind.Name, Values: levels.Values{"epsilon": 0.3, "alpha": 0.2}})).Settings
			if s.Epsilon != 0.3 || s.EpsilonMin != 0.3 || s.Alpha != 0.2 || s.AlphaHold != 0 {
				t.Errorf("%s on %s: %+v", kind.Name, name, s)
			}
		}
	}
}

func TestARecipeThatNamesItsAgentGivesTheOthersOnlyGamma(t *testing.T) {
	level := testkit.Map("S.G")
	level.Bot = levels.Recipe{Episodes: new(9), Values: levels.Values{"alpha": 0.33, "gamma": 0.5}}
	for agent, binds := range map[string]bool{"": true, "sarsa": true, "q": false} {
		level.Bot.Agent = agent
		plan := testkit.Must(training.PlanFor(level, levels.Recipe{Agent: "sarsa"}))
		if plan.Settings.Gamma != 0.5 || (plan.Settings.Alpha == 0.33) != binds || (plan.Episodes == 9) != binds {
			t.Errorf("a recipe for %q gives SARSA %+v", agent, plan)
		}
	}
}

func TestOnAMapThePlannerIsTheDefaultOnlyOnLargeIceOfYourOwn(t *testing.T) {
	agentOf := func(level levels.Level, rate float64, values levels.Values) string {
		level.SuccessRate = rate
		return testkit.Must(training.PlanFor(level, levels.Recipe{Values: values})).Agent
	}
	for _, name := range testkit.MapNames() {
		level := testkit.Builtin(name)
		if agent := agentOf(level, 0.5, nil); agent != cmp.Or(level.Bot.Agent, "q") {
			t.Errorf("%s has %s", name, agent)
		}
	}
	large := testkit.Must(levels.RandomLake(16, 16, 0.2, 1))
	got := []string{agentOf(large, 0.8, nil), agentOf(large, 0.8, levels.Values{"gamma": 0.9}), agentOf(large, 0.8, levels.Values{"alpha": 0.1}), agentOf(large, 1, nil)}
	if strings.Join(got, " ") != "planner planner q q" {
		t.Errorf("got %q", got)
	}
}

func TestTheDefaultsAreFarSightedAndNoMoveBeatsTheirOptimism(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		level := testkit.AnyWorld(t)
		level.MaxSteps = 0
		s, w := testkit.Must(training.PlanFor(level, levels.Recipe{})).Settings, world.New(level.Rules)
		if s.Gamma != 1-1/(2*float64(level.StepLimit())) {
			t.Fatalf("γ is %v", s.Gamma)
		}
		if value := testkit.Must(exact.Solve(w, s.Gamma, nil)).Q.Max(w.Starts()[0]); value > s.Initial+1e-9 {
			t.Fatalf("the start is worth %v, and values begin at %v", value, s.Initial)
		}
	})
}

func TestALevelThatNamesPracticeOpensWithItsOtherSettings(t *testing.T) {
	level := testkit.Must(levels.Read("a.toml", strings.NewReader("map = 'SG'\n[bot]\npractice = 4\nGamma = 0.5\nepisodes = 30")))
	if plan := testkit.Must(training.PlanFor(level, levels.Recipe{})); plan.Settings.Gamma != 0.5 || plan.Episodes != 30 || strings.Contains(level.Text(), "practice") {
		t.Errorf("got %+v from\n%s", plan, level.Text())
	}
}
