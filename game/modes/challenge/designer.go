package challenge

import (
	"fmt"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/files/scene"
	"github.com/qmaze/qmaze/game/layout"
	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/teach/arcade"
	"github.com/qmaze/qmaze/game/teach/practice"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/levels/world"
)

// designer is the screen on which the player designs a bot. This file has its panel, and
// designer_board.go its board.
type designer struct {
	// preview plays on the board, with the senses drawn on it.
	preview *solo
	paused  bool
	// showsTwins is whether the board has the two moments of the latest finding in its place.
	showsTwins bool

	// pointed is the sense that was last pressed or pointed at. Its Name is "" if there is none.
	pointed world.Sense
	// refusal is why the last change was not made, or "".
	refusal string
	// hintIsNews is whether the hint has been asked for since the last try.
	hintIsNews bool
	// page counts the times that the panel has gone back to its top.
	page int
}

// The heights of the main buttons and of the rows' squares, on a wide screen.
const (
	wideButtonHeight = 46
	wideRowsHeight   = 42
)

func (m *mode) beginDesigning() {
	m.playing.putAway()
	m.screen = scene.Designing
	m.designer.page++
	m.designer.paused = m.Still()
	m.refreshPreview()
}

func (m *mode) goToDesigner() {
	m.beginDesigning()
	_, bubble := m.designerSpeech()
	m.Announce(say.Join(bubble.Title, bubble.Line, m.tableInWords()))
}

// change takes a design in hand, or says why it is refused.
func (m *mode) change(design arcade.Design) {
	if err := m.challenge.Check(design); err != nil {
		m.designer.refusal = panels.Sentence(err)
		m.Play(assets.BumpSound)
		if m.Frame.Wide() {
			m.Announce(m.designer.refusal)
		} else { // where the note under the senses may be out of view
			m.Tell(m.designer.refusal)
		}
		return
	}
	if m.tries.awaited() != nil || m.show.wanted {
		m.stopTraining()
	}
	m.setDesign(design)
	m.Announce(m.tableInWords())
}

func (m *mode) designerScreen() layout.Screen {
	const phonePanel = 376
	return layout.Screen{
		Size:             wholeRoom,
		Board:            m.layoutDesignerBoard,
		Panel:            m.layoutPanel,
		PhonePanelHeight: phonePanel,
		Keys:             m.designerKeys,
		// A projector shows the whole panel too, since to design is the point of the screen.
		Enlarges: true,
	}
}

func (m *mode) designerKeys(c *ui.Context) {
	switch {
	case c.Shortcut("Enter"):
		m.Later(m.trainOrWatch)
	case c.Shortcut("Space"):
		m.designer.paused = !m.designer.paused
	case c.Focused() == "" && c.Key("ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"):
		c.Focus(trainName)
	}
	c.ArrowsMoveFocus()
}

// layoutPanel keeps the table's size and the buttons at the foot. The rest scrolls if it must.
func (m *mode) layoutPanel(c *ui.Context, area ui.Rect) {
	buttonHeight := c.Row
	faceSize := 36.0
	rows := m.tableRows()
	face, bubble := m.designerSpeech()
	if m.Frame.Wide() {
		buttonHeight = max(c.Row, wideButtonHeight)
		faceSize = 56
		rows.Height = wideRowsHeight
	} else {
		bubble.Size = 13
	}
	buttons := area.CutBottom(buttonHeight)
	const rowsMargin = 7
	table := area.CutBottom(rows.FullHeight() + 2*rowsMargin)

	height := area.H
	c.Scroll(fmt.Sprint("designer ", m.challenge.ID, m.designer.page), area, func(area *ui.Rect) {
		top := area.Y
		panels.SayBeside(c, area, faceSize, face, bubble)
		m.layoutGoals(c, area)
		c.Card(area, ui.Panel, func(inside *ui.Rect) { m.layoutChoices(c, inside) })
		if !m.Frame.Wide() {
			layout.PlaceRow(c, area.CutTop(c.Row), m.boardControls())
		}
		c.Card(area, ui.Panel, func(inside *ui.Rect) {
			rules := m.rulesInWords()
			small := ui.Note().Sized(12)
			const padding = 26 // under the scores, and under the words
			wordsHeight := float64(len(c.Wrap(rules, inside.W, small))) * small.LineHeight()
			m.layoutScores(c, inside, height-(inside.Y-top)-wordsHeight-padding)
			c.Paragraph(inside, rules, small)
		})
	})

	c.Round(table, 10, ui.Panel)
	table = table.Inset(12, rowsMargin)
	rows.Layout(c, &table)
	layout.PlaceRow(c, buttons, m.designerControls())
}

// tableRows returns the table of the design in hand, with what a bot has tried of it.
func (m *mode) tableRows() panels.TableRows {
	rows := panels.TableRows{Shape: m.sight.Description.Shape(), Now: panels.None}
	if !m.designer.showsTwins {
		rows.Now = m.designer.preview.game.State
	}
	order := m.tries.awaited()
	switch result := m.resultInHand(); {
	case order != nil && order.purpose == asked:
		rows.Visits = order.trial.First().Mind.Visits
		rows.Tried = order.tried
	case result != nil:
		rows.Visits = result.Typical.Mind.Visits
		rows.Tried = result.Tried
	}
	return rows
}

// layoutChoices has the senses and the dials.
func (m *mode) layoutChoices(c *ui.Context, inside *ui.Rect) {
	if len(m.challenge.Senses) > 0 {
		m.layoutSenses(c, inside)
	} else {
		c.Paragraph(inside, m.fixedSensesInWords(), ui.Note().Sized(13))
	}
	dials := m.dials()
	if len(dials) == 0 {
		return
	}
	name, value, _ := panels.Dials(c, inside, dials)
	if name == "" {
		return
	}
	design := m.design.Clone()
	if name == movesDial {
		design.Moves = int(value)
	} else {
		design.Dials[name] = value
	}
	m.Later(func() { m.change(design) })
}

func (m *mode) layoutSenses(c *ui.Context, inside *ui.Rect) {
	d := &m.designer
	panels.Heading(c, inside, say.Text("WHAT IT SENSES"), say.Plural(m.challenge.MostRows, "room for %d row", "room for %d rows"))
	picker := panels.SensePicker{Senses: m.challenge.Senses, Picks: m.design.Senses, BinStops: m.challenge.BinStops, Pointed: &d.pointed}
	change, pressed := picker.Layout(c, inside)
	if pressed {
		design := m.design.Clone()
		design.Senses = change.Picks
		m.Later(func() { m.change(design) })
	}

	note := say.Text("Press a sense to give it, or to take it away. Its table has a row for each mix of what it senses.")
	style := ui.Note().Sized(13)
	switch {
	case d.refusal != "":
		note = d.refusal
		style = style.Strong().In(ui.Orange)
	case d.pointed.Name != "":
		note = say.Text("%s: %s", say.Known(d.pointed.Title), say.Known(d.pointed.About))
	}
	const lines = 2 // so that the dials stay where they are as the note changes
	c.Lines(inside, note, style, lines)
}

// movesDial is the name of the dial for the length of practice. No setting or option has it.
const movesDial = "moves"

func (m *mode) dials() (dials []panels.Dial) {
	if len(m.challenge.MoveStops) > 1 {
		practice := panels.Dial{Name: movesDial, Label: say.Key("Practice moves"), Shown: words.Count(m.design.Moves), Value: float64(m.design.Moves)}
		for _, stop := range m.challenge.MoveStops {
			practice.Stops = append(practice.Stops, float64(stop))
		}
		dials = append(dials, practice)
	}
	for _, dial := range m.challenge.Dials {
		value := m.design.Dials[dial.Name]
		dials = append(dials, panels.Dial{Name: dial.Name, Label: dial.Title, Shown: words.Number(value), Value: value, Stops: dial.Stops})
	}
	return dials
}

const trainName = "Train"

func (m *mode) designerControls() []layout.Control {
	controls := []layout.Control{{
		Button: ui.Button{Title: say.Key("Play it")},
		Do:     m.later(func() { m.playWith(false) }),
		Width:  80,
	}}
	if m.challenge.Hint != "" {
		controls = append(controls, m.hintControl())
	}
	return append(controls, layout.Control{Layout: m.layoutTrainButton, Width: 190})
}

// layoutTrainButton is the one big button. It fills up as the bots train.
func (m *mode) layoutTrainButton(c *ui.Context, r ui.Rect) {
	button := ui.Button{Name: trainName, Label: say.Text("Train %d bots", arcade.CrowdSize), Lit: true}
	order := m.tries.awaited()
	switch {
	case order != nil:
		button = ui.Button{Name: trainName, Label: say.Text("Training… Stop")}
	case m.resultInHand() != nil:
		button = ui.Button{Name: trainName, Label: say.Text("Watch them again")}
	}
	if c.Press(r, button) {
		m.Later(m.trainOrWatch)
	}
	if order != nil {
		bar := r.Inset(10, 5)
		bar = bar.CutBottom(4)
		bar.W = max(bar.H, bar.W*order.trial.Progress())
		c.Round(bar, 2, ui.Gold)
	}
}

func (m *mode) trainOrWatch() {
	switch {
	case m.tries.awaited() != nil:
		m.stopTraining()
	case m.resultInHand() != nil:
		m.beginShow()
	default:
		m.train()
	}
}

// hintControl gives a nudge, and then an answer. A free play has no answer to give.
func (m *mode) hintControl() layout.Control {
	button := ui.Button{Title: say.Key("Hint"), Subject: fmt.Sprint(m.designer.hintIsNews)}
	do := m.takeHint
	if m.designer.hintIsNews && !m.challenge.Free {
		button.Label = say.Text("Answer")
		do = m.takeAnswer
	}
	return layout.Control{Button: button, Do: m.later(do), Width: 80}
}

func (m *mode) takeHint() {
	m.prize().TakeHelp(practice.Nudged)
	m.designer.hintIsNews = true
	m.designer.page++
	m.Announce(say.Known(m.challenge.Hint))
}

func (m *mode) takeAnswer() {
	m.prize().TakeHelp(practice.AnswerShown)
	m.designer.hintIsNews = false
	m.change(m.challenge.Answer)
	m.Tell(say.Text("Here is one answer. Train it."))
}
