package view

import (
	"math"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/view/scenery"
	"github.com/qmaze/qmaze/game/workspace"
	"github.com/qmaze/qmaze/levels/world"
)

// Base is the plain part of a View. A new View embeds it, and writes Draw and Icon. Its Draw
// calls Begin, and then Place, PlaceAction and AddSpot for all that it draws. Base can then answer for
// those places, and paint marks, players and a crowd on them.
type Base struct {
	// Packed is whether the places touch, so that a Tag would cover a neighbour and is left out.
	Packed bool

	frame  ui.Rect
	places []statePlace
	// placeIndex has, by state, its index in places plus 1, or 0 if it has no place.
	placeIndex []int32
	// standIn, if set, returns the state whose place another shares.
	standIn func(state int) int
	// actions are where the actions of the state on show are drawn, and spots those that can be pressed.
	actions, spots []Spot
	// tags are where Tags have been drawn, so that no other covers them.
	tags []ui.Rect

	// sideShift is how far the places of a crowd's second side are from those of its first.
	sideShift ui.Point

	bots     []seatedBot
	botReach float64
}

type statePlace struct {
	state int
	ui.Rect
}

// Begin forgets the last drawing, and notes the part of the area that the next one takes.
func (b *Base) Begin(frame ui.Rect) {
	for _, place := range b.places {
		b.placeIndex[place.state] = 0
	}
	b.frame = frame
	b.standIn = nil
	b.sideShift = ui.Point{}
	b.places = b.places[:0]
	b.actions = b.actions[:0]
	b.spots = b.spots[:0]
	b.tags = b.tags[:0]
	b.bots = b.bots[:0]
}

// Place notes where a state is drawn. Of several places for a state, the first is its own.
func (b *Base) Place(state int, r ui.Rect) {
	if missing := state + 1 - len(b.placeIndex); missing > 0 {
		b.placeIndex = append(b.placeIndex, make([]int32, missing)...)
	}
	b.places = append(b.places, statePlace{state: state, Rect: r})
	if b.placeIndex[state] == 0 {
		b.placeIndex[state] = int32(len(b.places))
	}
}

// SharePlaces is for a drawing that places only a sample of the states. Until the next Begin, a
// state is where its stand-in is.
func (b *Base) SharePlaces(standIn func(state int) int) { b.standIn = standIn }

// BeginPanel is Begin for a drawing on a plain panel. It returns the inside of that.
func (b *Base) BeginPanel(pen Pen, m *Moment, frame ui.Rect) ui.Rect {
	b.Begin(frame)
	if !m.Paper {
		pen.Round(frame, 14, ui.Panel)
	}
	return frame.Inset(6, 8)
}

// ShiftSecondSide notes that each side of a crowd has its own copy of the places, and how far the
// second is from the first.
func (b *Base) ShiftSecondSide(by ui.Point) { b.sideShift = by }

// PlaceAction notes where an action is drawn, in a View that shows one state at a time.
func (b *Base) PlaceAction(action int, r ui.Rect) {
	b.actions = append(b.actions, Spot{Action: action, Rect: r})
}

func (b *Base) placeOfAction(action int) (ui.Rect, bool) {
	for _, place := range b.actions {
		if place.Action == action {
			return place.Rect, true
		}
	}
	return ui.Rect{}, false
}

// AddSpot notes a place that a player presses to take an action.
func (b *Base) AddSpot(action int, r ui.Rect) {
	b.spots = append(b.spots, Spot{Action: action, Rect: r})
}

// Size implements View for a drawing that is a little over twice as wide as high, but on
// a phone nearly square.
func (*Base) Size(_ world.Description, room ui.Point) ui.Point {
	const (
		flattest    = 0.45
		phoneHeight = 340
	)
	height := max(room.X*flattest, min(room.X, phoneHeight))
	return ui.Point{X: min(room.X, room.Y/flattest), Y: min(room.Y, height)}
}

// Overlays implements View for a drawing that shows a table in one way.
func (*Base) Overlays() []Overlay { return []Overlay{Values} }

// Scene implements View for a world with no scenery of its own.
func (*Base) Scene(workspace.Map) scenery.Scene { return scenery.Parlour() }

// Frame implements View.
func (b *Base) Frame() ui.Rect { return b.frame }

// PlaceOf implements View.
func (b *Base) PlaceOf(state int) (ui.Rect, bool) {
	if b.standIn != nil && state >= 0 {
		state = b.standIn(state)
	}
	if state < 0 || state >= len(b.placeIndex) || b.placeIndex[state] == 0 {
		return ui.Rect{}, false
	}
	return b.places[b.placeIndex[state]-1].Rect, true
}

// StateAt implements View.
func (b *Base) StateAt(p ui.Point) (int, bool) {
	for _, place := range b.places {
		if place.Contains(p) {
			return place.state, true
		}
	}
	return None, false
}

// StateBeside implements View. It takes the nearest state that lies more ahead than aside.
func (b *Base) StateBeside(state, direction int) (int, bool) {
	from, ok := b.PlaceOf(state)
	if !ok {
		return None, false
	}
	// A step aside counts as so many ahead, so that a row or a column is kept to.
	const asideCost = 4
	rows, cols := world.Offset(direction)
	nearest := None
	least := math.Inf(1)
	for _, place := range b.places {
		x := place.Centre().X - from.Centre().X
		y := place.Centre().Y - from.Centre().Y
		ahead := x*float64(cols) + y*float64(rows)
		aside := math.Abs(x*float64(rows) + y*float64(cols))
		cost := ahead + asideCost*aside
		if place.state != state && ahead > aside/asideCost && cost < least {
			nearest = place.state
			least = cost
		}
	}
	return nearest, nearest != None
}

// HasSpots implements View for a drawing that is played with buttons.
func (*Base) HasSpots() bool { return false }

// Spots implements View.
func (b *Base) Spots() []Spot { return b.spots }

// ActionAt implements View for a drawing on which only Spots stand for actions.
func (*Base) ActionAt(ui.Point, int) (int, bool) { return None, false }

// Sound implements View.
func (*Base) Sound(_ *world.World, move training.PlayedMove) assets.Sound {
	if move.Won {
		return assets.WinSound
	}
	return assets.StepSound
}
