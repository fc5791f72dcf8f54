//go:build !js

package cli

import (
	"context"
	"os"
	"os/signal"
	"syscall"
)

const (
	// hangUp is sent when the terminal is closed.
	hangUp = syscall.SIGHUP
	// brokenPipe is sent on a write to a pipe whose reader has gone, as with `game … | head`.
	brokenPipe = syscall.SIGPIPE
)

// untilInterrupted returns a context that Ctrl-C, a request to end or a closed
// terminal cancels, so that work can be saved first.
func untilInterrupted() (context.Context, context.CancelFunc) {
	signals := []os.Signal{os.Interrupt, syscall.SIGTERM}
	if !signal.Ignored(hangUp) { // nohup ignores it, so that the command outlives its terminal
		signals = append(signals, hangUp)
	}
	return signal.NotifyContext(context.Background(), signals...)
}
