//go:build !js

package main

import (
	"os/exec"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"github.com/qmaze/qmaze/game/files/link"
	"github.com/qmaze/qmaze/game/files/scene"
	"github.com/qmaze/qmaze/game/teach/arcade"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/internal/gobuild"
	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/web/site"
)

// BenchmarkWasm reports training speed in Chromium as a share of native speed.
func BenchmarkWasm(b *testing.B) {
	files := site.Site{
		"index.html":   []byte(`<link rel="icon" href="data:,"><script src="wasm_exec.js"></script>`),
		"wasm_exec.js": testkit.Must(gobuild.Target{}.GoFile("lib/wasm/wasm_exec.js")),
		"train.wasm":   testkit.Must(gobuild.Target{Package: "web/testdata/train", OS: "js", Arch: "wasm"}.Compile("")),
	}
	tab := newTab(b, 400, 400)
	tab.do(chromedp.Navigate(host(b, func() site.Site { return files }).URL))
	rate := func(text string) float64 { return testkit.Must(strconv.ParseFloat(strings.TrimSpace(text), 64)) }
	var native, wasm float64
	for b.Loop() {
		native += rate(string(testkit.Must(exec.Command("go", "run", "./testdata/train").Output())))
		wasm += rate(tab.eval(`new Promise(async (print) => {
			const go = new Go();
			console.log = print;
			go.run((await WebAssembly.instantiateStreaming(fetch("train.wasm"), go.importObject)).instance);
		})`))
	}
	b.ReportMetric(wasm/float64(b.N)/1e6, "Mmoves/s")
	b.ReportMetric(wasm/native, "of-native")
}

// BenchmarkMostStates trains at full speed in the real page, on a level at the
// limit of states, for long enough to store the bot. It reports the longest wait
// between two frames, the longest that the page was deaf, and the most memory that the game took.
func BenchmarkMostStates(b *testing.B) {
	rows := "Saaaaaaaa" + strings.Repeat(".", 23) + strings.Repeat(" "+strings.Repeat(".", 32), 30) + " " + strings.Repeat(".", 31) + "G"
	for name, ice := range map[string]string{"firm": "", "ice": "success_rate = 0.8\n"} {
		b.Run(name, func(b *testing.B) {
			level := testkit.Level(rows, ice+"[tiles.a]\nkind = 'coin'\nreward = 1")
			tab := newTab(b, 800, 600)
			tab.onLoad(`const instantiate = WebAssembly.instantiate;
				WebAssembly.instantiate = async (...all) => (window.wasm = await instantiate(...all));`)
			fragment := testkit.Must(link.Link{Level: level, Scene: scene.Scene{Mode: "watch"}, Plan: testkit.Must(training.PlanFor(level, levels.Recipe{}))}.Fragment())
			tab.open(host(b, built).URL+fragment, "watch.")
			tab.keys("========")
			tab.eval(`(() => { window.gaps = []; window.stalls = [];
				new PerformanceObserver((list) => stalls.push(...list.getEntries().map((task) => task.duration))).observe({ type: "longtask" });
				let last = performance.now();
				const tick = () => { gaps.push(performance.now() - last); last = performance.now(); requestAnimationFrame(tick); }; tick(); })()`)
			for b.Loop() {
				time.Sleep(45 * time.Second)
			}
			report := func(unit, expression string) {
				b.ReportMetric(testkit.Must(strconv.ParseFloat(tab.eval(expression), 64)), unit)
			}
			report("median-frame-ms", "gaps.toSorted((a, b) => a - b)[gaps.length >> 1]")
			report("longest-frame-ms", "Math.max(...gaps)")
			report("longest-stall-ms", "Math.max(0, ...stalls)")
			report("MB", "wasm.instance.exports.mem.buffer.byteLength / 1e6")
		})
	}
}

// BenchmarkArcadeTry presses Train in the real page, for each challenge's opening design. It reports
// the seconds until the result is told, and the frames meanwhile beside those before.
func BenchmarkArcadeTry(b *testing.B) {
	url := host(b, built).URL
	for _, challenge := range arcade.All() {
		b.Run(challenge.ID, func(b *testing.B) {
			tab := newTab(b, 800, 600)
			tab.open(url+challengeLink(challenge), challenge.Title)
			tab.goToTheDesign()
			time.Sleep(2 * time.Second) // for frames to compare with
			for b.Loop() {
				tab.eval(timeATry)
			}
			for _, unit := range []string{"s", "frame-before-ms", "frame-ms", "longest-frame-ms"} {
				b.ReportMetric(testkit.Must(strconv.ParseFloat(tab.eval(`timed["`+unit+`"]`), 64)), unit)
			}
			b.ReportMetric(float64(challenge.Opening.Moves), "moves")
		})
	}
}

// timeATry watches some frames, presses Train, and watches those until the show's controls appear.
var timeATry = `(async () => {
	const framesUntil = async (done) => {
		const gaps = [];
		for (let last = performance.now(); !done(gaps); last = performance.now()) {
			await new Promise(requestAnimationFrame);
			gaps.push(performance.now() - last);
		}
		return gaps.toSorted((a, b) => a - b);
	};
	const before = await framesUntil((gaps) => gaps.length == 20);
	const start = performance.now();
	` + control("Train") + `.click();
	const during = await framesUntil(() => ` + control("Speed") + `);
	window.timed = {
		"s": (performance.now() - start) / 1000,
		"frame-before-ms": before[before.length >> 1],
		"frame-ms": during[during.length >> 1],
		"longest-frame-ms": during.at(-1),
	};
})()`

// challengeLink returns the fragment that opens one of the Arcade's challenges.
func challengeLink(challenge *arcade.Challenge) string {
	maze := testkit.Builtin("maze") // every link has a level
	shown := scene.Scene{Mode: scene.Challenge, Attempt: &scene.Attempt{ID: challenge.ID}}
	return testkit.Must(link.Link{Level: maze, Plan: testkit.Must(training.PlanFor(maze, levels.Recipe{})), Scene: shown}.Fragment())
}

// goToTheDesign leaves the game that a world's first challenge opens with.
func (b *tab) goToTheDesign() {
	b.await(control("Design a bot") + " !== null || " + control("Train") + " !== null")
	b.look()
	b.eval("String(" + control("Design a bot") + "?.click())")
	b.await(control("Train") + " !== null")
}
