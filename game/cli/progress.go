//go:build !js

package cli

import (
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

const barSteps = 1000

// progressBar shows on standard error, if that is a terminal. A bar that cannot
// be drawn is no reason to stop, so its errors are dropped.
type progressBar struct{ bar *progressbar.ProgressBar }

func newProgressBar(doing string) progressBar {
	return progressBar{progressbar.NewOptions(barSteps,
		progressbar.OptionSetWriter(os.Stderr),
		progressbar.OptionSetVisibility(term.IsTerminal(int(os.Stderr.Fd()))),
		progressbar.OptionSetDescription(doing),
		progressbar.OptionThrottle(80*time.Millisecond),
	)}
}

func (p progressBar) show(share float64) { _ = p.bar.Set(min(barSteps-1, int(share*barSteps))) }

func (p progressBar) clear() { _ = p.bar.Clear() }
