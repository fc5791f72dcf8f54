//go:build !js

package cli

import (
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

const (
	// barSteps is how finely the bar is divided.
	barSteps = 1000
	// barRedrawInterval is often enough to look smooth, and seldom enough to cost nothing.
	barRedrawInterval = 80 * time.Millisecond
)

// progressBar shows on standard error, if that is a terminal. A bar that cannot
// be drawn is no reason to stop, so its errors are dropped.
type progressBar struct {
	bar *progressbar.ProgressBar
}

func newProgressBar(activity string) progressBar {
	isTerminal := term.IsTerminal(int(os.Stderr.Fd()))
	bar := progressbar.NewOptions(barSteps,
		progressbar.OptionSetWriter(os.Stderr),
		progressbar.OptionSetVisibility(isTerminal),
		progressbar.OptionSetDescription(activity),
		progressbar.OptionThrottle(barRedrawInterval),
	)
	return progressBar{bar: bar}
}

// set shows how much of the work is done, from 0 to 1. It stops short of the bar's last
// step, at which the library would finish the bar and leave it on the screen.
func (p progressBar) set(share float64) {
	_ = p.bar.Set(min(barSteps-1, int(share*barSteps)))
}

// clear takes the bar off the screen, until it is next set.
func (p progressBar) clear() { _ = p.bar.Clear() }
