//go:build browsers && !js

package main

import (
	"fmt"
	"maps"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/storage"
	"github.com/chromedp/chromedp"

	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/web/site"
)

// noise makes text that a browser cannot pack.
const noise = `((n) => Array.from({ length: n }, () => String.fromCharCode(35 + 90 * Math.random())).join(""))`

// checkStorage holds an empty storage to the interface's promises.
func checkStorage(v visitor) {
	v.t.Helper()
	for _, step := range [][2]string{
		{`"get", "a"`, "absent"}, {`"put", "a", "old"`, "ok"}, {`"put", "a", "迷路"`, "ok"}, {`"put", "empty", ""`, "ok"},
		{`"get", "empty"`, ""}, {`"rename", "a", "empty"`, "taken"}, {`"rename", "c", "d"`, "absent"}, {`"rename", "a", "b"`, "ok"},
		{`"get", "a"`, "absent"}, {`"put", "a", "new"`, "ok"}, {`"get", "b"`, "迷路"}, {`"delete", "empty"`, "ok"},
		{`"delete", "empty"`, "ok"}, {`"keys"`, "a b"},
	} {
		v.want(order(step[0]), step[1])
	}
}

func TestTwoTabsShareAStorageThatNeedsNoLocalStorage(t *testing.T) {
	a, url := newTab(t, 320, 320), host(t, probe).URL
	a.onLoad(`Object.defineProperty(window, "localStorage", { value: null });
		window.asked = 0;
		if (navigator.storage) navigator.storage.persist = async () => { asked++; };
		Object.defineProperty(navigator, "userActivation", { value: { hasBeenActive: false } })`)
	a.open(url, probeGreeting)
	checkStorage(a.visitor)
	a.want("asked", "0")
	a.eval("navigator.userActivation.hasBeenActive = true")

	b := a.another()
	b.open(url, probeGreeting)
	b.want(order(`"put", "b", "from the second"`), "ok")
	b.want(order(`"delete", "a"`), "ok")
	a.front()
	a.want(order(`"get", "b"`), "from the second")
	a.want(order(`"put", "c", ""`), "ok")
	a.want(order(`"put", "d", ""`), "ok")
	a.want(order(`"keys"`), "b c d")
	a.want("asked", "1")
}

func TestLocalStorageMovesInAndNothingIsOverwritten(t *testing.T) {
	files := maps.Clone(probe())
	files["bare.html"] = []byte(`<link rel="icon" href="data:,"><script src="database.js"></script><script src="storage.js"></script>`)
	b, url := newTab(t, 320, 320), host(t, func() site.Site { return files }).URL
	b.check(b.navigate(url + "bare.html"))
	b.eval(`Object.assign(localStorage, { "qmaze/v1/bot": "first", "qmaze/v1/stars": "3", "another site's": "theirs" })`)

	// Two starts at once, both cut short before they can clear localStorage.
	b.eval(`(Storage.prototype.removeItem = () => {}, Promise.all([qmazeStorage("v1"), qmazeStorage("v1")]))`)
	b.open(url, probeGreeting)
	b.want(order(`"keys"`), "bot stars")
	b.want("Object.keys(localStorage)", "another site's")

	// A tab with an earlier release goes on writing.
	for _, text := range []string{"second", "third", "second"} {
		b.eval(fmt.Sprintf(`localStorage["qmaze/v1/bot"] = %q`, text))
		b.open(url, probeGreeting)
	}
	b.want(order(`"keys"`), "bot bot.older-1 bot.older-2 stars")
	for key, text := range map[string]string{"bot": "first", "bot.older-1": "second", "bot.older-2": "third"} {
		b.want(order(fmt.Sprintf(`"get", %q`, key)), text)
	}
}

func TestAFullStorageRefusesAPutAndLosesNothing(t *testing.T) {
	b, server := newTab(t, 320, 320), host(t, probe)
	url := fromAfar(server.URL) // where no offline copy takes up room
	origin := strings.TrimSuffix(url, "/class/qmaze/")
	testkit.Must(chromedp.Call(b.ctx, storage.OverrideQuotaForOrigin, storage.OverrideQuotaForOriginParams{Origin: origin, QuotaSize: new(3e6)}))
	b.open(url, probeGreeting)
	b.eval("void (window.bot = " + noise + "(1e6))")
	b.want(order(`"put", "bot", bot`), "ok")
	const full = "error: the browser's storage is full"
	b.want(order(`"put", "bot", `+noise+"(4e6)"), full)
	for size, n := 1<<20, 0; size > 0; n++ {
		if b.eval(order(fmt.Sprintf(`"put", "filler-%d", %s(%d)`, n, noise, size))) == full {
			size /= 4
		}
	}
	b.want(order(`"rename", "bot", "a bot that was removed, and has a long name"`), "ok")
	b.want(order(`"get", "bot"`), "absent")

	b.eval(`(localStorage["qmaze/v1/inherited"] = ` + noise + `(2e6), window.parting = ` + noise + `(1e6), sessionStorage.bot = bot)`)
	b.open(url, probeGreeting)
	b.want(order(`"get", "a bot that was removed, and has a long name"`)+".then((text) => text === sessionStorage.bot)", "true")
	b.want(order(`"get", "inherited"`)+".then((text) => text.length)", "2000000")
	b.want(order(`"get", "parting-probe.json"`)+".then((text) => text.length)", "1000000")
	b.want(order(`"delete", "a bot that was removed, and has a long name"`), "ok")
	b.until("room", func() bool { return b.eval(order(`"put", "new", `+noise+"(5e5)")) == "ok" })
}

func TestADatabaseThatIsMissingOrNeverOpensCostsOnlyTheStore(t *testing.T) {
	t.Parallel() // it mostly waits
	b, url := newTab(t, 320, 320), host(t, probe).URL
	for _, trouble := range [][2]string{
		{`IDBFactory.prototype.open = () => ({})`, "does not answer"},
		{`delete window.indexedDB`, "switched off"},
	} {
		b.onLoad(trouble[0])
		b.open(url, trouble[1])
		b.want(order(`"put", "a", "in memory"`), "ok")
	}
}

// This runs alone, as a browser gives a closing page only so long.
func TestAPartingRecordOutlivesItsPage(t *testing.T) {
	first, url := newTab(t, 320, 320), host(t, probe).URL
	// This keeps the database busy, so that a frame is waiting for it when the page goes.
	const stuckFrame = `new Promise((done) => {
		indexedDB.open("qmaze/v1").onsuccess = (opened) => {
			const names = opened.target.result.transaction("names", "readwrite").objectStore("names");
			(function spin() { names.count().onsuccess = spin; })();
			orders.push([done, "keys"], [() => {}, "get", "a"], [() => {}, "keys"]);
			(function check() { orders.length < 3 ? done() : setTimeout(check); })();
		};
	})`
	for i, test := range []struct {
		setUp  string
		size   int
		closed bool
	}{
		{"0", 4e6, false}, {stuckFrame, 4e6, false}, {"0", 3e3, true}, {stuckFrame, 4e6, true},
		{`Object.defineProperty(window, "localStorage", { value: null })`, 3e3, false},
	} {
		b := first.another()
		b.open(url, probeGreeting)
		b.eval(fmt.Sprintf(`void (window.parting = "%d:" + %s(%d))`, i, noise, test.size))
		b.eval(test.setUp)
		if test.closed {
			b.close()
			b = first.another()
			b.open(url, probeGreeting)
		} else {
			b.check(b.reload())
			b.hear(probeGreeting)
		}
		b.want(order(`"keys"`), "parting-probe.json")
		b.want(order(`"get", "parting-probe.json"`)+`.then((text) => text.split(":")[0])`, fmt.Sprint(i))
		b.want(order(`"delete", "parting-probe.json"`), "ok")
		b.close()
	}
}
