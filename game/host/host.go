// Package host is what differs between the desktop and the browser: where
// input comes from, and how files, links and announcements leave.
package host

import (
	"strings"
	"sync"

	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
)

// Host is the platform that the game runs on.
type Host struct {
	platform
	speaker
	gamepads gamepads
	frames   int
	// update is the function that the last Frame ran.
	update func([]ui.Event)
	// turn is held by whoever is changing the game. In a browser a frame may
	// wait for the store, and the page be hidden meanwhile.
	turn sync.Mutex
}

// New returns the host. On the desktop, shared links point at site.
func New(site string) *Host { return &Host{platform: platform{site: site}} }

// Attach connects the host to the game. It calls hidden when the game may be about
// to end without notice. That may wait for the store, and never runs during a Frame.
func (h *Host) Attach(hidden func()) {
	inTurn := func() {
		h.turn.Lock()
		defer h.turn.Unlock()
		hidden()
	}
	h.attach(inTurn, h.extraFrame)
}

// Frame runs one frame of the game, on the input since the last. In a browser, update
// is also run between frames, as soon as a finger lifts.
func (h *Host) Frame(update func([]ui.Event)) {
	h.turn.Lock()
	defer h.turn.Unlock()
	h.update = update
	h.frames++
	if h.frames == 2 { // the first to come after one has been drawn
		h.uncover()
	}
	update(h.gamepads.appendEvents(h.events()))
}

// extraFrame answers input without waiting for the next frame. An iPhone brings up its
// keyboard only for a field that takes the focus while the tap itself is being handled.
func (h *Host) extraFrame() {
	h.turn.Lock()
	defer h.turn.Unlock()
	if h.update != nil {
		h.update(h.events())
	}
}

// largestFile is the most bytes that are read of anything but a saved bot.
const largestFile = 96 << 20

// sizeLimit is the most bytes that are read of a file. Only a saved bot, which is
// JSON, can be very large, and reading a dropped video must not fill the memory.
// A browser may have added to its name.
func sizeLimit(name string) int {
	if strings.Contains(strings.ToLower(name), ".json") {
		return training.MaxBotSize
	}
	return largestFile
}
