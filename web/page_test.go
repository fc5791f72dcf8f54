//go:build browsers && !js

package main

import (
	"bytes"
	"fmt"
	"maps"
	"net/http"
	"os"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/qmaze/qmaze/game/files/link"
	"github.com/qmaze/qmaze/game/files/scene"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/web/site"
)

func TestKeysWinTheBotLearnsAndBothOutliveAReload(t *testing.T) {
	b := newTab(t, 640, 400)
	url := host(t, built).URL
	b.open(url, mazeGreeting)
	b.do(chromedp.KeyEvent(kb.ArrowRight + "d" + kb.ArrowDown + "ssd" + kb.ArrowDown))
	b.hear("Down. You reached the gem. Reward +1.")
	b.hear("3 stars")

	b.do(chromedp.KeyEvent("2========"))
	b.hear("wins in 7 moves: the best possible")
	b.do(chromedp.KeyEvent("m")) // still at full speed, and the page still answers
	b.hear("Sound: off")

	b.open(url, "The Maze, watch.")
	stars := b.eval(`qmazeStorage("v1").then((storage) => storage.get("stars-maze.json"))`)
	if !strings.Contains(stars, `"stars":3`) {
		t.Errorf("the stars are %s", stars)
	}
	b.do(chromedp.KeyEvent("1h"))
	b.hear("I would go")

	for key, browsers := range map[string]bool{`code: "F5"`: true, `code: "KeyR", key: "r", ctrlKey: true`: true, `code: "Equal", key: "+", ctrlKey: true`: true, `code: "ArrowDown"`: false} {
		if got := b.eval(`document.querySelector("canvas").dispatchEvent(new KeyboardEvent("keydown", {bubbles: true, cancelable: true, ` + key + `}))`); got != fmt.Sprint(browsers) {
			t.Errorf("%s reaches the browser: %s", key, got)
		}
	}
	if others := b.eval(`performance.getEntriesByType("resource").map((r) => r.name).filter((name) => !name.includes(location.origin))`); others != "" {
		t.Errorf("it asked other hosts for %s", others)
	}
}

func TestAPhoneWinsByTouchAcrossARotation(t *testing.T) {
	phone := []chromedp.EmulateViewportOption{chromedp.EmulateScale(2), chromedp.EmulateMobile, chromedp.EmulateTouch}
	b := newTab(t, 390, 800, phone...)
	b.open(host(t, built).URL, mazeGreeting)
	if size := b.eval(`document.querySelector("canvas").width`); size != "780" {
		t.Errorf("the canvas is %s pixels wide at 2×", size)
	}
	for _, at := range []ui.Point{{X: 122, Y: 150}, {X: 195, Y: 150}, {X: 195, Y: 222}} {
		b.touch(at, at)
	}
	b.hear("Down. Row 1, column 2")

	b.do(chromedp.EmulateViewport(800, 390, phone...))
	b.frames()
	from := ui.Point{X: 200, Y: 200}
	for _, way := range []ui.Point{{Y: 80}, {Y: 80}, {X: 80}, {Y: 80}} {
		b.touch(from, from.Plus(way.X, way.Y))
	}
	b.hear("3 stars")
	if scrolled := b.eval("scrollX + scrollY"); scrolled != "0" {
		t.Errorf("the page scrolled by %s", scrolled)
	}
}

// trainAsNative trains the bot in Watch at full speed, saves it, and wants the very bytes that a new
// native run of the same level, plan and seed has after as many moves. It returns the saved file's path.
func trainAsNative(t *testing.T, b *tab, native *training.Run, fileName string) (path string) {
	t.Helper()
	b.do(chromedp.KeyEvent("========"))
	b.frames()
	b.do(chromedp.KeyEvent(" "))

	inWasm, path := b.saveBot(fileName)
	native.Train(inWasm.Steps(), func() bool { return false })
	if inWasm.Steps() < 500 || !bytes.Equal(testkit.Must(native.Save()), testkit.Must(inWasm.Save())) {
		t.Errorf("%s on %s differs in wasm after %d moves", native.Kind.Name, native.Level.Name, inWasm.Steps())
	}
	return path
}

func TestWasmMatchesNativeOnEachWorldWithSenses(t *testing.T) {
	url := host(t, built).URL
	for _, level := range testkit.VariedSensing() {
		t.Run(level.Name, func(t *testing.T) {
			plan := testkit.Must(training.PlanFor(level, levels.Recipe{}))
			fragment := testkit.Must(link.Link{Level: level, Scene: scene.Scene{Mode: "watch"}, Plan: plan, Seed: 7}.Fragment())
			b := newTab(t, 390, 800)
			b.open(url+fragment, "watch.")
			trainAsNative(t, b, testkit.Must(training.New(level, plan, 7)), strings.ToLower(level.Name)+"-bot.json")
		})
	}
}

func TestALinkAndASavedBotRoundTripAndWasmMatchesNative(t *testing.T) {
	level := testkit.Builtin("lake8-slippery")
	level.Name = "<img src=x>"
	b, url := newTab(t, 390, 800, chromedp.EmulateTouch), host(t, built).URL
	b.onLoad(`navigator.clipboard && (navigator.clipboard.writeText = async (text) => { window.copied = text; })`)
	var path string
	for _, kind := range learner.Kinds() {
		plan := testkit.Must(training.PlanFor(level, levels.Recipe{Agent: kind.Name, Values: levels.Values{"epsilon": 0.7, "epsilon_decay": 0.013}}))
		fragment := testkit.Must(link.Link{Level: level, Scene: scene.Scene{Mode: "watch"}, Plan: plan, Seed: 1 << 60}.Fragment())
		if path == "" {
			b.open(url+fragment, "<img src=x>, watch.")
			b.press("Menu", "Share", "Share a link")
			b.hear("The link is copied")
			b.want("window.copied", url+fragment)
		} else {
			b.eval(fmt.Sprintf("location.hash = %q", fragment))
			b.frames()
		}
		path = trainAsNative(t, b, testkit.Must(training.New(level, plan, 1<<60)), "img-src-x-bot.json")
		if err := os.Rename(path, path+".json"); err != nil {
			t.Fatal(err)
		}
	}

	b.drop(path + ".json")
	b.hear("Opened img-src-x-bot.json.json")
	if again, _ := b.saveBot("img-src-x-bot.json"); !bytes.Equal(testkit.Must(again.Save()), testkit.Must(os.ReadFile(path+".json"))) {
		t.Error("the bot changed on its way in and out")
	}
	b.press("Menu", "Share", "Open a file")
	b.do(chromedp.SetUploadFiles(chromedp.CSS("#picker"), []string{path}, chromedp.NodeReady))
	b.hear("Opened img-src-x-bot.json.")
	b.await(`said.filter((line) => line.startsWith("Opened")).length === 2`)
	b.want(`qmazeStorage("v1").then((storage) => storage.keys()).then((keys) => keys.filter((key) => key.includes("lake8")))`, "")
	b.want("document.images.length", "1") // the name did not become markup
	b.open(url+"#qmaze1.eJxc", "cut off")
}

func TestItWorksOfflineAndANewReleaseReplacesTheCachedOne(t *testing.T) {
	b := newTab(t, 400, 400)
	var current atomic.Value
	current.Store(built())
	server := host(t, func() site.Site { return current.Load().(site.Site) })
	cachedOnly := func(version string) {
		b.await(fmt.Sprintf(`caches.keys().then((names) => navigator.serviceWorker.controller !== null && names.length === 1 && names[0].endsWith(%q))`, version))
	}
	b.open(server.URL+"?lang=de", line("de", "The Maze"))
	version := b.eval("document.body.dataset.version")
	cachedOnly(version)

	next := site.Site{}
	for name, content := range built() {
		next[name] = bytes.ReplaceAll(content, []byte(version), []byte("next"))
	}
	current.Store(next)
	b.open(server.URL, mazeGreeting)
	cachedOnly("next")

	server.Close()
	b.open(server.URL+"?lang=de", line("de", "The Maze")) // which the new release's page has never asked for
	if got := b.eval("document.body.dataset.version"); got != "next" {
		t.Errorf("offline, it runs release %s", got)
	}
}

func TestTheOfflineCopyStandsInForAServerThatFailsOrHangs(t *testing.T) {
	t.Parallel() // it mostly waits
	var handler atomic.Pointer[http.HandlerFunc]
	handler.Store(new(http.HandlerFunc(probe().ServeHTTP)))
	b, url := newTab(t, 320, 320), host(t, func() http.Handler { return handler.Load() }).URL
	b.open(url, probeGreeting)
	b.await("navigator.serviceWorker.controller !== null")

	over := t.Context().Done()
	for _, trouble := range []http.HandlerFunc{
		func(w http.ResponseWriter, _ *http.Request) { http.Error(w, "busy", http.StatusServiceUnavailable) },
		func(http.ResponseWriter, *http.Request) { <-over },
		func(w http.ResponseWriter, _ *http.Request) {
			fmt.Fprint(w, "<!doctype html>")
			w.(http.Flusher).Flush()
			<-over
		},
	} {
		handler.Store(&trouble)
		b.open(url, probeGreeting)
	}
	b.takeFaults() // the 503
}

func TestItRunsInAnIframeThatForbidsGamepadsAndFullScreen(t *testing.T) {
	b, framed := newTab(t, 400, 500), maps.Clone(built())
	framed["lesson.html"] = []byte(`<link rel="icon" href="icon.png"><body style="margin:0"><iframe src="./" allow="gamepad 'none'; fullscreen 'none'" width="390" height="480"></iframe>`)
	b.do(chromedp.Navigate(host(t, func() site.Site { return framed }).URL + "lesson.html"))
	b.await(`frames[0].said?.length > 0`)
	b.frames()
	b.do(chromedp.MouseClickXY(150, 20), chromedp.KeyEvent("f"))
	b.await(`frames[0].said.some((line) => line.includes("does not allow full screen"))`)
	b.keys("d")
	b.await(`frames[0].said.some((line) => line.startsWith("Right."))`)
	for _, fault := range b.takeFaults() {
		if !strings.Contains(fault, "policy") { // the browser's own report of a refusal
			t.Error(fault)
		}
	}
}

func TestWhatIsMissingIsExplained(t *testing.T) {
	b, broken := newTab(t, 400, 400), maps.Clone(built())
	delete(broken, "game.bin")
	url := host(t, func() site.Site { return broken }).URL
	for _, step := range [][2]string{
		{"", "did not download (the server answered 404)"},
		{"HTMLCanvasElement.prototype.getContext = () => null", "needs WebGL 2"},
		{"delete window.WebAssembly", "needs WebAssembly"},
	} {
		b.onLoad(step[0])
		b.do(chromedp.Navigate(url))
		b.await(fmt.Sprintf("document.body.innerText.includes(%q)", step[1]))
	}
	b.takeFaults() // the 404
}

func TestADownloadThatIsNotTheGameIsExplained(t *testing.T) {
	whole := built()["game.bin"]
	b := newTab(t, 400, 400)
	damaged := slices.Clone(whole)
	damaged[len(damaged)/2] ^= 1
	for _, content := range [][]byte{whole[:len(whole)/2], damaged, []byte("<!doctype html><title>Sign in to the Wi-Fi</title>")} {
		broken := maps.Clone(built())
		broken["game.bin"] = content
		b.do(chromedp.Navigate(host(t, func() site.Site { return broken }).URL))
		b.await(`document.body.innerText.includes("did not download")`)
	}
}

func TestBlockedStorageGetsANoticeAndTheGameGoesOn(t *testing.T) {
	b := newTab(t, 400, 400)
	b.onLoad(`for (const name of ["localStorage", "indexedDB"]) Object.defineProperty(window, name, { get() { throw new DOMException("no", "SecurityError"); } })`)
	b.open(host(t, built).URL, "not being saved")
	b.do(chromedp.KeyEvent("d"))
	b.hear("Right. Row 0, column 1")
}
