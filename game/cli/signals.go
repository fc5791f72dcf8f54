//go:build !js

package cli

import (
	"context"
	"os"
	"os/signal"
	"syscall"
)

// SIGHUP and SIGPIPE, which have these numbers on every system that sends them.
const (
	hangUp     = syscall.Signal(1)
	brokenPipe = syscall.Signal(13)
)

// untilInterrupted returns a context that Ctrl-C, a request to end or a closed
// terminal cancels, so that work can be saved first.
func untilInterrupted() (context.Context, context.CancelFunc) {
	signals := []os.Signal{os.Interrupt, syscall.SIGTERM}
	if !signal.Ignored(hangUp) { // as it is under nohup
		signals = append(signals, hangUp)
	}
	return signal.NotifyContext(context.Background(), signals...)
}
