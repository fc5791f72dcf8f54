package screens

import (
	"fmt"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/teach/course"
	"github.com/qmaze/qmaze/game/ui"
)

// words returns what the step says now, after any verdict on what the player did.
func (l *learn) words(p *course.Play) (verdict, text string, good bool) {
	verdict, good = p.Verdict()
	if p.Phase == course.Told {
		return verdict, p.Fill(p.Step().Then), good
	}
	return verdict, p.Fill(p.Step().Say), good
}

func (l *learn) layoutPanel(c *ui.Context, f Frame, p *course.Play) {
	style := ui.Body().Sized(15)
	if f.Wide {
		style.Size = 21
	}
	l.navigation(c, f.Panel.CutBottom(max(c.Row, panels.FingerRow)), p)
	if !f.Wide {
		l.task(c, p, f.Panel.CutBottom)
	}
	c.Scroll(fmt.Sprint("Learn", p.Index, p.Phase), f.Panel, func(area *ui.Rect) {
		c.Card(area, ui.Panel, func(inside *ui.Rect) {
			if f.Wide {
				progressDots(c, inside.CutTop(14), p)
			}
			l.speak(c, inside, p, style)
			if f.Wide {
				inside.CutTop(4)
				l.task(c, p, inside.CutTop)
			}
		})
		if p.Step().Equation {
			c.Card(area, ui.Panel, func(inside *ui.Rect) { panels.Lesson(c, inside, l.ws.Sight()) })
		}
	})
	l.keys(c, p)
}

func progressDots(c *ui.Context, row ui.Rect, p *course.Play) {
	for i := 0; i < len(p.Lesson.Steps) && !p.Lesson.Puzzle; i++ {
		color := ui.Outline
		if i <= p.Index {
			color = ui.Gold
		}
		c.Sprite(assets.Disc, ui.Around(row.CutLeft(10).Centre(), 10, 10), color)
	}
}

func (l *learn) speak(c *ui.Context, inside *ui.Rect, p *course.Play, style ui.Style) {
	verdict, text, good := l.words(p)
	if p.Busy() && p.Phase != course.Training && !p.Opened() {
		c.Paragraph(inside, "One moment…", style.In(ui.Muted))
		return
	}
	if p.Ended() && p.Lesson.Puzzle {
		panels.Stars(c, ui.Around(inside.CutTop(26).Centre(), 96, 26), l.ws.LessonStarsNow(), p.Lesson.ID != "")
	}
	if verdict != "" {
		c.Paragraph(inside, verdict, style.Strong().In(map[bool]ui.Color{true: ui.Blue, false: ui.Orange}[good]))
	}
	for _, dial := range p.Step().Dials {
		if p.Shown && p.Phase == course.Told && dial.Name != course.Coin {
			c.Paragraph(inside, dial.Label+": "+p.DialText(dial.Name), style.Strong())
		}
	}
	if p.Hinted && p.Phase != course.Told {
		c.Paragraph(inside, "Hint: "+p.Fill(p.Step().Hint), style.In(ui.Gold))
	}
	if p.Picked >= 0 && p.Moving() {
		c.Paragraph(inside, "You said: "+p.Fill(p.Step().Choices[p.Picked].Say)+". Now move, and see.", style.Strong().In(ui.Blue))
	}
	c.Paragraph(inside, text, style)
	if p.Phase == course.Asking && p.Step().Until != "" {
		c.Paragraph(inside, "Guess first. Then you can move.", style.In(ui.Muted))
	}
}
