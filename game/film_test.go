package game_test

import (
	"bytes"
	"slices"
	"testing"

	"github.com/qmaze/qmaze/game"
	"github.com/qmaze/qmaze/game/gametest"
	"github.com/qmaze/qmaze/game/picture"
	"github.com/qmaze/qmaze/game/teach/story"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/levels"
)

func askForFilm(t *testing.T, options game.Options) *gametest.Driver {
	t.Helper()
	d := start(t, options)
	saved(d, "Film: GIF")
	return d
}

func TestShareFilmsABotFromItsFirstMoveAndLeavesItAlone(t *testing.T) {
	level := testkit.Builtin("lake")
	fresh := testkit.Must(training.Begin(level, levels.Recipe{}, 1))
	run := testkit.Must(fresh.Clone())
	run.TrainUntil(run.HasPlayed(50), nil)
	before := testkit.Must(run.Save())

	d := askForFilm(t, game.Options{Run: run, Mode: "watch", Paused: true})
	wantText(t, d, "Making the film")
	d.Until("the film", func() bool { return len(d.Host.Files) > 0 })
	want := testkit.Must(picture.Film(story.OriginOf(fresh), func(float64) bool { return true }))
	if !bytes.Equal(d.Host.Files["frozen-lake.gif"], want) || d.Sees("Making the film") {
		t.Errorf("it is not the film of the whole run, and the screen says: %s", d.Text())
	}
	if !bytes.Equal(before, testkit.Must(bot(d).Save())) {
		t.Error("the bot on show has changed")
	}
}

func TestAFilmThatIsCancelledIsNeverSaved(t *testing.T) {
	d := askForFilm(t, game.Options{Level: new(testkit.Builtin("gambler")), Mode: "watch", Paused: true})
	d.Press("Cancel")
	d.Wait(1)
	if len(d.Host.Files) > 0 || d.Sees("Making the film") {
		t.Errorf("it saved %d files, and says: %s", len(d.Host.Files), d.Text())
	}
}

func TestAMapUnderFogIsNotFilmed(t *testing.T) {
	level := testkit.Map("S..G")
	level.Fog = true
	d := start(t, game.Options{Level: &level, Mode: "play"})
	d.Keys("Ctrl+S")
	d.Wait(0.05)
	wantText(t, d, "what the fog hides")
	if slices.Contains(d.ControlNames(), "Film: GIF") {
		t.Error("it offers a film")
	}
}
