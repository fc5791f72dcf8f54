// Package view is the seam between worlds and the window. A [View] is how one kind of world
// looks. A mode describes a [Moment], and the View draws it with a [Pen], so that no mode
// knows which world it shows, and no world knows which mode shows it.
package view

import (
	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/view/scenery"
	"github.com/qmaze/qmaze/game/workspace"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

// None stands where no state or action is meant.
const None = -1

// View is one board on screen or in a picture. It remembers where it last drew each thing.
type View interface {
	// Size returns how much of some room it can put to use.
	Size(d world.Description, room ui.Point) ui.Point
	// Draw paints a moment in an area.
	Draw(pen Pen, area ui.Rect, m *Moment)
	// Scene returns what fills the window behind a level's board.
	Scene(m workspace.Map) scenery.Scene
	// Icon paints a small picture of a level, for a list.
	Icon(pen Pen, area ui.Rect, m workspace.Map)
	// Overlays lists the ways in which it can show a table, the usual one first.
	Overlays() []Overlay

	// Frame returns the part of its area that it last drew on.
	Frame() ui.Rect
	// PlaceOf returns where a state was last drawn, if it has a place of its own.
	PlaceOf(state int) (place ui.Rect, ok bool)
	// StateAt returns the state that was last drawn at a point.
	StateAt(p ui.Point) (state int, ok bool)
	// StateBeside returns the state that was drawn next to another, in a direction.
	StateBeside(state, direction int) (next int, ok bool)
	// BotAt returns the bot of a crowd that was last drawn at a point, or nil.
	BotAt(p ui.Point) *training.Run

	// HasSpots reports whether the player presses the board's own Spots, and needs no buttons.
	HasSpots() bool
	// Spots lists the places that stand for an action, such as a slot machine. Any other
	// action gets a button.
	Spots() []Spot
	// ActionAt returns the action that a tap means to a player in a state, if it is on no Spot.
	ActionAt(p ui.Point, state int) (action int, ok bool)
	// Keys lists the keys that take an action in a state, named as in [ui.Event].
	Keys(w *world.World, state, action int) []string

	// Sound returns the sound of a move.
	Sound(w *world.World, move training.PlayedMove) assets.Sound
	// Narrate tells what a move led to, for somebody who cannot see it.
	Narrate(level levels.Level, w *world.World, move training.PlayedMove) string
	// Situation tells what a player now faces, for somebody who cannot see it.
	Situation(w *world.World, player Player) string
}

// Spot is a place that a player presses to take an action.
type Spot struct {
	Action int
	ui.Rect
}

// Zoomable is a View that can be looked at closely.
type Zoomable interface {
	// Zoom moves closer by a ratio, about a point that stays where it is.
	Zoom(ratio float64, about ui.Point)
	// ZoomOut shows all of it again.
	ZoomOut()
	// Zoomed reports whether any of it may be out of sight.
	Zoomed() bool
	// Pan drags it by some distance.
	Pan(x, y float64)
	// PanTo pans as little as brings a state into sight.
	PanTo(state int)
}

// Laned is a View that gives each side of a crowd a lane of its own, so that they can race.
type Laned interface {
	// Lanes returns the most sides that it has room for.
	Lanes() int
}

// Roomy is a View that may leave a part of its area free.
type Roomy interface {
	// Spare returns where a prompt would cover nothing that matters, in what it last drew. If it is
	// empty, the foot of the board will do.
	Spare() ui.Rect
}

// Oriented is a View of a player who faces some way.
type Oriented interface {
	// SensesShowHeading reports whether [SensesOnly] draws the player facing the way that they really do.
	SensesShowHeading(d world.Description) bool
}

// Inventive is a View that draws more of a move than its states tell.
type Inventive interface {
	// Invented says what it makes up, for a replay of moves that were really played elsewhere.
	Invented() string
}

// Keyed is a View whose colours need a key, which a wide screen shows under the board.
type Keyed interface {
	// DrawKey paints what the colours and the marks of a moment mean, in a low strip.
	DrawKey(pen Pen, strip ui.Rect, m *Moment)
}
