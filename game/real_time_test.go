//go:build !js

package game_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/qmaze/qmaze/game"
	"github.com/qmaze/qmaze/game/files/store"
	"github.com/qmaze/qmaze/game/gametest"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/workspace"
	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/levels/crawler"
	"github.com/qmaze/qmaze/levels/flap"
	"github.com/qmaze/qmaze/levels/pole"
	"github.com/qmaze/qmaze/levels/snake"
	"github.com/qmaze/qmaze/levels/world"
)

// playLive opens Play on a world that moves in real time, with the bot's notes shut.
func playLive(t *testing.T, name string) *gametest.Driver {
	return gametest.Start(t, seeded(name, "play"), store.Memory{}, 1280, 800)
}

func playLiveByTouch(t *testing.T, name string) *gametest.Driver {
	d := gametest.Start(t, seeded(name, "play"), store.Memory{}, 390, 720)
	d.Touch = true
	return d
}

func keyDown(d *gametest.Driver, key string) { d.Send(ui.Event{Kind: ui.KeyDown, Key: key}) }
func keyUp(d *gametest.Driver, key string)   { d.Send(ui.Event{Kind: ui.KeyUp, Key: key}) }

func liveSteps(d *gametest.Driver) int { return d.Run().Human.Steps }

// wantActions lets the game go on until it has taken so many actions in all, and compares the last of them.
func wantActions(t *testing.T, d *gametest.Driver, steps int, want ...int) {
	t.Helper()
	d.Until("the steps", func() bool { return liveSteps(d) >= steps })
	got := d.Run().Human.Replay.Actions
	if !slices.Equal(got[steps-len(want):steps], want) {
		t.Errorf("the actions were %v, and step %d should end %v", got, steps, want)
	}
}

func wantStill(t *testing.T, d *gametest.Driver, why string) {
	t.Helper()
	steps, games := liveSteps(d), d.Run().HumanEpisodes
	d.Wait(1)
	if liveSteps(d) != steps || d.Run().HumanEpisodes != games {
		t.Errorf("it went on %s", why)
	}
}

func awaitEnd(d *gametest.Driver) {
	games := d.Run().HumanEpisodes
	d.Until("the end of the game", func() bool { return d.Run().HumanEpisodes > games })
	d.Wait(0.4) // for the result
}

func TestTwoQuickTurnsBothCountAndAPressThatDoesNothingTakesNoStep(t *testing.T) {
	d := playLive(t, "snake")
	wantStill(t, d, "before the first press")
	d.Keys("ArrowRight")
	d.Keys("ArrowLeft ArrowUp A") // it cannot turn right round, until it has turned up
	wantActions(t, d, 4, snake.GoOn, snake.TurnLeft, snake.TurnLeft, snake.GoOn)
}

func TestWithOnlyItsSensesLeftAndRightAreTheSnakesOwn(t *testing.T) {
	d := playLive(t, "snake")
	d.Keys("O ArrowLeft ArrowLeft ArrowUp ArrowRight")
	wantActions(t, d, 4, snake.TurnLeft, snake.TurnLeft, snake.TurnRight, snake.GoOn)
	if !sceneOf(d).SensesOnly {
		t.Error("the scene does not say that only the senses are shown")
	}
}

func TestASnakeThatSensesItsHeadingIsSteeredAsItIsSeen(t *testing.T) {
	options := seeded("snake", "play")
	options.Level.Senses = world.Picks{{Name: "heading"}, {Name: "smell"}}
	d := gametest.Start(t, options, store.Memory{}, 1280, 800)
	d.Keys("O")
	wantText(t, d, "Steer with")
	d.Keys("ArrowUp ArrowRight") // it begins facing right
	wantActions(t, d, 3, snake.TurnLeft, snake.TurnRight, snake.GoOn)
}

func TestAFlapComesSoonerThanItsStepAndTheGameKeepsItsPace(t *testing.T) {
	d := playLive(t, "flap")
	const frame = 0.005
	const stepSeconds = 1.0 / 15
	space := []ui.Event{{Kind: ui.KeyDown, Key: "Space"}, {Kind: ui.KeyUp, Key: "Space"}}
	d.Frame(frame, space)
	wantActions(t, d, 1, flap.Flap)

	frames := 1
	for d.Frame(frame, space); liveSteps(d) < 2; frames++ {
		d.Frame(frame, nil)
	}
	if waited := float64(frames) * frame; waited > stepSeconds/2 {
		t.Errorf("the flap came after %v s", waited)
	}
	for ; liveSteps(d) < 4; frames++ {
		d.Frame(frame, nil)
	}
	if took := float64(frames) * frame; took < 3*stepSeconds-frame || took > 3*stepSeconds+frame {
		t.Errorf("three steps took %v s", took)
	}
	wantActions(t, d, 4, flap.Flap, flap.Flap, flap.Glide, flap.Glide)
}

func TestAHeldKeyFlapsOnceAndPushesOn(t *testing.T) {
	d := playLive(t, "flap")
	keyDown(d, "ArrowUp")
	d.Send(ui.Event{Kind: ui.KeyDown, Key: "ArrowUp", Repeat: true})
	wantActions(t, d, 3, flap.Flap, flap.Glide, flap.Glide)

	d = playLive(t, "pole")
	keyDown(d, "ArrowLeft")
	wantActions(t, d, 2, pole.PushLeft, pole.PushLeft)
	keyDown(d, "D") // the latest of two counts
	wantActions(t, d, 4, pole.PushRight, pole.PushRight)
	keyUp(d, "D")
	wantActions(t, d, 6, pole.PushLeft, pole.PushLeft)
	keyUp(d, "ArrowLeft")
	wantActions(t, d, 8, pole.PushRight, pole.PushLeft)
}

func TestTheCrawlerWaitsAndLosesNoMoveAgainstAStop(t *testing.T) {
	d := playLive(t, "crawler")
	d.Keys("ArrowUp ArrowLeft") // its arm is raised already
	wantActions(t, d, 1, crawler.Pull)
	wantStill(t, d, "with nothing pressed")
	keyDown(d, "ArrowDown")
	d.Wait(3)
	if liveSteps(d) != crawler.Stops {
		t.Errorf("one pull and a held key made %v", d.Run().Human.Replay.Actions)
	}
	d.Send(ui.Event{Kind: ui.Away})
	d.Keys("ArrowUp")
	wantActions(t, d, crawler.Stops+1, crawler.Raise)
	wantStill(t, d, "by a key that was held when the window was left")
}

func TestASwipeTurnsBeforeTheFingerLiftsAndMayGoOnToAnother(t *testing.T) {
	d := playLiveByTouch(t, "snake")
	wantText(t, d, "Swipe to steer.")
	at := frame(d).Centre()
	d.Point(ui.PointerDown, at)
	for _, to := range []ui.Point{at.Plus(0, -30), at.Plus(0, -60), at.Plus(-30, -60)} {
		d.Point(ui.PointerMove, to)
	}
	wantActions(t, d, 4, snake.GoOn, snake.TurnLeft, snake.TurnLeft, snake.GoOn)
	awaitEnd(d)
	wantText(t, d, "Tap to play again.")
}

func TestAFingerActsAsItLandsAndHoldsASideOrAButton(t *testing.T) {
	d := playLiveByTouch(t, "flap")
	d.Point(ui.PointerDown, frame(d).Centre())
	wantActions(t, d, 2, flap.Flap, flap.Glide)

	d = playLiveByTouch(t, "pole")
	left, right := frame(d).At(0.2, 0.5), frame(d).At(0.8, 0.5)
	d.Point(ui.PointerDown, left)
	wantActions(t, d, 2, pole.PushLeft, pole.PushLeft)
	d.Send(ui.Event{Kind: ui.PointerLost}, ui.Event{Kind: ui.Fingers, Touching: []ui.Point{left, right}, Landed: true})
	wantActions(t, d, 4, pole.PushRight, pole.PushRight)
	d.Send(ui.Event{Kind: ui.Fingers})
	wantActions(t, d, 6, pole.PushLeft, pole.PushRight)

	d = playLiveByTouch(t, "crawler")
	button := d.Find("Move Down").Centre()
	d.Point(ui.PointerDown, button)
	wantActions(t, d, 3, crawler.Lower, crawler.Lower, crawler.Lower)
	d.Point(ui.PointerUp, button)
	wantStill(t, d, "after the finger had lifted")
	d.Activate("Move Left")
	wantActions(t, d, 4, crawler.Pull)
}

func TestAGameInRealTimePausesWheneverItCannotBeSeen(t *testing.T) {
	ways := map[string]func(d *gametest.Driver){
		"P":                  func(d *gametest.Driver) { d.Keys("P") },
		"the button":         func(d *gametest.Driver) { d.Press("Pause") },
		"a gamepad's Start":  func(d *gametest.Driver) { d.Send(ui.Event{Kind: ui.KeyDown, Key: "Space", Gamepad: true}) },
		"leaving the window": func(d *gametest.Driver) { d.Send(ui.Event{Kind: ui.Away}) },
		"a dialog":           func(d *gametest.Driver) { d.Keys("F1"); d.Keys("Escape") },
		"the levels":         func(d *gametest.Driver) { d.Keys("L"); d.Keys("L") },
		"another mode":       func(d *gametest.Driver) { d.Activate("Learn"); d.Activate("Play") },
	}
	for name, interrupt := range ways {
		d := playLive(t, "flap")
		d.Keys("Space")
		interrupt(d)
		wantStill(t, d, "after "+name)
		wantText(t, d, "Paused")
		steps := liveSteps(d)
		d.Keys("Space")
		wantActions(t, d, steps+1, flap.Flap)
	}
}

func TestASlowFrameTakesOneStepAndTheSlowerPaceIsKept(t *testing.T) {
	storage := store.Memory{}
	d := gametest.Start(t, seeded("pole", "play"), storage, 1280, 800)
	d.Keys("Space")
	d.Frame(5, nil)
	if liveSteps(d) != 2 {
		t.Errorf("two frames took %d steps", liveSteps(d))
	}
	d.Press("Slower")
	d.Flush()

	d = gametest.Start(t, seeded("pole", "play"), storage, 1280, 800)
	d.Keys("Space")
	d.Wait(1.05)
	if liveSteps(d) != 7 {
		t.Errorf("it took %d steps after the first, in a second at six a second", liveSteps(d)-1)
	}
}

func TestMashingDoesNotHideTheScoreAndThenOnePressPlaysAgain(t *testing.T) {
	d := playLive(t, "flap")
	d.Keys("Space")
	awaitEnd(d)
	for range 6 {
		d.Keys("Space")
		d.Wait(0.15)
	}
	wantText(t, d, "0 gaps", "Next star: 3 gaps.")
	d.Wait(0.4)
	d.Keys("Space")
	wantActions(t, d, 1, flap.Flap)

	d.Keys("R")
	if liveSteps(d) != 0 {
		t.Error("R did not restart")
	}
	wantStill(t, d, "after a restart")
}

// flyThrough flaps whenever the bird is under the gap, until it is through so many.
func flyThrough(d *gametest.Driver, gaps int) {
	d.Wait(1)
	d.Keys("Space")
	bird := world.EpisodeOf(d.Run().Human.Simulation).(*flap.Episode)
	for bird.Gaps < gaps && !bird.Crashed {
		if bird.Offset() < -0.02 && bird.Climb < 0.02 {
			d.Keys("Space")
		}
		d.Send()
	}
	awaitEnd(d)
}

func TestAScoreEarnsStarsAndARecordThatOtherSensesShare(t *testing.T) {
	storage := store.Memory{}
	d := gametest.Start(t, seeded("flap", "play"), storage, 1280, 800)
	flyThrough(d, 1)
	wantText(t, d, "Your record is 1 gap.")
	flyThrough(d, 3)
	wantText(t, d, "3 gaps", "A new record!", "Next star: 10 gaps.")
	flyThrough(d, 2)
	wantText(t, d, "2 gaps", "Your record is 3 gaps.")
	d.Flush()

	if stars := store.New(storage).Stars("flap"); stars != 1 {
		t.Errorf("%d stars were kept", stars)
	}
	library := &workspace.New(storage, nil).Library
	rules := testkit.Builtin("flap").Rules
	rules.Senses = world.Picks{{Name: "height", Bins: 2}}
	rules.Options = world.Options{"wind": 0}
	if record, _ := library.BestScore(rules); record != 3 {
		t.Errorf("with other senses the record is %v", record)
	}
	rules.Options = world.Options{"wind": 0.01}
	if record, ok := library.BestScore(rules); ok {
		t.Errorf("in a wind the record is %v", record)
	}
}

func TestAReloadBringsBackAGameUnderWayPaused(t *testing.T) {
	storage := store.Memory{}
	level := testkit.Builtin("snake")
	d := gametest.Start(t, game.Options{Level: &level, Mode: "play"}, storage, 1280, 800)
	d.Keys("ArrowUp ArrowRight")
	wantActions(t, d, 3, snake.TurnLeft, snake.TurnRight, snake.GoOn)
	d.Flush()
	before := world.EpisodeOf(d.Run().Human.Simulation).(*snake.Episode)

	d = gametest.Start(t, game.Options{}, storage, 1280, 800)
	wantStill(t, d, "after a reload")
	wantText(t, d, "Paused")
	after := world.EpisodeOf(d.Run().Human.Simulation).(*snake.Episode)
	if !slices.Equal(before.Body, after.Body) || before.Apple != after.Apple {
		t.Errorf("the game was %+v, and is %+v", before, after)
	}
}

func TestTheBotLearnsFromAGameInRealTimeAndShowsHow(t *testing.T) {
	d := playLive(t, "snake")
	d.Keys("Space")
	awaitEnd(d)
	d.Press("Show its notes")
	wantText(t, d, "Your move:", "1 game taught", "Game 1", "2 × 4 × 9 = 72 rows")
	if last := d.Run().Last(); d.Run().Mind.Q.At(last.State, last.Action) >= 0 {
		t.Error("the crash taught it nothing")
	}
}

func TestPlaysControlsHaveTheSameNamesOnEveryWorld(t *testing.T) {
	for _, name := range []string{"maze", "taxi", "snake", "crawler"} {
		names := playLive(t, name).ControlNames()
		for _, want := range []string{"Move Left", "Move Down", "Move Right", "Move Up"} {
			if !slices.Contains(names, want) {
				t.Errorf("%s has no %s among %q", name, want, names)
			}
		}
	}
}

func TestThePromptCoversNoWordsOfTheBotsNotes(t *testing.T) {
	for _, name := range []string{"snake", "flap", "pole", "crawler"} {
		d := playLive(t, name)
		d.Press("Show its notes")
		for _, size := range []ui.Point{{X: 1280, Y: 800}, {X: 390, Y: 720}, {X: 760, Y: 390}} {
			d.Resize(size.X, size.Y, 1)
			d.Wait(0.1)
			checkLayout(t, d, fmt.Sprint(name, size), 0)
		}
	}
}
