package learn

import (
	"slices"
	"strconv"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/files/scene"
	"github.com/qmaze/qmaze/game/layout"
	"github.com/qmaze/qmaze/game/modes"
	"github.com/qmaze/qmaze/game/teach/course"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/internal/say"
)

// nextButton is the one that always leads onwards.
func (l *learn) nextButton() ui.Button {
	p := l.session
	following := p.Lesson.Next()
	next := ui.Button{Name: "Next", Lit: true, Subject: strconv.Itoa(p.StepIndex), Disabled: p.Busy()}
	switch {
	case p.Watching():
		return ui.Button{Title: say.Key("Skip")}
	case p.Phase != course.Concluded:
		return ui.Button{Title: say.Key("Show me"), Disabled: p.Busy()}
	case !p.Ended():
		next.Label = say.Text("Next")
	case p.Lesson.EndsIn == course.InArcade:
		next.Label = say.Text("To the Arcade")
	case p.Lesson.EndsIn == course.InPuzzles:
		next.Label = say.Text("To Puzzles")
	case following == nil:
		next.Label = say.Text("Finish")
	case following.Puzzle:
		next.Label = say.Text("Next puzzle")
	default:
		next.Label = say.Text("Next chapter")
	}
	return next
}

func (l *learn) navigation(c *ui.Context, row ui.Rect) {
	p := l.session
	step := strconv.Itoa(p.StepIndex)
	back := layout.Control{Button: ui.Button{Name: "Step back", Label: say.Text("Back"), Disabled: p.StepIndex == 0}, Do: l.goBack, Width: 72}
	list := layout.Control{Button: ui.Button{Title: say.Key("Contents")}, Do: l.showContents, Width: 104}
	again := layout.Control{Button: ui.Button{Title: say.Key("Again"), Disabled: !p.Begun()}, Do: l.again, Width: 74}
	hint := layout.Control{Button: ui.Button{Title: say.Key("Hint"), Subject: step, Disabled: p.Hinted() || p.Phase == course.Concluded}, Do: l.hint, Width: 70}
	next := layout.Control{Button: l.nextButton(), Do: l.next, Width: 140}
	backwards := []layout.Control{back, list, again}
	if p.Lesson.Puzzle { // the header leads to its list
		backwards = []layout.Control{back, again}
	}

	if row.W <= 700 {
		layout.PlaceRow(c, row, append(backwards, hint, next))
		return
	}
	left := row.CutLeft(290)
	right := row.CutRight(246)
	layout.PlaceRow(c, left, backwards)
	progressDots(c, row, p)
	layout.PlaceRow(c, right, []layout.Control{hint, next})
}

func (l *learn) hint() { l.study((*course.Session).Hint) }

func (l *learn) next() {
	p := l.session
	switch following := p.Lesson.Next(); {
	case !p.Ended():
		l.study((*course.Session).Next)
	case p.Lesson.EndsIn == course.InArcade:
		l.Show(scene.Scene{Mode: scene.Arcade})
	case p.Lesson.EndsIn == course.InPuzzles || following == nil:
		l.Enter(scene.Puzzles)
	default:
		l.Show(modes.LessonScene(l.Work, following))
	}
}

// onwardKeys are taken before a slider or a scrolled area can.
func (l *learn) onwardKeys(c *ui.Context) {
	p := l.session
	focus := c.Focused()
	isFocused := func(dial course.Dial) bool { return dial.Label == focus }
	takesEnter := focus == "" || focus == guessLabel() || slices.ContainsFunc(p.Step().Dials, isFocused)
	// A key that is pressed twice must not answer what has not been read.
	read := l.sinceChange > ui.TapWait
	switch {
	case c.Shortcut("PageDown"):
		if read {
			l.next()
		}
	case c.Shortcut("PageUp"):
		l.goBack()
	case !takesEnter || p.AwaitsMoves() || !c.Shortcut("Enter", "NumpadEnter"):
	case p.AwaitsSum():
		l.askSum()
	case !read:
	case p.Phase == course.Concluded:
		l.next()
	default:
		l.submit()
	}
}

func progressDots(c *ui.Context, row ui.Rect, p *course.Session) {
	steps := len(p.Lesson.Steps)
	if steps == 1 {
		return
	}
	pitch := min(20, row.W/float64(steps))
	first := row.Centre().Plus(-pitch*float64(steps-1)/2, 0)
	for i := range steps {
		color := ui.Outline
		if i <= p.StepIndex {
			color = ui.Gold
		}
		c.Sprite(assets.Disc, ui.Around(first.Plus(pitch*float64(i), 0), 11, 11), color)
	}
}

// keys takes what is left. The arrows go round the task's own controls.
func (l *learn) keys(c *ui.Context, task []ui.Control) {
	l.typeSum(c)
	if c.Shortcut("H") {
		l.hint()
	}
	isFocused := func(control ui.Control) bool { return control.Name == c.Focused() }
	if len(task) == 0 || l.session.AwaitsMoves() {
		return
	}
	at := slices.IndexFunc(task, isFocused)
	if c.Key("ArrowRight", "ArrowDown") {
		c.Focus(task[(at+1)%len(task)].Name)
	} else if c.Key("ArrowLeft", "ArrowUp") {
		c.Focus(task[max(0, at-1)].Name)
	}
}
