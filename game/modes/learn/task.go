package learn

import (
	"strings"

	"github.com/qmaze/qmaze/game/files/scene"
	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/stage"
	"github.com/qmaze/qmaze/game/teach/course"
	"github.com/qmaze/qmaze/game/teach/practice"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/levels"
)

// layoutTask lays out what there is to do now.
func (l *learn) layoutTask(c *ui.Context, area ui.Rect) {
	p := l.session
	step := p.Step()
	if step.Build != "" {
		l.builder.Locked = p.Phase == course.Concluded
		if term := l.builder.Layout(c, &area, p.Rule()); term != "" {
			l.study(func(p *course.Session) { p.Build(term) })
		}
		return
	}
	if working, ok := p.Working(); ok {
		l.layoutWorking(c, area.CutTop(l.workingHeight()), working)
	} else if step.Equation {
		card := area.CutTop(equationHeight).Inset(6, 0)
		c.Scroll("equation", card, func(inside *ui.Rect) { panels.LastUpdate(c, inside, l.fog.SightOf(p.Run)) })
	}

	row := column(area, 680)
	switch {
	case p.Watching():
		l.watchingNote(c, row)
	case p.Busy():
	case p.Ended():
		l.ending(c, row)
	case p.Phase == course.Concluded:
		l.legend(c, row)
	case p.Phase == course.Asking:
		l.ask(c, row)
	case l.steers():
		l.steeringRow(c, row)
	case p.AwaitsMoves():
		l.moveRow(c, row)
	case step.Sum != "":
		l.sumButton(c, row)
	default:
		l.dialRow(c, row)
	}
}

// watchingNote says what the bots are doing, and what they leave on the floor.
func (l *learn) watchingNote(c *ui.Context, row ui.Rect) {
	p := l.session
	playback := p.Playback
	doing := say.Text("Watch…")
	switch {
	case playback.Phase == practice.Training && playback.Plan.Moves > 0:
		doing = say.Text("Practice: move %s of %s", words.Count(playback.MovesTrained()), words.Count(playback.Plan.Moves))
	case playback.Phase == practice.Training:
		doing = say.Text("Practice: game %d of %d", int(playback.MeanEpisodes()), playback.Plan.Episodes)
	case playback.Testing() && p.Step().Trains() && !p.SendsFriend():
		doing = say.Text("Now for one game, by the best notes.")
	}
	c.Label(row.CutTop(row.H/2), doing, ui.Note().Sized(16).At(ui.Middle))
	l.legend(c, row)
}

// legend says what a crowd's dots and glow mean, while they are on the board.
func (l *learn) legend(c *ui.Context, row ui.Rect) {
	var text string
	switch {
	case l.leavesDots() && l.glows():
		text = say.Text("Dots: where we went. Glow: our good notes.")
	case l.leavesDots():
		text = say.Text("The bigger a dot, the more of us passed there.")
	case l.glows():
		text = say.Text("The floor glows where we have a good note.")
	default:
		return
	}
	c.Label(row, text, ui.Note().Sized(14).At(ui.Middle))
}

func guessLabel() string { return say.Key("Drag to your guess") }

// guessed returns where a guess's slider stands, which is at first its middle.
func (l *learn) guessed(g *course.Guess) float64 {
	if l.guess != nil {
		return *l.guess
	}
	stops := g.Stops()
	return stops[len(stops)/2]
}

// ask takes a prediction.
func (l *learn) ask(c *ui.Context, row ui.Rect) {
	p := l.session
	step := p.Step()
	if step.ChoicesAreCells() {
		c.Label(row, say.Text("Tap a cell that is marked ? to guess."), ui.Body().Sized(17).Strong().At(ui.Middle))
		return
	}
	if g := step.Guess; g != nil {
		button := row.CutRight(96)
		now := l.guessed(g)
		if value, moved := c.Slider(row.Inset(3, 0), guessLabel(), course.FormatFact(g.Fact, now), now, g.Stops()); moved {
			l.guess = &value
		}
		if c.Press(button, ui.Button{Title: say.Key("Guess"), Lit: true}) {
			l.submit()
		}
		return
	}
	var buttons []ui.Button
	for _, choice := range step.Choices {
		buttons = append(buttons, ui.Button{Name: choice.Say, Label: p.Fill(choice.Say)})
	}
	if picked := c.ChooseAmong(row, "Guess", -1, buttons...); picked >= 0 {
		l.study(func(p *course.Session) { p.Pick(picked) })
	}
}

// submit hands in the guess as it stands, or the dials.
func (l *learn) submit() {
	g := l.session.Step().Guess
	if g == nil {
		l.study((*course.Session).Try)
		return
	}
	guess := l.guessed(g)
	l.study(func(p *course.Session) { p.Guess(guess) })
}

func (l *learn) moveRow(c *ui.Context, area ui.Rect) {
	if l.session.Step().Notes && area.H > 2*panels.FingerRow {
		l.noteRow(c, area.CutBottom(panels.FingerRow))
	} else if l.session.Step().Notes {
		l.noteRow(c, area.CutRight(area.W*0.62))
	}
	if l.board.HasSpots() && l.session.Display() != course.Dark {
		c.Label(area, say.Text("Make your moves on the board."), ui.Note().Sized(16).At(ui.Middle))
		return
	}
	l.pilot.Buttons(c, area, l.board, l.turn())
}

// noteKeys write a note of −1, 0 or +1.
var noteKeys = [][]string{{"Minus", "NumpadSubtract"}, {"Digit0", "Numpad0"}, {"Equal", "Plus", "NumpadAdd"}}

func (l *learn) noteRow(c *ui.Context, row ui.Rect) {
	p := l.session
	places := row.Split(len(noteKeys) + 1)
	for i, keys := range noteKeys {
		note := i - 1
		sign := words.Signed(float64(note))
		button := ui.Button{Name: "Note " + sign, Label: say.Text("Note %s", sign), Lit: note != 0, Disabled: p.Run.Last().By != training.Human}
		if c.Press(places[i], button) || c.Key(keys...) {
			l.study(func(p *course.Session) { p.WriteNote(note) })
		}
	}
	if c.Press(places[len(noteKeys)], ui.Button{Title: say.Key("Rub it out"), Disabled: p.MisleadingNote() == nil}) {
		l.study((*course.Session).RubOut)
	}
}

func (l *learn) sumButton(c *ui.Context, row ui.Rect) {
	button := ui.Button{Title: say.Key("Type the answer"), Lit: true}
	if l.typed != "" {
		button.Label = say.Text("My answer is %s", l.typed)
	}
	if c.Press(row, button) {
		l.askSum()
	}
}

// askSum gives what has been typed as the answer, or else asks for one.
func (l *learn) askSum() {
	answer := func(text string) error {
		number, err := words.ParseNumber(text)
		if err != nil {
			return err
		}
		l.study(func(p *course.Session) { p.AnswerSum(number) })
		return nil
	}
	typed := l.typed
	l.typed = ""
	if typed == "" {
		l.Ask(l.session.Fill(l.session.Step().Say), "", answer)
		return
	}
	l.Try(func() error { return answer(typed) })
}

// typeSum takes a number as it is typed, with no box to open first.
func (l *learn) typeSum(c *ui.Context) {
	const longest = 12
	switch event := c.Event(); {
	case !l.session.AwaitsSum():
		l.typed = ""
	case event.Kind == ui.Typed && strings.Trim(event.Text, "0123456789.,-") == "" && len(l.typed) < longest:
		l.typed += event.Text
	case l.typed != "" && c.Key("Backspace"):
		l.typed = l.typed[:len(l.typed)-1]
	}
}

// dialsFillRow reports whether a step's dials leave no room for their button beside them.
func dialsFillRow(step *course.Step, width float64) bool {
	const dialWidth, buttonWidth = 160, 64
	return len(step.Dials) > 1 && float64(len(step.Dials))*dialWidth+buttonWidth > width
}

func (l *learn) dialRow(c *ui.Context, row ui.Rect) {
	p := l.session
	if l.hasCoin() {
		stage.CursorArrows(c, row.CutBottom(panels.FingerRow), l.moveCoin)
	}
	dials := p.Step().Dials
	label := say.Key("Go")
	button := row
	if len(dials) > 0 {
		label = say.Key("Try it")
		if dialsFillRow(p.Step(), row.W) && !l.hasCoin() {
			button = row.CutBottom(panels.FingerRow)
		} else {
			button = row.CutRight(64)
		}
	}
	for i, r := range row.Split(len(dials)) {
		dial := dials[i]
		if dial.Name == course.Coin {
			c.Paragraph(&r, say.Known(dial.Label), ui.Note().Sized(14))
			continue
		}
		now := p.DialValue(dial.Name)
		if value, turned := c.Slider(r.Inset(3, 0), dial.Label, course.FormatFact(dial.Name, now), now, dial.Stops); turned {
			l.study(func(p *course.Session) { p.SetDial(dial.Name, value) })
		}
	}
	if c.Press(button, ui.Button{Title: label, Lit: true}) {
		l.study((*course.Session).Try)
	}
}

// ending has a puzzle's stars, and leads on to a level or to Watch.
func (l *learn) ending(c *ui.Context, row ui.Rect) {
	p := l.session
	row = ui.Around(row.Centre(), min(row.W, 420), min(row.H, 52))
	if p.Lesson.Puzzle {
		panels.LandStars(c, row.CutLeft(110).Inset(0, row.H/2-15), l.stars, true, l.Elapsed(l.sinceChange))
	}
	if p.Lesson.Puzzle && l.stars > 0 && l.prize.Unaided() {
		stage.UnaidedBadge(c, row.CutLeft(stage.UnaidedBadgeWidth).Centre())
	}
	if level, ok := levels.Builtin(p.Lesson.NextLevel); ok {
		if c.Press(row, ui.Button{Name: "Face this choice yourself: " + level.Name, Label: say.Text("Face this choice yourself: %s", level.Title())}) {
			l.Later(func() { l.Work.Open(p.Lesson.NextLevel) })
			l.Enter(scene.Play)
		}
		return
	}
	button := ui.Button{Title: say.Key("Open this bot in Watch")}
	if p.Run.Fresh() { // the solver judged it, so none has learned yet
		button.Label = say.Text("Watch a bot learn this")
	}
	if c.Press(row, button) {
		l.Later(func() {
			l.Work.OpenRun(p.Run)
			if !l.fog.Hides() && l.Work.Fog.Hides() {
				l.Work.Fog.Reveal() // the lesson has shown it
			}
		})
		l.Show(scene.Scene{Mode: scene.Watch})
	}
}
