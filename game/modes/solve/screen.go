package solve

import (
	"fmt"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/layout"
	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/stage"
	"github.com/qmaze/qmaze/game/teach/practice"
	"github.com/qmaze/qmaze/game/teach/puzzle"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/internal/words"
)

// The heights of a tool's button and of the main buttons, on a wide screen.
const (
	wideToolHeight   = 56
	wideButtonHeight = 52
)

func (s *solve) Screen(c *ui.Context) layout.Screen {
	m := s.moment()
	screen := layout.Screen{
		Size:  s.board.Size(m.Description),
		Board: func(c *ui.Context, area ui.Rect) { s.board.Show(c, area, m) },
		Bar:   s.slideControls(),
		Panel: s.layoutPanel,
		Slide: layout.Slide{Card: s.slideCard, Note: s.goal()},
		Keys:  s.listen,
	}
	screen.PanelHeight = s.boxHeight(c, wideToolHeight) + ui.Gap + wideButtonHeight
	screen.Tools = func(c *ui.Context, strip ui.Rect) { s.boardRow(c, ui.Around(strip.Centre(), 360, strip.H)) }
	screen.ToolsHeight = panels.Slim(c)
	return screen
}

// boardRow does by name what a tap on the board does.
func (s *solve) boardRow(c *ui.Context, row ui.Rect) {
	switch {
	case s.failed():
		s.botRow(c, row)
	case s.tool != "":
		s.cursorRow(c, row)
	}
}

// cursorRow moves the cursor, or else the walk.
func (s *solve) cursorRow(c *ui.Context, row ui.Rect) {
	if s.tool != walking {
		s.cursor.Buttons(c, row, s.steer)
		return
	}
	back := row.CutRight(row.W * 0.3)
	stage.CursorArrows(c, row, s.steer)
	if c.Press(back, ui.Button{Title: say.Key("Step back"), Disabled: len(s.walked) < 2}) {
		s.stepBack()
	}
}

// layoutPanel has the bots' say, the count of those home, the box of pieces and the buttons.
func (s *solve) layoutPanel(c *ui.Context, area ui.Rect) {
	face, bubble := s.speech()
	counter := func(inside *ui.Rect) { s.counter(c, inside, 52) }
	switch {
	case s.Frame.Stacked:
		const columnShare = 0.27 // of the width, for the count and for the box. The words get the rest.
		width := area.W * columnShare
		box := area.CutRight(width)
		count := area.CutRight(width)
		faceSize := 90.0
		if s.failed() { // there is more to say
			faceSize = 48
			bubble.Size = 14
		}
		c.Scroll("puzzle", area, func(area *ui.Rect) { panels.SayBeside(c, area, faceSize, face, bubble) })
		c.Card(&count, ui.Panel, counter)
		s.box(c, &box, wideToolHeight)
		s.buttons(c, box.CutTop(wideButtonHeight))
	case s.Frame.Wide():
		area = ui.Around(area.Centre(), min(area.W, 460), min(area.H, 520))
		faceSize := 130.0
		bubble.Size = 17
		if s.failed() { // there is more to say
			faceSize = 72
			bubble.Size = 16
		}
		buttons := area.CutBottom(wideButtonHeight)
		box := area.CutBottom(s.boxHeight(c, wideToolHeight))
		c.Scroll("puzzle", area, func(area *ui.Rect) {
			c.Card(area, ui.Panel, counter)
			area.CutTop(6)
			panels.SayBeside(c, area, faceSize, face, bubble)
		})
		s.box(c, &box, wideToolHeight)
		s.buttons(c, buttons)
	case s.failed():
		// On a phone, the words on a failure need the room of the box.
		buttons := area.CutBottom(c.Row)
		bots := area.CutBottom(c.Row)
		bubble.Size = 14
		c.Scroll("failure", area, func(area *ui.Rect) {
			panels.SayBeside(c, area, 40, face, bubble)
			s.counter(c, area, 24)
		})
		s.botRow(c, bots)
		s.buttons(c, buttons)
	default:
		// The buttons stay put at the foot, however long the words.
		buttons := area.CutBottom(c.Row)
		box := area.CutBottom(s.boxHeight(c, c.Row))
		c.Scroll("puzzle", area, func(area *ui.Rect) {
			s.counter(c, area, 24)
			panels.SayBeside(c, area, 56, face, bubble)
			if s.tool != "" {
				s.cursorRow(c, area.CutTop(c.Row))
			}
		})
		s.box(c, &box, c.Row)
		s.buttons(c, buttons)
	}
}

// slideCard is the bots' say and the count, side by side.
func (s *solve) slideCard(c *ui.Context, inside *ui.Rect) {
	face, bubble := s.speech()
	bubble.Size = 13
	counter := inside.CutRight(190)
	c.Scroll("puzzle", *inside, func(area *ui.Rect) { panels.SayBeside(c, area, 56, face, bubble) })
	s.count(c, &counter, 24)
	if s.hasExtras() {
		s.extras(c, counter.CutTop(40))
	}
}

func (s *solve) slideControls() []layout.Control {
	var controls []layout.Control
	for _, tool := range s.tools() {
		controls = append(controls, layout.Control{Layout: func(c *ui.Context, r ui.Rect) { s.toolButton(c, r, tool) }, Width: 80})
	}
	if s.failed() {
		controls = []layout.Control{s.nextBotControl()}
	}
	controls = append(controls, s.hintControl(), s.mainControl())
	for i := range controls {
		controls[i].On = layout.OnProjector
	}
	return controls
}

func (s *solve) speech() (panels.Face, panels.Bubble) {
	face := s.RestingFace()
	bubble := panels.Bubble{Size: 15}
	switch {
	case s.phase == practice.Ready:
		bubble.Title, bubble.Line = s.puzzle.Opening(s.help)
	case s.phase == practice.Training && s.rehearsal.CanGlow():
		bubble.Line = say.Text("We are practising, and each face is one of us. The floor glows as more of us learn that a reward lies ahead.")
	case s.phase == practice.Training:
		bubble.Line = say.Text("We are practising, and each face is one of us.")
	case s.phase == practice.Demonstrating:
		bubble.Line = say.Text("Now for the real run, with no exploring and no more learning.")
	case s.inspected != nil:
		bubble.Title = s.inspectedTitle()
		bubble.Line = s.inspected.Explanation()
	case s.failed():
		face.Sprite = assets.RobotHurt
		face.Since = s.since
		bubble.Title = say.Text("Too few got home. Tap a bot to see why.")
		bubble.Line = s.attempt.Failure(s.reports)
	default:
		face.Sprite = assets.RobotHappy
		face.Since = s.since
		bubble.Title = say.Text("We are home!")
		if s.unaided && s.help == practice.NoHelp {
			bubble.Title = say.Join(bubble.Title, say.Text("And you needed no hint."))
		}
		bubble.Line = s.puzzle.Success(s.placing, s.attempt.BotsHome())
	}
	return face, bubble
}

// goal says what the bots must do, and what they have to do it with.
func (s *solve) goal() string {
	var gammas []string
	for _, bots := range s.attempt.Sides {
		gammas = append(gammas, words.Setting(bots[0].Mind.Settings.Gamma))
	}
	return say.Text("Get %d home. Practice: %s, γ %s.", puzzle.HomeToPass, say.Games(s.puzzle.Episodes), say.And(gammas...))
}

// counter is the goal, and the count in numbers of some size.
func (s *solve) counter(c *ui.Context, inside *ui.Rect, size float64) {
	c.Overflow(inside, inside.CutTop(16), s.goal(), ui.Body().Strong())
	s.count(c, inside, size)
	if s.unaided {
		row := inside.CutTop(stage.UnaidedBadgeHeight)
		stage.UnaidedBadge(c, row.CutRight(stage.UnaidedBadgeWidth).Centre())
	}
}

// count is a number and a bar that fills: with the practice, and then with bots.
func (s *solve) count(c *ui.Context, inside *ui.Rect, size float64) {
	count := float64(s.attempt.BotsHome())
	most := puzzle.CrowdSize
	of := say.Text("of %d home", most)
	color := ui.Gold
	practising := s.phase == practice.Training
	if practising {
		count = s.attempt.MeanEpisodes()
		most = s.puzzle.Episodes
		of = say.Plural(most, "of %d game", "of %d games")
		color = ui.Blue
	}

	row := inside.CutTop(size)
	starsPlace := row.CutRight(size*2.4+12).Inset(0, size*0.1)
	if s.phase == practice.Ready {
		panels.Stars(c, starsPlace, s.earned, true)
	} else {
		panels.LandStars(c, starsPlace, s.stars, true, s.Elapsed(s.since))
	}
	number := words.Count(int(count))
	style := ui.Title().Sized(size)
	c.Label(row.CutLeft(c.Width(number, style)+2), number, style)
	c.Label(row, of, ui.Note().Sized(min(16, size*0.6)))

	bar := inside.CutTop(10)
	c.Round(bar, 5, ui.Outline)
	if count > 0 {
		c.Round(ui.Rect{X: bar.X, Y: bar.Y, W: max(10, bar.W*count/float64(most)), H: bar.H}, 5, color)
	}
	if !practising {
		c.Fill(ui.Around(bar.At(float64(puzzle.HomeToPass)/puzzle.CrowdSize, 0.5), 2, 16), ui.Ink)
	}
}

func (s *solve) buttons(c *ui.Context, row ui.Rect) {
	layout.PlaceRow(c, row, []layout.Control{s.hintControl(), s.mainControl()})
}

func (s *solve) hintControl() layout.Control {
	button := ui.Button{Title: say.Key("Hint"), Subject: fmt.Sprint(s.help), Disabled: s.puzzle.HelpAfter(s.help) == s.help}
	if s.help == practice.Nudged && s.puzzle.Nudge != "" && !button.Disabled {
		button.Label = say.Text("Another hint")
	}
	return layout.Control{Button: button, Do: s.hint, Width: 110}
}

func (s *solve) mainControl() layout.Control {
	button := ui.Button{Name: "Go", Label: say.Text("Let them out"), Lit: true}
	switch {
	case s.stars > 0 && s.puzzle.Next() != nil:
		button = ui.Button{Name: "Next", Label: say.Text("Next puzzle"), Lit: true}
	case s.stars > 0 && s.puzzle.ID != "":
		button = ui.Button{Name: "Next", Label: say.Text("Finish"), Lit: true}
	case s.phase == practice.Over:
		button.Label = say.Text("Back to the pieces")
	case s.phase != practice.Ready:
		button = ui.Button{Name: "Go", Label: say.Text("Stop")}
	}
	return layout.Control{Button: button, Do: s.act, Width: 200}
}
