package view

import (
	"cmp"
	"math"
	"slices"
	"unicode/utf8"

	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/levels/world"
)

// Depth is whether marks go under the players or over them.
type Depth bool

// The depths.
const (
	Under Depth = false
	Over  Depth = true
)

// At reports whether any part of a mark is drawn at a depth. A Token is at both: bots stand
// on its disc, and its number goes over them.
func (mark Mark) At(depth Depth) bool {
	return mark.Kind == Token || Depth(mark.Kind > Token) == depth
}

// DrawMarks paints the marks of a moment at one depth, on the places of their states.
func (b *Base) DrawMarks(pen Pen, m *Moment, depth Depth) {
	for _, mark := range m.Marks {
		place, ok := b.PlaceOf(mark.State)
		if !ok || !mark.At(depth) {
			continue
		}
		switch mark.Kind {
		case Tag:
			if !b.Packed {
				b.drawWideTag(pen, place, mark)
			}
		case OutlineEntry, Pointer:
			if own, ok := b.placeOfAction(mark.Action); ok {
				place = own
			}
			DrawMark(pen, m, mark, place, depth)
		default:
			DrawMark(pen, m, mark, place, depth)
		}
	}
}

// drawWideTag lets a tag be wider than its place, as long as it covers no other tag.
func (b *Base) drawWideTag(pen Pen, place ui.Rect, mark Mark) {
	pill, style := tagOn(pen, place, mark)
	pill.Y = place.Bottom() - pill.H/2
	pill.X = ui.Clamp(pill.X, b.frame.X, b.frame.Right()-pill.W)
	pill.Y = min(pill.Y, b.frame.Bottom()-pill.H)
	if !slices.ContainsFunc(b.tags, func(other ui.Rect) bool { return Overlap(other, pill) }) {
		b.tags = append(b.tags, pill)
		drawPill(pen, pill, mark.Text, style)
	}
}

// DrawMark paints a mark on a place.
func DrawMark(pen Pen, m *Moment, mark Mark, place ui.Rect, depth Depth) {
	side := min(place.W, place.H)
	switch mark.Kind {
	case OutlineState, OutlineEntry, Highlight:
		Outline(pen, place, outlineColor(pen, mark.Color))
	case Glow:
		pen.Round(place, side*0.08, cmp.Or(mark.Color, GlowColor).Faded(0.7*mark.Amount))
	case Trail:
		color := cmp.Or(mark.Color, CrowdColor(0).Faded(0.45))
		Disc(pen, place.Centre(), side*0.3*math.Sqrt(mark.Amount), color)
	case Token:
		DrawToken(pen, ui.Around(place.Centre(), side, side), mark.Amount, depth)
	case Pointer:
		at := place.Centre()
		rows, cols := OffsetOf(m.Description.Actions()[mark.Action])
		if length := math.Hypot(rows, cols); length > 0 {
			at = place.At(0.5+0.33*cols/length, 0.5+0.33*rows/length)
		}
		DrawPointer(pen, at, side, m.Description.Actions()[mark.Action], mark.Color)
	case Tag:
		drawTag(pen, place, mark)
	case Sign:
		drawSign(pen, place, mark)
	case Number:
		pen.Write(place.At(0.06, 0.15), mark.Text, ui.Title().Sized(side*0.22).In(cmp.Or(mark.Color, ui.Ink)))
	case Shade:
		pen.Round(place, side*0.08, cmp.Or(mark.Color, ui.Night.Faded(0.85)))
	}
}

// GlowColor is the light of a Glow that states none.
const GlowColor ui.Color = 0x7a5cf0

// outlineColor swaps white for ink on a light ground, where it would not show.
func outlineColor(pen Pen, color ui.Color) ui.Color {
	if color == 0 || color == ui.White && pen.IsLight() {
		return ui.Ink
	}
	return color
}

// Outline paints a line round a place.
func Outline(pen Pen, place ui.Rect, color ui.Color) {
	side := min(place.W, place.H)
	pen.Border(place.Inset(-1, -1), side*0.08, ui.Clamp(side*0.03, 1.5, 3), color)
}

// DrawPointer paints an action on a disc, sized for a place of some side.
func DrawPointer(pen Pen, at ui.Point, side float64, action world.Action, color ui.Color) {
	size := ui.Clamp(side*0.3, 14, 52)
	Disc(pen, at, size, color)
	DrawAction(pen, at, action, size*0.66, ui.Night)
}

// drawTag leaves the tag out if it is wider than its place, as its neighbours may have one too.
func drawTag(pen Pen, place ui.Rect, mark Mark) {
	pill, style := tagOn(pen, place, mark)
	if pill.W <= place.W {
		drawPill(pen, pill, mark.Text, style)
	}
}

func tagOn(pen Pen, place ui.Rect, mark Mark) (pill ui.Rect, style ui.Style) {
	size := ui.Clamp(min(place.W, place.H)*0.13, 10, 18)
	style = Centred(size).In(cmp.Or(mark.Color, ui.Ink))
	return ui.Around(place.At(0.5, 0.77), pen.Width(mark.Text, style)+6, size*1.2), style
}

func drawPill(pen Pen, pill ui.Rect, text string, style ui.Style) {
	pen.Round(pill, 4, ui.Night)
	pen.Write(pill.Centre(), text, style)
}

func drawSign(pen Pen, place ui.Rect, mark Mark) {
	size := ui.Clamp(min(place.W, place.H)*0.2, 10, 18)
	style := Centred(size).Strong().In(ui.OnGold)
	pill := ui.Around(place.At(0.5, 0.06), pen.Width(mark.Text, style)+8, size*1.25)
	pen.Round(pill, pill.H/2, cmp.Or(mark.Color, ui.Gold))
	pen.Write(pill.Centre(), mark.Text, style)
}

// DrawToken paints one part of a reward that is paid at every visit: its disc, or its number.
func DrawToken(pen Pen, r ui.Rect, reward float64, depth Depth) {
	if depth == Under {
		Disc(pen, r.Centre(), r.W*0.72, ui.White)
		Disc(pen, r.Centre(), r.W*0.64, RewardColor(reward))
		return
	}
	text := words.Signed(reward)
	size := r.W * min(0.32, 1/float64(utf8.RuneCountInString(text)))
	style := Centred(size).Strong().In(ui.White)
	width := min(r.W*0.6, pen.Width(text, style)+4)
	pen.Round(ui.Around(r.Centre(), width, size), size/2, RewardColor(reward))
	pen.Label(r.Inset(r.W*0.2, 0), text, style)
}
