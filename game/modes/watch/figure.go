package watch

import (
	"slices"

	"github.com/qmaze/qmaze/game/files/figure"
	"github.com/qmaze/qmaze/game/layout"
	"github.com/qmaze/qmaze/game/modes"
	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/stage"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/internal/say"
)

// Figure implements modes.Embeddable.
func (w *watch) Figure() modes.Figure {
	run := w.Work.Run()
	t := w.transport()
	forget := func() { w.Later(func() { w.Work.Bot.Forget() }) }
	best := ui.Button{Title: say.Key("Show its best"), Lit: w.demo != nil, Toggle: true}
	tune := func(name string, value float64) { w.Later(func() { w.Work.Bot.Tune(name, value) }) }
	chart := func() (string, *panels.Chart) { return w.chartTitle(), w.chart() }
	return modes.Figure{
		Status: say.Text("%s. %s, %s.", say.Known(run.Kind.Title), say.Games(run.Episodes()), say.Moves(run.Steps())),
		Parts: slices.Concat(
			t.Parts(t.JumpPart(), stage.ResetPart(ui.Button{Title: say.Key("Forget")}, forget), stage.ButtonPart(figure.Best, best, w.toggleDemo)),
			stage.DialParts(panels.SettingDials(run.Kind, run.Mind.Settings, run.Mind.Epsilon), tune),
			w.OverlayParts(),
			[]layout.Part{w.narrator.StoryPart(), w.UpdatePart(), stage.ChartPart(chart)},
		),
		Moment: w.Moment,
	}
}
