//go:build !js

package cli

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/qmaze/qmaze/game/files/store"
	"github.com/qmaze/qmaze/game/modes/check"
	"github.com/qmaze/qmaze/game/workspace"
	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/levels/world"
)

const tableSamples = "../files/tables/testdata/"

// levelsOfSamples are for the sample tables that were not made for the lake.
var levelsOfSamples = map[string]string{
	"bandit-as-one-row.npy":         "bandit",
	"bet-two-actions.json":          tableSamples + "rules/bet.json",
	"bet-by-name.json":              tableSamples + "rules/named.json",
	"bet-by-name.csv":               tableSamples + "rules/named.json",
	"numeric-actions.csv":           tableSamples + "rules/numeric-actions.json",
	"cliff-in-gymnasiums-order.npy": "cliff",
}

// unreadableSamples are the sample files that must be refused.
var unreadableSamples = map[string]bool{"git-lfs-pointer.pkl": true, "printed-with-rows-left-out.txt": true}

func TestCheckLoadAndTheWindowReadEverySampleAlike(t *testing.T) {
	for _, folder := range []string{"same", "exact", "other", "named"} {
		for _, path := range testkit.Must(filepath.Glob(tableSamples + folder + "/*")) {
			name := filepath.Base(path)
			level, ok := levelsOfSamples[name]
			if !ok {
				level = "lake"
			}
			checked := valuesByCheck(t, level, path)
			if unreadable := checked == nil; unreadable != unreadableSamples[name] {
				t.Errorf("%s: check gives %v", name, checked)
			}
			if loaded := valuesByLoad(t, level, path); !cmp.Equal(loaded, checked) {
				t.Errorf("%s: --load gives %v, and check %v", name, loaded, checked)
			}
			if dropped := valuesByWindow(level, path); !cmp.Equal(dropped, checked) {
				t.Errorf("%s: the window gives %v, and check %v", name, dropped, checked)
			}
		}
	}
}

// choiceValues returns a table's values for each legal action of the states that a game can reach.
func choiceValues(level string, rows [][]float64) []float64 {
	w := world.New(testkit.Builtin(level).Rules)
	var values []float64
	for _, state := range w.Reachable() {
		for action, value := range rows[state] {
			if w.Legal(state, action) {
				values = append(values, value)
			}
		}
	}
	return values
}

// valuesByCheck returns the choiceValues that game check reads from a file, or nil if it refuses it.
func valuesByCheck(t *testing.T, level, path string) []float64 {
	output, err := exec.Command("game", "check", level, path, "--json").Output()
	if err != nil {
		return nil
	}
	var result struct{ Tables []struct{ Q [][]float64 } }
	if err := json.Unmarshal(output, &result); err != nil {
		t.Fatal(err)
	}
	return choiceValues(level, result.Tables[0].Q)
}

// valuesByLoad returns the choiceValues that --load reads from a file, or nil if it refuses it.
func valuesByLoad(t *testing.T, level, path string) []float64 {
	output, err := exec.Command("game", "train", level, "--load", path, "--json").Output()
	if err != nil {
		return nil
	}
	var result struct{ Q [][]float64 }
	if err := json.Unmarshal(output, &result); err != nil {
		t.Fatal(err)
	}
	return choiceValues(level, result.Q)
}

// valuesByWindow returns the choiceValues that the window reads from a file that is dropped on
// it, or nil if it refuses the file.
func valuesByWindow(level, path string) []float64 {
	ws := workspace.New(store.Memory{}, nil)
	ws.OpenLevel(testkit.Builtin(level))
	homework, err := check.Read(ws, filepath.Base(path), testkit.Must(os.ReadFile(path)))
	if err != nil || homework == nil {
		return nil
	}
	return choiceValues(level, homework.Table.Rows)
}
