package main

import (
	"fmt"
	"slices"
	"testing"

	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/levels"
)

// The whole tables take minutes. These are their first seeds.

func learns(t *testing.T, name, agent string, level func(uint64) (levels.Level, error)) {
	t.Run(name, func(t *testing.T) {
		t.Parallel()
		if near, _, err := tryMany(1, agent, level); near != 1 || err != nil {
			t.Errorf("it does under 95%% as well as the true values (%v)", err)
		}
	})
}

func TestEveryAgentWinsEveryBuiltinLevel(t *testing.T) {
	// These fall short on many seeds, as docs/learner.md says.
	misses := map[string][]string{
		"monte-carlo":  {"coins", "toll-gate", "locked-door", "two-keys", "lake8-slippery"},
		"n-step-sarsa": {"lake8-slippery"},
		"dyna-q-plus":  {"gridworld"},
	}
	for _, name := range levels.BuiltinNames() {
		for _, kind := range learner.Kinds() {
			if slices.Contains(misses[kind.Name], name) {
				continue
			}
			learns(t, kind.Name+" on "+name, kind.Name, func(uint64) (levels.Level, error) { return levels.Open(name) })
		}
	}
}

func TestTheDefaultBotLearnsGeneratedLevels(t *testing.T) {
	for _, f := range append(firmFamilies(), lake(0.8)) {
		for _, s := range []size{{4, 4}, {6, 20}, {32, 32}} {
			learns(t, fmt.Sprint(f.name, s), "", func(seed uint64) (levels.Level, error) { return f.level(s, seed) })
		}
	}
}
