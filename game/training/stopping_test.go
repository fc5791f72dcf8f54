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

func TestTheDefaultHoldIsTwiceTheLengthOfAnEpisode(t *testing.T) {
	for name, test := range map[string]struct {
		outcomes string
		want     float64
	}{
		"two steps":                 {`[[[[0.6, 1, 0, false], [0.4, 1, 0, true]]], [[[1, 1, 3, true]]]]`, 2 * 2},
		"an end by a coin's toss":   {`[[[[0.5, 0, 1, false], [0.5, 1, 0, true]]], []]`, 2 * 20}, // 2⁻²⁰ is under one in a million
		"an end that seldom comes":  {`[[[[0.99999, 0, 1, false], [0.00001, 1, 0, true]]], []]`, 2 * 100_000},
		"an endless unreached loop": {`[[[[0.5, 1, 1, true], [0.5, 1, 0, true]]], [[[1, 1, 0, false]]]]`, 2 * 1},
	} {
		level := readRules(fmt.Sprintf(`{"states": 2, "actions": 1, "starts": [[0, 1]], "max_steps": 100000, "P": %s}`, test.outcomes))
		if got := testkit.Must(training.PlanFor(level, levels.Recipe{})).Settings.AlphaHold; got != test.want {
			t.Errorf("%s: the hold is %v, want %v", name, got, test.want)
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
