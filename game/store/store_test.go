//go:build !js

package store_test

import (
	"errors"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/qmaze/qmaze/game/store"
	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/levels"
)

func TestVersion1StoreOpensWhole(t *testing.T) {
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS("testdata/v1")); err != nil {
		t.Fatal(err)
	}
	s := store.New(store.Folder(dir))
	level, _ := s.Level("1-abcdef")
	if want := (store.Settings{Muted: true, ReducedMotion: true, Watched: true, Editing: "1-abcdef"}); s.Settings() != want ||
		s.Stars("maze") != 2 || level.Name != "Every key" || s.Bot("1-abcdef").Games() == 0 || len(s.LevelIDs()) != 1 {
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
		if s.AwardStars("maze", 1); s.Stars("maze") != 1 || len(s.Notices()) != 1 {
			t.Error("no fresh record, or no notice")
		}
	}
	for key, want := range map[string]string{"stars-maze.json.damaged-1": "first {", "stars-maze.json.damaged-2": "second {"} {
		if got, err := shelf.Get(key); got != want {
			t.Errorf("%s holds %q, %v", key, got, err)
		}
	}
}

// fullShelf can be read, and not changed.
type fullShelf struct{ store.Memory }

func (fullShelf) Put(_, _ string) error    { return errors.New("no space left") }
func (fullShelf) Rename(_, _ string) error { return errors.New("no space left") }

func TestAFullStoreWarnsOnceAndGoesOn(t *testing.T) {
	s := store.New(fullShelf{store.Memory{"stars-lake.json": "damaged"}})
	s.AwardStars("maze", 2)
	s.AwardStars("lake", 3)
	id := s.PutLevel("", testkit.Map("S.."))
	if notices := s.Notices(); len(notices) != 1 || !strings.Contains(notices[0], "no space left") {
		t.Errorf("notices: %q", notices)
	}
	if s.Stars("maze") != 2 || s.Stars("lake") != 3 || !slices.Equal(s.LevelIDs(), []string{id}) {
		t.Error("what could not be stored was not held either")
	}
}

func TestTwoWindowsKeepEachOthersWork(t *testing.T) {
	shelf := store.Folder(t.TempDir())
	a, b := store.New(shelf), store.New(shelf)
	a.AwardStars("maze", 3)
	b.AwardStars("maze", 1)
	a.ChangeSettings(func(s *store.Settings) { s.Muted = true })
	b.ChangeSettings(func(s *store.Settings) { s.Watched = true })

	id := a.PutLevel("", testkit.Map("S.G"))
	b.Level(id)
	a.PutLevel(id, testkit.Map("SHG"))
	b.Peek(id)
	b.PutLevel(id, testkit.Map("S#G"))

	later := store.New(shelf)
	var maps []string
	for _, id := range later.LevelIDs() {
		level, _ := later.Level(id)
		maps = append(maps, level.String())
	}
	if slices.Sort(maps); later.Stars("maze") != 3 || !later.Settings().Muted || !later.Settings().Watched || !slices.Equal(maps, []string{"S#G\n", "SHG\n"}) {
		t.Errorf("stars %d, settings %+v, maps %q", later.Stars("maze"), later.Settings(), maps)
	}
}

func TestANewerReleasesBotIsLeftAlone(t *testing.T) {
	const newer = `{"format": "qmaze-bot", "version": 99}`
	shelf := store.Memory{"bot-maze.json": newer}
	s := store.New(shelf)
	s.Bot("maze")
	if s.PutBot("maze", testkit.Trained(testkit.Map("SG"), levels.Recipe{}, 1)); shelf["bot-maze.json"] != newer || len(s.Notices()) != 1 {
		t.Error("it was overwritten, or nobody was told")
	}
}
