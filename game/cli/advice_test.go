//go:build !js

package cli

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/qmaze/qmaze/game/teach/coach"
	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/levels"
)

type outcome struct {
	Advice  string
	WinRate float64 `json:"win_rate"`
	Return  float64
	Moves   float64
}

func trainWith(t *testing.T, args string) (o outcome) {
	t.Helper()
	if err := json.Unmarshal(testkit.Must(exec.Command("game", strings.Fields("train --json "+args)...).Output()), &o); err != nil {
		t.Fatal(err)
	}
	return o
}

func (o outcome) beats(before outcome) bool {
	return o.Return > before.Return+0.02 || o.WinRate == 1 && o.Return == before.Return && o.Moves < before.Moves
}

// Each piece of advice is followed twice: by its flags, and by its button.
func TestTheTerminalAndTheWindowGiveOneAdviceAndFollowingItHelps(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("lake16.txt", []byte(testkit.Must(levels.RandomLake(16, 16, 0.2, 3)).MapText()), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, test := range []struct {
		trouble coach.Trouble
		args    string
	}{
		{coach.OutOfMoves, "maze --max-steps 5"},
		{coach.WrongGamma, "lake8-slippery --gamma 0.9"},
		{coach.WrongGamma, "two-ways --max-steps 8 --agent q"},
		{coach.NoReward, "lake16.txt --initial 0 --alpha 0.1 --epsilon 0.1 --episodes 5000"},
		{coach.GammaOne, "lake8 --gamma 1"},
		{coach.WrongAlpha, "lake8-slippery --alpha 0.9"},
		{coach.WrongAlpha, "lake8-slippery --alpha-hold 3"},
		{coach.WorsePath, "back-door --seed 4"},
		{coach.NoReplays, "maze --agent sweeping --planning 0 --episodes 600"},
		{coach.ShortMemory, "lake-slippery --agent dyna-q --memory 1"},
		{coach.Loops, "cliff --episodes 10"},
		{coach.Unfinished, "lake8 --episodes 3"},
	} {
		t.Run(test.args, func(t *testing.T) {
			args, file := "--seed 2 "+test.args, filepath.Join(t.TempDir(), "bot.json")
			before := trainWith(t, args+" --save "+file)
			run := testkit.Must(loadBot(file))
			y := &coach.Yardsticks{World: run.World, Gamma: run.Mind.Settings.Gamma}
			y.Find(nil)
			advice := y.Advise(run, *greedyScore(run.World, run.Mind.Q), true)
			line, flags, _ := strings.Cut(before.Advice, " Try ")
			if advice.Trouble != test.trouble || line != advice.Line {
				t.Fatalf("the terminal says %q, and the window %q (trouble %d)", before.Advice, advice.Line, advice.Trouble)
			}
			if after := trainWith(t, args+" "+strings.TrimSuffix(flags, ".")); !after.beats(before) {
				t.Errorf("the flags took it from %+v to %+v", before, after)
			}
			games := run.Episodes()
			fixed := testkit.Must(advice.Apply(run))
			fixed.TrainUntil(fixed.HasPlayed(fixed.Episodes()+games), nil)
			fixed.TrainUntil(fixed.Trained, nil)
			score := greedyScore(fixed.World, fixed.Mind.Q)
			if after := (outcome{"", score.WinRate, score.Return, score.Moves}); !after.beats(before) {
				t.Errorf("the button took it from %+v to %+v", before, after)
			}
		})
	}
}
