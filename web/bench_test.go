//go:build !js

package main

import (
	"os/exec"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/qmaze/qmaze/internal/gobuild"
	"github.com/qmaze/qmaze/internal/testkit"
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
