package board

import (
	"slices"

	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/levels/world"
)

// numbering is which numbers a cell has.
type numbering int

const (
	noNumbers numbering = iota
	oneInTheCorner
	oneInTheMiddle
	oneAMove
)

// numbering gives a view as many numbers as its cells have room for.
func (b Board) numbering(view View) numbering {
	switch {
	case view == Nothing || b.side < countSide:
		return noNumbers
	case view == Visits || view == StateValues:
		return oneInTheMiddle
	case view == Values && b.side >= numbersSide:
		return oneAMove
	case view == Values || b.side >= numbersSide:
		return oneInTheCorner
	default:
		return noNumbers
	}
}

// spot is where a number goes, and how it looks.
type spot struct {
	at    ui.Point
	style ui.Style
}

// extent is the room that digits take there.
func (b Board) extent(s spot, text string) ui.Rect {
	width := b.Width(text, s.style)
	return ui.Rect{X: s.at.X - width*float64(s.style.Align), Y: s.at.Y - s.style.Size*0.4, W: width, H: s.style.Size * 0.8}
}

func (b Board) cornerSpot(cell ui.Rect) spot {
	return spot{cell.At(0.05, 0).Plus(0, max(7, b.side*0.13)), ui.Body().Sized(max(min(11, b.side/3), b.side*0.14))}
}

func (b Board) middleSpot(cell ui.Rect) spot {
	return spot{cell.Centre(), ui.Body().Sized(max(10, b.side*0.22)).Strong().At(ui.Middle)}
}

func (b Board) moveSpot(cell ui.Rect, direction int) spot {
	rows, cols := world.Offset(direction)
	style := ui.Style{Size: b.side * 0.13, Color: NumberColor, Align: ui.Align(1+cols) / 2}
	// In a small cell the side numbers sit off the middle, clear of the arrow and of
	// the next cell's.
	y := 0.5 + 0.375*float64(rows)
	if b.side < roomySide || b.Large {
		y, style.Size = y+0.16*float64(cols), max(10, b.side*0.15)
	}
	if b.Large && len(b.Description.Actions()) == world.Directions {
		style.Size = b.side * 0.225
	}
	return spot{cell.At(0.5+0.46*float64(cols), y), style}
}

func (b Board) drawNumbers(state int, cell ui.Rect, o *Overlay) {
	value, known := o.Worth(state)
	// A number brings its own ground, so that no outline or passing figure shows through it.
	write := func(s spot, text string, ground ui.Color) {
		if room := b.extent(s, text); room.W <= b.side { // or it would run into the next cell
			b.Fill(room.Inset(-1, -1.5), ground)
			b.Write(s.at, text, s.style)
		}
	}
	switch numbers := b.numbering(o.View); {
	case numbers == noNumbers || !known:
	case o.View == Visits:
		write(b.middleSpot(cell), words.Short(o.Visits(state)), o.colorOfVisits(state))
	case numbers == oneInTheMiddle:
		write(b.middleSpot(cell), words.Value(value), o.Colors.Of(value))
	case numbers == oneInTheCorner:
		write(b.cornerSpot(cell), words.Value(value), o.Colors.Of(value))
	}
	if o.View != Values {
		return
	}
	for action, q := range o.Table.Q.Row(state) {
		if direction := b.direction(action); direction == world.Nowhere {
			b.drawStop(cell, action, q, o.HasArrow(state, action), o.Colors)
		} else if b.numbering(o.View) == oneAMove {
			s := b.moveSpot(cell, direction)
			if o.HasArrow(state, action) {
				s.style = s.style.In(ui.White).Strong()
			}
			if half := b.side * 0.44; s.at.Y == cell.Centre().Y { // it shares its line with the other side's
				s.style.Size *= min(1, half/b.Width(words.Value(q), s.style))
			}
			if !o.Handwritten {
				write(s, words.Value(q), o.Colors.Of(q))
			} else if q != 0 {
				write(spot{cell.Centre().Towards(b.towards(state, action, 0.5), 0.66), s.style.At(ui.Middle).Sized(b.side * 0.17)}, words.Signed(q), o.Colors.Of(q))
			}
		}
	}
}

// drawStop paints the value of an action that does not travel, and so has no triangle.
func (b Board) drawStop(cell ui.Rect, action int, value float64, best bool, colors Colors) {
	r, style := b.stop(cell, action), ui.Style{Size: max(9, b.side*0.1), Color: ui.White, Bold: best, Align: ui.Middle}
	b.Round(r, 4, colors.Of(value))
	if best {
		b.Border(r, 4, 1.5, ui.White)
	} else {
		b.Border(r, 4, 1, ui.Night)
	}
	if b.side >= 100 {
		b.Label(r.CutBottom(r.H/2), words.Value(value), style)
		r.H += ui.Gap + 2
	}
	b.Write(r.Centre(), b.Description.ActionSymbol(action), style)
}

// written returns the parts of a cell that the overlay's widest numbers would take.
func (b Board) written(cell ui.Rect, o *Overlay) (parts []ui.Rect) {
	var spots []spot
	switch b.numbering(o.View) {
	case oneInTheCorner:
		spots = []spot{b.cornerSpot(cell)}
	case oneInTheMiddle:
		spots = []spot{b.middleSpot(cell)}
	case oneAMove:
		for direction := range world.Directions {
			spots = append(spots, b.moveSpot(cell, direction))
		}
	case noNumbers:
	}
	widest := []string{"0.00", words.Value(o.Colors.High)}
	if o.Colors.Low < 0 || o.View == Visits {
		widest = append(widest, "−0.00", words.Value(o.Colors.Low))
	}
	for _, s := range spots {
		for _, text := range widest {
			parts = append(parts, b.extent(spot{s.at, s.style.Strong()}, text).Inset(-1, 0))
		}
	}
	if tag, fits := b.badgeTag(cell, o.View); fits && len(b.Level.Legend) > 0 {
		parts = append(parts, tag)
	}
	for action := world.Directions; o.View == Values && action < len(b.Description.Actions()); action++ {
		parts = append(parts, b.stop(cell, action))
	}
	return parts
}

// Beside makes a figure as large as it can be, up to its Size, while it stands
// clear of the overlay's numbers: in the middle of its cell, or in a corner.
func (b Board) Beside(o *Overlay, f Figure) Figure {
	const smallest = 0.2
	if o.Table == nil || b.numbering(o.View) == noNumbers {
		return f
	}
	cell := b.Cell(0)
	parts := b.written(cell, o)
	for f.Quiet = true; ; f.Size -= 0.02 {
		x, y := 0.5-f.Size*figureWidth/2, 0.5-f.Size/2
		for _, place := range [][2]float64{{0, 0}, {0, -y}, {-x, y}, {-x, -y}, {x, -y}} {
			f.Aside, f.Above = place[0], place[1]
			body := f.Body(cell)
			if !slices.ContainsFunc(parts, func(r ui.Rect) bool { both := r.Intersect(body); return both.W > 0 && both.H > 0 }) {
				return f
			}
		}
		if f.Size <= smallest {
			return f
		}
	}
}
