//go:build !js

package main

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/internal/testkit"
)

// tab is the real page in Chromium.
type tab struct {
	visitor
	ctx       context.Context
	close     func()
	downloads string

	mu     sync.Mutex
	faults []string
}

func newTab(t testing.TB, width, height int64, viewport ...chromedp.EmulateViewportOption) *tab {
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(testkit.Need(t, "chromium", "chromium-browser", "google-chrome")),
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("host-resolver-rules", "MAP "+classroom+" 127.0.0.1"), chromedp.Flag("no-proxy-server", true),
		chromedp.Flag("enable-unsafe-swiftshader", true), chromedp.Flag("no-sandbox", os.Geteuid() == 0))
	ctx, cancel := context.WithTimeout(context.Background(), 5*time.Minute)
	ctx, stopBrowser := chromedp.NewExecAllocator(ctx, options...)
	ctx, closeTab := chromedp.NewContext(ctx)
	b := &tab{ctx: ctx, close: closeTab, downloads: t.TempDir()}
	b.visitor = visitor{t, b}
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
	b.onLoad(recorder)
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

func (b *tab) navigate(url string) error { return chromedp.Do(b.ctx, chromedp.Navigate(url)) }

func (b *tab) reload() error { return chromedp.Do(b.ctx, chromedp.Reload()) }

func (b *tab) evaluate(promise string) (string, error) {
	return chromedp.Run(b.ctx, chromedp.Evaluate[string](promise, chromedp.EvalAwaitPromise))
}

func (b *tab) typeKeys(keys string) error { return chromedp.Do(b.ctx, chromedp.KeyEvent(keys)) }

// another opens a second tab of the same browser.
func (b *tab) another() *tab {
	ctx, closeTab := chromedp.NewContext(b.ctx)
	b.t.Cleanup(closeTab)
	other := &tab{ctx: ctx, close: closeTab}
	other.visitor = visitor{b.t, other}
	other.do(chromedp.EmulateViewport(320, 320))
	other.onLoad(recorder)
	return other
}

// front shows a tab, as a hidden one has no frames.
func (b *tab) front() {
	testkit.Must(chromedp.Call(b.ctx, page.BringToFront, cdp.Empty{}))
}

// press taps controls where their elements are, each far quicker than a frame.
func (b *tab) press(names ...string) {
	for _, name := range names {
		b.await(control(name) + " !== null")
		b.look()
		var at ui.Point
		testkit.Must(fmt.Sscan(b.eval("((r) => `${r.x + r.width / 2} ${r.y + r.height / 2}`)("+control(name)+".getBoundingClientRect())"), &at.X, &at.Y))
		b.touch(at, at)
		b.frames()
	}
}

// touch swipes from one place to another, in the page's units.
func (b *tab) touch(from, to ui.Point) {
	b.fingers("touchStart", from)
	b.fingers("touchMove", to)
	b.fingers("touchEnd")
}

// fingers says where every finger now is, in the page's units.
func (b *tab) fingers(change input.DispatchTouchEventType, places ...ui.Point) {
	points := []*input.TouchPoint{}
	for i, at := range places {
		points = append(points, &input.TouchPoint{X: at.X, Y: at.Y, ID: new(float64(i + 1))})
	}
	testkit.Must(chromedp.Call(b.ctx, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: change, TouchPoints: points}))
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
	b.press("Menu", "Share", "Save the bot")
	b.until(path, func() bool { _, err := os.Stat(path); return err == nil })
	return testkit.Must(training.Load(name, bytes.NewReader(testkit.Must(os.ReadFile(path))))), path
}
