package game_test

import (
	"bytes"
	"testing"

	"github.com/qmaze/qmaze/game"
	"github.com/qmaze/qmaze/game/files/scene"
	"github.com/qmaze/qmaze/game/files/store"
	"github.com/qmaze/qmaze/game/gametest"
	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/levels/world"
)

func TestOtherSensesStartANewBotAndUndoBringsBackTheOld(t *testing.T) {
	d := visit(t, store.Memory{}, "snake", "watch")
	train(d)
	before := testkit.Must(d.Run().Save())
	wantText(t, d, "2 × 4 × 9 = 72 rows", "test games")

	d.Keys("ArrowDown") // inspects a row that the new table will not have
	activate(d, "Senses", "Sense smell", "Sense sides")
	if run := d.Run(); !run.Fresh() || run.Mind.Q.States() != 2 {
		t.Fatalf("it has %d rows, after %d moves", run.Mind.Q.States(), run.Steps())
	}
	activate(d, "Notice: Undo")
	if !bytes.Equal(testkit.Must(d.Run().Save()), before) {
		t.Error("Undo brought back another bot")
	}
}

func TestSensesLastThroughAReloadInMidGameAndThroughALink(t *testing.T) {
	storage := store.Memory{}
	d := visit(t, storage, "pole", "watch")
	activate(d, "Senses", "More angle", "Sense speed", "Step", "Step", "Step")
	const senses = "speed:4,angle:5,spin:4"
	before := testkit.Must(d.Run().Save())

	d = reload(t, d, storage)
	run := d.Run()
	if run.Level.Senses.String() != senses || run.Bot.Steps != 3 || !bytes.Equal(testkit.Must(run.Save()), before) {
		t.Errorf("a reload has %v, at move %d", run.Level.Senses, run.Bot.Steps)
	}
	if got := friendOf(t, d).Run().Level.Senses; got.String() != senses {
		t.Error("a link has", got)
	}
	activate(d, "30 bots")
	if got := experiment(friendOf(t, d)).Sides[0][0].Level.Senses; got.String() != senses {
		t.Error("a crowd's link has", got)
	}
}

func TestTheLargestTableIsKeptAndRefusesACrowdAndFinerSenses(t *testing.T) {
	level := testkit.Builtin("pole")
	level.Senses = testkit.Must(world.ParsePicks("position:16,speed:16,angle:32,spin:32"))
	storage := store.Memory{}
	d := startOpen(t, game.Options{Level: &level, Mode: "watch", Paused: true}, storage, 1280, 800)
	activate(d, "Step", "30 bots")
	wantText(t, d, "too many", "262,144 rows")
	activate(d, "Senses", "More speed")
	wantText(t, d, "393,216 rows")
	if run := reload(t, d, storage).Run(); run.Mind.Q.States() != world.MaxStates || run.Steps() != 1 {
		t.Errorf("a reload has %d rows, after %d moves", run.Mind.Q.States(), run.Steps())
	}
}

func TestTheCrawlerHasPerfectPlayAndPlanningOnlyWithBothSenses(t *testing.T) {
	d := visit(t, store.Memory{}, "crawler", "watch")
	d.Await("perfect play scores 16.3")
	activate(d, "Menu", "Value iteration", "One sweep")
	if plan := sceneOf(d).Planning; plan == nil || plan.Sweeps != 1 {
		t.Fatalf("it plans %+v", plan)
	}
	activate(d, "Back to the bot", "Senses", "Sense elbow")
	d.Await("test games")
	if d.Sees("perfect play") || sceneOf(d).Mode != scene.Watch {
		t.Error("with one sense it shows", d.Text())
	}
}

func TestTheNamesOfManySensesFitAPhonesTable(t *testing.T) {
	level := testkit.Builtin("snake")
	level.Senses = testkit.Must(world.ParsePicks("ahead,sides,smell,compass,heading,room"))
	d := gametest.Start(t, game.Options{Level: &level, Mode: "watch", Seed: new(uint64(1)), Paused: true}, store.Memory{}, 390, 720)
	activate(d, "Step")
	checkLayout(t, d, "the lesson", 0)
	activate(d, "Tab: Table")
	checkLayout(t, d, "the table", 0)
}
