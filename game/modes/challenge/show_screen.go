package challenge

import (
	"slices"

	"github.com/qmaze/qmaze/game/files/scene"
	"github.com/qmaze/qmaze/game/layout"
	"github.com/qmaze/qmaze/game/modes"
	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/teach/arcade"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/levels/world"
)

// The size of the card with the score, which has room for two lines under it.
const scoreCardWidth, scoreCardHeight = 380, 80

func (m *mode) showScreen(c *ui.Context) layout.Screen {
	moment := m.showMoment()
	return layout.Screen{
		Fills:       true,
		Enlarges:    true,
		Board:       func(c *ui.Context, area ui.Rect) { m.board.Paint(c, area, moment) },
		Tools:       m.layoutVerdict,
		ToolsHeight: m.verdictHeight(c),
		Bar:         m.showControls(),
		Keys:        m.showKeys,
	}
}

// verdictSpeech is what the bots on show have to say, and the size of the face that says it.
func (m *mode) verdictSpeech() (faceSize float64, face panels.Face, bubble panels.Bubble) {
	if m.show.isSent {
		face, bubble = m.sentSpeech()
	} else {
		face, bubble = m.resultSpeech(m.show.latest())
		face.Since = m.show.age
		if m.show.latest().Finding.Kind == arcade.TooFewSenses { // whose own words are about a picture of the two
			bubble.Line = say.Text("I have found two moments that share one row of my table, and yet need different moves.")
		}
	}
	if m.Frame.Wide() {
		bubble.Size = 15
		return 72, face, bubble
	}
	bubble.Size = 13
	return 36, face, bubble
}

// cardWidth returns how much of the verdict's width the score takes, where the words are beside it.
func cardWidth(whole float64) float64 { return min(scoreCardWidth, whole*0.45) }

// verdictHeight has room for all the words.
func (m *mode) verdictHeight(c *ui.Context) float64 {
	const margins = 48 // of the screen and of the words, at most
	faceSize, _, bubble := m.verdictSpeech()
	width := c.Screen.W - margins
	if m.Frame.Upright() {
		return scoreCardHeight + panels.SayBesideHeight(c, width, faceSize, bubble) + 2*ui.Gap
	}
	if !m.Frame.Wide() {
		width -= layout.SideColumnWidth
	}
	return max(scoreCardHeight, panels.SayBesideHeight(c, width-cardWidth(width), faceSize, bubble)) + ui.Gap
}

func (m *mode) showKeys(c *ui.Context) {
	switch {
	case c.Shortcut("Space"):
		m.show.paused = !m.show.paused
	case c.Shortcut("Enter"):
		m.onwardControl().Do()
	}
}

// layoutVerdict has the score and the stars, and what the bots make of them.
func (m *mode) layoutVerdict(c *ui.Context, strip ui.Rect) {
	var card ui.Rect
	if m.Frame.Upright() {
		card = strip.CutTop(scoreCardHeight)
	} else {
		card = strip.CutRight(cardWidth(strip.W))
	}
	c.Round(card, 12, ui.Panel)
	inside := ui.Around(card.Centre(), card.W-24, scoreCardHeight-12)

	if m.show.isSent {
		m.layoutSentScore(c, inside)
	} else {
		m.layoutScore(c, inside, m.show.latest())
	}
	faceSize, face, bubble := m.verdictSpeech()
	c.Scroll("verdict "+m.challenge.ID, strip, func(area *ui.Rect) { panels.SayBeside(c, area, faceSize, face, bubble) })
}

func (m *mode) layoutScore(c *ui.Context, inside ui.Rect, result *arcade.Result) {
	top := inside.CutTop(26)
	panels.LandStars(c, top.CutRight(90), countStars(result.Earned), true, m.Elapsed(m.show.age))
	c.Label(top, m.scoreWithMargin(result.Score, result.Margin), ui.Title().Sized(24))

	const lineHeight = 12
	c.Label(inside.CutTop(lineHeight), m.aimLine(), ui.Note().Sized(13))
	style := ui.Note().Sized(13)
	if m.show.tookRecord {
		style = style.Strong().In(ui.Orange)
	}
	c.Label(inside.CutTop(lineHeight), m.recordLine(), style)
}

// aimLine says what the score is, and what it had to be.
func (m *mode) aimLine() string {
	result := m.show.latest()
	records := m.records()
	if !result.Earned[0] || len(records) == 0 {
		return say.Text("Mean of %d bots, ± luck. To pass: %s.", arcade.CrowdSize, m.phrase(m.challenge.Goals[0].Limit))
	}
	for _, record := range records {
		if world.RoundScore(result.Score) <= world.RoundScore(record) {
			return say.Text("Mean of %d bots, ± luck. To beat: %s.", arcade.CrowdSize, m.phrase(record))
		}
	}
	return say.Text("Mean of %d bots, ± luck. It beats %s!", arcade.CrowdSize, m.phrase(slices.Max(records)))
}

func (m *mode) layoutSentScore(c *ui.Context, inside ui.Rect) {
	c.Label(inside.CutTop(26), m.phrase(*m.sent.Score), ui.Title().Sized(24))
	how := say.Text("Played by hand.")
	if m.sent.Design != nil {
		how = say.Plural(m.show.latest().Rows, "The mean of %[2]d bots, with %[1]d row.", "The mean of %[2]d bots, with %[1]d rows.", arcade.CrowdSize)
	}
	c.Label(inside.CutTop(14), how, ui.Note().Sized(13))
}

func (m *mode) showControls() []layout.Control {
	s := &m.show
	speed := ui.Button{Name: "Speed", Label: say.Text("× %s", words.Number(speeds[s.speed])), Quick: true}
	if m.Frame.Wide() {
		speed.Label = say.Text("Speed × %s", words.Number(speeds[s.speed]))
	}
	faster := func() { s.speed = (s.speed + 1) % len(speeds) }
	controls := []layout.Control{
		m.pauseControl(&s.paused),
		{Button: speed, Do: faster, Width: 104, On: layout.OnAll},
		{Button: ui.Button{Title: say.Key("Play it")}, Do: m.later(func() { m.playWith(false) }), Width: 110, AtRight: true, On: layout.OnWide},
	}
	// The thing to do next is lit, and comes last.
	switch {
	case m.challenge.Free && !s.isSent:
		share := ui.Button{Name: "Send your record", Label: say.Text("Send record")}
		controls = append(controls, layout.Control{Button: share, Do: m.ShareLink, Width: 160, AtRight: true, On: layout.OnAll})
	case m.isDone():
		controls = append(controls, unlit(m.designControl()))
	case m.mayGoOn():
		controls = append(controls, unlit(m.nextControl()))
	}
	return append(controls, m.onwardControl())
}

func unlit(control layout.Control) layout.Control {
	control.Lit = false
	return control
}

// pauseControl stops and starts something that plays by itself.
func (m *mode) pauseControl(paused *bool) layout.Control {
	button := ui.Button{Title: say.Key("Pause"), Quick: true}
	if *paused {
		button.Label = say.Text("Resume")
	}
	return layout.Control{Button: button, Do: func() { *paused = !*paused }, Width: 104, On: layout.OnAll}
}

// mayGoOn reports whether the bots on show have passed a challenge.
func (m *mode) mayGoOn() bool {
	return !m.show.isSent && !m.challenge.Free && m.show.latest().Earned[0]
}

// isDone reports whether they leave nothing there to win.
func (m *mode) isDone() bool {
	return m.mayGoOn() && countStars(m.show.latest().Earned) == len(m.challenge.Goals)
}

// onwardControl is the thing to do after a show: the next challenge, or else a better design.
func (m *mode) onwardControl() layout.Control {
	if m.isDone() {
		return m.nextControl()
	}
	return m.designControl()
}

func (m *mode) designControl() layout.Control {
	button := ui.Button{Name: "Back to the design", Label: say.Text("Redesign"), Lit: true}
	switch {
	case m.show.isSent:
		button.Label = say.Text("Try to beat it")
	case m.designer.showsTwins:
		button.Label = say.Text("See why")
	}
	return layout.Control{Button: button, Do: m.later(m.goToDesigner), Width: 160, AtRight: true, On: layout.OnAll}
}

func (m *mode) nextControl() layout.Control {
	button := ui.Button{Name: "Next", Label: say.Text("Next challenge"), Lit: true}
	if !m.Frame.Wide() {
		button.Label = say.Text("Next")
	}
	next := scene.Scene{Mode: scene.Arcade}
	if challenge := m.challenge.Next(); challenge != nil {
		next = modes.ChallengeScene(challenge)
	}
	return layout.Control{Button: button, Do: func() { m.Show(next) }, Width: 160, AtRight: true, On: layout.OnAll}
}
