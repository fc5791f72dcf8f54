package play

import (
	"github.com/qmaze/qmaze/game/files/scene"
	"github.com/qmaze/qmaze/game/layout"
	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/stage"
	"github.com/qmaze/qmaze/game/teach/coach"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/internal/say"
)

// Screen gives the game the whole window, until the player asks for the bot's notes.
func (l *live) Screen(c *ui.Context) layout.Screen {
	l.followRun()
	notes := l.Work.Settings().NotesOpen || l.Open()
	l.Usual = view.Nothing
	if notes {
		l.Usual = ""
	}
	s := layout.Screen{
		Size:  l.joystick.Size,
		Board: func(c *ui.Context, area ui.Rect) { l.layoutBoard(c, area, notes) },
		Bar:   l.joystick.Controls(),
		Fills: !notes,
		Slide: layout.Slide{Card: l.LessonCard},
		Keys:  l.keys,
	}
	if l.Frame.Wide() { // its bar has room for the buttons that steer
		s.Size = l.Board.Size(l.run.World.Description)
		s.Bar = append(s.Bar, layout.Control{Layout: l.joystick.Buttons, On: layout.OnWide})
	}
	l.addOnwardControls(&s)
	if notes {
		l.AddTools(c, &s, true)
		you := layout.Tab{Name: youTab, Title: say.Key("You")}
		s.Cards = l.Cards(l.LessonCard, true, layout.Card{Tab: you, Layout: l.teacherCard}, layout.Card{Tab: you, Layout: l.scoresCard})
	}
	return s
}

// addOnwardControls adds those that lead away from the game. An upright phone has no room for them
// in the bar, and gives them a row of their own.
func (l *live) addOnwardControls(s *layout.Screen) {
	notes := notesControl(l.Stage)
	watch := layout.Control{
		Button: ui.Button{Title: say.Key("Watch the bot")},
		Do:     func() { l.Show(scene.Scene{Mode: scene.Watch}) },
		Width:  130,
	}
	onward := []layout.Control{notes, watch, nextLevelControl(l.Stage, false)}
	for i := range onward {
		onward[i].AtRight = true
		onward[i].On = layout.OnWide
	}
	switch {
	case l.Frame.Wide() || l.Frame.Presenting():
		s.Bar = append(s.Bar, onward...)
	case !s.Fills:
		s.Banner = func(c *ui.Context, area *ui.Rect) { layout.PlaceRow(c, area.CutTop(c.Row), onward) }
	case l.Frame.Upright():
		for i := range onward {
			onward[i].Disabled = l.joystick.Phase() == stage.UnderWay // a thumb that steers may slip onto them
		}
		s.ToolsHeight = panels.FingerRow
		s.Tools = func(c *ui.Context, strip ui.Rect) { layout.PlaceRow(c, strip, onward) }
	default:
		notes.On = layout.OnPhone
		s.Bar = append(s.Bar, notes)
	}
}

func (l *live) layoutBoard(c *ui.Context, area ui.Rect, notes bool) {
	sight := l.Work.SightOf(l.run)
	if !l.Frame.Wide() {
		l.joystick.Buttons(c, l.joystick.CutButtons(&area))
	}
	l.Look(c, area, sight, func(m *view.Moment) {
		l.joystick.Fill(m)
		if notes && !l.joystick.SensesOnly {
			m.Senses = view.SensesOver
		}
		m.Whose = say.Text("the bot's values")
		stage.MarkUpdate(m)
	})
	l.joystick.SensesOver = notes
	l.joystick.Prompt(c, area)
}

// teacherCard shows how much of its table the bot has been taught.
func (l *live) teacherCard(c *ui.Context, inside *ui.Rect) {
	games := l.run.HumanEpisodes
	panels.Heading(c, inside, say.Text("YOU ARE ITS TEACHER"), say.Plural(games, "%d game taught", "%d games taught"))
	c.Paragraph(inside, say.Text("It learns from every move you make. A square is a row of its table."), ui.Note().Sized(14))

	if l.coverage == nil {
		l.coverage = new(l.run.Coverage())
	}
	const squaresHeight = 56
	rows := panels.TableRows{Visits: l.run.Mind.Visits, Tried: l.coverage.Tried, Now: l.run.Human.State, Height: squaresHeight}
	rows.Shape = l.run.World.Shape()
	rows.Layout(c, inside)
}

// scoresCard sets the latest scores against the player's record.
func (l *live) scoresCard(c *ui.Context, inside *ui.Rect) {
	const mostShown = 8
	panels.Heading(c, inside, say.Text("YOUR SCORES"), "")
	record, ok := l.joystick.Record()
	if !ok {
		c.Paragraph(inside, say.Text("Finish a game to set a record."), ui.Note().Sized(14))
		return
	}
	bar := func(label string, score float64, color ui.Color) {
		const labelWidth, scoreWidth, shortest = 80, 100, 4
		row := inside.CutTop(18)
		c.Label(row.CutLeft(labelWidth), label, ui.Body().Sized(14))
		width := float64(shortest)
		if record > 0 {
			width = max(width, (row.W-scoreWidth)*score/record)
		}
		c.Round(row.CutLeft(width).Inset(0, 3), 4, color)
		c.Label(row, coach.ScorePhrase(l.run.Level.Rules, score), ui.Body().Sized(14).Strong())
	}
	bar(say.Text("Record"), record, ui.Gold)
	for game := len(l.scores); game > max(0, len(l.scores)-mostShown); game-- {
		bar(say.Text("Game %d", game), l.scores[game-1], ui.Orange)
	}
}

func (l *live) keys(c *ui.Context) {
	l.joystick.Listen(c)
	l.Keys(c)
	if c.Shortcut("I") {
		l.joystick.Pause()
		l.Pin(l.run.Human.State)
	}
}
