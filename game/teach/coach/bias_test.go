package coach_test

import (
	"strings"
	"testing"

	"github.com/qmaze/qmaze/game/teach/coach"
	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/levels"
)

func biasAfter(level string, episodes int) string {
	run := testkit.Trained(testkit.Builtin(level), levels.Recipe{Agent: "q", Episodes: &episodes}, 3)
	return testkit.Must(coach.FindTrueValues(run.World, run.Mind.Settings.Gamma, nil)).BiasText(run)
}

func TestMaximizationBiasIsNamedWhileItMisleads(t *testing.T) {
	got := biasAfter("maximization-bias", 40)
	if !strings.HasPrefix(got, "Maximization bias: it prefers Left") || !strings.HasSuffix(got, "The truth is −0.10.") {
		t.Errorf("it says %q", got)
	}
}

func TestOptimismAndSlowLearningAreNotCalledBias(t *testing.T) {
	for _, level := range strings.Fields("maze lake lake8 lake-slippery cliff windy taxi bandit blackjack coins") {
		if got := biasAfter(level, 300); got != "" {
			t.Errorf("on %s it says %q", level, got)
		}
	}
}
