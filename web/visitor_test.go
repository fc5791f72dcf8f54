//go:build !js

package main

import (
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/internal/gobuild"
	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/web/site"
)

// built is the site, compiled once for all the tests.
var built = sync.OnceValue(func() site.Site { return testkit.Must(site.Build()) })

// probe is the site with testdata/probe in place of the game.
var probe = sync.OnceValue(func() site.Site {
	wasm := testkit.Must(gobuild.Target{Package: "web/testdata/probe", OS: "js", Arch: "wasm"}.Compile(""))
	files := maps.Clone(built())
	files["game.bin"] = testkit.Must(site.Pack(wasm))
	return files
})

const (
	mazeGreeting  = "The Maze, play."
	probeGreeting = "Probing. Storage: sound."
	// classroom is a name for loopback that a browser does not trust as it does 127.0.0.1.
	classroom = "classroom.test"
	// field is the page's box for a typed answer.
	field = `document.getElementById("field")`
	// recorder keeps all that the live region says, and what was thrown and not caught.
	recorder = `window.said = []; window.thrown = [];
		addEventListener("error", (event) => thrown.push(event.message));
		addEventListener("unhandledrejection", (event) => thrown.push(event.reason));
		addEventListener("DOMContentLoaded", () => {
			const live = document.getElementById("live");
			if (live) new MutationObserver((changes) => changes.forEach((c) => said.push(c.addedNodes[0].textContent))).observe(live, { childList: true });
		});`
)

// host serves a site under a sub-path, as a plain file host would.
func host[H http.Handler](t testing.TB, current func() H) *httptest.Server {
	server := httptest.NewServer(http.StripPrefix("/class/qmaze", http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "no-store") // so that only our own cache can explain working offline
		current().ServeHTTP(w, r)
	})))
	t.Cleanup(server.Close)
	server.URL += "/class/qmaze/"
	return server
}

// fromAfar turns a loopback address into one that Chromium takes for another machine's.
func fromAfar(url string) string { return strings.Replace(url, "127.0.0.1", classroom, 1) }

// remote is what every browser can be made to do.
type remote interface {
	navigate(url string) error
	reload() error
	// evaluate waits for a promise of a string.
	evaluate(promise string) (string, error)
	typeKeys(keys string) error
}

// visitor is someone at a page, in any browser.
type visitor struct {
	t      testing.TB
	remote remote
}

func (v visitor) check(err error) {
	v.t.Helper()
	if err != nil {
		v.t.Fatal(err)
	}
}

// eval returns an expression's value, as text.
func (v visitor) eval(expression string) string {
	v.t.Helper()
	text, err := v.remote.evaluate("(async () => String(await (" + expression + ")))()")
	if err != nil {
		v.t.Fatalf("%s: %v", expression, err)
	}
	return text
}

func (v visitor) want(expression, want string) {
	v.t.Helper()
	got := v.eval(expression)
	if got != want {
		v.t.Errorf("%s is %.200q, want %.200q", expression, got, want)
	}
}

func (v visitor) keys(keys string) {
	v.t.Helper()
	v.check(v.remote.typeKeys(keys))
}

func (v visitor) until(what string, holds func() bool) {
	v.t.Helper()
	for deadline := time.Now().Add(90 * time.Second); !holds(); time.Sleep(50 * time.Millisecond) {
		if time.Now().After(deadline) {
			v.t.Fatalf("waited in vain for %s; the page said %s", what, v.eval(`[window.said, window.thrown, document.body.innerText]`))
		}
	}
}

func (v visitor) await(expression string) {
	v.t.Helper()
	v.until(expression, func() bool { return v.eval(expression) == "true" })
}

// hear waits until the live region has said something.
func (v visitor) hear(text string) {
	v.t.Helper()
	v.await(fmt.Sprintf("window.said?.some((line) => line.includes(%q))", text))
}

func (v visitor) frames() {
	v.eval("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(() => requestAnimationFrame(done))))")
}

// look waits as a player does before a tap, since a control that is new ignores one.
func (v visitor) look() {
	v.frames()
	time.Sleep(time.Duration(ui.TapWait * float64(time.Second)))
	v.frames()
}

// open loads a page afresh, and waits for the game to say something.
func (v visitor) open(url, greeting string) {
	v.t.Helper()
	v.check(v.remote.navigate("about:blank"))
	v.check(v.remote.navigate(url))
	v.hear(greeting)
	v.frames()
}

// order is the promise of the probe's answer to a call on its Storage. The
// arguments are JavaScript.
func order(arguments string) string {
	return "new Promise((answer) => orders.push([answer, " + arguments + "]))"
}

// winTheMaze plays The Maze by keys, perfectly.
func (v visitor) winTheMaze() {
	v.t.Helper()
	v.keys("ddsssds")
	v.hear("3 stars")
	v.want("thrown", "")
}

const (
	// openDialog is the name of the game's dialog, or undefined.
	openDialog = `document.querySelector("[role=dialog][aria-modal=true]")?.ariaLabel`
	// focused names what has the keys.
	focused = `(document.activeElement.dataset.name ?? (document.activeElement.id || document.activeElement.tagName))`
)

// becomes waits for an expression to have a value.
func (v visitor) becomes(expression, want string) {
	v.t.Helper()
	v.await(fmt.Sprintf("String(%s) === %q", expression, want))
}

// control is the page's element for one of the game's controls.
func control(name string) string {
	return fmt.Sprintf("document.querySelector('#controls [data-name=%q]')", name)
}

// activate works controls as a screen reader does, by their elements alone.
func (v visitor) activate(names ...string) {
	v.t.Helper()
	for _, name := range names {
		v.await(control(name) + " !== null")
		v.look()
		v.eval("(" + control(name) + ".focus(), " + control(name) + ".click())")
		v.frames()
	}
}
