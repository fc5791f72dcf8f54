//go:build browsers && !js

package main

import (
	"slices"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"github.com/qmaze/qmaze/game/files/link"
	"github.com/qmaze/qmaze/game/files/scene"
	"github.com/qmaze/qmaze/game/teach/arcade"
	"github.com/qmaze/qmaze/game/teach/coach"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/crawler"
)

// arrow sends an arrow key down or up.
func (b *tab) arrow(change input.DispatchKeyEventType, key string) {
	testkit.Must(chromedp.Call(b.ctx, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: change, Key: key, Code: key}))
}

// playOn lets a game in real time take some steps, however slow the frames are.
func (b *tab) playOn(steps int) {
	for range steps {
		b.frames()
		time.Sleep(200 * time.Millisecond)
	}
}

// The crawler waits for each press, so its actions show what arrived, however slow the machine is.
func TestHeldKeysShortTapsTwoThumbsAndLeavingThePageReachAGameInRealTime(t *testing.T) {
	level := testkit.Builtin("crawler")
	plan := testkit.Must(training.PlanFor(level, levels.Recipe{}))
	fragment := testkit.Must(link.Link{Level: level, Scene: scene.Scene{Mode: scene.Play}, Plan: plan, Seed: 1}.Fragment())
	b := newTab(t, 390, 600, chromedp.EmulateTouch)
	b.open(host(t, built).URL+fragment, "Crawler, play.")
	const wholeSwing = crawler.Stops - 1

	b.arrow("keyDown", "ArrowDown")
	b.playOn(wholeSwing + 1)
	b.arrow("keyUp", "ArrowDown")
	want := slices.Repeat([]int{crawler.Lower}, wholeSwing)

	// Both halves of this tap come within one frame. Were the first key still held, it would undo it.
	b.eval(`["keydown", "keyup"].map((kind) => dispatchEvent(new KeyboardEvent(kind, { key: "ArrowUp", code: "ArrowUp" })))`)
	b.playOn(2)
	want = append(want, crawler.Raise)

	// The first thumb, on the right, does nothing: the arm is straight already.
	right, left := ui.Point{X: 370, Y: 260}, ui.Point{X: 20, Y: 260}
	b.fingers("touchStart", right)
	b.playOn(1)
	b.fingers("touchStart", right, left)
	b.playOn(wholeSwing + 1)
	b.fingers("touchEnd")
	want = append(want, slices.Repeat([]int{crawler.Pull}, wholeSwing)...)

	// This key can do nothing yet, and its release goes elsewhere. A headless browser has no
	// other window to give the keys to, so a frame takes them.
	b.arrow("keyDown", "ArrowLeft")
	b.frames()
	b.eval(`document.body.appendChild(document.createElement("iframe")).contentWindow.focus()`)
	b.hear("Paused")
	b.eval(`document.querySelector("iframe").remove()`)
	b.activate("Move Right")
	b.playOn(2)
	want = append(want, crawler.Reach)

	bot, _ := b.saveBot("crawler-bot.json")
	if got := bot.Human.Replay.Actions; !slices.Equal(got, want) {
		t.Errorf("the actions were %v, want %v", got, want)
	}
}

func TestATryInTheArcadeScoresInThePageWhatItDoesNatively(t *testing.T) {
	challenge := arcade.Find("nine-rows") // a pole, in gusts
	native := testkit.Must(challenge.Try(challenge.Opening, arcade.Seed))
	b := newTab(t, 390, 720, chromedp.EmulateTouch)
	b.open(host(t, built).URL+challengeLink(challenge), challenge.Title)
	b.goToTheDesign()
	b.press("Train")
	b.hear(coach.ScorePhrase(challenge.Level.Rules, native.Score))
	b.hear(native.Finding.Line)
}
