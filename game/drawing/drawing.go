// Package drawing draws the worlds that have no map, one a file, for the window and for
// pictures alike. A world with no drawing of its own is a graph or a plot.
package drawing

import (
	"math"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/levels/bandit"
	"github.com/qmaze/qmaze/levels/blackjack"
	"github.com/qmaze/qmaze/levels/tictactoe"
	"github.com/qmaze/qmaze/levels/world"
)

// Pen is what is drawn with. A [ui.Canvas] is one.
type Pen interface {
	Round(r ui.Rect, radius float64, color ui.Color)
	Line(a, b ui.Point, width float64, color ui.Color)
	Sprite(sprite assets.Sprite, r ui.Rect, tint ui.Color)
	Write(at ui.Point, text string, s ui.Style)
	Width(text string, s ui.Style) float64
	Mix(from, to ui.Color, share float64) ui.Color
}

// None stands for no state, and no action.
const None = -1

// Show is what there is to draw.
type Show struct {
	World *world.World
	// Q is a table, and Whose names it. Visits and Truth may be nil.
	Q, Truth *learner.Table
	Visits   []int
	Whose    string
	// Predicts is whether they hold the values of states, and no choice.
	Predicts bool

	// State is where the Figure stands, or None in a picture.
	State  int
	Figure assets.Sprite
	// Last is the latest move, made Age seconds ago. Ended is whether the game that it
	// finished is still on show, in place of the next.
	Last  training.PlayedMove
	Age   float64
	Ended bool

	// Playing is whether a person is making the moves.
	Playing bool
	// Marked is the bot's move that a person is to reply to, or None.
	Marked int
	// Rival plays the same world beside them, or is nil.
	Rival *training.Run
	// Cards are those that go with the State, or with the end of a game.
	Cards blackjack.Cards
}

// Spot is where a person presses to choose an action.
type Spot struct {
	Action int
	ui.Rect
}

// Look is how one kind of world is shown.
type Look struct {
	Draw func(p Pen, r ui.Rect, s Show) []Spot
	Icon func(p Pen, r ui.Rect)
	// Square is whether it has no use for more width than height.
	Square bool
	// Buttons is whether its moves need some, as Draw returns no spots.
	Buttons bool
	// Sound is that of a move.
	Sound assets.Sound
}

// Of returns the look of some rules that have no map.
func Of(rules world.Rules) Look {
	switch rules.Mechanics.ID() {
	case bandit.ID:
		return Look{Draw: drawSlots, Icon: slotsIcon, Sound: assets.LeverSound}
	case blackjack.ID:
		return Look{Draw: drawBlackjack, Icon: cardsIcon, Buttons: true, Sound: assets.CardSound}
	case tictactoe.ID:
		return Look{Draw: drawNoughts, Icon: noughtsIcon, Square: true, Sound: assets.ChalkSound}
	}
	if states, _ := world.Describe(rules).Counts(); states > mostNodes {
		return Look{Draw: drawPlot, Icon: plotIcon, Buttons: true, Sound: assets.StepSound}
	}
	return Look{Draw: drawGraph, Icon: graphIcon, Buttons: true, Sound: assets.StepSound}
}

// arriveSeconds is how long a card, a mark or a figure takes to get to its place.
const arriveSeconds = 0.25

// arrived is how far that has come, from 0 to 1.
func (s Show) arrived() float64 {
	if s.Last.By == training.Nobody {
		return 1
	}
	left := 1 - min(1, s.Age/arriveSeconds)
	return 1 - left*left
}

// shade is a ground for a value, against the largest in view. Ink can be read on it.
func shade(p Pen, value, most float64) ui.Color {
	share := 0.5 * min(1, math.Abs(value)/max(most, 1e-12))
	if value < 0 {
		return p.Mix(ui.Raised, ui.Orange, share)
	}
	return p.Mix(ui.Raised, ui.Blue, share)
}

func centred(size float64) ui.Style { return ui.Body().Sized(size).At(ui.Middle) }

// fitted shrinks a style until a text is no wider than some room.
func fitted(p Pen, text string, style ui.Style, room float64) ui.Style {
	return style.Sized(math.Floor(style.Size * min(1, room/max(1, p.Width(text, style)))))
}

// key is one entry of a legend.
type key struct {
	color ui.Color
	text  string
}

// legend centres some keys on a row.
func legend(p Pen, row ui.Rect, keys ...key) {
	all := ""
	for _, k := range keys {
		all += k.text
	}
	const swatch = 28
	style := fitted(p, all, ui.Note().Sized(14), row.W-swatch*float64(len(keys)))
	at := row.Centre().Plus(-(p.Width(all, style)+swatch*float64(len(keys)-1)+16)/2, 0)
	for _, k := range keys {
		p.Round(ui.Around(at.Plus(6, 0), 12, 8), 3, k.color)
		p.Write(at.Plus(16, 0), k.text, style)
		at.X += swatch + p.Width(k.text, style)
	}
}

func disc(p Pen, at ui.Point, size float64, color ui.Color) {
	p.Round(ui.Around(at, size, size), size/2, color)
}
