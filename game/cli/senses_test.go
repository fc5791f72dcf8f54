//go:build !js

package cli

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"

	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/internal/testkit"
)

func TestABotWithSensesGoesOnFromTheMiddleOfAGameAsOneRun(t *testing.T) {
	for _, level := range testkit.VariedSensing() {
		t.Run(level.Name, func(t *testing.T) {
			t.Parallel()
			dir := t.TempDir()
			file := filepath.Join(dir, "level.toml")
			whole := filepath.Join(dir, "whole.json")
			parts := filepath.Join(dir, "parts.json")
			if err := os.WriteFile(file, []byte(level.Text()), 0o600); err != nil {
				t.Fatal(err)
			}
			trainJSON(t, file, "--seed", "5", "--moves", "6000", "--save", whole)

			trainJSON(t, file, "--seed", "5", "--moves", "2503", "--save", parts)
			halfway := testkit.Must(training.Load(parts, bytes.NewReader(testkit.Must(os.ReadFile(parts)))))
			if halfway.Bot.Steps == 0 {
				t.Error("it was saved between two games")
			}
			trainJSON(t, "--load", parts, "--moves", "3497", "--save", parts)

			if !bytes.Equal(testkit.Must(os.ReadFile(whole)), testkit.Must(os.ReadFile(parts))) {
				t.Error("the saved bots differ")
			}
		})
	}
}

func TestTheWindowOpensOnTheSensesThatAreGiven(t *testing.T) {
	parser := testkit.Must(newParser(""))
	command := testkit.Must(parser.Parse([]string{"snake", "--senses", "room,smell"}))
	window := command.Selected().Target.Addr().Interface().(*windowCmd)
	options := testkit.Must(window.options())
	if got := options.Run.Level.Senses.String(); got != "room,smell" {
		t.Errorf("it senses %s", got)
	}

	window.Level = ""
	window.Mode = "learn"
	_, err := window.options()
	testkit.WantError(t, err, "--senses")
}
