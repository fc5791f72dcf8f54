//go:build sweeps

package main

import (
	"bytes"
	"fmt"
	"testing"

	"pgregory.net/rapid"

	"github.com/qmaze/qmaze/game/teach/coach"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/internal/property"
	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/grid"
	"github.com/qmaze/qmaze/levels/world"
)

// The whole tables take minutes. These are their first seeds.

func learns(t *testing.T, name string, level func(uint64) (levels.Level, error)) {
	t.Run(name, func(t *testing.T) {
		t.Parallel()
		if near, _, err := tryMany(1, "", level); near != 1 || err != nil {
			t.Errorf("it does under 95%% as well as the true values (%v)", err)
		}
	})
}

func TestTheDefaultBotLearnsEveryBuiltinLevel(t *testing.T) {
	for _, name := range testkit.MapNames() {
		learns(t, name, func(uint64) (levels.Level, error) {
			level, err := levels.Open(name)
			level.Bot = levels.Recipe{}
			return level, err
		})
	}
}

func TestTheDefaultBotLearnsNineInTenOfEachKind(t *testing.T) {
	for _, k := range levelKinds() {
		if near, _, err := tryMany(20, "", k.level); near < 18 || err != nil {
			t.Errorf("%s: %d of 20 (%v)", k.name, near, err)
		}
	}
}

// Any agent but the default may miss a level, as the book's would. Then the coach
// must say so, and whatever fix it offers must help.
func TestEveryAgentLearnsEveryBuiltinLevelOrHearsWhyNot(t *testing.T) {
	for _, name := range testkit.MapNames() {
		for _, kind := range players() {
			t.Run(kind.Name+" on "+name, func(t *testing.T) {
				t.Parallel()
				run := testkit.Trained(testkit.Builtin(name), levels.Recipe{Agent: kind.Name}, 1)
				y, before := &coach.Yardsticks{World: run.World, Gamma: run.Mind.Settings.Gamma}, score(run)
				if y.Find(nil); y.True.Learned(run.Mind.Q, before) {
					return
				}
				advice := y.Advise(run, before, true)
				if t.Log(advice.TerminalText()); advice.Line == "" {
					t.Fatalf("it has %+v, and hears nothing", before)
				}
				if advice.Fix == "" || advice.Rewards != nil {
					return
				}
				fixed := testkit.Must(advice.Apply(run))
				fixed.TrainUntil(fixed.HasPlayed(fixed.Episodes()+1000), nil)
				fixed.TrainUntil(fixed.Trained, nil)
				if after := score(fixed); after.Compare(before) <= 0 {
					t.Errorf("following it goes from %+v to %+v", before, after)
				}
			})
		}
	}
}

func TestAPlannerWithAFullModelAtTheLimitOfStatesIsSavedAndLoaded(t *testing.T) {
	run := testkit.Must(training.Begin(testkit.Largest(), levels.Recipe{Agent: "planner", Values: levels.Values{"planning": 0}}, 1))
	for _, state := range run.World.Reachable() {
		for try := range 12 * world.Directions {
			run.Human.State, run.Human.Steps = state, 0
			run.PlayHuman(try % world.Directions)
		}
	}
	saved := testkit.Must(run.Save())
	t.Logf("%d MB", len(saved)/1e6)
	if again := testkit.Must(testkit.Must(training.Load("bot.json", bytes.NewReader(saved))).Save()); !bytes.Equal(saved, again) {
		t.Error("it changed")
	}
}

func TestTheDefaultBotLearnsGeneratedLevels(t *testing.T) {
	for _, f := range append(firmFamilies(), lake(0.8)) {
		for _, s := range []size{{4, 4}, {6, 20}, {32, 32}} {
			learns(t, fmt.Sprint(f.name, s), func(seed uint64) (levels.Level, error) { return f.level(s, seed) })
		}
	}
}

func TestTheDefaultBotLearnsRandomLevelsOfEachKind(t *testing.T) {
	for kind, draw := range map[string]func(*rapid.T) levels.Level{
		"odd rewards": func(t *rapid.T) levels.Level {
			level := testkit.AnyLevel(t)
			level.MaxSteps = 0
			level.Rewards.Step *= rapid.SampledFrom([]float64{1, 0.01, 1e-5, 0}).Draw(t, "step scale")
			return level
		},
		"endless, with a reward that repeats": func(t *rapid.T) levels.Level {
			level := testkit.AnyWorld(t)
			level.Endless, level.MaxSteps, level.Changes, level.SuccessRate = true, 0, nil, 1
			cell := rapid.IntRange(1, len(level.Tiles)-1).Draw(t, "cell")
			level.Rules = testkit.Must(grid.Paint(level.Rules, 0, cell, world.KindFloor, new(5.0)))
			return level
		},
		"a tight step limit": func(t *rapid.T) levels.Level {
			level := testkit.AnyWorld(t)
			level.Rewards, level.Changes, level.SuccessRate = world.Rewards{Goal: 10, Hole: -10, Step: -0.1, Cliff: -1}, nil, 1
			level.MaxSteps = max(1, world.New(level.Rules).FewestSteps()) + rapid.IntRange(0, 3).Draw(t, "moves to spare")
			return level
		},
	} {
		t.Run(kind, func(t *testing.T) {
			property.Check(t, func(t *rapid.T) {
				level := draw(t)
				if level.Check() != nil {
					t.Skip("it cannot be played")
				}
				testkit.WantLearned(t, level)
			})
		})
	}
}

func TestQLearningOnMuchIceIsSentToThePlannerWhichDoesBetter(t *testing.T) {
	run := testkit.Trained(testkit.Must(lake(0.5).level(size{16, 16}, 3)), levels.Recipe{Agent: "q"}, 2)
	y := &coach.Yardsticks{World: run.World, Gamma: run.Mind.Settings.Gamma}
	y.Find(nil)
	advice := y.Advise(run, score(run), true)
	fixed := testkit.Must(advice.Apply(run))
	if fixed.TrainUntil(fixed.Trained, nil); advice.Trouble != coach.NeedsPlanning || !y.True.Learned(fixed.Mind.Q, score(fixed)) {
		t.Errorf("after %q it has %+v", advice.TerminalText(), score(fixed))
	}
}
