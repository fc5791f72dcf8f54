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
		s.Stars("maze") != 2 || desk.Level.Name != "Every key" || desk.Run.Games() == 0 || len(s.LevelIDs()) != 1 {
		t.Errorf("something is missing: %v", s.Notices())
	}
}

func TestDamageIsSetAsideAndNeverOverwritten(t *testing.T) {
	shelf := store.Folder(t.TempDir())
	for _, damage := range []string{"first {", "second {"} {
		if err := shelf.Put("stars-maze.json", damage); err != nil {
			t.Fatal(err)
		}
		s := store.New(shelf)
		s.AwardStars("maze", 1)
		if s.Flush(); store.New(shelf).Stars("maze") != 1 || len(s.Notices()) != 1 {
			t.Error("no fresh record, or no notice")
		}
	}
	for key, want := range map[string]string{"stars-maze.json.damaged-1": "first {", "stars-maze.json.damaged-2": "second {"} {
		if got, err := shelf.Get(key); got != want {
			t.Errorf("%s holds %q, %v", key, got, err)
		}
	}
}

func ownLevel(rows string) store.Desk { return store.Desk{Level: testkit.Map(rows), Own: true} }

func TestAFullStoreHoldsOnToEverythingUntilThereIsRoom(t *testing.T) {
	shelf := &testkit.Shelf{Memory: store.Memory{"stars-lake.json": "damaged"}, Refuses: func() bool { return true }}
	s := store.New(shelf)
	s.AwardStars("lake", 3)
	s.Put("1", ownLevel("S.."))
	s.Flush()
	s.Flush()
	if notices := s.Notices(); len(notices) != 1 || !strings.Contains(notices[0], "no space left") || s.Trouble() == nil || len(s.Unsaved()) != 1 {
		t.Errorf("notices: %q", notices)
	}
	for _, reader := range []func() *store.Store{
		func() *store.Store { return s },
		func() *store.Store { shelf.Refuses = nil; s.Flush(); return store.New(shelf) },
	} {
		if s := reader(); s.Stars("lake") != 3 || !slices.Equal(s.LevelIDs(), []string{"1"}) {
			t.Error("something is missing")
		}
	}
}

func TestARemovedLevelKeepsItsBotUntilItIsErased(t *testing.T) {
	shelf, desk := store.Memory{}, ownLevel("SG")
	desk.Run = testkit.Trained(desk.Level, levels.Recipe{}, 1)
	s := store.New(shelf)
	s.Put("1", desk)
	s.Remove("1")
	s.Flush()
	if s = store.New(shelf); len(s.LevelIDs()) > 0 || !slices.Equal(s.RemovedIDs(), []string{"1"}) || testkit.Must(s.Open("1")).Run == nil {
		t.Fatalf("it lists %v, and has removed %v", s.LevelIDs(), s.RemovedIDs())
	}
	err := s.Erase("1")
	if s.Flush(); err != nil || len(shelf) > 0 {
		t.Errorf("%d records are left (%v)", len(shelf), err)
	}
}

func TestABotThatWasStoredWithNoLevelGetsOne(t *testing.T) {
	run := testkit.Trained(testkit.Builtin("lake"), levels.Recipe{Episodes: new(5)}, 1)
	shelf := store.Memory{"bot-visitor-1-abcdef.json": string(testkit.Must(run.Save())), "place.json": `{"level":"visitor-1-abcdef","mode":"watch"}`}
	store.New(shelf).Flush()
	s := store.New(shelf)
	desk := testkit.Must(s.Open(s.Place().Level))
	if !slices.Equal(s.LevelIDs(), []string{"visitor-1-abcdef"}) || desk.Level.Text() != run.Level.Text() || desk.Run.Games() != 5 {
		t.Errorf("the levels are %v", s.LevelIDs())
	}
}

func TestTwoWindowsKeepEachOthersStarsAndSettings(t *testing.T) {
	shelf := store.Folder(t.TempDir())
	a, b := store.New(shelf), store.New(shelf)
	a.AwardStars("maze", 3)
	b.AwardStars("maze", 1)
	a.ChangeSettings(func(s *store.Settings) { s.Muted = true })
	b.ChangeSettings(func(s *store.Settings) { s.Watched = true })
	a.Flush()
	b.Flush()
	if later := store.New(shelf); later.Stars("maze") != 3 || later.Settings() != (store.Settings{Muted: true, Watched: true}) {
		t.Errorf("stars %d, settings %+v", later.Stars("maze"), later.Settings())
	}
}

func TestANewerReleasesBotIsLeftAlone(t *testing.T) {
	const newer = `{"format": "qmaze-bot", "version": 99}`
	shelf, maze := store.Memory{"bot-maze.json": newer}, testkit.Builtin("maze")
	s := store.New(shelf)
	_, err := s.Open("maze")
	s.Put("maze", store.Desk{Level: maze, Run: testkit.Trained(maze, levels.Recipe{}, 1)})
	if s.Flush(); !errors.Is(err, training.ErrNewer) || shelf["bot-maze.json"] != newer || len(s.LevelIDs()) != 1 {
		t.Errorf("it was overwritten, or the new bot was not kept beside it (%v)", err)
	}
}
