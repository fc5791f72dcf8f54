package workspace_test

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/qmaze/qmaze/game/files/link"
	"github.com/qmaze/qmaze/game/files/scene"
	"github.com/qmaze/qmaze/game/files/store"
	"github.com/qmaze/qmaze/game/teach/coach"
	"github.com/qmaze/qmaze/game/teach/course"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/workspace"
	"github.com/qmaze/qmaze/internal/property"
	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/learner/exact"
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
	type thing struct {
		name string
		data []byte
	}
	var things []thing
	for _, level := range []levels.Level{testkit.Builtin("maze"), testkit.Map("S.. .HG")} {
		bot := testkit.Trained(level, levels.Recipe{Episodes: new(3)}, 9)
		fragment := testkit.Must(link.Link{Level: level, Plan: bot.Plan(), Seed: 4, Scene: scene.Scene{Mode: "watch"}}.Fragment())
		things = append(things, thing{"bot.json", testkit.Must(bot.Save())}, thing{fragment, nil})
	}
	property.Check(t, func(t *rapid.T) {
		w, idOf, work, removed := open(store.Memory{}), map[int]string{}, map[string]string{}, map[string]bool{}
		for range 14 {
			switch i, ids := rapid.IntRange(0, len(things)-1).Draw(t, "thing"), w.ownIDs(); pick(t, "open", "open", "level", "train", "remove", "reload") {
			case "open":
				if things[i].data == nil {
					ok(t, w.OpenLink(things[i].name))
				} else {
					ok(t, w.OpenFile(things[i].name, things[i].data))
				}
				if id, again := idOf[i]; again && (id != w.ID() || work[id] != w.work()) {
					t.Fatalf("opened again it is %s, and was %s", w.ID(), id)
				}
				idOf[i], removed[w.ID()] = w.ID(), false
			case "level":
				ok(t, w.OpenFile("level.toml", w.LevelFile().Data))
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
			if !w.Open(id, workspace.Watch) || w.work() != work[id] {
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
			w.Resume()
			return w
		}
		var want []string
		for i, w := range []*window{tab(), tab(), tab()} {
			w.Open(pick(t, "maze", "lake"), workspace.Watch)
			w.play(10 + i)
			want = append(want, w.work())
			w.SaveBeforeClosing()
		}
		for range rapid.IntRange(0, 2).Draw(t, "reloads") {
			tab().SaveBeforeClosing()
		}
		w := tab()
		var shown []string
		for _, id := range append(w.ownIDs(), "maze", "lake") {
			w.Open(id, workspace.Watch)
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
	ok(t, w.OpenFile("bot.json.txt", saved))
	asOpened := w.work()
	w.SetIce(0.8)
	w.play(50)
	moves := w.Run().Steps()
	if ok(t, w.OpenFile("bot.json", saved)); !w.Reopened() {
		t.Fatal("it does not say that the bot has gone on")
	}
	if old := w.StartAsOpened(); w.work() != asOpened || old.Steps() != moves {
		t.Errorf("it has\n%s", w.work())
	}
}

func TestEditingAnOpenedBotLeavesItsLinkAsItWas(t *testing.T) {
	w, level := open(store.Memory{}), testkit.Map("S.. ..G")
	fragment := testkit.Must(link.Link{Level: level, Plan: testkit.Must(training.PlanFor(level, levels.Recipe{}))}.Fragment())
	ok(t, w.OpenLink(fragment))
	w.Editor.Edit(func(l *levels.Level) { l.Grid = l.With(1, world.Wall) }, false)
	if ok(t, w.OpenLink(fragment)); !w.Sight().Level.Equal(level.Rules) || len(w.ownIDs()) != 2 {
		t.Errorf("among %v it opens\n%v", w.ownIDs(), w.Sight().Level)
	}
}

func TestALinkAndAReloadBothBringBackTheScene(t *testing.T) {
	own := strings.Replace(course.Builtin()[0].Text, "title = \"", "title = \"My own ", 1)
	for name, show := range map[string]func(*window){
		"pair":   func(w *window) { ok(t, w.OpenPair()) },
		"crowds": func(w *window) { ok(t, w.OpenCliffPair()) },
		"planning": func(w *window) {
			ok(t, w.SetPlanning(scene.Planning{Method: "Value iteration", Gamma: 0.5, SuccessRate: 0.8}))
			w.play(60)
		},
		"a teacher's chapter": func(w *window) { w.OpenLesson(testkit.Must(course.Read("own.toml", strings.NewReader(own))), 2) },
		"planning on a later map": func(w *window) {
			w.Open("blocking-maze", workspace.Watch)
			w.play(1100)
			if ok(t, w.SetPlanning(w.PlanningSetup(exact.ValueIteration))); !w.Shown().World.Grid.Equal(w.Run().Level.Changes[0].Grid) {
				t.Error("it plans on another map than the bot's")
			}
		},
		"a view": func(w *window) { w.SetMode(workspace.Watch); w.SetView("Visits"); w.Present(true) },
	} {
		w, friend := open(store.Memory{}), open(store.Memory{})
		show(w)
		want := w.Scene()
		ok(t, friend.OpenLink(testkit.Must(w.Link(want.Present))))
		for _, other := range []*window{friend, w.reload()} {
			if other.Planning() != nil {
				other.Playback.Advance(0, time.Now().Add(time.Hour), false)
			}
			got := other.Scene()
			if other == friend {
				got.Past = want.Past // which is each player's own
			}
			if !reflect.DeepEqual(got, want) {
				t.Errorf("%s came back as %+v, and was %+v", name, got, want)
			}
		}
	}
}

func TestATrialAndPlanningHaveTheirOwnIce(t *testing.T) {
	w := open(store.Memory{})
	w.Open("cliff", workspace.Watch)
	w.SetIce(0.5)
	before := w.work()
	if ok(t, w.OpenCliffPair()); w.Sight().World.Slippery() {
		t.Error("the book's Cliff has the stored ice")
	}
	ok(t, w.SetPlanning(scene.Planning{Method: "Value iteration", Gamma: 1, SuccessRate: 0.8}))
	if w.Sight().Level.SuccessRate != 0.8 || w.work() != before {
		t.Errorf("planning shows %v, and the bot has\n%s", w.Sight().Level.SuccessRate, w.work())
	}
}

func TestAJSONMapOpensAsALevel(t *testing.T) {
	w := open(store.Memory{})
	if ok(t, w.OpenFile("lake.json", []byte(`{"desc": ["SF", "HG"]}`))); w.Sight().Level.Rows != 2 {
		t.Errorf("it opened\n%v", w.Sight().Level)
	}
}

func TestAFullRunIsTrainedToItsEnd(t *testing.T) {
	w := open(store.Memory{})
	w.OpenRun(testkit.Trained(testkit.Builtin("maze"), levels.Recipe{Episodes: new(2)}, 1), workspace.Watch)
	w.Follow(coach.Advice{FullRunEpisodes: 1000})
	if w.Playback.Advance(0, time.Now().Add(time.Hour), false); !w.Run().Settled() || w.Playback.Going() {
		t.Errorf("it has played %d games", w.Run().Episodes())
	}
}

func TestATabNeverDeletesTheNewerWordsOfAnotherThatIsStillOpen(t *testing.T) {
	records := store.Memory{}
	tab := func() *window {
		w := &window{Workspace: workspace.New(partingOnly{records}, nil)}
		w.Resume()
		return w
	}
	first := tab()
	first.NewLevel()
	first.SaveBeforeClosing()
	second := tab()
	first.Editor.Edit(func(l *levels.Level) { l.Name = "Newer" }, false)
	first.SaveBeforeClosing()
	second.SaveBeforeClosing()
	if !strings.Contains(fmt.Sprint(records), "Newer") {
		t.Error("the new name is nowhere")
	}
}

func TestAGoodFileReplacesItsDamagedCopy(t *testing.T) {
	records, saved := store.Memory{}, testkit.Must(testkit.Trained(testkit.Builtin("lake"), levels.Recipe{Episodes: new(3)}, 9).Save())
	w := open(records)
	ok(t, w.OpenFile("bot.json", saved))
	w.Save()
	records["bot-"+w.ID()+".json"] = "{"
	w = open(records)
	if ok(t, w.OpenFile("bot.json", saved)); w.Run().Episodes() != 3 || w.Reopened() {
		t.Errorf("it has %d games", w.Run().Episodes())
	}
}

func TestAPairOnTheLevelInHandKeepsItsEarlierRuns(t *testing.T) {
	w := open(store.Memory{})
	w.Open("cliff", workspace.Watch)
	w.play(5)
	w.Forget()
	if ok(t, w.OpenCliffPair()); len(w.Earlier()) != 1 {
		t.Errorf("it has %d", len(w.Earlier()))
	}
}

func TestALargeBotStandsStillWhileItIsWrittenAndACommandThenIsNotLost(t *testing.T) {
	records := store.Memory{}
	w := open(records)
	w.OpenLevel(testkit.Largest(), workspace.Watch)
	w.Playback.Jump(1)
	w.wait() // which makes a start on its file
	if w.Playback.Advance(1, time.Now().Add(time.Hour), false) {
		t.Fatal("it moved while it was being written")
	}
	w.play(3)
	for records["bot-"+w.ID()+".json"] == "" {
		w.wait()
	}
	if stored := testkit.Must(store.New(records).Open(w.ID())).Run; stored.Steps() != 3 {
		t.Errorf("the stored bot has made %d moves", stored.Steps())
	}
}
