//go:build browsers && !js

package main

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func TestADialogTakesTheFocusKeepsItAndGivesItBack(t *testing.T) {
	b := newTab(t, 480, 400)
	b.open(host(t, built).URL, mazeGreeting)
	b.activate("Menu")
	b.becomes(openDialog, "Menu")
	b.want("document.activeElement.role", "dialog")

	b.do(chromedp.KeyEvent(kb.Tab, chromedp.KeyModifiers(kb.ModifierShift)))
	b.await(`document.activeElement === document.getElementById("controls").lastChild`)
	b.keys(kb.Tab)
	b.becomes(focused, "Close")

	b.activate("Help")
	b.becomes(openDialog, "Help")
	b.keys(kb.Escape)
	b.becomes(focused, "Menu")
	b.want(openDialog, "undefined")

	b.press("Menu", "Close")
	b.becomes(openDialog, "undefined")
	b.want(focused, "CANVAS")
}

func TestAnAnswerIsTypedInThePagesOwnField(t *testing.T) {
	b := newTab(t, 1100, 700, chromedp.EmulateTouch)
	b.onLoad(`window.prompt = () => { throw new Error("a prompt"); };
		addEventListener("focusin", (event) => { if (event.target.id === "field-text") window.focusedDuring = window.lifting; });
		addEventListener("pointerup", () => { window.lifting = true; }, true);
		addEventListener("pointerup", () => { window.lifting = false; });`)
	b.open(host(t, built).URL, mazeGreeting)
	b.keys("4")
	b.press("Rename")
	b.becomes(focused, "field-text")
	b.want("focusedDuring", "true") // an iPhone's keyboard comes up only within the tap's own event
	b.want("[document.activeElement.labels[0].textContent, document.activeElement.value]", "Name,The Maze")

	// The game's shortcuts are only letters here.
	tooLong := strings.Repeat("m1", 31)
	b.keys(tooLong + kb.Enter)
	b.await(`document.getElementById("field-problem").textContent.includes("this has 62")`)
	b.want("document.activeElement.value", tooLong)
	b.keys(kb.Tab + kb.Tab + kb.Tab)
	b.want(focused, "field-text")
	b.keys(kb.Escape)
	b.becomes(focused, "CANVAS")

	for _, cancel := range []string{`document.getElementById("field-cancel").click()`, "history.back()", field + ".close()"} {
		b.activate("Rename")
		b.becomes("document.activeElement.value", "The Maze")
		b.look()
		b.eval(cancel)
		b.becomes(focused, "Rename")
	}

	b.activate("Rename")
	b.becomes(focused, "field-text")
	b.keys("Mine" + kb.Enter)
	b.becomes(focused, "Rename")
	b.activate("Play")
	b.hear("Mine, play.")
}

func TestBackGoesUpOneScreenAndThenLeaves(t *testing.T) {
	b, url := newTab(t, 480, 400), host(t, built).URL
	inLevels := control("New level") + " !== null"
	leaves := func() {
		b.t.Helper()
		b.eval("setTimeout(() => history.back())")
		b.until("the page before", func() bool {
			address, _ := b.evaluate("Promise.resolve(location.href)") // it fails while the page changes
			return address == "about:blank"
		})
	}

	b.open(url, mazeGreeting)
	b.activate("Levels", "Help")
	b.becomes(openDialog, "Help")
	entries := b.eval("history.length")
	b.eval("history.back()")
	b.becomes(openDialog, "undefined")
	b.look()
	b.want(inLevels, "true")
	b.eval("history.back()")
	b.becomes(inLevels, "false")

	// Forward has nothing to show, and no screen adds a second entry.
	b.eval("history.forward()")
	b.look()
	b.activate("Menu", "Close", "Menu")
	b.want("history.length", entries)
	b.eval("history.back()")
	b.becomes(openDialog, "undefined")
	leaves()

	// Neither a link nor a reload is taken for Back, or leaves a press that does nothing.
	b.open(url, mazeGreeting)
	b.activate("Menu")
	b.eval(`location.hash = "#qmaze1.eJxc"`)
	b.hear("cut off")
	b.want(openDialog, "Menu")
	b.eval("history.back()")
	b.becomes(openDialog, "undefined")
	b.activate("Menu")
	b.check(b.reload())
	b.hear(mazeGreeting)
	b.frames()
	leaves()
}
