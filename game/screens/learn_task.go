package screens

import (
	"strings"

	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/teach/course"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/workspace"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/levels/world"
)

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
