// Package host is what differs between the desktop and the browser: where
// input comes from, and how files, links and announcements leave.
package host

import (
	"github.com/hajimehoshi/ebiten/v2"

	"github.com/qmaze/qmaze/game/ui"
)

// Hooks are the calls that a host makes back into the game.
type Hooks struct {
	// Hidden is called when the game may be about to end without notice.
	Hidden func()
	// TabLeaves reports whether Tab has run out of the game's own controls.
	TabLeaves func(back bool) bool
}

// Host is the platform that the game runs on.
type Host struct {
	platform
	speaker
	gamepads gamepads
}

// New returns the host. On the desktop, shared links point at site.
func New(site string) *Host { return &Host{platform: platform{site: site}} }

// Events returns the input since the last call. Call it once a frame.
func (h *Host) Events() []ui.Event { return h.gamepads.appendEvents(h.events()) }

// ToggleFullscreen enters or leaves full screen.
func (*Host) ToggleFullscreen() { ebiten.SetFullscreen(!ebiten.IsFullscreen()) }

// keyName picks what a key is called. WASD is a shape, so it goes by position;
// any other letter goes by what is printed on the player's own keyboard.
func keyName(position, printed string, ctrl bool) string {
	wasd := position == "W" || position == "A" || position == "S" || position == "D"
	if len(printed) != 1 || wasd && !ctrl {
		return position
	}
	if letter := printed[0] &^ 0x20; letter >= 'A' && letter <= 'Z' {
		return string(letter)
	}
	return position
}
