//go:build browsers && linux

package main

import (
	"bytes"
	"maps"
	"testing"

	"github.com/qmaze/qmaze/web/site"
)

// recorded serves a site with the recorder in its page.
func recorded(t *testing.T, files site.Site) (url string) {
	files = maps.Clone(files)
	files["index.html"] = bytes.Replace(files["index.html"], []byte("</head>"), []byte("<script>"+recorder+"</script></head>"), 1)
	return host(t, func() site.Site { return files }).URL
}

func TestFirefox(t *testing.T) { tryEngine(t, newFirefox(t)) }

func TestWebKit(t *testing.T) { tryEngine(t, newWebKit(t)) }

// tryEngine wins a level, and then tries what engines are known to differ in.
func tryEngine(t *testing.T, v visitor) {
	v.open(recorded(t, built()), mazeGreeting)
	v.winTheMaze()
	checkSpareLetters(v)
	checkFieldAndBack(v)

	v.open(recorded(t, probe()), probeGreeting)
	checkStorage(v)
	v.eval(`void (window.parting = "p".repeat(2e6))`)
	v.check(v.remote.reload())
	v.hear(probeGreeting)
	v.want(order(`"get", "parting-probe.json"`)+".then((text) => text.length)", "2000000")

	// A driven browser cancels its picker at once, which shows that it opened.
	v.eval(`addEventListener("cancel", () => said.push("The picker closed."), true)`)
	v.keys("o")
	v.hear("The picker closed.")

	v.keys("c")
	// It is either said to be copied, or shown to be copied by hand.
	v.await(`said.some((line) => line.includes("is copied")) !== ` + field + ".open")
}

// checkFieldAndBack renames the level in the page's field, and goes back from a dialog.
func checkFieldAndBack(v visitor) {
	v.t.Helper()
	v.activate("Menu", "Edit this level", "Tab: Level", "Rename")
	v.becomes(focused, "field-text")
	const enter = "\ue007" // as WebDriver spells it
	v.keys("mine" + enter)
	v.becomes(focused, "Rename")
	v.activate("Menu")
	v.becomes(openDialog, "Menu")
	v.eval("history.back()")
	v.becomes(openDialog, "undefined")
	v.activate("Play")
	v.hear("mine, play.")
}
