//go:build js

// Command wasm is the browser's entry point. It leaves out the flags and every
// terminal library, to keep the download small.
package main

import (
	"context"

	"github.com/qmaze/qmaze/game"
	"github.com/qmaze/qmaze/game/host"
)

func main() {
	if err := game.Run(context.Background(), game.Options{Link: host.Fragment()}, ""); err != nil {
		host.Failed(err)
	}
}
