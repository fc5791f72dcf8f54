package challenge

import (
	"github.com/qmaze/qmaze/game/layout"
	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/stage"
	"github.com/qmaze/qmaze/game/teach/arcade"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/levels/world"
)

// This file is the board of the design screen: a game with the senses drawn on it, or else two
// moments that the bot could not tell apart.

// refreshPreview puts the most telling game on the board: that of a bot of the design in hand, or
// else the player's own best, or else that of a bot which knows nothing.
func (m *mode) refreshPreview() {
	var preview *solo
	switch result := m.resultInHand(); {
	case result != nil:
		preview = newGraduate(result.Typical)
	case m.bestGame != nil:
		preview = newReplay(m.sight, m.bestGame.Game)
	default:
		preview = newWanderer(m.sight)
	}
	preview.catchUp(m.designer.preview)
	m.designer.preview = preview
}

func (m *mode) advanceDesigner(seconds float64) {
	if !m.designer.paused && !m.designer.showsTwins {
		m.designer.preview.advance(seconds)
	}
}

// twins returns the two moments of the latest finding, if it has them.
func (m *mode) twins() (twins [2]arcade.Twin, ok bool) {
	latest := m.tries.latest()
	if latest == nil || latest.Finding.Kind != arcade.TooFewSenses {
		return twins, false
	}
	return latest.Finding.Twins, true
}

func (m *mode) layoutDesignerBoard(c *ui.Context, area ui.Rect) {
	// A phone's board has no room to spare, so there its controls are in the panel.
	var caption ui.Rect
	if m.Frame.Wide() {
		caption = area.CutBottom(panels.Slim(c))
		layout.PlaceRow(c, caption.CutRight(360), m.boardControls())
	} else {
		caption = area.CutBottom(14)
	}

	twins, hasTwins := m.twins()
	if hasTwins && m.designer.showsTwins {
		m.layoutTwins(c, area, twins)
		c.Label(caption, m.twinsCaption(twins), ui.Body().Sized(14).Strong())
	} else {
		m.board.Paint(c, area, m.designer.preview.moment())
		c.Label(caption, m.previewCaption(), ui.Note().Sized(14))
	}
}

func (m *mode) boardControls() []layout.Control {
	d := &m.designer
	pause := m.pauseControl(&d.paused)
	pause.Width = 64
	pause.Disabled = d.showsTwins
	blind := ui.Button{Title: say.Key("Play with its senses")}
	controls := []layout.Control{pause, {Button: blind, Do: m.later(func() { m.playWith(true) }), Width: 150}}
	if _, hasTwins := m.twins(); !hasTwins {
		return controls
	}
	toggle := ui.Button{Title: say.Key("Two moments"), Toggle: true, Lit: d.showsTwins}
	return append(controls, layout.Control{Button: toggle, Do: func() { d.showsTwins = !d.showsTwins }, Width: 110})
}

func (m *mode) previewCaption() string {
	switch preview := m.designer.preview; {
	case preview.table != nil:
		return say.Text("A typical bot of this design.")
	case preview.recorded != nil:
		return say.Text("Your best game here, as this design senses it.")
	default:
		return say.Text("Until it is trained, it moves at random.")
	}
}

// rowOf returns the row that a moment has under the design in hand, which need not be the one that found it.
func (m *mode) rowOf(twin arcade.Twin) int {
	return m.sight.Description.Sense(world.EpisodeOf(twin.Simulation))
}

func (m *mode) twinsCaption(twins [2]arcade.Twin) string {
	first := m.rowOf(twins[0])
	second := m.rowOf(twins[1])
	if first == second {
		return say.Text("To the bot these are the same: both are row %d.", first)
	}
	return say.Text("Now it can tell them apart: rows %d and %d.", first, second)
}

// layoutTwins draws the two moments side by side, or one over the other unless the area is wide.
func (m *mode) layoutTwins(c *ui.Context, area ui.Rect, twins [2]arcade.Twin) {
	places := area.Split(len(twins))
	const wideShape = 1.4 // times as wide as high
	if area.W < wideShape*area.H {
		first := area.CutTop((area.H - ui.Gap) / 2)
		places = []ui.Rect{first, area}
	}
	for i, board := range []*stage.Board{m.board, m.twinBoard} {
		place := places[i]
		const labelHeight = 24
		label := place.CutBottom(labelHeight)

		moment := view.NewMoment(m.sight, view.Nothing, 0)
		moment.Players = []view.Player{stage.Robot(m.rowOf(twins[i]), twins[i].Simulation, &view.Motion{})}
		board.Paint(c, place, moment)

		needed := m.sight.Description.ActionPhrase(twins[i].Action)
		c.Round(label, 8, ui.Gold)
		c.Label(label.Inset(6, 0), say.Text("What works here: %s", needed), ui.Body().Sized(15).Strong().In(ui.OnGold).At(ui.Middle))
	}
}
