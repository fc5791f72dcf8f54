package screens

import (
	"slices"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/teach/course"
	"github.com/qmaze/qmaze/game/ui"
)

func (l *learn) navigation(c *ui.Context, row ui.Rect, p *course.Session) {
	next := ui.Button{Label: "Show me", Disabled: p.Busy()}
	switch following := p.Lesson.Next(); {
	case p.Watching():
		next.Label = "Skip"
	case p.Ended() && following == nil && p.Lesson.ID != "" && !p.Lesson.Puzzle:
		next.Label, next.Lit = "To Puzzles", true
	case p.Ended() && following == nil:
		next.Label, next.Lit = "Finish", true
	case p.Ended():
		next.Label, next.Lit = map[bool]string{false: "Next chapter", true: "Next puzzle"}[following.Puzzle], true
	case p.Phase == course.Concluded:
		next.Label, next.Lit = "Next", true
	}
	if next.Lit { // by another name than Show me, a double tap ends here
		next.Name = "Next"
	}
	buttons := c.Share(row, "Back", "Contents", "Hint", "Next chapter")
	if row.W > 700 {
		buttons = []ui.Rect{row.CutLeft(90), row.CutLeft(110), {}, row.CutRight(150)}
		buttons[2] = row.CutRight(90)
		progressDots(c, row, p)
	}
	if c.Press(buttons[0], ui.Button{Name: "Step back", Label: "Back"}) {
		l.shell.Later(l.ws.StepBack)
	}
	if p.Lesson.Puzzle {
		if c.Press(buttons[1], ui.Button{Name: "All puzzles", Label: "List"}) {
			l.showPuzzles()
		}
	} else if c.Button(buttons[1], "Contents") {
		l.showContents()
	}
	if c.Press(buttons[2], ui.Button{Label: "Hint", Disabled: p.Hinted() || p.Phase == course.Concluded}) {
		l.hint(p)
	}
	if c.Press(buttons[3], next) {
		l.next(p)
	}
}

func (l *learn) hint(p *course.Session) {
	l.study((*course.Session).Hint)
	l.shell.Announce(p.Fill(p.Step().Hint))
}

func (l *learn) next(p *course.Session) {
	switch following := p.Lesson.Next(); {
	case !l.settled():
	case !p.Ended():
		l.study((*course.Session).Next)
	case following == nil:
		l.showPuzzles()
	default:
		l.shell.Later(func() { l.ws.OpenLesson(following, 0) })
	}
}

// onwardKeys are taken before a slider or a scrolled area can.
func (l *learn) onwardKeys(c *ui.Context, p *course.Session) {
	focus := c.Focused()
	onSlider := focus == guessName || slices.ContainsFunc(p.Step().Dials, func(d course.Dial) bool { return d.Label == focus })
	switch {
	case c.Shortcut("PageDown"):
		l.next(p)
	case c.Shortcut("PageUp"):
		l.shell.Later(l.ws.StepBack)
	case focus != "" && !onSlider || !c.Shortcut("Enter", "NumpadEnter"):
	case p.AwaitsSum():
		l.askSum(p)
	case p.Phase == course.Concluded:
		l.next(p)
	default:
		l.submit(p)
	}
}

func progressDots(c *ui.Context, row ui.Rect, p *course.Session) {
	steps := len(p.Lesson.Steps)
	for i := 0; i < steps && steps > 1; i++ {
		color := ui.Outline
		if i <= p.StepIndex {
			color = ui.Gold
		}
		c.Sprite(assets.Disc, ui.Around(row.Centre().Plus(min(20, row.W/float64(steps))*(float64(i)-float64(steps-1)/2), 0), 11, 11), color)
	}
}

func (l *learn) keys(c *ui.Context, p *course.Session, task []ui.Control) {
	l.typeSum(c, p)
	if c.Shortcut("H") {
		l.hint(p)
	}
	if !slices.ContainsFunc(c.Controls, func(k ui.Control) bool { return k.Name == c.Focused() }) {
		c.Blur() // it has gone with its step
	}
	// The arrows go round the task's own controls, and a slider keeps those that move it.
	if at := slices.IndexFunc(task, func(k ui.Control) bool { return k.Name == c.Focused() }); len(task) == 0 || p.AwaitsMoves() {
		return
	} else if c.Key("ArrowRight", "ArrowDown") {
		c.Focus(task[(at+1)%len(task)].Name)
	} else if c.Key("ArrowLeft", "ArrowUp") {
		c.Focus(task[max(0, at-1)].Name)
	}
}

func (l *learn) showContents() {
	l.shell.Dialog("Learn", 640, func(c *ui.Context, area *ui.Rect) (done bool) {
		for _, lesson := range course.Chapters() {
			row, stars := *area, l.ws.Library.LessonStars(lesson)
			mark := ui.Around(ui.Point{X: row.CutRight(52).Centre().X, Y: row.Y + c.Row/2}, 52, 14)
			if stars > 0 {
				c.Label(mark, "done", ui.Note().In(ui.Gold).At(ui.Middle))
			}
			if panels.DescribedButton(c, &row, 200, ui.Button{Label: lesson.Title, Lit: lesson == l.ws.Lesson().Lesson}, lesson.About) {
				done = true
				l.shell.Later(func() { l.ws.OpenLesson(lesson, 0) })
			}
			area.Y = row.Y
		}
		return done
	})
}
