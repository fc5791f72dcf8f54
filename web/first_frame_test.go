//go:build !js

package main

import (
	"flag"
	"net/http"
	"slices"
	"strconv"
	"testing"

	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"

	"github.com/qmaze/qmaze/internal/testkit"
)

var besideDir = flag.String("beside", "", "a folder written by `go run ./web --out`, for BenchmarkFirstFrame to compare with")

// BenchmarkFirstFrame reports the median time from a first visit to the game's first frame.
// With -beside it visits that site too, turn about, so that both meet the same load.
func BenchmarkFirstFrame(b *testing.B) {
	urls := map[string]string{"ms": host(b, built).URL}
	if *besideDir != "" {
		urls["beside-ms"] = host(b, func() http.Handler { return http.FileServer(http.Dir(*besideDir)) }).URL
	}
	for name, line := range map[string]network.Conditions{
		"localhost": {DownloadThroughput: -1, UploadThroughput: -1}, // which means no limit
		"20Mbit":    {DownloadThroughput: 20e6 / 8, UploadThroughput: -1, Latency: 20},
	} {
		b.Run(name, func(b *testing.B) {
			times := map[string][]float64{}
			for b.Loop() {
				for unit, url := range urls {
					times[unit] = append(times[unit], timeFirstFrame(b, url, line))
				}
			}
			for unit, all := range times {
				slices.Sort(all)
				b.ReportMetric(all[len(all)/2], unit)
			}
		})
	}
}

// timeFirstFrame returns the milliseconds until the page's cover is lifted, in a new browser.
func timeFirstFrame(b *testing.B, url string, line network.Conditions) float64 {
	tab := newTab(b, 800, 600)
	defer tab.close()
	rules := network.EmulateNetworkConditionsByRuleParams{MatchedNetworkConditions: []*network.Conditions{&line}}
	testkit.Must(chromedp.Call(tab.ctx, network.EmulateNetworkConditionsByRule, rules))
	tab.onLoad(`window.firstFrame = new Promise((done) => addEventListener("DOMContentLoaded", () => {
		new MutationObserver(() => done(performance.now())).observe(document.getElementById("cover"), { attributeFilter: ["hidden"] });
	}))`)
	tab.do(chromedp.Navigate(url))
	milliseconds := testkit.Must(strconv.ParseFloat(tab.eval("firstFrame"), 64))
	tab.hear(mazeGreeting)
	return milliseconds
}
