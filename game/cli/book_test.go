//go:build sweeps

package cli

import (
	"encoding/json"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/qmaze/qmaze/internal/testkit"
)

// near is a number that a command's JSON must give, by the keys that lead to it.
type near struct {
	path         string
	value, slack float64
}

// book holds, by picture, figures that were computed apart from this program. Those of 6.3,
// 8.2 and Example 6.5 are its own, and agree by eye with the book's plots. The slack of
// a mean over seeds is about four of its standard errors.
var book = map[string][]near{
	"2.2": {{"bots.0.return.mean", 1.04, 0.06}, {"bots.1.return.mean", 1.31, 0.06}, {"bots.2.return.mean", 1.38, 0.06}},
	"2.3": {{"bots.0.optimal.mean", 0.85, 0.03}, {"bots.0.return.mean", 1.51, 0.06}},
	"2.4": {{"bots.0.return.mean", 1.51, 0.06}, {"bots.1.return.mean", 1.38, 0.06}},
	"3.2": {{"v.0", 3.3, 0.05}, {"v.1", 8.8, 0.05}, {"v.24", -2, 0.05}},
	"3.5": {{"v.0", 22, 0.05}, {"v.1", 24.4, 0.05}, {"v.24", 11.7, 0.05}},
	"4.1": {{"v.1", -2.44, 0.005}, {"v.5", -2.88, 0.0051}, {"v.3", -3, 0.005}},
	"4.3": {{"v.25", 0.16, 1e-9}, {"v.50", 0.4, 1e-9}, {"v.75", 0.64, 1e-9}},
	"5.2": {{"perfect_return", -0.043113, 1e-6}, {"return", -0.043113, 0.001}},

	"example-6.2": {
		{"bots.0.error.mean", 0.035, 0.007}, {"bots.1.error.mean", 0.055, 0.01}, {"bots.2.error.mean", 0.071, 0.01},
		{"bots.4.error.mean", 0.077, 0.01}, {"bots.6.error.mean", 0.060, 0.012},
	},
	"example-6.5": {{"bots.0.total_wins.mean", 165, 15}, {"bots.0.total_reward.mean", -8000, 0}},
	"example-6.6": {{"bots.0.return.mean", -26.9, 2.5}, {"bots.1.return.mean", -49.7, 2.5}},

	"6.3": {{"bots.4.return.mean", -72, 4}, {"bots.14.return.mean", -81, 4}, {"bots.29.return.mean", -44, 4}},
	"6.5": {{"bots.0.suboptimal.mean", 0.12, 0.015}, {"bots.1.suboptimal.mean", 0.07, 0.015}},
	"8.2": {{"bots.0.win_rate.mean", 1, 0}, {"bots.0.moves.mean", 79, 10}, {"bots.1.moves.mean", 21, 1}, {"bots.2.moves.mean", 17.5, 1.3}},
	"8.4": {{"bots.0.total_reward.mean", 133, 10}, {"bots.1.total_reward.mean", 78, 30}},
	"8.5": {{"bots.0.total_reward.mean", 365, 6}, {"bots.1.total_reward.mean", 287, 24}},
}

func TestTheBooksFigures(t *testing.T) {
	commands := commandsIn(bookPage)
	if len(commands) != len(book) {
		t.Fatalf("the page has %d commands, and there are figures for %d", len(commands), len(book))
	}
	for _, args := range commands {
		picture := args[len(args)-1]
		figure := strings.TrimSuffix(picture, ".png")
		command := exec.Command("game", append(args, "--json")...)
		command.Dir = t.TempDir()
		var out any
		if err := json.Unmarshal(testkit.Must(command.Output()), &out); err != nil {
			t.Fatal(err)
		}
		pictureSize := testkit.Must(os.Stat(filepath.Join(command.Dir, picture))).Size()
		if pictureSize < 10_000 || len(book[figure]) == 0 {
			t.Errorf("%s has no picture, or no figures", figure)
		}
		for _, want := range book[figure] {
			got := numberAt(out, want.path)
			if math.Abs(got-want.value) > want.slack {
				t.Errorf("%s: %s is %v, want %v ± %v", figure, want.path, got, want.value, want.slack)
			}
		}
	}
}

func numberAt(value any, path string) float64 {
	for key := range strings.SplitSeq(path, ".") {
		if list, ok := value.([]any); ok {
			value = list[testkit.Must(strconv.Atoi(key))]
		} else {
			value = value.(map[string]any)[key]
		}
	}
	return value.(float64)
}
