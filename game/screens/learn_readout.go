package screens

import (
	"slices"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/board"
	"github.com/qmaze/qmaze/game/teach/course"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/internal/words"
)

// readout paints one large number, or a picture of many.
type readout func(l *learn, c *ui.Context, r ui.Rect, p *course.Session)

// readoutsOf returns a step's, of which there are two at most.
func readoutsOf(p *course.Session) (all []readout) {
	step := p.Step()
	if step.Number != "" || step.Guess != nil {
		all = append(all, (*learn).number)
	}
	if values, _ := p.StartValues(); values != nil {
		all = append(all, (*learn).scatter)
	} else if step.Until != "" || step.Walk != "" && step.Number == "average" {
		all = append(all, (*learn).score)
	}
	return all
}

func (l *learn) readouts(c *ui.Context, s lessonStage, p *course.Session) {
	if p.Phase == course.Asking && p.Step().Guess == nil {
		return // a label might give the answer away
	}
	for i, paint := range readoutsOf(p) {
		r := s.readouts[i]
		paint(l, c, ui.Around(r.Centre(), r.W-12, min(r.H, 170)), p)
	}
}

// large writes a number as large as it fits, over a label.
func large(c *ui.Context, r ui.Rect, number, label string, color ui.Color) {
	note := ui.Note().Sized(ui.Clamp(r.H*0.2, 13, 18)).At(ui.Middle)
	c.Label(r.CutBottom(note.Size), label, note)
	c.Label(r, number, ui.Title().Sized(min(r.H, 84, r.W/float64(len([]rune(number)))*1.5)).In(color).At(ui.Middle))
}

func (l *learn) number(c *ui.Context, r ui.Rect, p *course.Session) {
	number, color := p.Number(), ui.Ink
	if g := p.Step().Guess; g != nil && p.Phase == course.Asking {
		number, color = course.FormatFact(g.Fact, l.guessed(g))+"?", ui.Blue
	}
	large(c, ui.Around(r.Centre(), r.W, min(r.H, 112)), number, p.Fill(p.Step().Label), color)
}

// score is the running score of the game in hand, over a strip of the games before.
func (l *learn) score(c *ui.Context, r ui.Rect, p *course.Session) {
	strip := r.CutBottom(ui.Clamp(r.H*0.24, 18, 28))
	switch last := len(p.Returns) - 1; {
	case p.Step().Walk != "":
		large(c, r, words.Count(len(p.Returns)), "games", ui.Ink)
	case last >= 0 && p.Run.Human.Steps == 0:
		large(c, r, words.Signed(p.Returns[last]), "that game's score", ui.Ink)
	default:
		large(c, r, words.Signed(p.Return), "your score, after "+words.Plural(p.Run.Human.Steps, "move"), ui.Ink)
	}
	width, style := strip.H*1.45, ui.Style{Size: strip.H * 0.56, Color: ui.White, Bold: true, Align: ui.Middle}
	scores := p.Returns[max(0, len(p.Returns)-int(max(0, strip.W)/4)):]
	pitch := min(width+2, strip.W/float64(max(1, len(scores))))
	for i, score := range scores {
		chip := ui.Around(strip.Centre().Plus(pitch*(float64(i)-float64(len(scores)-1)/2), 0), pitch-1.5, strip.H)
		c.Round(chip, min(5, pitch/3), board.RewardColor(score))
		if text := words.Signed(score); c.Width(text, style) < chip.W {
			c.Write(chip.Centre(), text, style)
		}
	}
}

// scatter has a dot for each bot's note, on a scale with the true value.
func (l *learn) scatter(c *ui.Context, r ui.Rect, p *course.Session) {
	values, truth := p.StartValues()
	colors := board.ColorsFor(p.Run.Level, nil)
	low, high := min(colors.Low, truth, slices.Min(values)), max(colors.High, truth, slices.Max(values))
	note := ui.Note().Sized(ui.Clamp(r.H*0.2, 13, 18))
	c.Label(r.CutBottom(note.Size), "each bot's note; fair is "+words.Value(truth), note.At(ui.Middle))
	c.Label(r.CutLeft(26), words.Signed(low), note.Sized(13).At(ui.End))
	c.Label(r.CutRight(26), words.Signed(high), note.Sized(13))
	c.Round(r, 8, ui.Panel)
	r = r.Inset(8, 0)
	across := func(value float64) float64 { return (value - low) / max(high-low, 1e-9) }
	defer c.Fill(ui.Around(r.At(across(truth), 0.5), 3, r.H), ui.Gold)
	for i, value := range values {
		c.Sprite(assets.Disc, ui.Around(r.At(across(value), 0.1+0.8*float64(i)/float64(len(values))), 7, 7), ui.Blue)
	}
}
