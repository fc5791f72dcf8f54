package cli

import (
	"context"
	"os"
	"runtime/debug"

	"github.com/qmaze/qmaze/game"
	"github.com/qmaze/qmaze/game/files/figure"
	"github.com/qmaze/qmaze/game/host"
	"github.com/qmaze/qmaze/game/training"
)

// Main runs the game in a web page. If the page's address ends in a link that somebody has
// shared (#qmaze…), the game opens on the level and the bot that the link holds.
//
// The browser build has only this file and those of Program. A page has no command line, so the
// commands and their libraries are left out, which keeps the download small. The parameter is
// the program's version, which only the desktop's Main needs, for --version.
func Main(_ string) {
	debug.SetMemoryLimit(training.MemoryLimit)
	options := game.Options{Link: host.Fragment(), Figure: figure.Parse(host.Query())}
	// The desktop must be told which site its shared links point at. A page uses its own address.
	const noSite = ""
	err := game.Run(context.Background(), withProgram(options), noSite)
	if err != nil {
		host.Failed(err)
	}
}

// stopProgram shows a mistake in a user's program, and ends it.
func stopProgram(err error) {
	host.Failed(err)
	os.Exit(1)
}
