package learn

import (
	"slices"
	"unicode/utf8"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/teach/course"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/internal/words"
)

// readout paints one large number, or a picture of many.
type readout func(c *ui.Context, r ui.Rect)

// readouts returns the step's, of which there are two at most.
func (l *learn) readouts() []readout {
	step := l.session.Step()
	var all []readout
	if step.Number != "" || step.Guess != nil {
		all = append(all, l.number)
	}
	if values, _ := l.session.StartValues(); values != nil {
		all = append(all, l.scatter)
	} else if l.run.Level.HasSenses() { // whose View has the score
		all = append(all, l.tableRows)
	} else if step.Until != "" || step.Walk != "" && step.Number == "average" {
		all = append(all, l.score)
	}
	return all
}

func (l *learn) layoutReadouts(c *ui.Context, places []ui.Rect) {
	p := l.session
	// A label might give the answer away. The size of a table is what there is to go by.
	if p.Phase == course.Asking && p.Step().Guess == nil && !l.run.Level.HasSenses() {
		return
	}
	for i, paint := range l.readouts() {
		r := places[i]
		paint(c, ui.Around(r.Centre(), r.W-12, min(r.H, 170)))
	}
}

func labelStyle(r ui.Rect) ui.Style { return ui.Note().Sized(ui.Clamp(r.H*0.2, 13, 18)).At(ui.Middle) }

// large writes a number as large as it fits, over a label.
func large(c *ui.Context, r ui.Rect, number, label string, color ui.Color) {
	note := labelStyle(r)
	c.Label(r.CutBottom(note.Size), label, note)
	widest := 1.5 * r.W / float64(utf8.RuneCountInString(number))
	c.Label(r, number, ui.Title().Sized(min(r.H, 84, widest)).In(color).At(ui.Middle))
}

func (l *learn) number(c *ui.Context, r ui.Rect) {
	p := l.session
	number := p.Number()
	color := ui.Ink
	if g := p.Step().Guess; g != nil && p.Phase == course.Asking {
		number = say.Text("%s?", course.FormatFact(g.Fact, l.guessed(g)))
		color = ui.Blue
	}
	large(c, ui.Around(r.Centre(), r.W, min(r.H, 112)), number, p.Fill(p.Step().Label), color)
}

// score is the running score of the game in hand, over a strip of the games before.
func (l *learn) score(c *ui.Context, r ui.Rect) {
	p := l.session
	strip := r.CutBottom(ui.Clamp(r.H*0.24, 18, 28))
	steps := p.Run.Human.Steps
	switch games := len(p.Returns); {
	case p.Step().Walk != "":
		large(c, r, words.Count(games), say.Text("games"), ui.Ink)
	case games > 0 && steps == 0:
		large(c, r, words.Signed(p.Returns[games-1]), say.Text("that game's score"), ui.Ink)
	default:
		large(c, r, words.Signed(p.Return), say.Plural(steps, "your score, after %d move", "your score, after %d moves"), ui.Ink)
	}
	scoreChips(c, strip, p.Returns)
}

// tableRows has the size of the first bot's table, over a square for each row, lit if it has been tried.
func (l *learn) tableRows(c *ui.Context, r ui.Rect) {
	rows := panels.TableRows{Shape: l.run.World.Shape(), Visits: l.run.Mind.Visits, Now: panels.None}
	if l.session.Step().Until != "" {
		rows.Now = l.session.PlayersRow()
	}
	note := labelStyle(r)
	c.Round(r.Inset(-3, -2), 8, ui.Panel) // or the scenery would show between the squares
	if l.Frame.Wide() {
		r = r.Inset(4, 6)
	}
	c.Label(r.CutTop(note.Size), rows.Sum(), note.Strong().In(ui.Ink))
	c.Label(r.CutBottom(note.Size), say.Plural(l.run.Coverage().Tried, "I have tried %d row", "I have tried %d rows"), note)
	rows.DrawSquares(c, r)
}

// scoreChips has a chip for each of the latest scores. They narrow as they mount.
func scoreChips(c *ui.Context, strip ui.Rect, scores []float64) {
	const narrowest = 4
	scores = scores[max(0, len(scores)-int(max(0, strip.W)/narrowest)):]
	style := ui.Style{Size: strip.H * 0.56, Color: ui.White, Bold: true, Align: ui.Middle}
	pitch := min(strip.H*1.45+2, strip.W/float64(max(1, len(scores))))
	first := strip.Centre().Plus(-pitch*float64(len(scores)-1)/2, 0)
	for i, score := range scores {
		chip := ui.Around(first.Plus(pitch*float64(i), 0), pitch-1.5, strip.H)
		c.Round(chip, min(5, pitch/3), view.RewardColor(score))
		if text := words.Signed(score); c.Width(text, style) < chip.W {
			c.Write(chip.Centre(), text, style)
		}
	}
}

// scatter has a dot for each bot's note, on a scale with the true value.
func (l *learn) scatter(c *ui.Context, r ui.Rect) {
	values, truth := l.session.StartValues()
	scale := view.ColorsFor(l.run.Level, nil).Spanning(truth).Spanning(slices.Min(values)).Spanning(slices.Max(values))
	note := labelStyle(r)
	c.Label(r.CutBottom(note.Size), say.Text("each bot's note; fair is %s", words.Value(truth)), note)
	c.Label(r.CutLeft(26), words.Signed(scale.Low), note.Sized(13).At(ui.End))
	c.Label(r.CutRight(26), words.Signed(scale.High), note.Sized(13).At(ui.Start))
	c.Round(r, 8, ui.Panel)

	r = r.Inset(8, 0)
	across := func(value float64) float64 { return (value - scale.Low) / max(scale.High-scale.Low, 1e-9) }
	for i, value := range values {
		down := 0.1 + 0.8*float64(i)/float64(len(values))
		c.Sprite(assets.Disc, ui.Around(r.At(across(value), down), 7, 7), ui.Blue)
	}
	c.Fill(ui.Around(r.At(across(truth), 0.5), 3, r.H), ui.Gold)
}
