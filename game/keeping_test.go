package game_test

import (
	"bytes"
	"errors"
	"strings"
	"testing"

	"github.com/qmaze/qmaze/game"
	"github.com/qmaze/qmaze/game/files/store"
	"github.com/qmaze/qmaze/game/gametest"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/levels"
)

// tab opens the game as a page does, on a storage that others may share.
func tab(t *testing.T, storage store.Storage) *gametest.Driver {
	return startOpen(t, game.Options{}, storage, 1280, 800)
}

func reload(t *testing.T, d *gametest.Driver, storage store.Storage) *gametest.Driver {
	d.FlushBeforeClosing()
	return tab(t, storage)
}

func train(d *gametest.Driver) {
	games := d.Run().Episodes() + 50
	d.Press("Train: 50")
	d.Until("50 games", func() bool { return d.Run().Episodes() >= games })
}

// watchPaused goes to Watch, and stops the bot before its first move.
func watchPaused(d *gametest.Driver) { d.Keys("Digit2 Space") }

func choose(d *gametest.Driver, opener, choice string) {
	d.Press(opener)
	d.Wait(0.05)
	d.Press(choice)
	d.Wait(0.05) // for the cards to settle round any new dials
}

func TestAKeyInAStaleTabKeepsBothBotsAndSaysSo(t *testing.T) {
	storage := store.Memory{}
	stale := tab(t, storage)
	stale.Wait(1)
	fresh := tab(t, storage)
	watchPaused(fresh)
	train(fresh)
	fresh.Wait(1)

	stale.Keys("D")
	stale.Await("Both are kept")
	wantText(t, stale, "The Maze (second window)")
	if copied := storedBot(storage, store.New(storage).LevelIDs()[0]); storedBot(storage, "maze").Episodes() != 50 || copied.Human.Steps != 1 {
		t.Error("one of the two has gone")
	}
}

func TestIceSetInWatchOutlastsEverything(t *testing.T) {
	storage := store.Memory{}
	d := tab(t, storage)
	watchPaused(d)
	train(d)
	d.Press("Forget")
	d.Tap(d.Find("Slipperiness").At(0.99, 0.7))
	icy := func(after string) {
		t.Helper()
		if d.Send(); !d.Sees("67% slip") || d.Run().Level.SuccessRate != 1.0/3 {
			t.Fatalf("the ice has gone after %s", after)
		}
	}
	d.Keys("Ctrl+Z")
	icy("undoing Forget")
	d.Press("Forget")
	choose(d, "Agent", "Bring back 0")
	icy("Bring back")
	if !bytes.Contains(saved(d, "Save the level"), []byte("success_rate = 0.333")) {
		t.Error("the saved level has no ice")
	}
	d.Keys("L")
	d.Press("Level lake")
	d.Keys("L")
	d.Press("Level maze")
	icy("a change of level")
	d = reload(t, d, storage)
	icy("a reload")

	d.Keys("Digit4")
	d.Press("Look")
	watchPaused(d)
	d.Tap(d.Find("Slipperiness").At(0.01, 0.7))
	if d.Keys("Digit4 Ctrl+Z"); d.Sees("slip ·") || !d.Sees("Look: maze") {
		t.Error("undoing an edit took the ice back too:", d.Text())
	}
}

func TestAReloadReturnsToTheLevelAndModePausedWithWhatWasSet(t *testing.T) {
	storage := store.Memory{}
	d := tab(t, storage)
	d.Keys("L")
	d.Press("Level windy")
	watchPaused(d)
	d.Tap(d.Find("Exploring ε").At(0.99, 0.7))
	d = reload(t, d, storage)
	if d.Wait(1); !d.Sees("Windy Field") || !d.Sees("0 games · 0 moves") || d.Run().Mind.Epsilon != 1 {
		t.Errorf("ε is %v, and the screen says: %s", d.Run().Mind.Epsilon, d.Text())
	}
}

func TestAnEditKeepsTheChosenAgentAndSettings(t *testing.T) {
	d := tab(t, store.Memory{})
	watchPaused(d)
	choose(d, "Agent", "Dyna-Q")
	d.Tap(d.Find("Discount γ").At(0.01, 0.7))
	d.Keys("Digit4")
	d.Press("More rows")
	if run := d.Run(); run.Kind.Name != "dyna-q" || run.Mind.Settings.Gamma != 0 || run.Level.Rows != 6 {
		t.Errorf("it has %+v", run.Plan())
	}
}

func TestANewLevelThatWasOnlyTrainedIsStored(t *testing.T) {
	storage := store.Memory{}
	d := tab(t, storage)
	d.Keys("L")
	d.Press("New level")
	watchPaused(d)
	train(d)
	wantText(t, reload(t, d, storage), "My level", "50 games")
}

func TestALongNameIsHandedBackToBeShortened(t *testing.T) {
	storage, long, name := store.Memory{}, strings.Repeat("long ", 20), "迷路 🙂 متاهة"
	d := tab(t, storage)
	d.Keys("Digit4")
	d.Host.Answers = []string{long, name}
	d.Press("Rename")
	if again := strings.Join(d.Host.Said, "\n"); !strings.Contains(again, "this has 99. Name "+long) || reload(t, d, storage).Run().Level.Name != name {
		t.Errorf("it asked:\n%s", again)
	}
}

func TestWhileWorkIsUnsavedTheScreenSaysSoAndOffersIt(t *testing.T) {
	storage := &testkit.Storage{Memory: store.Memory{}}
	d := tab(t, storage)
	watchPaused(d)
	storage.Refuses = func() bool { return true }
	train(d)
	d.Await("not being saved (no space left)")
	dismissToast(d)
	dismissToast(d)
	d.Keys("L")
	d.Press("Level lake")
	choose(d, "Not saved", "Download 1")
	if run := testkit.Must(training.Load("", bytes.NewReader(d.Host.Files["the-maze-bot.json"]))); run.Episodes() != 50 {
		t.Errorf("the download has %d games", run.Episodes())
	}
	d.Keys("Escape")
	storage.Refuses = nil
	if d.Wait(6); d.Sees("Not saved") || storedBot(storage, "maze").Episodes() != 50 {
		t.Error("it did not try again")
	}
	tab(t, store.Unavailable{Err: errors.New("switched off")}).Await("Not saved")
}

func TestAnOpenedBotIsKeptAndOpensAgainWhereItWasLeft(t *testing.T) {
	storage, file := store.Memory{}, testkit.Must(testkit.Trained(testkit.Builtin("lake"), levels.Recipe{}, 1).Save())
	d := tab(t, storage)
	drop(d, "bot.json", file)
	d = reload(t, d, storage)
	train(d)
	d.Keys("L")
	d.Press("Level lake")
	if ids := store.New(storage).LevelIDs(); len(ids) != 1 || storedBot(storage, ids[0]).Episodes() != 10_050 || d.Run().Episodes() != 0 {
		t.Errorf("the levels are %v", ids)
	}
	drop(d, "bot.json", file)
	wantText(t, d, "opened this before", "10,050 games")
	d.Send()
	d.Press("Notice: Start again")
	wantText(t, d, "10,000 games")
}

func TestABotFromTheCommandLineIsStoredOnceItIsKept(t *testing.T) {
	storage := store.Memory{}
	d := startOpen(t, seeded("lake", "watch"), storage, 1280, 800)
	train(d)
	saved(d, "Keep this bot")
	d.Wait(0.5)
	train(d)
	d.Flush()
	if ids := store.New(storage).LevelIDs(); len(ids) != 1 || storedBot(storage, ids[0]).Episodes() != 100 || storedBot(storage, "lake") != nil {
		t.Errorf("the levels are %v", ids)
	}
}

func TestAnOpenedTableWaitsAndIsShownAsWhatItIs(t *testing.T) {
	lake := testkit.Builtin("lake")
	run := testkit.Must(training.Begin(lake, levels.Recipe{}, 1))
	if err := run.SetTable(testkit.Trained(lake, levels.Recipe{}, 1).Mind.Q.Rows()); err != nil {
		t.Fatal(err)
	}
	d := start(t, game.Options{Run: run})
	d.Keys("Digit2")
	d.Await("wins in 6 moves")
	if d.Wait(1); run.Steps() > 0 || !d.Sees("A TABLE FROM A FILE") || d.Sees("Learning rate") {
		t.Errorf("after %d moves: %s", run.Steps(), d.Text())
	}
}

func TestASavedDraftOpensInTheEditor(t *testing.T) {
	d := tab(t, store.Memory{})
	drop(d, "draft.toml", []byte(testkit.Map("S.. ...").Text()))
	wantText(t, d, "It cannot be won yet. The map has no goal")
}

func TestADoubleClickDoesOneThing(t *testing.T) {
	storage := store.Memory{}
	for _, id := range []string{"1", "2"} {
		put(storage, id, store.Entry{Level: testkit.Map("S.G"), Own: true, Run: testkit.Trained(testkit.Map("S.G"), levels.Recipe{Episodes: new(5)}, 1)})
	}
	d := tab(t, storage)
	d.DoubleTap(d.Find("Menu").Centre())
	d.DoubleTap(d.Find("Share").Centre())
	wantText(t, d, "Share, save, open")
	d.DoubleTap(d.Find("Save the level").Centre())
	if d.Wait(1); len(d.Host.Files) != 1 || d.Run().Human.Steps != 0 || d.Sees("pick it again") {
		t.Error("the second click fell through to the board")
	}

	dismissToast(d)
	d.Keys("L")
	d.DoubleTap(d.Find("Remove 1").Centre())
	if ids := store.New(storage).LevelIDs(); len(ids) != 1 {
		t.Errorf("the levels are %v", ids)
	}
	if d.Keys("Ctrl+Z"); storedBot(storage, "1").Episodes() != 5 {
		t.Error("the bot did not come back with its level")
	}
}

func TestCtrlZInTheEditorUndoesTheEditAndNotAForget(t *testing.T) {
	d := tab(t, store.Memory{})
	watchPaused(d)
	train(d)
	d.Keys("Digit4")
	d.Press("More rows")
	d.Press("Forget")
	if d.Keys("Ctrl+Z"); d.Run().Episodes() != 0 || d.Run().Level.Rows != 5 {
		t.Errorf("%d games, %d rows", d.Run().Episodes(), d.Run().Level.Rows)
	}
	d.Tap(d.UI.Texts[len(d.UI.Texts)-1].Rect.Centre()) // the message's own Undo
	if d.Run().Episodes() != 50 || d.Run().Level.Rows != 5 {
		t.Errorf("%d games, %d rows", d.Run().Episodes(), d.Run().Level.Rows)
	}
}
