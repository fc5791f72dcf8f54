package race

import (
	"strings"
	"testing"

	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/levels"
)

func TestOnlyABotThatWasBehindOvertakes(t *testing.T) {
	for results, want := range map[string]string{
		"BYB": "first beat you in round 1", "BB": "first beat you in round 1", "YB": "first beat you in round 2",
		"YBB": "overtook you in round 3", "YNBBB": "overtook you in round 4", "YBBYB": "first beat you",
	} {
		var rounds []round
		for _, letter := range results {
			rounds = append(rounds, round{winner: racer(strings.IndexRune("NYB", letter))})
		}
		if got := milestone(rounds, newborn); !strings.Contains(got, want) {
			t.Errorf("%s: %q", results, got)
		}
	}
}

func TestAWinIsNotOutshoneOrSentToAStrongerRivalThanThereIs(t *testing.T) {
	rounds := []round{{winner: you}, {winner: bot}}
	for winsOf(you, rounds) < winsNeeded {
		rounds = append(rounds, round{winner: you})
	}
	if got := milestone(rounds, newborn); got != "" {
		t.Errorf("over a win it says %q", got)
	}
	rival := testkit.Trained(testkit.Builtin("maze"), levels.Recipe{}, 1)
	for head, hasStronger := range map[headStart]bool{practised: true, fullyTrained: false} {
		r := race{match: &match{phase: ended, rounds: rounds, headStart: head, rival: rival}}
		if got := r.status(); !strings.Contains(got, "You have won") || strings.Contains(got, "stronger") != hasStronger {
			t.Errorf("against rival %d it says %q", head, got)
		}
	}
}
