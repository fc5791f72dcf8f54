//go:build !js

package main

import (
	"bytes"
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"github.com/qmaze/qmaze/game"
	"github.com/qmaze/qmaze/game/gametest"
	"github.com/qmaze/qmaze/game/store"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/web/site"
)

// built is the site, compiled once for all the tests.
var built = sync.OnceValue(func() site.Site { return testkit.Must(site.Build()) })

// tab is the real page in a real browser.
type tab struct {
	t   testing.TB
	ctx context.Context
	// layout is the same game with no window, which says where things are.
	layout    *gametest.Driver
	downloads string

	mu     sync.Mutex
	faults []string
}

// host serves a site under a sub-path, as a plain file host would.
func host(t testing.TB, current func() site.Site) *httptest.Server {
	server := httptest.NewServer(http.StripPrefix("/class/qmaze", http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "no-store") // so that only our own cache can explain working offline
		current().ServeHTTP(w, r)
	})))
	t.Cleanup(server.Close)
	server.URL += "/class/qmaze/"
	return server
}

func newTab(t testing.TB, width, height int64, viewport ...chromedp.EmulateViewportOption) *tab {
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(testkit.Need(t, "chromium", "chromium-browser", "google-chrome")),
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("enable-unsafe-swiftshader", true), chromedp.Flag("no-sandbox", os.Geteuid() == 0))
	ctx, cancel := context.WithTimeout(context.Background(), 5*time.Minute)
	ctx, stopBrowser := chromedp.NewExecAllocator(ctx, options...)
	ctx, closeTab := chromedp.NewContext(ctx)
	b := &tab{t: t, ctx: ctx, downloads: t.TempDir(), layout: gametest.Start(t, game.Options{}, store.Memory{}, float64(width), float64(height))}
	b.do(chromedp.EmulateViewport(width, height, viewport...))
	testkit.Must(chromedp.CallBrowser(ctx, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: b.downloads}))

	messages := chromedp.Console(ctx)
	go func() {
		for m, err := range messages {
			if err == nil && (m.IsException() || m.Type == chromedp.ConsoleError) {
				b.mu.Lock()
				b.faults = append(b.faults, m.String())
				b.mu.Unlock()
			}
		}
	}()
	t.Cleanup(func() {
		if faults := b.takeFaults(); len(faults) > 0 {
			t.Errorf("console errors: %q", faults)
		}
		closeTab()
		stopBrowser()
		cancel()
	})
	// Record all that the live region says, and what would be copied.
	b.onLoad(`window.said = [];
		addEventListener("DOMContentLoaded", () => {
			const live = document.getElementById("live");
			if (live) new MutationObserver((changes) => changes.forEach((c) => said.push(c.addedNodes[0].textContent))).observe(live, { childList: true });
		});
		if (navigator.clipboard) navigator.clipboard.writeText = async (text) => { window.copied = text; };`)
	return b
}

func (b *tab) takeFaults() (faults []string) {
	b.mu.Lock()
	defer b.mu.Unlock()
	faults, b.faults = b.faults, nil
	return faults
}

func (b *tab) do(actions ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	if err := chromedp.Do(b.ctx, actions...); err != nil {
		b.t.Fatal(err)
	}
}

func (b *tab) onLoad(script string) {
	testkit.Must(chromedp.Call(b.ctx, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script}))
}

// eval returns an expression's value, as text.
func (b *tab) eval(expression string) string {
	b.t.Helper()
	text, err := chromedp.Run(b.ctx, chromedp.Evaluate[string]("(async () => String(await ("+expression+")))()", chromedp.EvalAwaitPromise))
	if err != nil {
		b.t.Fatalf("%s: %v", expression, err)
	}
	return text
}

func (b *tab) until(what string, holds func() bool) {
	b.t.Helper()
	for deadline := time.Now().Add(90 * time.Second); !holds(); time.Sleep(50 * time.Millisecond) {
		if time.Now().After(deadline) {
			b.t.Fatalf("waited in vain for %s; the page said %s", what, b.eval(`said + document.body.innerText`))
		}
	}
}

func (b *tab) await(expression string) {
	b.t.Helper()
	b.until(expression, func() bool { return b.eval(expression) == "true" })
}

// hear waits until the live region has said something.
func (b *tab) hear(text string) {
	b.t.Helper()
	b.await(fmt.Sprintf("said.some((line) => line.includes(%q))", text))
}

func (b *tab) frames() {
	b.eval("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(() => requestAnimationFrame(done))))")
}

// open loads a page afresh, and waits for the game to say something.
func (b *tab) open(url, greeting string) {
	b.t.Helper()
	b.do(chromedp.Navigate("about:blank"), chromedp.Navigate(url))
	b.hear(greeting)
	b.frames()
}

// press taps controls, each far quicker than a frame, here and in the layout.
func (b *tab) press(names ...string) {
	for _, name := range names {
		at := b.layout.Find(name).Centre()
		b.touch(at, at)
		b.layout.Touch = true
		b.layout.Press(name)
		b.layout.Wait(0.05)
		b.frames()
	}
}

func (b *tab) touch(from, to ui.Point) {
	scale := b.layout.UI.Scale
	for _, event := range []input.DispatchTouchEventParams{
		{Type: "touchStart", TouchPoints: []*input.TouchPoint{{X: from.X * scale, Y: from.Y * scale}}},
		{Type: "touchMove", TouchPoints: []*input.TouchPoint{{X: to.X * scale, Y: to.Y * scale}}},
		{Type: "touchEnd", TouchPoints: []*input.TouchPoint{}},
	} {
		testkit.Must(chromedp.Call(b.ctx, input.DispatchTouchEvent, event))
	}
}

func (b *tab) drop(path string) {
	for _, kind := range []input.DispatchDragEventType{"dragEnter", "dragOver", "drop"} {
		data := &input.DragData{Items: []*input.DragDataItem{}, Files: []string{path}, DragOperationsMask: 1}
		testkit.Must(chromedp.Call(b.ctx, input.DispatchDragEvent, input.DispatchDragEventParams{Type: kind, X: 100, Y: 200, Data: data}))
	}
}

// saveBot downloads the bot, and returns it and its file.
func (b *tab) saveBot(name string) (*training.Run, string) {
	path := filepath.Join(b.downloads, name)
	b.press("Share", "Save the bot")
	b.until(path, func() bool { _, err := os.Stat(path); return err == nil })
	return testkit.Must(training.Load(name, bytes.NewReader(testkit.Must(os.ReadFile(path))))), path
}
