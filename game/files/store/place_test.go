//go:build !js

package store_test

import (
	"testing"

	"github.com/qmaze/qmaze/game/files/store"
	"github.com/qmaze/qmaze/internal/testkit"
)

func TestEachProgramHasAStoreOfItsOwn(t *testing.T) {
	for _, variable := range []string{"XDG_CONFIG_HOME", "HOME", "AppData"} {
		t.Setenv(variable, t.TempDir())
	}
	for _, program := range []string{"", "game", "v1", "orchard"} {
		storage := testkit.Must(store.UserStorage(program))
		if keys := testkit.Must(storage.Keys()); len(keys) > 0 {
			t.Errorf("%q finds %q", program, keys)
		}
		testkit.Must(0, storage.Put("settings", program))
	}
	if keys := testkit.Must(testkit.Must(store.UserStorage("")).Keys()); len(keys) != 1 {
		t.Errorf("Q-Maze itself has %q", keys)
	}
}
