package race

import (
	"strings"
	"testing"
)

func TestOnlyABotThatWasBehindOvertakes(t *testing.T) {
	for results, want := range map[string]string{
		"BYB": "first beat you in round 1", "BB": "first beat you in round 1", "YB": "first beat you in round 2",
		"YBB": "overtook you in round 3", "YNBBB": "overtook you in round 4", "YBBY": "first beat you", "YBBYB": "first beat you",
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
