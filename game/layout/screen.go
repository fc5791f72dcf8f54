// Package layout places what a mode puts on screen. A mode supplies a [Screen], and
// [Frame.Place] arranges it for a wide window, a phone or a projector.
package layout

import "github.com/qmaze/qmaze/game/ui"

// Screen is a mode's content. Any part may be left out.
type Screen struct {
	// Size returns how much of some room the board can use.
	Size func(room ui.Point) ui.Point
	// Board lays out the board.
	Board func(c *ui.Context, area ui.Rect)
	// Tools lays out a strip under the board of a wide screen, which is ToolsHeight high.
	Tools       func(c *ui.Context, strip ui.Rect)
	ToolsHeight float64

	// Fills gives the board the whole window, but for the Bar and the Tools, which a phone then
	// has too. There are no cards.
	Fills bool

	// Bar is the mode's main controls.
	Bar []Control
	// Banner goes above the cards, and takes what it needs off the top of an area.
	Banner func(c *ui.Context, area *ui.Rect)
	Cards  []Card
	// Panel, if set, lays out the whole of the cards' room in their place.
	Panel func(c *ui.Context, area ui.Rect)
	// PanelHeight, if set, is all that the Panel needs under a wide screen's board, which gets the rest.
	PanelHeight float64
	// PhonePanelHeight, if set, is all that an upright phone's board need leave for it.
	PhonePanelHeight float64
	// Slide is what a projector shows in place of the cards or the panel.
	Slide Slide

	// Enlarges gives a projector the screen of a phone held sideways, in place of a Slide.
	Enlarges bool

	// Page, if set, takes the place of all the above, for a screen that is read and not
	// watched, such as a list. On a projector it is only enlarged.
	Page func(c *ui.Context, body Body)

	// Keys takes the input that nothing else has.
	Keys func(c *ui.Context)
}

// Card is one subject in the panel.
type Card struct {
	// Tab is the page that it is on, where the screen has no room for all the cards at once.
	Tab    Tab
	Layout func(c *ui.Context, inside *ui.Rect)
}

// Tab is a page of cards.
type Tab struct {
	// Name identifies it, and Title is its button's, in English.
	Name, Title string
}

// Slide is the little that goes with the board on a projector.
type Slide struct {
	Card func(c *ui.Context, inside *ui.Rect)
	// Height is what the card needs, if that is more than usual.
	Height float64
	// Note is a few words.
	Note string
}

// Body is all of the screen that is not its header.
type Body struct {
	// Main is the whole of it, except on a phone that is held sideways. That has Side too.
	Main, Side ui.Rect
}

// Whole returns Main and Side as one.
func (b Body) Whole() ui.Rect {
	whole := b.Main
	whole.W = max(whole.Right(), b.Side.Right()) - whole.X
	return whole
}
