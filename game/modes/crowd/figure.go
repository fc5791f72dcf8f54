package crowd

import (
	"slices"

	"github.com/qmaze/qmaze/game/layout"
	"github.com/qmaze/qmaze/game/modes"
	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/stage"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/internal/say"
)

// Figure implements modes.Embeddable.
func (m *crowd) Figure() modes.Figure {
	t := m.transport()
	chart := func() (string, *panels.Chart) {
		drawn := m.chart()
		return m.metric.Title(), drawn
	}
	return modes.Figure{
		Status: m.figureStatus(),
		Parts: slices.Concat(
			t.Parts(t.JumpPart(), stage.ResetPart(ui.Button{Title: say.Key("Forget")}, m.forget)),
			stage.DialParts(m.sharedSettings(), m.setSetting),
			[]layout.Part{m.narrator.StoryPart(), stage.ChartPart(chart)},
		),
		CatchingUp: m.Playback.Jumping(),
	}
}

// figureStatus counts the games, and tells two crowds apart. A pair has its names over its boards.
func (m *crowd) figureStatus() string {
	games := say.Games(m.bots.Episodes())
	switch {
	case m.bots.isPair():
		return games
	case len(m.bots.Sides) > 1:
		return say.Text("Blue: %s. Orange: %s. %s.", m.name(0), m.name(1), games)
	default:
		return say.Text("%d × %s. %s.", m.bots.setup.Size, m.name(0), games)
	}
}
