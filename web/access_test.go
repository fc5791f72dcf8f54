//go:build browsers && !js

package main

import (
	"fmt"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func TestTheControlsAreRealElementsThatTabAndAScreenReaderCanWork(t *testing.T) {
	b := newTab(t, 640, 400)
	b.open(host(t, built).URL, mazeGreeting)
	attribute := func(name, key string) string { return fmt.Sprintf("%s?.getAttribute(%q)", control(name), key) }
	b.want(attribute("Play", "aria-pressed")+" + "+attribute("Watch", "role"), "truebutton")

	b.do(chromedp.KeyEvent(kb.Tab + kb.Tab + kb.Tab))
	b.want("document.activeElement.ariaLabel", "Watch")
	b.do(chromedp.KeyEvent(kb.Enter))
	b.hear("The Maze, watch.")

	// A screen reader focuses and clicks elements, with no key and no pointer.
	b.await(attribute("Run", "aria-label") + ` === "Pause"`)
	b.look()
	b.eval(control("Run") + ".click()")
	b.await(attribute("Run", "aria-label") + ` === "Run"`)
	b.activate("Pace")
	b.await(control("Speed") + " !== null")
	b.eval(control("Speed") + ".focus()")
	b.do(chromedp.KeyEvent(kb.ArrowLeft))
	b.await(attribute("Speed", "aria-valuetext") + ` === "4 a second"`)
	b.want(attribute("Speed", "role"), "slider")

	// Escape gives the keys back to the board, in the page as in the game.
	b.do(chromedp.KeyEvent(kb.Escape))
	b.await(`document.activeElement.tagName === "CANVAS"`)
}

func TestTheCoverStaysUntilThereIsAFrameAndThePageCanBeInstalled(t *testing.T) {
	b := newTab(t, 400, 400)
	b.onLoad(`const draw = WebGL2RenderingContext.prototype.drawElements;
		WebGL2RenderingContext.prototype.drawElements = function (...all) {
			window.coveredAtFirstDraw ??= !document.getElementById("cover").hidden;
			draw.apply(this, all);
		};`)
	b.open(host(t, built).URL, mazeGreeting)
	b.await(`document.getElementById("cover").hidden`)
	b.want("window.coveredAtFirstDraw", "true")
	b.want(`fetch(document.querySelector("link[rel=manifest]").href).then((r) => r.json()).then((m) => fetch(m.icons[0].src).then((icon) => [m.display, icon.status]))`, "standalone,200")
}

func TestSafariIsToldOnceThatItForgets(t *testing.T) {
	b, url := newTab(t, 400, 400), host(t, built).URL
	b.onLoad(`Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." })`)
	b.open(url, "Add to Home Screen")
	b.open(url, mazeGreeting)
	b.want(`said.some((line) => line.includes("Safari"))`, "false")
}

func TestADownloadHasATypeAndADeadConnectionIsOpenedAgain(t *testing.T) {
	b := newTab(t, 320, 320)
	b.onLoad(`const transaction = IDBDatabase.prototype.transaction, url = URL.createObjectURL;
		IDBDatabase.prototype.transaction = function (...all) { return transaction.apply(window.connection = this, all); };
		URL.createObjectURL = (blob) => url(window.blob = blob);`)
	b.open(host(t, probe).URL, probeGreeting)
	b.want(`(qmazePage.download("bot.json", new Uint8Array(1)), blob.type)`, "application/json")
	// Closing it from here, as Safari does, sends no event.
	b.want(`qmazeStorage("v1").then(async (storage) => { connection.close(); await storage.put("key", "text"); return storage.get("key"); })`, "text")
}
