package game_test

import (
	"bytes"
	"testing"

	"github.com/qmaze/qmaze/game/files/store"
	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/levels/rulesfile"
)

func TestShareSavesTheRulesUnlessTheMapChanges(t *testing.T) {
	d := tab(t, store.Memory{})
	level := testkit.Builtin("locked-door")
	drop(d, "door.toml", []byte(level.Text()))
	if !bytes.Equal(saved(d, "Save the rules"), testkit.Must(rulesfile.Write(level.Name, level.Rules))) {
		t.Error("the file is not the level's rules")
	}
	dismissToast(d)
	drop(d, "changing.toml", []byte(testkit.Builtin("blocking-maze").Text()))
	if len(saved(d, "Save the rules")) > 0 {
		t.Error("a map that changes was saved")
	}
	wantText(t, d, "map changes during a run")
}
