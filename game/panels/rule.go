package panels

import (
	"slices"

	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/learner"
)

// RuleBuilder puts a term together from large pieces. If the term was typed, and is no sum
// of pieces, they are added after it.
type RuleBuilder struct {
	// Inputs are those that can be added, three to a row.
	Inputs []learner.Input
	// Locked shows the rule, and no way to change it.
	Locked bool
	// fromLast is how far the chosen piece is from the last.
	fromLast int
}

const (
	// roomyRule is the width at which the whole rule fits a line, and its buttons a row.
	roomyRule = 700
	// The heights of those two.
	roomyFormulaHeight = 76
	roomyButtonHeight  = 52
	// ruleOpeningHeight is that of the line which the opening gets where there is less room.
	ruleOpeningHeight = 18
	// ruleOpening is the part of the rule that comes before the term.
	ruleOpening = "Q ← Q + α × ("
)

// RuleHeight is the room that a builder of three inputs takes at some width.
func RuleHeight(width float64) float64 {
	if width >= roomyRule {
		return roomyFormulaHeight + roomyButtonHeight + ui.Gap
	}
	return ruleOpeningHeight + 3*FingerRow + 3*ui.Gap
}

// Layout returns the term as the player has changed it, or "".
func (b *RuleBuilder) Layout(c *ui.Context, area *ui.Rect, term string) string {
	sum := readPieceSum(term)
	if sum.typed == "" {
		b.fromLast = ui.Clamp(b.fromLast, 0, max(0, len(sum.pieces)-1))
		b.formula(c, area, sum.pieces)
	} else {
		b.fromLast = 0 // there are no chips to choose by
		c.Paragraph(area, ruleOpening+" "+term+" )", ui.Title().At(ui.Middle))
	}
	if b.Locked {
		return ""
	}

	changed := ""
	edits := slices.Concat(b.additions(sum), b.tools(sum))
	places := ruleButtonPlaces(area, len(edits))
	for i, edit := range edits {
		edit.button.Disabled = edit.button.Disabled || !edit.result.fits()
		if !c.Press(places[i], edit.button) {
			continue
		}
		changed = edit.result.String()
		if len(edit.result.pieces) != len(sum.pieces) {
			b.fromLast = 0
		}
	}
	return changed
}

// ruleEdit is a button, and the term that pressing it gives.
type ruleEdit struct {
	button ui.Button
	result pieceSum
}

func (b *RuleBuilder) additions(sum pieceSum) []ruleEdit {
	var edits []ruleEdit
	end := len(sum.pieces)
	for _, input := range b.Inputs {
		button := ui.Button{Name: "Add " + input.String(), Label: say.Text("+ %s", InputLabel(input))}
		edits = append(edits, ruleEdit{button, sum.replace(end, end, piece{input: input})})
	}
	return edits
}

// tools are the edits of the chosen piece.
func (b *RuleBuilder) tools(sum pieceSum) []ruleEdit {
	none := len(sum.pieces) == 0
	flip := ui.Button{Name: "Flip its sign", Label: say.Text("Flip + and −"), Disabled: none}
	discount := ui.Button{Name: "Times gamma", Label: "× γ", Toggle: true, Disabled: none}
	remove := ui.Button{Title: say.Key("Take it out"), Disabled: none}
	if none {
		return []ruleEdit{{button: flip}, {button: discount}, {button: remove}}
	}

	at := len(sum.pieces) - 1 - b.fromLast
	chosen := sum.pieces[at]
	discount.Lit = chosen.discounted
	flipped := chosen
	flipped.minus = !chosen.minus
	discounted := chosen
	discounted.discounted = !chosen.discounted
	return []ruleEdit{
		{flip, sum.replace(at, at+1, flipped)},
		{discount, sum.replace(at, at+1, discounted)},
		{remove, sum.replace(at, at+1)},
	}
}

// ruleButtonPlaces takes rows of three off an area, or one row if there is room for all.
func ruleButtonPlaces(area *ui.Rect, buttons int) []ui.Rect {
	const mostInOneRow = 6
	if area.W >= roomyRule && buttons <= mostInOneRow {
		return area.CutTop(roomyButtonHeight).Split(buttons)
	}
	var places []ui.Rect
	for len(places) < buttons {
		places = append(places, area.CutTop(FingerRow).Split(3)...)
	}
	return places
}
