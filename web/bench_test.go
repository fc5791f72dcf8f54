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
		"wasm_exec.js": testkit.Must(gobuild.GoFile("lib/wasm/wasm_exec.js")),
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
