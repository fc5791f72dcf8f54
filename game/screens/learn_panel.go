package screens

import (
	"fmt"
	"slices"
	"strings"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/course"
	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/words"
	"github.com/qmaze/qmaze/game/workspace"
	"github.com/qmaze/qmaze/game/world"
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
		panels.Stars(c, ui.Around(inside.CutTop(26).Centre(), 96, 26), p.Stars(), p.Lesson.ID != "")
	}
	if verdict != "" {
		c.Paragraph(inside, verdict, style.Strong().In(map[bool]ui.Color{true: ui.Blue, false: ui.Orange}[good]))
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

// task lays out what there is to do now, a row at a time. On a compact screen the
// rows are cut from the bottom, where they stay in reach however long the words.
func (l *learn) task(c *ui.Context, p *course.Play, cut func(float64) ui.Rect) {
	step, row := p.Step(), func() ui.Rect { return cut(panels.FingerRow) }
	switch {
	case p.Phase == course.Training || p.Busy() && p.Opened():
		text := "Working it out…"
		if p.BotsTried > 0 {
			text = "One run proves little. Trying it again: " + words.Plural(p.BotsTried, "bot") + "…"
		} else if p.Phase == course.Training && !p.Busy() {
			text = "Training: " + words.Plural(p.Run.Games(), "game")
		}
		c.Label(row(), text, ui.Note().Sized(15).At(ui.Middle))
	case p.Busy():
	case p.Ended():
		l.ending(c, row())
	case p.Phase == course.Asking:
		var labels []string
		for _, choice := range step.Choices {
			labels = append(labels, p.Fill(choice.Say))
		}
		if picked := c.Choose(row(), "Guess", -1, labels...); picked >= 0 && l.settled() {
			l.study(func(p *course.Play) { p.Pick(picked) })
		}
	case p.Phase == course.Told:
	case p.Moving():
		l.moveRow(c, row(), p)
	case step.Sum != "":
		button := ui.Button{Name: "Type the answer", Label: "Type the answer", Lit: true}
		if l.typed != "" {
			button.Label = "My answer is " + l.typed
		}
		if c.Press(row(), button) {
			l.askSum(p)
		}
	default:
		l.dialRow(c, row(), p)
	}
}

// settled is false for an instant after the step changes, so that a double click
// does not answer what has not been read.
func (l *learn) settled() bool { return l.sinceChange > 0.25 }

func (l *learn) moveRow(c *ui.Context, row ui.Rect, p *course.Play) {
	scene := p.Run.World.View
	if p.Step().Notes {
		notes := row.CutRight(row.W * 0.42).Split(3)
		for i, note := range []float64{-1, 0, 1} {
			button := ui.Button{Name: "Note " + words.Signed(note), Label: words.Signed(note), Lit: note != 0, Disabled: p.Run.Last().By != training.Human}
			if c.Press(notes[i], button) || note < 0 && c.Key("Minus") || note > 0 && c.Key("Equal", "Plus") {
				l.study(func(p *course.Play) { p.Write(note) })
			}
		}
	}
	for i, r := range row.Split(len(scene.Actions())) {
		action := i
		if i < world.Actions {
			action = scene.ActionTowards([]int{world.Left, world.Up, world.Down, world.Right}[i])
		}
		if c.Press(r, ui.Button{Name: "Move " + scene.ActionNames()[action], Label: scene.ActionArrow(action)}) {
			l.queue = append(l.queue, action)
		}
	}
}

// askSum gives what has been typed as the answer, or else asks for one.
func (l *learn) askSum(p *course.Play) {
	answer := func(text string) error {
		number, err := words.ParseNumber(text)
		if err == nil {
			l.study(func(p *course.Play) { p.Answer(number) })
		}
		return err
	}
	if typed := l.typed; typed == "" {
		l.shell.Ask(p.Fill(p.Step().Say), "", answer)
	} else if err := answer(typed); err != nil {
		l.shell.Tell(panels.Sentence(err))
	}
	l.typed = ""
}

// typeSum takes a number as it is typed, with no box to open first.
func (l *learn) typeSum(c *ui.Context, p *course.Play) {
	switch e := c.Event(); {
	case !p.Summing():
		l.typed = ""
	case e.Kind == ui.Typed && strings.Trim(e.Text, "0123456789.,-") == "" && len(l.typed) < 12:
		l.typed += e.Text
	case l.typed != "" && c.Key("Backspace"):
		l.typed = l.typed[:len(l.typed)-1]
	}
}

func (l *learn) dialRow(c *ui.Context, row ui.Rect, p *course.Play) {
	dials, label := p.Step().Dials, "Try it"
	if len(dials) == 0 {
		label = "Go"
	} else {
		button := row.CutRight(64)
		for i, r := range row.Split(len(dials)) {
			d := dials[i]
			if d.Name == course.Coin {
				c.Paragraph(&r, d.Label, ui.Note().Sized(14))
			} else if value, turned := c.Slider(r.Inset(3, 0), d.Label, p.DialText(d.Name), p.Dial(d.Name), d.Stops); turned {
				l.study(func(p *course.Play) { p.Turn(d.Name, value) })
			}
		}
		row = button
	}
	if c.Press(row, ui.Button{Label: label, Lit: true}) {
		l.study((*course.Play).Try)
	}
}

func (l *learn) ending(c *ui.Context, row ui.Rect) {
	button := ui.Button{Name: "Open this bot in Watch", Label: "Open this bot in Watch"}
	if l.ws.Run().Fresh() {
		button.Label = "Watch a bot learn this" // the solver judged it, so none has yet
	}
	if c.Press(row, button) {
		l.shell.Later(func() { l.ws.SetMode(workspace.Watch) })
	}
}

func (l *learn) navigation(c *ui.Context, row ui.Rect, p *course.Play) {
	next := ui.Button{Name: "Next", Label: "Show me", Disabled: p.Busy()}
	switch following := p.Lesson.Next(); {
	case p.Ended() && following == nil:
		next.Label, next.Lit = "Finish", true
	case p.Ended():
		next.Label, next.Lit = map[bool]string{false: "Next chapter", true: "Next puzzle"}[following.Puzzle], true
	case p.Phase == course.Told:
		next.Label, next.Lit = "Next", true
	}
	buttons := c.Share(row, "Back", "Contents", "Hint", "Next chapter")
	if c.Press(buttons[0], ui.Button{Name: "Step back", Label: "Back"}) {
		l.back(p)
	}
	if c.Button(buttons[1], "Contents") {
		l.showContents()
	}
	if c.Press(buttons[2], ui.Button{Label: "Hint", Disabled: p.Hinted || p.Phase == course.Told}) {
		l.hint(p)
	}
	if c.Press(buttons[3], next) {
		l.next(p)
	}
}

func (l *learn) hint(p *course.Play) {
	l.study((*course.Play).Hint)
	l.shell.Announce(p.Fill(p.Step().Hint))
}

// back goes to the start of this step, or from there to the step before.
func (l *learn) back(p *course.Play) {
	index := p.Index
	if p.Phase != course.Told && p.Picked < 0 {
		index = max(0, index-1)
	}
	l.shell.Later(func() { l.ws.OpenLesson(p.Lesson, index) })
}

func (l *learn) next(p *course.Play) {
	switch following := p.Lesson.Next(); {
	case !l.settled():
	case !p.Ended():
		l.study((*course.Play).Next)
	case following == nil:
		l.showContents()
	default:
		l.shell.Later(func() { l.ws.OpenLesson(following, 0) })
	}
}

func (l *learn) keys(c *ui.Context, p *course.Play) {
	l.typeSum(c, p)
	enter := c.Shortcut("Enter", "NumpadEnter")
	switch {
	case enter && p.Summing():
		l.askSum(p)
	case enter && p.Phase == course.Acting:
		l.study((*course.Play).Try)
	case enter && p.Phase == course.Told, c.Shortcut("PageDown"):
		l.next(p)
	case c.Shortcut("PageUp"):
		l.back(p)
	case c.Shortcut("H"):
		l.hint(p)
	}
	// A guess or a dial takes the arrows first, and lets go once it has gone.
	first := slices.IndexFunc(c.Controls, func(k ui.Control) bool { return k.Name == l.firstControl(p) })
	if !slices.ContainsFunc(c.Controls, func(k ui.Control) bool { return k.Name == c.Focused() }) {
		c.Blur()
	}
	if first >= 0 && c.Focused() == "" && c.Key("ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown") {
		c.Focus(c.Controls[first].Name)
	}
	if p.Phase == course.Asking {
		c.ArrowsMoveFocus()
	}
}

func (l *learn) firstControl(p *course.Play) string {
	switch step := p.Step(); {
	case len(step.Choices) > 0:
		return "Guess: " + p.Fill(step.Choices[0].Say)
	case len(step.Dials) > 0:
		return step.Dials[0].Label
	default:
		return ""
	}
}

func (l *learn) showContents() {
	l.shell.Dialog("Learn", 640, func(c *ui.Context, area *ui.Rect) (done bool) {
		all := course.Builtin()
		for i, lesson := range all {
			if i == 0 || lesson.Puzzle != all[i-1].Puzzle {
				panels.Heading(c, area, map[bool]string{false: "CHAPTERS", true: "PUZZLES"}[lesson.Puzzle], "")
			}
			row, stars := *area, l.ws.LessonStars(lesson)
			mark := ui.Around(ui.Point{X: row.CutRight(52).Centre().X, Y: row.Y + c.Row/2}, 52, 14)
			if lesson.Puzzle {
				panels.Stars(c, mark, stars, true)
			} else if stars > 0 {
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
