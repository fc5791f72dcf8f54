// Package host is what differs between the desktop and the browser: where
// input comes from, and how files, links and announcements leave.
package host

import (
	"path"
	"strings"
	"sync"

	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
)

// Hooks are the calls that a host makes back into the game.
type Hooks struct {
	// Hidden is called when the game may be about to end without notice. It
	// may wait for the store, and never runs during a Frame.
	Hidden func()
	// TabLeaves reports whether Tab has run out of the game's own controls.
	TabLeaves func(back bool) bool
}

// Host is the platform that the game runs on.
type Host struct {
	platform
	speaker
	gamepads gamepads
	// turn is held by whoever is changing the game. In a browser a frame may
	// wait for the store, and the page be hidden meanwhile.
	turn sync.Mutex
}

// New returns the host. On the desktop, shared links point at site.
func New(site string) *Host { return &Host{platform: platform{site: site}} }

// Attach connects the host to the game.
func (h *Host) Attach(hooks Hooks) {
	hidden := hooks.Hidden
	hooks.Hidden = func() {
		h.turn.Lock()
		defer h.turn.Unlock()
		hidden()
	}
	h.attach(hooks)
}

// Frame runs one frame of the game, on the input since the last.
func (h *Host) Frame(update func([]ui.Event)) {
	h.turn.Lock()
	defer h.turn.Unlock()
	update(h.gamepads.appendEvents(h.events()))
}

// sizeLimit is the most bytes that are read of a file. Only a saved bot, which is
// JSON, can be very large, and reading a dropped video must not fill the memory.
func sizeLimit(name string) int {
	if strings.EqualFold(path.Ext(name), ".json") {
		return training.MaxBotSize
	}
	return 96 << 20
}
