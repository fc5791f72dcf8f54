package rulesfile_test

import (
	"encoding/json"
	"errors"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/rulesfile"
)

func TestAFallLeadsToEachStart(t *testing.T) {
	var got struct {
		States, Actions int
		Starts          [][]float64
		P               [][][][]any
	}
	err := json.Unmarshal(testkit.Must(write(testkit.Level("SCSG", "rewards.cliff = -7"))), &got)
	if err != nil || got.States != 4 || got.Actions != 4 || !cmp.Equal(got.Starts, [][]float64{{0, 0.5}, {2, 0.5}}) {
		t.Fatalf("%v, %v", got, err)
	}
	want := [][][]any{{{0.5, 0.0, -7.0, false}, {0.5, 2.0, -7.0, false}}, {{1.0, 2.0, 0.0, false}}, {{1.0, 3.0, 1.0, true}}, {{1.0, 2.0, 0.0, false}}}
	if diff := cmp.Diff(want, got.P[2]); diff != "" {
		t.Error(diff)
	}
}

func TestRulesThatNoOneTableHoldsAreRefused(t *testing.T) {
	_, err := write(testkit.Builtin("blocking-maze"))
	if !errors.Is(err, rulesfile.ErrMapChanges) {
		t.Errorf("got %v", err)
	}
	_, err = write(testkit.Level(strings.Repeat(strings.Repeat("SC", 32)+" ", 64)+strings.Repeat("G", 64), ""))
	testkit.WantError(t, err, "limit of 3,145,728 outcomes")
}

func write(level levels.Level) ([]byte, error) { return rulesfile.Write(level.Name, level.Rules) }
