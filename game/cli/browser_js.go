package cli

import (
	"context"
	"runtime/debug"

	"github.com/qmaze/qmaze/game"
	"github.com/qmaze/qmaze/game/host"
	"github.com/qmaze/qmaze/game/training"
)

// Main opens the window on the link in the page's address. A page has no flags, so
// every terminal library is left out, which keeps the download small.
func Main(_ string) {
	debug.SetMemoryLimit(training.MemoryLimit)
	options := game.Options{Link: host.Fragment()}
	err := game.Run(context.Background(), options, "")
	if err != nil {
		host.Failed(err)
	}
}
