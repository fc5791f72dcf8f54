package check

import (
	"math"
	"slices"

	"github.com/qmaze/qmaze/game/layout"
	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/replay"
	"github.com/qmaze/qmaze/game/stage"
	"github.com/qmaze/qmaze/game/teach/checker"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/internal/say"
)

// The names of a phone's tabs.
const (
	movesTab    = "moves"
	progressTab = "progress"
	verdictTab  = "verdict"
)

func (t *traceReport) Screen(c *ui.Context) layout.Screen {
	if t.player == nil {
		return t.waitingScreen()
	}
	p := t.player
	if p.Motion.Move.By != training.Nobody && t.Playback.Going() || p.Motion.Busy() {
		t.follow() // but not in a hurry, when the layers would flicker
	}
	m := p.Moment(t.overlay, t.layers.Shown())
	if t.layers.Picked() && m.Layer != p.World.LayerOf(p.Deciding()) {
		m.Players = nil
	}
	return layout.Screen{
		Size: t.board.Size(m.Description),
		Board: func(c *ui.Context, area ui.Rect) {
			t.layers.Picker(c, &area, p.World, t.Shell)
			t.board.Show(c, area, m)
			t.board.Drag()
		},
		Tools: func(c *ui.Context, strip ui.Rect) {
			t.board.ZoomButtons(c, &strip)
			t.board.Key(c, strip, m)
		},
		ToolsHeight: panels.Slim(c),
		Bar:         t.bar(),
		Cards: []layout.Card{
			{Tab: layout.Tab{Name: movesTab, Title: say.Key("Moves")}, Layout: t.moveCard},
			{Tab: layout.Tab{Name: progressTab, Title: say.Key("Progress")}, Layout: t.progressCard},
			{Tab: layout.Tab{Name: verdictTab, Title: say.Key("Verdict")}, Layout: t.verdictCard},
		},
		Keys: t.keys,
	}
}

func (t *traceReport) transport() stage.Transport {
	return stage.Transport{
		Playback: t.Playback,
		Before:   t.rewindIfEnded,
		Stepped: func() {
			t.showStep()
			t.Announce(t.player.Explain())
		},
	}
}

// rewindIfEnded lets Run and Step begin the run again.
func (t *traceReport) rewindIfEnded() {
	if t.player.Ended() {
		t.player.GoTo(0)
		t.player.Hold()
	}
}

func (t *traceReport) bar() []layout.Control {
	const runAndStep = 2 // the controls that come before the speed's
	controls := t.transport().Bar()
	pace := layout.Control{
		Button: ui.Button{Name: "Pace", Label: say.Text("Tour")},
		Do:     func() { t.touring = !t.touring },
		Width:  64,
		On:     layout.OnWide | layout.OnPhone,
	}
	if t.touring {
		pace.Label = say.Text("Pace: tour")
		pace.Width = 104
		controls = controls[:runAndStep]
	}
	controls = slices.Insert(controls, runAndStep, pace)
	controls = append(controls, layout.Control{Layout: t.placeSlider, On: layout.OnWide})
	return append(controls, t.lesserControls()...)
}

// lesserControls end a wide screen's bar. A phone has them at the foot of the first card.
func (t *traceReport) lesserControls() []layout.Control {
	var controls []layout.Control
	if len(replay.Overlays(t.board.View)) > 1 {
		show := ui.Button{Name: "View", Label: say.Text("Show: %s", t.overlay.Title()), Quick: true}
		controls = append(controls, layout.Control{Button: show, Do: t.nextOverlay, Width: 150, AtRight: true, On: layout.OnWide})
	}
	leave := ui.Button{Title: say.Key("Close")}
	return append(controls, layout.Control{Button: leave, Do: t.close, Width: 72, AtRight: true, On: layout.OnWide})
}

// placeSlider has a stop for each clip.
func (t *traceReport) placeSlider(c *ui.Context, r ui.Rect) {
	if len(t.clipStops) < 2 {
		return
	}
	clip, changed := c.Slider(r.Inset(12, 0), say.Key("Your run"), t.player.Where(), float64(t.player.Clip()), t.clipStops)
	if changed {
		t.goToClip(int(clip))
	}
}

func (t *traceReport) nextOverlay() {
	overlays := replay.Overlays(t.board.View)
	t.overlay = overlays[(slices.Index(overlays, t.overlay)+1)%len(overlays)]
}

func (t *traceReport) keys(c *ui.Context) {
	speed := t.Playback.Speed
	t.transport().Keys(c)
	if t.Playback.Speed != speed {
		t.touring = false
	}
	p := t.player
	switch {
	case c.Key("Home"):
		t.goTo(1)
	case c.Key("ArrowLeft"):
		t.goTo(p.At() - 1)
	case c.Key("ArrowRight"):
		t.goTo(p.At() + 1)
	case c.Key("BracketLeft"):
		t.goToClip(p.Clip() - 1)
	case c.Key("BracketRight"):
		t.goToClip(p.Clip() + 1)
	case c.Key("End"):
		t.goTo(t.landing())
	case c.Shortcut("V"):
		t.nextOverlay()
	case c.Shortcut("Escape"):
		t.close()
	}
}

// moveCard says where the run stands, and goes from move to move.
func (t *traceReport) moveCard(c *ui.Context, inside *ui.Rect) {
	p := t.player
	number := p.Step().Number
	if p.At() == 0 {
		number = 0
	}
	panels.Heading(c, inside, say.Text("MOVE %d OF %d", number, p.Moves), p.Where())

	button := func(name, label string, to int) layout.Control {
		return layout.Control{Button: ui.Button{Name: "Move: " + name, Label: label, Quick: true}, Do: func() { t.goTo(to) }, Width: 1}
	}
	layout.PlaceRow(c, inside.CutTop(c.Row), []layout.Control{
		button("First", say.Text("First move"), 1),
		button("Back", say.Text("Back"), p.At()-1),
		button("Next", say.Text("Next"), p.At()+1),
		button("Last", t.landingLabel(), t.landing()),
	})

	text := say.Join(p.Explain(), p.Standing())
	if t.hurrying() {
		text = say.Text("Fast forward. This is your own table, as it stood along the way.")
	}
	// It keeps room for its usual words, so that the cards below do not jump from move to move.
	const usualLines = 3
	style := ui.Body().Sized(14)
	lines := max(usualLines, len(c.Wrap(text, inside.W, style)))
	room := inside.CutTop(float64(lines) * style.LineHeight())
	c.Paragraph(&room, text, style)
	if note := p.BoardNote(t.board.View); note != "" {
		c.Paragraph(inside, note, ui.Note())
	}
	if !t.Frame.Wide() {
		layout.PlaceRow(c, inside.CutTop(c.Row), t.lesserControls())
	}
}

// landingLabel names the move that landing leads to. Short of a proved mistake, that only differs from Q-learning.
func (t *traceReport) landingLabel() string {
	report := t.player.Report
	switch {
	case report.FirstWrong == 0:
		return say.Text("Last")
	case report.Verdict == checker.Fail:
		return say.Text("Wrong one")
	default:
		return say.Text("Odd one")
	}
}

// hurrying reports whether the moves go by too fast for words about them to be read.
func (t *traceReport) hurrying() bool {
	if t.touring {
		return t.Playback.Going() && t.tour.Hurrying()
	}
	return t.Playback.Blurred()
}

// progressCard has the learning curve, which is also a slider through the run.
func (t *traceReport) progressCard(c *ui.Context, inside *ui.Rect) {
	p := t.player
	panels.Heading(c, inside, say.Text("PROGRESS"), replay.CurveTitle(p.Curve))
	area := inside.CutTop(t.curveHeight())
	chart := p.DrawCurve(c, area)
	grip := c.Control("Chart", area)
	if c.Sliding(grip) && c.Event().Kind != ui.Idle {
		t.goToClip(t.clipNearest(chart, c.Pointer.X))
	}
	if nudge := c.Nudge(grip, len(p.Clips)); nudge != 0 {
		t.goToClip(p.Clip() + nudge)
	}
	c.Describe(ui.Meaning{Label: say.Text("Go to a game"), Value: p.Where(), Stop: p.Clip(), Stops: len(p.Clips)})

	button := func(name, label string, to int) layout.Control {
		return layout.Control{Button: ui.Button{Name: "Game: " + name, Label: label, Quick: true}, Do: func() { t.goToClip(to) }, Width: 1}
	}
	layout.PlaceRow(c, inside.CutTop(panels.Slim(c)), []layout.Control{
		button("Before", say.Text("Earlier game"), p.Clip()-1),
		button("Next", say.Text("Later game"), p.Clip()+1),
		button("Last", say.Text("Last game"), len(p.Clips)-1),
	})
	c.Paragraph(inside, say.Join(p.Lately(), p.Kept()), ui.Note())
}

func (t *traceReport) curveHeight() float64 {
	if t.Frame.Wide() && !t.Frame.Stacked {
		return 120
	}
	return 100
}

// clipNearest returns the index of the clip that is nearest a place across the chart.
func (t *traceReport) clipNearest(chart *panels.Chart, x float64) int {
	p := t.player
	nearest := 0
	least := math.Inf(1)
	for index, clip := range p.Clips {
		gap := math.Abs(chart.X(float64(p.Curve.PlaceOf(p.Steps[clip.From]))) - x)
		if gap < least {
			nearest = index
			least = gap
		}
	}
	return nearest
}
