package panels

import (
	"regexp"
	"slices"
	"strings"

	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/learner"
)

// InputLabel is what the screen calls a number that a term names.
func InputLabel(in learner.Input) string {
	return [...]string{"reward", "γ", "old note", "tries", "best next", "worst next", "mean next", "its next", "same next", "done"}[in]
}

func inputColor(in learner.Input) ui.Color {
	switch {
	case in == learner.InReward:
		return ui.Gold
	case in >= learner.InBest && in <= learner.InSame:
		return NextColor
	default:
		return ui.Ink
	}
}

// maxPieces is as many as a phone has room for.
const maxPieces = 4

// piece is one of the parts that a term adds up.
type piece struct {
	minus, discounted bool
	input             learner.Input
}

var piecePattern = regexp.MustCompile(`([-+]?)(gamma\*)?([a-z]+)`)

// piecesOf takes a term apart. It reports false for one that is no sum of pieces.
func piecesOf(text string) (pieces []piece, ok bool) {
	term, err := learner.ParseTerm(text)
	if err != nil {
		return nil, false
	}
	plain, inputs := "", map[string]learner.Input{}
	for _, word := range term.Words {
		plain, inputs[word.Text] = plain+word.Text, word.Input
	}
	for _, parts := range piecePattern.FindAllStringSubmatch(plain, -1) {
		pieces = append(pieces, piece{parts[1] == "-", parts[2] != "", inputs[parts[3]]})
	}
	if strings.ReplaceAll(termOf(pieces), " ", "") != plain || len(pieces) > maxPieces {
		return nil, false
	}
	return pieces, true
}

func termOf(pieces []piece) (text string) {
	if len(pieces) == 0 {
		return "0"
	}
	for _, p := range pieces {
		text += map[bool]string{false: " + ", true: " - "}[p.minus] + map[bool]string{true: "gamma*"}[p.discounted] + p.input.String()
	}
	return strings.TrimSpace(strings.TrimPrefix(text, " + "))
}

func (p piece) label() string {
	return map[bool]string{true: "γ × "}[p.discounted] + InputLabel(p.input)
}

// RuleBuilder puts a term together from large pieces.
type RuleBuilder struct {
	// Inputs are those that can be added, three to a row.
	Inputs []learner.Input
	// Locked shows the rule, and no way to change it.
	Locked bool
	// back is how far the chosen piece is from the last.
	back int
}

// roomyRule is the width at which the whole rule fits a line, and its buttons a row.
const roomyRule = 700

// RuleHeight is the room that a builder of three inputs takes at some width.
func RuleHeight(width float64) float64 {
	if width >= roomyRule {
		return 76 + 52 + ui.Gap
	}
	return 18 + 3*FingerRow + 3*ui.Gap
}

// Layout returns the term as the player has changed it, or "".
func (b *RuleBuilder) Layout(c *ui.Context, area *ui.Rect, term string) string {
	pieces, ok := piecesOf(term)
	roomy := area.W >= roomyRule
	if ok {
		b.formula(c, area, pieces, roomy)
	} else {
		c.Paragraph(area, "Q ← Q + α × ( "+term+" )", ui.Title().At(ui.Middle))
	}
	if b.Locked {
		return ""
	}
	var places []ui.Rect
	for buttons := len(b.Inputs) + 3; len(places) < buttons; {
		if roomy && buttons == 6 {
			places = area.CutTop(52).Split(6)
		} else {
			places = append(places, area.CutTop(FingerRow).Split(3)...)
		}
	}
	before := termOf(pieces)
	for i, in := range b.Inputs {
		if c.Press(places[i], ui.Button{Name: "Add " + in.String(), Label: "+ " + InputLabel(in), Disabled: len(pieces) == maxPieces}) {
			pieces, b.back = append(pieces, piece{input: in}), 0
		}
	}
	tools, at := places[len(b.Inputs):], len(pieces)-1-b.back
	if c.Press(tools[0], ui.Button{Name: "Flip its sign", Label: "Flip + and −", Disabled: at < 0}) {
		pieces[at].minus = !pieces[at].minus
	}
	if c.Press(tools[1], ui.Button{Name: "Times gamma", Label: "× γ", Toggle: true, Lit: at >= 0 && pieces[at].discounted, Disabled: at < 0}) {
		pieces[at].discounted = !pieces[at].discounted
	}
	if c.Press(tools[2], ui.Button{Label: "Take it out", Disabled: at < 0}) {
		pieces, b.back = slices.Delete(pieces, at, at+1), 0
	}
	if termOf(pieces) == before {
		return ""
	}
	return termOf(pieces)
}

// formula writes the rule as large as it fits. A tap chooses a piece, for the buttons to change.
func (b *RuleBuilder) formula(c *ui.Context, area *ui.Rect, pieces []piece, roomy bool) {
	b.back = ui.Clamp(b.back, 0, max(0, len(pieces)-1))
	texts, height := []string{"Q ← Q + α × ("}, 76.0
	if !roomy {
		c.Label(area.CutTop(18), texts[0], ui.Note().Sized(17).At(ui.Middle))
		texts[0], height = "", FingerRow
	}
	for i, p := range pieces {
		sign := map[bool]string{false: "+", true: "−"}[p.minus]
		if i == 0 && !p.minus {
			sign = ""
		}
		texts = append(texts, sign, p.label())
	}
	if len(pieces) == 0 {
		texts = append(texts, "", "no pieces yet")
	}
	texts = append(texts, ")")
	row, style := area.CutTop(height), ui.Title().Sized(height*0.46).At(ui.Middle)
	widths, total := make([]float64, len(texts)), row.W+1
	for ; total > row.W && style.Size > 9; style.Size-- {
		total = 0
		for i, text := range texts {
			if widths[i] = c.Width(text, style) + 1; i > 0 && i%2 == 0 {
				widths[i] = max(FingerRow, widths[i]+0.7*style.Size)
			}
			total += widths[i] + ui.Gap
		}
	}
	row = ui.Around(row.Centre(), total, max(FingerRow, height-12))
	for i, text := range texts {
		r, color := row.CutLeft(widths[i]), ui.Muted
		if n := i/2 - 1; i > 0 && i%2 == 0 && n < len(pieces) {
			color = inputColor(pieces[n].input)
			b.chip(c, r, text, len(pieces)-1-n, color)
		}
		if color == ui.Gold && c.Light {
			color = ui.Ink
		}
		c.Write(r.Centre(), text, style.In(color))
	}
}

func (b *RuleBuilder) chip(c *ui.Context, r ui.Rect, text string, back int, color ui.Color) {
	width := 1.5
	if !b.Locked {
		if c.Control("Piece "+strings.Repeat("<", back), r).Tapped {
			b.back = back
		}
		c.Describe(ui.Meaning{Label: text, Toggle: true, Lit: back == b.back})
	}
	if c.Round(r, 12, ui.Panel); back == b.back && !b.Locked {
		c.Round(r, 12, c.Mix(ui.Panel, color, 0.18))
		width = 4
	}
	c.Border(r, 12, width, color)
}
