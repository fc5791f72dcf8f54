package game_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/qmaze/qmaze/game"
	"github.com/qmaze/qmaze/game/files/scene"
	"github.com/qmaze/qmaze/game/files/store"
	"github.com/qmaze/qmaze/game/gametest"
	"github.com/qmaze/qmaze/game/modes"
	"github.com/qmaze/qmaze/game/teach/practice"
	"github.com/qmaze/qmaze/internal/testkit"
)

func TestADoubleTapOnNextGamePlaysNoHandUnseen(t *testing.T) {
	d := start(t, seeded("blackjack", "play"))
	d.Keys("S")
	d.Await("Next game")
	d.DoubleTap(d.Find("Go on").At(0.25, 0.5))
	if d.Wait(1); d.Run().HumanEpisodes != 1 || d.Run().Human.Steps != 0 || d.Sees("Next game") {
		t.Error(d.Text())
	}
}

func TestADoubleTapOnHintGivesOneHint(t *testing.T) {
	d := openPuzzle(t, store.Memory{}, "not-that-one", 1280, 800)
	d.DoubleTap(d.Find("Hint").Centre())
	if help := prize(d, modes.PuzzleKey("not-that-one")).Help(); help != practice.Nudged {
		t.Error("it has had help", help)
	}
}

func TestADoubleTapMakesTwoMovesOrTwoSteps(t *testing.T) {
	d := start(t, seeded("maze", "play"))
	d.DoubleTap(d.Find("Move Right").Centre())
	d.Wait(1)
	watchPaused(d)
	d.DoubleTap(d.Find("Step").Centre())
	if d.Run().Human.Steps != 2 || d.Run().Steps() != 2 {
		t.Errorf("the player made %d moves, and the bot %d", d.Run().Human.Steps, d.Run().Steps())
	}
}

func TestBackGoesUpOneScreenAtATime(t *testing.T) {
	d := start(t, seeded("maze", "watch"))
	activate(d, "30 bots")
	d.Keys("G")
	activate(d, "Menu")
	for _, isThere := range []func() bool{
		func() bool { return !d.UI.Dialog.IsOpen() && d.Sees("Stop presenting") },
		func() bool { return !d.Sees("Stop presenting") && sceneOf(d).Mode == scene.Crowd },
		func() bool { return sceneOf(d).Mode == scene.Watch },
		func() bool { return sceneOf(d).Mode == scene.Play && !d.Host.CanGoBack },
	} {
		if d.Back(); !isThere() {
			t.Fatal(d.Text())
		}
	}
}

func TestBackAndTheHeadersArrowGoFromAPuzzleToItsList(t *testing.T) {
	for _, goUp := range []func(*gametest.Driver){
		(*gametest.Driver).Back,
		func(d *gametest.Driver) { d.Press("Up to the list") },
	} {
		d := openPuzzle(t, store.Memory{}, "not-that-one", 390, 720)
		goUp(d)
		wantText(t, d, "THE YARD")
	}
}

// wantSaid does something, and checks that a screen reader is then told of it.
func wantSaid(t *testing.T, d *gametest.Driver, want string, do func()) {
	t.Helper()
	d.Host.Said = nil
	do()
	d.Wait(2)
	if !slices.ContainsFunc(d.Host.Said, func(said string) bool { return strings.Contains(said, want) }) {
		t.Errorf("%q is not among %q", want, d.Host.Said)
	}
}

func TestWhatHappensIsAnnounced(t *testing.T) {
	d := start(t, seeded("blackjack", "play"))
	d.Keys("S")
	d.Await("Next game")
	wantSaid(t, d, "dealer shows", func() { d.Activate("Go on") })

	d = start(t, seeded("tic-tac-toe", "play"))
	wantSaid(t, d, "X ", func() { d.Keys("Digit5 Digit6") })

	d = start(t, seeded("maze", "play"))
	wantSaid(t, d, "You fell in", func() { d.Keys("D S S") })
	wantSaid(t, d, "You won", func() { d.Keys(winMaze) })

	d = start(t, game.Options{Mode: "race", Seed: new(uint64(1))})
	d.Press("Rival: Trained")
	wantSaid(t, d, "won the match", func() {
		d.Until("the end", func() bool {
			if d.Frame(0.25, nil); d.Sees("Your first move") {
				d.Keys("W")
			}
			return d.Sees("won the match")
		})
	})
}

func TestTheEditorSaysWhatAnEditCameTo(t *testing.T) {
	d := on(t, testkit.Map("S.G"), "edit")
	activate(d, "Cursor Right", "Cursor Right")
	wantSaid(t, d, "No path leads", func() { d.Activate("Use it here") })
	wantSaid(t, d, "wins in 2 moves", func() { d.Activate("Undo edit") })
}

func TestAHandThatIsOverIsNotAnnouncedAsANewOne(t *testing.T) {
	storage := store.Memory{}
	d := visit(t, storage, "blackjack", "play")
	d.Keys("S")
	d.Wait(1)
	said := strings.Join(reload(t, d, storage).Host.Said, " ")
	if strings.Contains(said, "A new hand") || !strings.Contains(said, "That game is over") {
		t.Error(said)
	}
}

func TestTabGoesOnFromAControlThatHasGone(t *testing.T) {
	d := start(t, seeded("blackjack", "play"))
	d.UI.Focus("Stick")
	d.Send()
	d.Keys("Enter")
	d.Wait(1)
	if d.Keys("Tab"); d.UI.Focused() != "Go on" {
		t.Error("the focus is on", d.UI.Focused())
	}
}

func TestALinkToPresentOpensAsUsualOnAPhone(t *testing.T) {
	options := seeded("lake", "watch")
	options.Present = true
	if d := phone(t, options); d.UI.Scale < 1 || d.Sees("Stop presenting") {
		t.Errorf("at a scale of %v it says: %s", d.UI.Scale, d.Text())
	}
}
