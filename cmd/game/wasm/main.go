//go:build js

// Command wasm is the browser's entry point. It leaves out the flags and every
// terminal library, to keep the download small.
package main

import (
	"context"
	"runtime/debug"

	"github.com/qmaze/qmaze/game"
	"github.com/qmaze/qmaze/game/host"
	"github.com/qmaze/qmaze/game/training"
)

func main() {
	debug.SetMemoryLimit(training.MemoryLimit)
	if err := game.Run(context.Background(), game.Options{Link: host.Fragment()}, ""); err != nil {
		host.Failed(err)
	}
}
