package panels

import (
	"strings"

	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/learner"
)

// formulaPart is a sign, a bracket or a piece, as the builder shows it.
type formulaPart struct {
	text string
	// piece is its index among the pieces, or None.
	piece int
}

// formulaParts lists what there is to show, from left to right.
func formulaParts(opening string, pieces []piece) []formulaPart {
	sign := func(text string) formulaPart { return formulaPart{text: text, piece: None} }
	parts := []formulaPart{sign(opening)}
	for i, p := range pieces {
		switch {
		case p.minus:
			parts = append(parts, sign("−"))
		case i > 0:
			parts = append(parts, sign("+"))
		}
		parts = append(parts, formulaPart{text: p.label(), piece: i})
	}
	if len(pieces) == 0 {
		parts = append(parts, sign(say.Text("no pieces yet")))
	}
	return append(parts, sign(")"))
}

// width leaves a piece room for its frame, and for a finger.
func (p formulaPart) width(c *ui.Context, style ui.Style) float64 {
	width := c.Width(p.text, style) + 1
	if p.piece == None {
		return width
	}
	return max(FingerRow, width+0.7*style.Size)
}

func formulaWidth(c *ui.Context, parts []formulaPart, style ui.Style) float64 {
	total := 0.0
	for _, part := range parts {
		total += part.width(c, style) + ui.Gap
	}
	return total
}

// formula writes the rule as large as it fits. A tap chooses a piece, for the buttons to change.
func (b *RuleBuilder) formula(c *ui.Context, area *ui.Rect, pieces []piece) {
	opening := ruleOpening
	height := float64(roomyFormulaHeight)
	if area.W < roomyRule {
		c.Label(area.CutTop(ruleOpeningHeight), ruleOpening, ui.Note().Sized(17).At(ui.Middle))
		opening = ""
		height = FingerRow
	}
	parts := formulaParts(opening, pieces)

	const smallestSize = 9
	row := area.CutTop(height)
	style := ui.Title().Sized(height * 0.45).At(ui.Middle)
	for formulaWidth(c, parts, style) > row.W && style.Size > smallestSize {
		style.Size--
	}

	row = ui.Around(row.Centre(), formulaWidth(c, parts, style), max(FingerRow, height-12))
	for _, part := range parts {
		r := row.CutLeft(part.width(c, style))
		color := ui.Muted
		if part.piece != None {
			color = inputColor(pieces[part.piece].input)
			b.chip(c, r, part.text, len(pieces)-1-part.piece, color)
		}
		if color == ui.Gold && c.Light {
			color = ui.Ink // gold cannot be read on white
		}
		c.Write(r.Centre(), part.text, style.In(color))
	}
}

func inputColor(input learner.Input) ui.Color {
	switch {
	case input == learner.InReward:
		return ui.Gold
	case isNextValue(input):
		return NextColor
	default:
		return ui.Ink
	}
}

// chip draws the frame of a piece, which is some way from the last, and lets it be chosen.
func (b *RuleBuilder) chip(c *ui.Context, r ui.Rect, text string, fromLast int, color ui.Color) {
	if !b.Locked {
		grip := c.Control("Piece "+strings.Repeat("<", fromLast), r)
		if grip.Tapped {
			b.fromLast = fromLast
		}
		c.Describe(ui.Meaning{Label: text, Toggle: true, Lit: fromLast == b.fromLast})
	}
	const radius = 12
	fill := ui.Panel
	borderWidth := 1.5
	if fromLast == b.fromLast && !b.Locked {
		fill = c.Mix(ui.Panel, color, 0.18)
		borderWidth = 4
	}
	c.Round(r, radius, fill)
	c.Border(r, radius, borderWidth, color)
}
