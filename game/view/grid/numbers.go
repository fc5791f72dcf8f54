package grid

import (
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/levels/world"
)

// numbering is which numbers a cell has.
type numbering int

const (
	noNumbers numbering = iota
	oneInTheCorner
	oneInTheMiddle
	oneAtTheFoot
	oneAMove
)

// numberingOf gives an overlay as many numbers as cells of some side have room for.
func numberingOf(overlay view.Overlay, side float64) numbering {
	switch {
	case overlay == view.Nothing || side < countSide:
		return noNumbers
	case overlay == view.Light && side >= footSide:
		return oneAtTheFoot
	case overlay == view.Visits || overlay == view.StateValues:
		return oneInTheMiddle
	case overlay == view.Values && side >= numbersSide:
		return oneAMove
	case overlay == view.Values || side >= numbersSide:
		return oneInTheCorner
	default:
		return noNumbers
	}
}

// slot is where a number goes, and how it looks.
type slot struct {
	at    ui.Point
	style ui.Style
}

// extent returns the room that some digits take in a slot.
func (p *painter) extent(s slot, text string) ui.Rect {
	width := p.pen.Width(text, s.style)
	return ui.Rect{X: s.at.X - width*float64(s.style.Align), Y: s.at.Y - s.style.Size*0.4, W: width, H: s.style.Size * 0.8}
}

// plainInk is the colour of a cell's one number.
func (p *painter) plainInk() ui.Color {
	if p.m.Paper {
		return paperInk
	}
	return ui.Ink
}

func (p *painter) cornerSlot(place ui.Rect) slot {
	size := max(min(11, p.side/3), p.side*0.14)
	at := place.At(0.05, 0).Plus(0, max(7, p.side*0.13))
	return slot{at: at, style: ui.Style{Size: size, Color: p.plainInk()}}
}

func (p *painter) middleSlot(place ui.Rect) slot {
	return slot{at: place.Centre(), style: view.Centred(max(10, p.side*0.22)).Strong().In(p.plainInk())}
}

func (p *painter) moveSlot(place ui.Rect, direction int, occupied bool) slot {
	rows, cols := world.Offset(direction)
	style := ui.Style{Size: p.side * 0.13, Color: p.faintInk, Align: ui.Align(1+cols) / 2}
	height := 0.5 + 0.375*float64(rows)
	if p.side < roomySide || p.m.Large {
		// The side numbers sit off the middle, clear of the arrow and of the next cell's.
		height += 0.16 * float64(cols)
		style.Size = max(10, p.side*0.15)
	}
	if occupied && cols != 0 && p.side >= roomySide && !p.m.Large {
		height = 0.68 // beside the player's body, which is narrower than its head
	}
	if p.m.Large && len(p.actions) == world.Directions {
		style.Size = p.side * 0.225
	}
	return slot{at: place.At(0.5+0.46*float64(cols), height), style: style}
}

// writeNumber gives a number its own ground, so that no outline or passing figure shows through it.
// It leaves out one that would run into the next cell.
func (p *painter) writeNumber(s slot, text string, ground ui.Color) {
	room := p.extent(s, text)
	if room.W <= p.side {
		p.pen.Fill(room.Inset(-1, -1.5), ground)
		p.pen.Write(s.at, text, s.style)
	}
}

func (p *painter) drawNumbers(cell int) {
	state := p.stateOf(cell)
	place := p.place(cell)
	occupied := p.isOccupied(cell)
	if occupied {
		p.drawArrowsBeside(state, place)
	}
	s := p.cornerSlot(place)
	if p.numbering == oneInTheMiddle && !occupied {
		s = p.middleSlot(place)
	}
	value, known := p.m.Worth(state)
	switch {
	case p.numbering != oneInTheMiddle && p.numbering != oneInTheCorner:
	case p.overlay == view.Visits:
		p.writeNumber(s, words.Short(p.m.Visits(state)), p.colorOfVisits(state))
	case known:
		p.writeNumber(s, view.ValueText(value), p.colors.Of(value))
	}
	if p.overlay != view.Values {
		return
	}
	for action := range p.actions {
		switch {
		case p.actions[action].Direction == world.Nowhere:
			p.drawStopValue(state, action, place)
		case p.numbering == oneAMove && !p.m.Blank(state, action):
			p.drawMoveValue(state, action, place, occupied)
		}
	}
}

func (p *painter) drawMoveValue(state, action int, place ui.Rect, occupied bool) {
	value := p.m.Table.Q.At(state, action)
	s := p.moveSlot(place, p.actions[action].Direction, occupied)
	if p.m.HasArrow(state, action) {
		s.style = s.style.In(p.ink).Strong()
	}
	if p.m.Handwritten {
		if value != 0 {
			s.at = place.Centre().Towards(p.towards(place, action, 0.5), 0.66)
			s.style = s.style.At(ui.Middle).Sized(p.side * 0.17)
			p.writeNumber(s, words.Signed(value), p.colors.Of(value))
		}
		return
	}
	text := view.ValueText(value)
	sharesItsLine := s.style.Align != ui.Middle && p.side >= roomySide && !p.m.Large
	if sharesItsLine {
		room := p.side * 0.36 // or it would run into the arrow
		s.style.Size *= min(1, room/p.pen.Width(text, s.style))
	}
	p.writeNumber(s, text, p.colors.Of(value))
}

// drawStopValue paints the value of an action that does not travel, and so has no triangle.
func (p *painter) drawStopValue(state, action int, place ui.Rect) {
	const numberSide = 100 // the smallest cell in which a box holds a number and a letter
	value := p.m.Table.Q.At(state, action)
	box := p.stopBox(place, action)
	style := view.Centred(max(9, p.side*0.1)).In(p.ink)
	p.pen.Round(box, 4, p.colorOfMove(state, action))
	switch {
	case p.m.HasArrow(state, action):
		style.Bold = true
		p.pen.Border(box, 4, 1.5, p.ink)
	case p.m.Paper:
		p.pen.Border(box, 4, 1, paperRule)
	default:
		p.pen.Border(box, 4, 1, ui.Night)
	}
	letter := box.Centre()
	if p.side >= numberSide && !p.m.Blank(state, action) {
		p.pen.Label(ui.Rect{X: box.X, Y: box.Centre().Y, W: box.W, H: box.H / 2}, view.ValueText(value), style)
		letter = box.At(0.5, 0.25).Plus(0, 1)
	}
	p.pen.Write(letter, p.actions[action].ShownSymbol(), style)
}
