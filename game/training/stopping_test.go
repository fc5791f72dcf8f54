package training_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/levels"
)

// lottery offers a sure 1, or 1,000 once in a hundred tries.
const lottery = `{"states": 1, "actions": 2, "starts": [[0, 1]], "max_steps": 5,
	"P": [[[[1, 0, 1, true]], [[0.99, 0, 0, true], [0.01, 0, 1000, true]]]]}`

func readRules(text string) levels.Level {
	return testkit.Must(levels.ReadAny("rules.json", strings.NewReader(text)))
}

func TestARareOutcomeIsWaitedFor(t *testing.T) {
	for seed := range uint64(10) {
		run := testkit.Trained(readRules(lottery), levels.Recipe{}, seed)
		if got := score(run).Return; math.Abs(got-10) > 1e-9 || run.Quiet() {
			t.Errorf("seed %d scores %v after %d episodes; quiet: %v", seed, got, run.Episodes(), run.Quiet())
		}
	}
}

func TestARareStartIsWaitedFor(t *testing.T) {
	const rareStart = `{"states": 2, "actions": 2, "starts": [[0, 0.9998], [1, 0.0002]], "max_steps": 5,
		"P": [[[[1, 0, 1, true]], [[1, 0, 0, true]]], [[[1, 1, 0, true]], [[1, 1, 5000, true]]]]}`
	for seed := range uint64(10) {
		run := testkit.Trained(readRules(rareStart), levels.Recipe{}, seed)
		if got := run.Mind.Q.Row(1); got[0] != 0 || got[1] != 5000 {
			t.Errorf("seed %d stopped after %d episodes, with %v at the rare start", seed, run.Episodes(), got)
		}
	}
}

func TestQuietEpisodesAreThoseThatChangedNothing(t *testing.T) {
	const oneMove = `{"states": 1, "actions": 1, "starts": [[0, 1]], "max_steps": 5, "P": [[[[1, 0, 1, true]]]]}`
	run := testkit.Must(training.Begin(readRules(oneMove), levels.Recipe{}, 1))
	run.TrainUntil(run.HasPlayed(7), nil)
	if got := run.QuietEpisodes(); got != 6 { // at α = 1, only the first had anything to teach
		t.Errorf("%d of 7 episodes were quiet", got)
	}
}

func TestAGenerousStepLimitDoesNotSpoilPrediction(t *testing.T) {
	level := testkit.Builtin("random-walk")
	level.Bot = levels.Recipe{}
	level.MaxSteps = 100_000
	run := testkit.Trained(level, levels.Recipe{Agent: "td", Values: levels.Values{"gamma": 1}}, 1)
	for state := 1; state <= 5; state++ {
		if got, want := run.Mind.Q.Max(state), float64(state)/6; math.Abs(got-want) > 0.03 {
			t.Errorf("state %d is worth %v, and it has %v", state, want, got)
		}
	}
}

func TestAGenerousStepLimitDoesNotHoldAlphaUp(t *testing.T) {
	for name, test := range map[string]struct {
		outcomes string
		best     float64
	}{
		"two moves": {`[[[[1, 2, 1, true]], [[0.6, 1, 0, false], [0.4, 2, 0, true]]], [[[1, 2, 3, true]], []], []]`, 1.8},
		"a loop":    {`[[[[1, 2, 10, true]], [[0.7, 0, 4, false], [0.3, 2, 4, true]]], [], []]`, 4 / 0.3},
	} {
		level := readRules(fmt.Sprintf(`{"states": 3, "actions": 2, "starts": [[0, 1]], "max_steps": 100000, "P": %s}`, test.outcomes))
		for seed := range uint64(5) {
			if got := score(testkit.Trained(level, levels.Recipe{}, seed)).Return; math.Abs(got-test.best) > 1e-6 {
				t.Errorf("%s: seed %d scores %v of %v", name, seed, got, test.best)
			}
		}
	}
}
