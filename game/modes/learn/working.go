package learn

import (
	"cmp"

	"github.com/qmaze/qmaze/game/teach/course"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/internal/words"
)

// This file writes out, in large type, the part of an update that the player is to work out.

// A number that is read off the board has the colour of the outline round its cell.
const (
	oldNoteColor  = ui.Gold
	bestNextColor = ui.Blue
)

// term is a number over its name, or a sign, which has none.
type term struct {
	text, name string
	color      ui.Color
}

func sign(text string) term { return term{text: text, color: ui.Muted} }

func named(number float64, name string, color ui.Color) term {
	return term{text: words.Number(number), name: name, color: color}
}

// termsOf returns the step's sum. Its result is what has been typed, until the step is concluded.
func (l *learn) termsOf(w course.Working) []term {
	target := named(w.Target, say.Text("target"), ui.Ink)
	result := target
	terms := []term{
		named(w.Reward, say.Text("reward"), ui.Ink), sign("+"),
		named(w.Gamma, "γ", ui.Ink), sign("×"),
		named(w.BestNext, say.Text("best next"), bestNextColor),
	}
	if l.session.Step().Sum == course.SumNew {
		old := named(w.Old, say.Text("old note"), oldNoteColor)
		result = named(w.New, say.Text("new note"), ui.Ink)
		terms = []term{old, sign("+"), named(w.Alpha, "α", ui.Ink), sign("× ("), target, sign("−"), old, sign(")")}
	}
	if l.session.Phase != course.Concluded {
		result.text = cmp.Or(l.typed, "?")
	}
	return append(terms, sign("="), result)
}

func (l *learn) workingHeight() float64 {
	if l.Frame.Wide() {
		return 132
	}
	return 84
}

func (l *learn) layoutWorking(c *ui.Context, area ui.Rect, working course.Working) {
	const smallestType = 12
	terms := l.termsOf(working)
	c.Round(area, 12, ui.Panel)
	row := area.Inset(6, 0)

	size := area.H / 2
	widths, total := measureTerms(c, terms, size)
	for total > row.W && size > smallestType {
		size--
		widths, total = measureTerms(c, terms, size)
	}

	x := row.Centre().X - total/2
	for i, t := range terms {
		middle := x + widths[i]/2
		c.Write(ui.Point{X: middle, Y: row.Y + 0.38*row.H}, t.text, numberStyle(size).In(t.color))
		if t.name != "" {
			c.Write(ui.Point{X: middle, Y: row.Y + 0.8*row.H}, t.name, nameStyle(size))
		}
		x += widths[i]
	}
}

func numberStyle(size float64) ui.Style { return ui.Title().Sized(size).At(ui.Middle) }

// nameStyle is for the name under a number of some size.
func nameStyle(size float64) ui.Style { return ui.Note().Sized(ui.Clamp(size/3, 12, 20)).At(ui.Middle) }

// measureTerms returns the width that each term needs at a size of type, with some room round it.
func measureTerms(c *ui.Context, terms []term, size float64) (widths []float64, total float64) {
	for _, t := range terms {
		width := max(c.Width(t.text, numberStyle(size)), c.Width(t.name, nameStyle(size))) + size/5
		widths = append(widths, width)
		total += width
	}
	return widths, total
}

// markWorking outlines the cell that the sum's number is read from.
func (l *learn) markWorking(m *view.Moment) {
	p := l.session
	if _, ok := p.Working(); !ok {
		return
	}
	move := p.Run.Last()
	if p.Step().Sum == course.SumNew {
		m.Mark(view.Mark{Kind: view.Highlight, State: move.State, Color: oldNoteColor})
	} else {
		m.Mark(view.Mark{Kind: view.Highlight, State: move.Next, Color: bestNextColor})
	}
}
