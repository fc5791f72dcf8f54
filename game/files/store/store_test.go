//go:build !js

package store_test

import (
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
	desk := testkit.Must(s.Open("1-abcdef"))
	if s.Settings() != (store.Settings{Muted: true, ReducedMotion: true, Watched: true}) || s.Place() != (store.Place{Level: "1-abcdef", Scene: scene.Scene{Mode: "edit"}}) ||
		s.Stars("maze") != 2 || desk.Level.Name != "Every key" || desk.Run.Episodes() == 0 || len(s.LevelIDs()) != 1 {
		t.Errorf("something is missing: %v", s.Notices())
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
		if s.Flush(); store.New(storage).Stars("maze") != 1 || len(s.Notices()) != 1 {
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
	storage, desk := store.Memory{}, ownLevel("SG")
	desk.Run = testkit.Trained(desk.Level, levels.Recipe{}, 1)
	s := store.New(storage)
	s.Put("1", desk)
	s.Remove("1")
	s.Flush()
	if s = store.New(storage); len(s.LevelIDs()) > 0 || !slices.Equal(s.RemovedIDs(), []string{"1"}) || testkit.Must(s.Open("1")).Run == nil {
		t.Fatalf("it lists %v, and has removed %v", s.LevelIDs(), s.RemovedIDs())
	}
	err := s.Erase("1")
	if s.Flush(); err != nil || len(storage) > 0 {
		t.Errorf("%d records are left (%v)", len(storage), err)
	}
}

func TestABotThatWasStoredWithNoLevelGetsOne(t *testing.T) {
	run := testkit.Trained(testkit.Builtin("lake"), levels.Recipe{Episodes: new(5)}, 1)
	storage := store.Memory{"bot-visitor-1-abcdef.json": string(testkit.Must(run.Save())), "place.json": `{"level":"visitor-1-abcdef","mode":"watch"}`}
	store.New(storage).Flush()
	s := store.New(storage)
	desk := testkit.Must(s.Open(s.Place().Level))
	if !slices.Equal(s.LevelIDs(), []string{"visitor-1-abcdef"}) || desk.Level.Text() != run.Level.Text() || desk.Run.Episodes() != 5 {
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
	if s.Flush(); !errors.Is(err, training.ErrNewer) || storage["bot-maze.json"] != newer || len(s.LevelIDs()) != 1 {
		t.Errorf("it was overwritten, or the new bot was not kept beside it (%v)", err)
	}
}
