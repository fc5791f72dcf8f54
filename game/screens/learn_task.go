package screens

import (
	"fmt"
	"strings"

	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/teach/course"
	"github.com/qmaze/qmaze/game/teach/practice"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/workspace"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

// task lays out what there is to do now.
func (l *learn) task(c *ui.Context, area ui.Rect, p *course.Session) {
	step := p.Step()
	if step.Build != "" {
		l.builder.Locked = p.Phase == course.Concluded
		if term := l.builder.Layout(c, &area, p.Rule()); term != "" {
			l.study(func(p *course.Session) { p.Build(term) })
		}
		return
	}
	if step.Equation {
		card := area.CutTop(equationHeight).Inset(6, 0)
		c.Scroll("equation", card, func(inside *ui.Rect) { panels.LastUpdate(c, inside, l.ws.Sight()) })
	}
	row, note := ui.Around(area.Centre(), min(area.W, 680), area.H), ui.Note().Sized(16).At(ui.Middle)
	switch {
	case p.Playback.Phase == practice.Training:
		games := p.Playback.Plan.Episodes
		c.Label(row.CutTop(row.H/2), fmt.Sprintf("Practice: game %d of %d", int(training.MeanEpisodes(p.Playback.Bots, games)), games), note)
		if l.glows(p) {
			c.Label(row, "The floor glows where we have a note above 0.", note.Sized(14))
		}
	case p.Playback.Phase == practice.Demonstrating && p.Playback.Watched != nil && !p.SendsFriend() && step.Train > 0 && p.Playback.Testing():
		c.Label(row, "Now for one game, by the best notes.", note)
	case p.Playback.Phase == practice.Demonstrating:
		c.Label(row, "Watch…", note)
	case p.Busy():
	case p.Ended():
		l.ending(c, row, p)
	case p.Phase == course.Concluded:
	case p.Phase == course.Asking:
		l.ask(c, row, p)
	case p.AwaitsMoves():
		l.moveRow(c, row, p)
	case step.Sum != "":
		button := ui.Button{Name: "Type the answer", Label: "Type the answer", Lit: true}
		if l.typed != "" {
			button.Label = "My answer is " + l.typed
		}
		if c.Press(row, button) {
			l.askSum(p)
		}
	default:
		l.dialRow(c, row, p)
	}
}

// guessName is the slider's.
const guessName = "Drag to your guess"

func (l *learn) guessed(g *course.Guess) float64 {
	if l.guess != nil {
		return *l.guess
	}
	return g.Stops()[len(g.Stops())/2]
}

// ask takes a prediction.
func (l *learn) ask(c *ui.Context, row ui.Rect, p *course.Session) {
	step := p.Step()
	if step.ChoicesAreCells() {
		c.Label(row, "Tap a cell that is marked ? to guess.", ui.Body().Sized(17).Strong().At(ui.Middle))
		return
	}
	if g := step.Guess; g != nil {
		button := row.CutRight(96)
		if value, moved := c.Slider(row.Inset(3, 0), guessName, course.FormatFact(g.Fact, l.guessed(g)), l.guessed(g), g.Stops()); moved {
			l.guess = &value
		}
		if c.Press(button, ui.Button{Label: "Guess", Lit: true}) {
			l.submit(p)
		}
		return
	}
	var labels []string
	for _, choice := range step.Choices {
		labels = append(labels, p.Fill(choice.Say))
	}
	if picked := c.Choose(row, "Guess", -1, labels...); picked >= 0 && l.settled() {
		l.study(func(p *course.Session) { p.Pick(picked) })
	}
}

// submit hands in the guess as it stands, or the dials.
func (l *learn) submit(p *course.Session) {
	if g := p.Step().Guess; g == nil {
		l.study((*course.Session).Try)
	} else if guess := l.guessed(g); l.settled() {
		l.study(func(p *course.Session) { p.Guess(guess) })
	}
}

// settled is false for an instant after the step changes, so that a double click
// does not answer what has not been read.
func (l *learn) settled() bool { return l.sinceChange > 0.25 }

func (l *learn) moveRow(c *ui.Context, row ui.Rect, p *course.Session) {
	scene := p.Run.World.Description
	if p.Step().Notes && row.H > 2*panels.FingerRow {
		l.noteRow(c, row.CutBottom(panels.FingerRow), p)
	} else if p.Step().Notes {
		l.noteRow(c, row.CutRight(row.W*0.62), p)
	}
	for i, r := range row.Split(len(scene.Actions())) {
		if i < world.Directions {
			l.arrowButton(c, r, scene, []int{world.Left, world.Up, world.Down, world.Right}[i])
		} else if c.Press(r, ui.Button{Name: "Move " + scene.ActionNames()[i], Label: scene.ActionSymbol(i)}) {
			l.queue = append(l.queue, i)
		}
	}
}

func (l *learn) noteRow(c *ui.Context, row ui.Rect, p *course.Session) {
	places := row.Split(4)
	for i, keys := range [][]string{{"Minus", "NumpadSubtract"}, {"Digit0", "Numpad0"}, {"Equal", "Plus", "NumpadAdd"}} {
		sign := words.Signed(float64(i - 1))
		if c.Press(places[i], ui.Button{Name: "Note " + sign, Label: "Note " + sign, Lit: i != 1, Disabled: p.Run.Last().By != training.Human}) || c.Key(keys...) {
			l.study(func(p *course.Session) { p.WriteNote(i - 1) })
		}
	}
	if c.Press(places[3], ui.Button{Label: "Rub it out", Disabled: p.MisleadingNote() == nil}) {
		l.study((*course.Session).RubOut)
	}
}

// askSum gives what has been typed as the answer, or else asks for one.
func (l *learn) askSum(p *course.Session) {
	answer := func(text string) error {
		number, err := words.ParseNumber(text)
		if err == nil {
			l.study(func(p *course.Session) { p.AnswerSum(number) })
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
func (l *learn) typeSum(c *ui.Context, p *course.Session) {
	switch e := c.Event(); {
	case !p.AwaitsSum():
		l.typed = ""
	case e.Kind == ui.Typed && strings.Trim(e.Text, "0123456789.,-") == "" && len(l.typed) < 12:
		l.typed += e.Text
	case l.typed != "" && c.Key("Backspace"):
		l.typed = l.typed[:len(l.typed)-1]
	}
}

func (l *learn) dialRow(c *ui.Context, row ui.Rect, p *course.Session) {
	dials, label := p.Step().Dials, "Try it"
	if len(dials) == 0 {
		label = "Go"
	} else {
		button := row.CutRight(64)
		for i, r := range row.Split(len(dials)) {
			d := dials[i]
			if d.Name == course.Coin {
				c.Paragraph(&r, d.Label, ui.Note().Sized(14))
			} else if value, turned := c.Slider(r.Inset(3, 0), d.Label, course.FormatFact(d.Name, p.DialValue(d.Name)), p.DialValue(d.Name), d.Stops); turned {
				l.study(func(p *course.Session) { p.SetDial(d.Name, value) })
			}
		}
		row = button
	}
	if c.Press(row, ui.Button{Label: label, Lit: true}) {
		l.study((*course.Session).Try)
	}
}

func (l *learn) ending(c *ui.Context, row ui.Rect, p *course.Session) {
	if row = ui.Around(row.Centre(), min(row.W, 360), row.H); p.Lesson.Puzzle {
		panels.LandStars(c, row.CutLeft(110).Inset(0, row.H/2-15), l.ws.LessonStarsNow(), p.Lesson.ID != "", l.sinceChange)
	}
	if level, ok := levels.Builtin(p.Lesson.NextLevel); ok {
		if c.Button(row, "Face this choice yourself: "+level.Name) {
			l.shell.Later(func() { l.ws.Open(p.Lesson.NextLevel, workspace.Play) })
		}
		return
	}
	button := ui.Button{Name: "Open this bot in Watch", Label: "Open this bot in Watch"}
	if l.ws.Run().Fresh() {
		button.Label = "Watch a bot learn this" // the solver judged it, so none has yet
	}
	if c.Press(row, button) {
		l.shell.Later(func() { l.ws.SetMode(workspace.Watch) })
	}
}
