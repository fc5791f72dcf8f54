package workspace_test

import (
	"strings"
	"testing"

	"github.com/qmaze/qmaze/game/workspace"
)

func TestOnlyABotThatWasBehindOvertakes(t *testing.T) {
	for results, want := range map[string]string{
		"BYB": "first beat you in round 1", "BB": "first beat you in round 1", "YB": "first beat you in round 2",
		"YBB": "overtook you in round 3", "YNBBB": "overtook you in round 4", "YBBY": "first beat you", "YBBYB": "first beat you",
	} {
		var rounds []workspace.Round
		for _, letter := range results {
			rounds = append(rounds, workspace.Round{Winner: workspace.Winner(strings.IndexRune("NYB", letter))})
		}
		if got := (&workspace.Match{Rounds: rounds}).Milestone(); !strings.Contains(got, want) {
			t.Errorf("%s: %q", results, got)
		}
	}
}
