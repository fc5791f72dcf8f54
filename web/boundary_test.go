//go:build browsers && !js

package main

import (
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/google/go-cmp/cmp"

	"github.com/qmaze/qmaze/game/files/link"
	"github.com/qmaze/qmaze/game/files/scene"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/levels"
)

// events returns what the probe has been sent since the last call, of some kinds.
func (v visitor) events(kinds ...ui.EventKind) (events []ui.Event) {
	v.t.Helper()
	v.frames()
	v.eval(order(`"keys"`)) // a frame has passed
	v.check(json.Unmarshal([]byte(v.eval(`"[" + events.splice(0) + "]"`)), &events))
	return slices.DeleteFunc(events, func(e ui.Event) bool { return !slices.Contains(kinds, e.Kind) })
}

func (v visitor) wantKeys(want ...string) {
	v.t.Helper()
	var got []string
	for _, event := range v.events(ui.KeyDown) {
		got = append(got, event.Key)
	}
	if !slices.Equal(got, want) {
		v.t.Errorf("the keys were %q, want %q", got, want)
	}
}

// ear notes the loudest sample of each sound that starts where it can be heard.
// Like a phone, it lets sound begin only within the event of a gesture.
const ear = `window.heard = [];
	window.AudioContext = class extends AudioContext {
		#allowed = false;
		get state() { return this.#allowed ? super.state : "suspended"; }
		resume() {
			this.#allowed ||= ["keydown", "pointerup", "touchend"].includes(window.event?.type);
			return this.#allowed ? super.resume() : new Promise(() => {});
		}
	};
	const start = AudioBufferSourceNode.prototype.start;
	AudioBufferSourceNode.prototype.start = function () {
		if (this.context.state === "running") heard.push(this.buffer.getChannelData(0).reduce((a, b) => Math.max(a, b)));
		start.call(this);
	};`

// awaitSound repeats a move until it is heard: a sound is dropped while the device is slow to start.
func (b *tab) awaitSound(move func()) {
	b.t.Helper()
	b.until("a sound", func() bool {
		move()
		b.frames()
		return b.eval("heard.some((peak) => peak > 0.01 && peak <= 1)") == "true"
	})
}

func TestAClassroomOnPlainHTTPWinsWithSound(t *testing.T) {
	b := newTab(t, 480, 400)
	b.onLoad(ear)
	b.open(fromAfar(host(t, built).URL), mazeGreeting)
	b.want("isSecureContext", "false")
	b.winTheMaze()
	b.awaitSound(func() { b.keys("rd") })
}

func TestABrowserWithNoSoundGamepadsOrFullScreenStillWins(t *testing.T) {
	b := newTab(t, 480, 400)
	b.onLoad(`delete window.AudioContext; delete Navigator.prototype.getGamepads;
		delete Element.prototype.requestFullscreen; delete Element.prototype.webkitRequestFullscreen;
		Object.defineProperty(window, "localStorage", { value: null })`)
	b.open(host(t, built).URL, mazeGreeting)
	b.keys("f")
	b.hear("does not allow full screen")
	b.winTheMaze()
}

func TestSwipesAloneUnlockSound(t *testing.T) {
	b := newTab(t, 390, 720, chromedp.EmulateTouch)
	b.onLoad(ear)
	b.open(host(t, built).URL, mazeGreeting)
	b.awaitSound(func() { b.touch(ui.Point{X: 195, Y: 260}, ui.Point{X: 195, Y: 180}) })
}

func TestTwoFingersPinchAndOneTaps(t *testing.T) {
	b := newTab(t, 320, 320, chromedp.EmulateTouch, chromedp.EmulateMobile, chromedp.EmulateScale(2))
	b.open(host(t, probe).URL, probeGreeting)
	b.fingers("touchStart", ui.Point{X: 100, Y: 100})
	b.fingers("touchStart", ui.Point{X: 100, Y: 100}, ui.Point{X: 140, Y: 100})
	b.fingers("touchMove", ui.Point{X: 60, Y: 130}, ui.Point{X: 180, Y: 130})
	b.fingers("touchEnd")

	events := b.events(ui.PointerDown, ui.PointerUp, ui.PointerLost, ui.Pinch)
	got := ui.Event{Zoom: 1}
	for _, e := range events[2:] {
		got.Kind, got.At, got.Zoom, got.Pan = e.Kind, e.At, got.Zoom*e.Zoom, got.Pan.Plus(e.Pan.X, e.Pan.Y)
	}
	got.Zoom = math.Round(got.Zoom*1000) / 1000
	want := ui.Event{Kind: ui.Pinch, At: ui.Point{X: 240, Y: 260}, Zoom: 3, Pan: ui.Point{Y: 60}}
	if events[0].Kind != ui.PointerDown || events[1].Kind != ui.PointerLost || !cmp.Equal(got, want) {
		t.Errorf("got %+v", events)
	}
	b.want("visualViewport.scale", "1")
}

func TestKeysAndGamepadsArriveByName(t *testing.T) {
	b := newTab(t, 320, 320)
	b.onLoad(`window.pad = { index: 0, id: "A pad", mapping: "standard", axes: [0, 0, 0, 0], buttons: Array.from({ length: 17 }, () => ({ pressed: false, value: 0 })) };
		Navigator.prototype.getGamepads = () => [pad]`)
	b.open(host(t, probe).URL, probeGreeting)
	b.eval(`[
		{ code: "Slash", key: "-" }, { code: "Digit0", key: "=", shiftKey: true }, { code: "Digit8", key: "[", ctrlKey: true, altKey: true },
		{ code: "Digit1", key: "&" }, { code: "ArrowLeft", key: "ArrowLeft", altKey: true }, { code: "Digit0", key: "0", ctrlKey: true },
	].forEach((key) => dispatchEvent(new KeyboardEvent("keydown", key)))`)
	b.wantKeys("Minus", "Equal", "BracketLeft", "Digit1")

	b.eval(`pad.buttons[13] = { pressed: true, value: 1 }`)
	b.wantKeys("ArrowDown")
	b.eval(`pad.axes[0] = 1`)
	b.wantKeys("ArrowRight")
	b.eval(`pad.buttons[0] = { pressed: true, value: 1 }`)
	b.wantKeys("Enter")

	b.keys("f")
	b.await("document.fullscreenElement !== null")
	b.keys("f")
	b.await("document.fullscreenElement === null")
}

func TestTheCanvasAndThePointerFollowTheBrowsersZoom(t *testing.T) {
	b := newTab(t, 400, 320)
	b.open(host(t, probe).URL, probeGreeting)
	b.do(chromedp.EmulateViewport(320, 256, chromedp.EmulateScale(1.25)))
	b.await(`document.querySelector("canvas").getContext("webgl2").drawingBufferWidth === 400 && innerWidth === 320`)
	b.do(chromedp.MouseClickXY(100, 80))
	testkit.Must(chromedp.Call(b.ctx, input.DispatchMouseEvent, input.DispatchMouseEventParams{Type: "mouseWheel", X: 100, Y: 80, DeltaX: 1, DeltaY: 40}))
	var events []ui.Event
	b.until("a press and a scroll", func() bool {
		events = append(events, b.events(ui.PointerDown, ui.Wheel)...)
		return len(events) == 2
	})
	for _, e := range events {
		if e.At != (ui.Point{X: 125, Y: 100}) {
			t.Errorf("got %+v", e)
		}
	}
}

func TestALinkLeavesTheAddressOnceTheGameHasIt(t *testing.T) {
	b, url := newTab(t, 320, 320), host(t, probe).URL+"?class=7"
	b.open(url+"#qmaze2.first", "Link: #qmaze2.first")
	b.want("location.href", url)
	for range 2 { // the same link can be followed again
		b.eval(`location.hash = "#qmaze2.second"`)
		b.await(`location.hash === ""`)
		opened := b.events(ui.Opened)
		if len(opened) != 1 || opened[0].Text != "#qmaze2.second" {
			t.Errorf("got %+v", opened)
		}
	}
}

// paste returns what is really on the clipboard.
func (b *tab) paste() string {
	b.eval(`void (document.onpaste = (event) => { window.pasted = event.clipboardData.getData("text/plain"); })`)
	testkit.Must(chromedp.Call(b.ctx, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: "keyDown", Code: "KeyV", Key: "v", Modifiers: 2, Commands: []string{"paste"}}))
	b.await("window.pasted !== undefined")
	return b.eval("pasted")
}

func TestALinkIsSaidToBeCopiedOnlyWhenItWas(t *testing.T) {
	b, url := newTab(t, 320, 320), fromAfar(host(t, probe).URL)
	b.open(url, probeGreeting)
	b.keys("c")
	b.hear("The link is copied")
	pasted := b.paste()
	if pasted != url+"#qmaze-probe" {
		t.Errorf("the clipboard holds %q", pasted)
	}

	b.eval(`(said.length = 0, document.execCommand = () => true)`)
	b.keys("c")
	b.await(field + ".open")
	b.want(field+`.innerText.includes("did not let the game copy")`, "true")
	b.want("document.activeElement.value", url+"#qmaze-probe")
	b.want(`said.some((line) => line.includes("copied"))`, "false")
}

// checkSpareLetters needs a font with Hebrew, which the game's own lacks.
func checkSpareLetters(v visitor) {
	v.t.Helper()
	v.want(`qmazeLetters.width("מבוך", false) > 1`, "true")
	v.want(`qmazeLetters.draw("מבוך", false, 20).data.some((byte) => byte > 0)`, "true")
	v.want(`["\u0380", "מ\u{60000}"].map((run) => qmazeLetters.width(run, false) === null)`, "true,true")
}

func TestTheBrowserDrawsANameThatTheFontCannot(t *testing.T) {
	level := testkit.Builtin("maze")
	level.Name = "My מבוך גדול"
	fragment := testkit.Must(link.Link{Level: level, Scene: scene.Scene{Mode: "play"}, Plan: testkit.Must(training.PlanFor(level, levels.Recipe{}))}.Fragment())
	b := newTab(t, 640, 400)
	b.onLoad(`window.drawn = [];
		const fillText = CanvasRenderingContext2D.prototype.fillText;
		CanvasRenderingContext2D.prototype.fillText = function (...args) { drawn.push(args[0]); fillText.apply(this, args); }`)
	b.open(host(t, built).URL+fragment, level.Name)
	b.await(fmt.Sprintf("drawn.includes(%q)", "מבוך גדול"))
	checkSpareLetters(b.visitor)
}
