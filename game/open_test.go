package game_test

import (
	"maps"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/qmaze/qmaze/game"
	"github.com/qmaze/qmaze/game/files/store"
	"github.com/qmaze/qmaze/game/gametest"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/levels"
)

func drop(d *gametest.Driver, name string, data []byte) {
	d.Send(ui.Event{Kind: ui.Opened, Text: name, Data: data})
}

func TestDroppedFilesOpenAndBadOnesChangeNothing(t *testing.T) {
	d := start(t, game.Options{})
	run := d.Run()
	drop(d, "week3.txt", []byte("SF\nFX"))
	wantText(t, d, "Line 2, column 2", "The Maze")
	d.Keys("Escape")
	drop(d, "old.json", []byte(`{"format": "qmaze-bot", "version": 1`))
	if wantText(t, d, "old.json: the saved bot is damaged"); d.Run() != run {
		t.Error("a bad file replaced the game")
	}
	drop(d, "week3.txt", []byte("SF\nFG"))
	wantText(t, d, "Levels week3")
	drop(d, "bot.json", testkit.Must(testkit.Trained(testkit.Builtin("lake"), levels.Recipe{}, 1).Save()))
	wantText(t, d, "Frozen Lake", "10,000 games ·")
}

func TestOpenedRunsLeaveTheStoredBotAlone(t *testing.T) {
	teacher := start(t, seeded("maze", "watch"))
	teacher.Tap(teacher.Find("Learning rate α").At(0.3, 0.7))
	teacher.Press("Train: 50")
	teacher.Await("50 games ·")
	saved(teacher, "Share a link")

	storage := store.Memory{}
	put(storage, "maze", store.Entry{Run: testkit.Trained(testkit.Builtin("maze"), levels.Recipe{}, 5)})
	own := storage["bot-maze.json"]
	for name, options := range map[string]game.Options{"a link": {Link: teacher.Host.Link}, "a seed": seeded("maze", "watch")} {
		d := startOpen(t, options, storage, 1280, 800)
		d.Press("Train: 50")
		d.Await("50 games ·")
		if d.Flush(); storage["bot-maze.json"] != own {
			t.Errorf("%s overwrote the stored bot", name)
		}
		if same := cmp.Equal(bot(d).Mind.Q.Rows(), teacher.Run().Mind.Q.Rows()); same != (name == "a link") {
			t.Errorf("%s: the teacher's table is %v", name, same)
		}
	}
	wantText(t, start(t, game.Options{Link: teacher.Host.Link[:40]}), "cut off", "The Maze")
}

func TestADamagedStoreIsReported(t *testing.T) {
	d := startOpen(t, game.Options{}, store.Memory{"bot-maze.json": "{"}, 1280, 800)
	wantText(t, d, "bot-maze.json.damaged-1", "Reach the gem")
}

func TestALevelFileKeepsItsStars(t *testing.T) {
	storage, options := store.Memory{}, game.Options{Level: new(testkit.Map("SG"))}
	d := startOpen(t, options, storage, 1280, 800)
	d.Keys("D")
	d.Await("Perfect")
	d.Flush()
	startOpen(t, options, storage, 1280, 800)
	if ids := store.New(storage).LevelIDs(); len(ids) != 1 || store.New(storage).Stars(ids[0]) != 3 {
		t.Errorf("stored: %v", slices.Collect(maps.Keys(storage)))
	}
}

func TestPickingAnOpenedBotsLevelBringsBackYourOwn(t *testing.T) {
	storage, maze := store.Memory{}, testkit.Builtin("maze")
	put(storage, "maze", store.Entry{Run: testkit.Trained(maze, levels.Recipe{}, 5)})
	d := startOpen(t, game.Options{Run: testkit.Must(training.Begin(maze, levels.Recipe{}, 1))}, storage, 1280, 800)
	d.Keys("L")
	if d.Press("Level maze"); d.Run().Seed != 5 {
		t.Error("the opened bot stayed")
	}
}
