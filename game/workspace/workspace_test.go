package workspace_test

import (
	"bytes"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/qmaze/qmaze/game/training"

	"pgregory.net/rapid"

	"github.com/qmaze/qmaze/game/files/scene"
	"github.com/qmaze/qmaze/game/files/store"
	"github.com/qmaze/qmaze/game/workspace"
	"github.com/qmaze/qmaze/internal/property"
	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/grid"
	"github.com/qmaze/qmaze/levels/world"
)

// window is a workspace and its own way to a shared storage.
type window struct {
	*workspace.Workspace
	storage *testkit.Storage
}

func open(records store.Memory) *window {
	storage := &testkit.Storage{Memory: records}
	w := &window{workspace.New(storage, nil), storage}
	w.resume()
	return w
}

// resume goes on where the player was, as the window does when it starts.
func (w *window) resume() {
	w.Resume()
	w.notePlace()
}

// notePlace records which level is on show, as the window does in every frame.
func (w *window) notePlace() {
	w.Scenes.SetPlace(scene.Scene{Mode: scene.Watch}, true)
}

// wait lets enough time pass for any store, or any second try, to be due.
func (w *window) wait() {
	w.notePlace()
	w.Advance(0, time.Time{})
	w.Advance(60, time.Time{})
}

// reload closes a window as a browser does, with no time to hear back.
func (w *window) reload() *window {
	w.notePlace()
	w.storage.Closing, w.storage.Refuses = true, nil
	w.Saver.SaveBeforeClosing()
	return open(w.storage.Memory)
}

// work is the level and the bot on screen. The name is left out, as a copy gets
// another.
func (w *window) work() string {
	level := testkit.Must(levels.ParseDraft(w.Level().Text(), ""))
	level.Name = ""
	if w.Unplayable() != nil && w.Run().Fresh() {
		return level.Text()
	}
	run := w.Run()
	return fmt.Sprint(level.Text(), run.Plan(), run.Seed, run.Mind.Epsilon, run.Mind.Q.Rows(), run.Mind.Visits, run.History.Totals, run.HumanEpisodes, run.Bot.Position)
}

// screen is all that a reload must bring back.
func (w *window) screen() string {
	return fmt.Sprint(w.Sight().Seen, w.Settings().Muted, w.work())
}

// play lets the bot take so many steps.
func (w *window) play(steps int) { w.Bot.Train(steps, func() bool { return false }) }

// move makes a person's move.
func (w *window) move(action int) {
	w.Bot.Teach(func(run *training.Run) { run.PlayHuman(action) })
	w.Fog.See(w.Run().World, w.Run().Last())
}

// openBot opens a saved bot's file.
func (w *window) openBot(t interface{ Fatal(...any) }, file []byte) {
	ok(t, w.OpenBot(testkit.Must(training.Load("bot.json", bytes.NewReader(file)))))
}

// newBot returns the file of a bot that has yet to move, such as a link brings.
func newBot(level levels.Level) []byte {
	return testkit.Must(testkit.Must(training.Begin(level, levels.Recipe{}, 4)).Save())
}

// everything returns the work that a new window would find under each ID.
func everything(records store.Memory) map[string]string {
	all := map[string]string{}
	for key := range records {
		id := regexp.MustCompile(`^(?:bot|level)-(.*)\.(?:json|toml)$`).FindStringSubmatch(key)
		if id == nil || all[id[1]] != "" {
			continue
		}
		w := &window{Workspace: workspace.New(maps.Clone(records), nil)}
		if w.Open(id[1]) {
			all[id[1]] = w.work()
		}
	}
	return all
}

var campaign = []string{"maze", "two-ways", "dark-room"}

func pick[T any](t *rapid.T, from ...T) T { return rapid.SampledFrom(from).Draw(t, "choice") }

// commands are all that change the level in hand or its bot, without leaving it.
func commands(t *rapid.T, w *window) []func() {
	level := w.Sight().Level
	edits := []func(){
		func() {
			cell, tile := rapid.IntRange(0, len(level.Tiles)-1).Draw(t, "cell"), pick(t, world.Wall, world.Hole, world.Floor, world.Goal)
			w.Editor.Edit(func(l *levels.Level) { l.Grid = l.With(cell, tile) }, pick(t, false, true))
		},
		func() {
			rows := rapid.IntRange(4, 7).Draw(t, "rows")
			w.Editor.Edit(func(l *levels.Level) { l.Rules, _ = grid.Resize(l.Rules, rows, l.Cols) }, false)
		},
		func() {
			cell, kind := rapid.IntRange(0, 15).Draw(t, "cell"), pick(t, world.KindCoin, world.KindKey, world.KindDoor)
			w.Editor.Edit(func(l *levels.Level) { l.Rules, _ = grid.Paint(l.Rules, l.MapCount()-1, cell%len(l.Tiles), kind, nil) }, false)
		},
		func() {
			moves := pick(t, 30, 120)
			w.Editor.Edit(func(l *levels.Level) { l.Rules, _ = grid.AddChange(l.Rules, moves) }, false)
		},
		func() { w.Editor.Edit(func(l *levels.Level) { l.Fog = !l.Fog }, false) },
		w.Editor.Undo, w.Editor.Redo, w.Fog.Reveal, w.Fog.Cover,
	}
	if w.Unplayable() != nil {
		return edits
	}
	return append(edits,
		func() { w.move(rapid.IntRange(0, 3).Draw(t, "move")) },
		func() { w.play(rapid.IntRange(1, 200).Draw(t, "moves")) },
		func() { w.play(50) },
		func() { w.Bot.Tune(pick(t, "alpha", "gamma", "epsilon", "epsilon_min"), pick(t, 0.2, 0.7)) },
		func() { w.Editor.SetIce(pick(t, 1, 0.8, 1.0/3)) },
		func() { w.Bot.Forget() },
		func() { w.Bot.RestoreRecipe() },
		func() { w.Bot.Restart(w.Run().Plan(), pick[uint64](t, 1, 2)) },
		func() { w.Bot.Restart(w.Bot.PlanWith(pick(t, learner.Kinds()...).Name), 1) },
		func() { w.Bot.BringBack(pick(t, append(w.Bot.Earlier(), nil)...)) },
	)
}

// openings take up another level.
func openings(t *rapid.T, w *window) []func() {
	_, own, _ := w.Library.Levels()
	ids := slices.Clone(campaign)
	for _, entry := range own {
		ids = append(ids, entry.ID)
	}
	guest := testkit.Trained(testkit.Builtin(pick(t, campaign...)), levels.Recipe{Episodes: new(3)}, 9)
	return []func(){
		func() { w.Open(pick(t, ids...)) },
		func() { w.Open(pick(t, ids...)) },
		w.NewLevel,
		func() { w.openBot(t, testkit.Must(guest.Save())) },
		func() { w.OpenLevelFile(testkit.Map("S.. ...")) },
		func() { w.openBot(t, newBot(guest.Level)) },
		func() {
			if len(own) > 0 {
				id := pick(t, own...).ID
				w.Library.Remove(id)
				w.Library.Restore(id)
			}
		},
		func() { w.OpenLevelFile(guest.Level) },
	}
}

// act is one burst of commands, perhaps on a failing store, and then a pause, a
// reload or a sudden end. It returns the window that is then open, what the screen
// had, and any new work on a level that it left.
func act(t *rapid.T, w *window) (_ *window, shown, left string) {
	if pick(t, false, false, true) {
		dice := learner.NewRand(rapid.Uint64().Draw(t, "failures"), 0)
		w.storage.Refuses = func() bool { return dice.IntN(2) == 0 }
	}
	before := w.work()
	for range rapid.IntRange(0, 3).Draw(t, "commands") {
		pick(t, commands(t, w)...)()
		w.Advance(pick(t, 0.0, 2), time.Time{})
	}
	if pick(t, false, false, true) {
		// Opening a file again replaces its bot, if that has yet to play.
		if w.work() != before && (!store.IsOpened(w.ID()) || !w.Run().Fresh()) {
			left = w.work()
		}
		pick(t, openings(t, w)...)()
	}
	shown = w.screen()
	switch pick(t, "pause", "reload", "end") {
	case "reload":
		w = w.reload()
	case "end":
		if w.wait(); w.Saver.Err() == nil {
			w = open(w.storage.Memory)
		}
	}
	w.storage.Refuses = nil
	if w.wait(); w.Saver.Err() != nil {
		t.Fatal("with room again, it still has", w.Saver.Err())
	}
	return w, shown, left
}

func TestAReloadShowsWhatWasOnScreen(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		w := open(store.Memory{})
		for range 12 {
			var shown, left string
			if w, shown, left = act(t, w); w.screen() != shown {
				t.Fatalf("the screen had\n%s\nand now has\n%s", shown, w.screen())
			}
			if left != "" && !slices.Contains(slices.Collect(maps.Values(everything(w.storage.Memory))), left) {
				t.Fatalf("the level that was left has lost its work:\n%s", left)
			}
		}
	})
}

// The model is that a window may replace only the stored work that it has itself
// seen, and that whatever it does to a level is stored somewhere.
func TestAStaleWindowNeverOverwritesNewerWork(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		records := store.Memory{}
		first := open(records)
		first.wait()
		windows, before := []*window{first, open(records)}, everything(records)
		for range 10 {
			i := pick(t, 0, 1)
			id, seen := windows[i].ID(), windows[i].work()
			w, shown, left := act(t, windows[i])
			after := everything(records)
			for key, work := range before {
				if after[key] != work && (key != id || work != seen) {
					t.Fatalf("a window on %s has overwritten %s:\n%s\nwith\n%s", id, key, work, after[key])
				}
			}
			stored := slices.Collect(maps.Values(after))
			kept := slices.ContainsFunc(stored, func(work string) bool { return strings.HasSuffix(shown, work) })
			if !kept && !strings.HasSuffix(shown, seen) || left != "" && !slices.Contains(stored, left) {
				t.Fatalf("a window's own work is not stored:\n%s\n%s", shown, left)
			}
			windows[i], before = w, after
		}
	})
}
