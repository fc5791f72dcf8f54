//go:build !js

package store_test

import (
	"encoding/json"
	"errors"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/qmaze/qmaze/game/files/scene"
	"github.com/qmaze/qmaze/game/files/store"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/levels"
)

func TestVersion1StoreOpensWhole(t *testing.T) {
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS("testdata/v1")); err != nil {
		t.Fatal(err)
	}
	s := store.New(store.Folder(dir))
	entry := testkit.Must(s.Open("1-abcdef"))
	if got := s.Settings(); got != (store.Settings{Muted: true, ReducedMotion: true, Watched: true}) {
		t.Errorf("the settings are %+v", got)
	}
	if got := s.Place(); got != (store.Place{Level: "1-abcdef", Scene: scene.Scene{Mode: "edit"}}) {
		t.Errorf("the place is %+v", got)
	}
	if got := s.Stars("maze"); got != 2 {
		t.Errorf("the maze has %d stars", got)
	}
	if entry.Level.Name != "Every key" || entry.Run.Episodes() == 0 || len(s.LevelIDs()) != 1 {
		t.Errorf("the level or its bot is missing: %v", s.Notices())
	}
}

func TestDamageIsSetAsideAndNeverOverwritten(t *testing.T) {
	storage := store.Folder(t.TempDir())
	for _, damage := range []string{"first {", "second {"} {
		if err := storage.Put("stars-maze.json", damage); err != nil {
			t.Fatal(err)
		}
		s := store.New(storage)
		s.AwardStars("maze", 1)
		s.Flush()
		if store.New(storage).Stars("maze") != 1 || len(s.Notices()) != 1 {
			t.Error("no fresh record, or no notice")
		}
	}
	for key, want := range map[string]string{"stars-maze.json.damaged-1": "first {", "stars-maze.json.damaged-2": "second {"} {
		if got, err := storage.Get(key); got != want {
			t.Errorf("%s holds %q, %v", key, got, err)
		}
	}
}

func ownLevel(rows string) store.Entry { return store.Entry{Level: testkit.Map(rows), Own: true} }

func TestAFullStoreHoldsOnToEverythingUntilThereIsRoom(t *testing.T) {
	storage := &testkit.Storage{Memory: store.Memory{"stars-lake.json": "damaged"}, Refuses: func() bool { return true }}
	s := store.New(storage)
	s.AwardStars("lake", 3)
	s.Put("1", ownLevel("S.."))
	s.Flush()
	s.Flush()
	if notices := s.Notices(); len(notices) != 1 || !strings.Contains(notices[0], "no space left") || s.Err() == nil || len(s.Unsaved()) != 1 {
		t.Errorf("notices: %q", notices)
	}
	for _, reader := range []func() *store.Store{
		func() *store.Store { return s },
		func() *store.Store { storage.Refuses = nil; s.Flush(); return store.New(storage) },
	} {
		if s := reader(); s.Stars("lake") != 3 || !slices.Equal(s.LevelIDs(), []string{"1"}) {
			t.Error("something is missing")
		}
	}
}

func TestARemovedLevelKeepsItsBotUntilItIsErased(t *testing.T) {
	storage, entry := store.Memory{}, ownLevel("SG")
	entry.Run = testkit.Trained(entry.Level, levels.Recipe{}, 1)
	s := store.New(storage)
	s.Put("1", entry)
	s.Remove("1")
	s.Flush()
	s = store.New(storage)
	if len(s.LevelIDs()) > 0 || !slices.Equal(s.RemovedIDs(), []string{"1"}) || testkit.Must(s.Open("1")).Run == nil {
		t.Fatalf("it lists %v, and has removed %v", s.LevelIDs(), s.RemovedIDs())
	}
	err := s.Erase("1")
	s.Flush()
	if err != nil || len(storage) > 0 {
		t.Errorf("%d records are left (%v)", len(storage), err)
	}
}

func TestABotThatWasStoredWithNoLevelGetsOne(t *testing.T) {
	run := testkit.Trained(testkit.Builtin("lake"), levels.Recipe{Episodes: new(5)}, 1)
	storage := store.Memory{"bot-visitor-1-abcdef.json": string(testkit.Must(run.Save())), "place.json": `{"level":"visitor-1-abcdef","mode":"watch"}`}
	store.New(storage).Flush()
	s := store.New(storage)
	entry := testkit.Must(s.Open(s.Place().Level))
	if !slices.Equal(s.LevelIDs(), []string{"visitor-1-abcdef"}) || entry.Level.Text() != run.Level.Text() || entry.Run.Episodes() != 5 {
		t.Errorf("the levels are %v", s.LevelIDs())
	}
}

func TestTwoWindowsKeepEachOthersStarsAndSettings(t *testing.T) {
	storage := store.Folder(t.TempDir())
	a, b := store.New(storage), store.New(storage)
	a.AwardStars("maze", 3)
	b.AwardStars("maze", 1)
	a.ChangeSettings(func(s *store.Settings) { s.Muted = true })
	b.ChangeSettings(func(s *store.Settings) { s.Watched = true })
	a.Flush()
	b.Flush()
	if later := store.New(storage); later.Stars("maze") != 3 || later.Settings() != (store.Settings{Muted: true, Watched: true}) {
		t.Errorf("stars %d, settings %+v", later.Stars("maze"), later.Settings())
	}
}

func TestANewerReleasesBotIsLeftAlone(t *testing.T) {
	const newer = `{"format": "qmaze-bot", "version": 99}`
	storage, maze := store.Memory{"bot-maze.json": newer}, testkit.Builtin("maze")
	s := store.New(storage)
	_, err := s.Open("maze")
	s.Put("maze", store.Entry{Level: maze, Run: testkit.Trained(maze, levels.Recipe{}, 1)})
	s.Flush()
	if !errors.Is(err, training.ErrNewer) || storage["bot-maze.json"] != newer || len(s.LevelIDs()) != 1 {
		t.Errorf("it was overwritten, or the new bot was not kept beside it (%v)", err)
	}
}

// The record's key and its JSON keys are a stored format.
func TestARecoveryRecordIsCarriedOutAndDeleted(t *testing.T) {
	level := testkit.Must(json.Marshal(testkit.Map("S.G").Text()))
	storage := store.Memory{
		"stars-maze.json": `{"stars":1}`,
		"level-1.toml":    "old",
		"parting-1-abcdef.json": `{"desks":{"1":{"level":` + string(level) + `,"own":true,"bot":""}},` +
			`"stars":{"maze":2},"known":{"level-1.toml":["3-8090d54f7f16580b"]}}`,
	}
	s := store.New(storage)
	if !slices.Equal(s.LevelIDs(), []string{"1"}) || storage["level-1.toml"] == "old" || s.Stars("maze") != 2 {
		t.Errorf("the storage holds %v", storage)
	}
	if _, kept := storage["parting-1-abcdef.json"]; kept {
		t.Error("the recovery record is still there")
	}
}
