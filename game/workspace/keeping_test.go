package workspace_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/qmaze/qmaze/game/files/store"
	"github.com/qmaze/qmaze/game/workspace"
	"github.com/qmaze/qmaze/internal/property"
	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

func ok(t interface{ Fatal(...any) }, err error) {
	if err != nil {
		t.Fatal(err)
	}
}

func (w *window) ownIDs() (ids []string) {
	_, own, _ := w.Library.Levels()
	for _, entry := range own {
		ids = append(ids, entry.ID)
	}
	return ids
}

// The model is a set of things that have been opened, each with the work that was
// last done on it. Each must be one entry, on the list or among the removed.
func TestWhateverIsOpenedIsKeptOnceAndEveryRemoveCanBeUndone(t *testing.T) {
	var things [][]byte
	for _, level := range []levels.Level{testkit.Builtin("maze"), testkit.Map("S.. .HG")} {
		bot := testkit.Trained(level, levels.Recipe{Episodes: new(3)}, 9)
		things = append(things, testkit.Must(bot.Save()), newBot(level))
	}
	property.Check(t, func(t *rapid.T) {
		w, idOf, work, removed := open(store.Memory{}), map[int]string{}, map[string]string{}, map[string]bool{}
		for range 14 {
			switch i, ids := rapid.IntRange(0, len(things)-1).Draw(t, "thing"), w.ownIDs(); pick(t, "open", "open", "train", "remove", "reload") {
			case "open":
				w.openBot(t, things[i])
				if id, again := idOf[i]; again && (id != w.ID() || work[id] != w.work()) {
					t.Fatalf("opened again it is %s, and was %s", w.ID(), id)
				}
				idOf[i], removed[w.ID()] = w.ID(), false
			case "train":
				w.play(20)
			case "remove":
				if len(ids) > 0 {
					id := pick(t, ids...)
					w.Library.Remove(id)
					removed[id] = true
				}
			case "reload":
				w = w.reload()
			}
			work[w.ID()] = w.work()
		}
		for id, gone := range removed {
			if slices.Contains(w.ownIDs(), id) == gone {
				t.Fatalf("%s, removed %v, and the list is %v", id, gone, w.ownIDs())
			}
			w.Library.Restore(id)
		}
		if len(w.ownIDs()) != len(idOf) {
			t.Fatalf("%d things make the entries %v", len(idOf), w.ownIDs())
		}
		for _, id := range idOf {
			if !w.Open(id) || w.work() != work[id] {
				t.Fatalf("%s has lost its work", id)
			}
		}
	})
}

// partingOnly is a full store, with room only for a closing page's last words.
type partingOnly struct{ store.Memory }

func (p partingOnly) Put(key, text string) error {
	if !strings.HasPrefix(key, "parting-") {
		return errors.New("full")
	}
	return p.Memory.Put(key, text)
}

func TestAFullStoreShowsEveryTabsWorkAfterAReload(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		records := store.Memory{}
		tab := func() *window {
			w := &window{Workspace: workspace.New(partingOnly{records}, nil)}
			w.resume()
			return w
		}
		var want []string
		for i, w := range []*window{tab(), tab(), tab()} {
			w.Open(pick(t, "maze", "lake"))
			w.play(10 + i)
			want = append(want, w.work())
			w.Saver.SaveBeforeClosing()
		}
		for range rapid.IntRange(0, 2).Draw(t, "reloads") {
			tab().Saver.SaveBeforeClosing()
		}
		w := tab()
		var shown []string
		for _, id := range append(w.ownIDs(), "maze", "lake") {
			w.Open(id)
			shown = append(shown, w.work())
		}
		for _, work := range want {
			if !slices.Contains(shown, work) {
				t.Fatalf("among %v, this is hidden:\n%s", w.ownIDs(), work)
			}
		}
	})
}

func TestStartAsOpenedGoesBackToTheFileAndLosesNothing(t *testing.T) {
	w, saved := open(store.Memory{}), testkit.Must(testkit.Trained(testkit.Builtin("lake"), levels.Recipe{Episodes: new(3)}, 9).Save())
	w.openBot(t, saved)
	asOpened := w.work()
	w.Editor.SetIce(0.8)
	w.play(50)
	moves := w.Run().Steps()
	if w.openBot(t, saved); !w.Bot.Reopened() {
		t.Fatal("it does not say that the bot has gone on")
	}
	if old := w.Bot.StartAsOpened(); w.work() != asOpened || old.Steps() != moves {
		t.Errorf("it has\n%s", w.work())
	}
}

func TestEditingAnOpenedBotLeavesItsLinkAsItWas(t *testing.T) {
	w, level := open(store.Memory{}), testkit.Map("S.. ..G")
	w.openBot(t, newBot(level))
	w.Editor.Edit(func(l *levels.Level) { l.Grid = l.With(1, world.Wall) }, false)
	if w.openBot(t, newBot(level)); !w.Sight().Level.Equal(level.Rules) || len(w.ownIDs()) != 2 {
		t.Errorf("among %v it opens\n%v", w.ownIDs(), w.Sight().Level)
	}
}

func TestATabNeverDeletesTheNewerWordsOfAnotherThatIsStillOpen(t *testing.T) {
	records := store.Memory{}
	tab := func() *window {
		w := &window{Workspace: workspace.New(partingOnly{records}, nil)}
		w.resume()
		return w
	}
	first := tab()
	first.NewLevel()
	first.Saver.SaveBeforeClosing()
	second := tab()
	first.Editor.Edit(func(l *levels.Level) { l.Name = "Newer" }, false)
	first.Saver.SaveBeforeClosing()
	second.Saver.SaveBeforeClosing()
	if !strings.Contains(fmt.Sprint(records), "Newer") {
		t.Error("the new name is nowhere")
	}
}

func TestAGoodFileReplacesItsDamagedCopy(t *testing.T) {
	records, saved := store.Memory{}, testkit.Must(testkit.Trained(testkit.Builtin("lake"), levels.Recipe{Episodes: new(3)}, 9).Save())
	w := open(records)
	w.openBot(t, saved)
	w.Saver.Save()
	records["bot-"+w.ID()+".json"] = "{"
	w = open(records)
	if w.openBot(t, saved); w.Run().Episodes() != 3 || w.Bot.Reopened() {
		t.Errorf("it has %d games", w.Run().Episodes())
	}
}

func TestACommandWhileALargeBotIsBeingWrittenIsNotLost(t *testing.T) {
	records := store.Memory{}
	w := open(records)
	w.OpenLevel(testkit.Largest())
	w.play(1)
	w.wait() // which makes a start on its file
	if !w.Saver.Writing() {
		t.Fatal("it was written in one frame")
	}
	w.play(3)
	for records["bot-"+w.ID()+".json"] == "" {
		w.wait()
	}
	if stored := testkit.Must(store.New(records).Open(w.ID())).Run; stored.Steps() != 4 {
		t.Errorf("the stored bot has made %d moves", stored.Steps())
	}
}
