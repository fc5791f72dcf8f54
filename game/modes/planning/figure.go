package planning

import (
	"github.com/qmaze/qmaze/game/files/figure"
	"github.com/qmaze/qmaze/game/modes"
	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/stage"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/internal/say"
)

// Figure implements modes.Embeddable.
func (p *planning) Figure() modes.Figure {
	s := p.sweeps
	sweep := stage.ButtonPart(figure.Jump, ui.Button{Title: say.Key("One sweep"), Disabled: s.Done}, p.oneSweep)
	sweep.Usual = true
	again := func() { p.Show(p.Scene().AtItsStart()) }
	backup := func(c *ui.Context, area *ui.Rect) { panels.Backup(c, area, s.run.World, s.Sweeper, p.explained()) }
	parts := p.transport().Parts(sweep, stage.ResetPart(ui.Button{Title: say.Key("Start again")}, again))
	return modes.Figure{
		Status:     say.Text("%s. %s.", panels.MethodTitle(s.Method), say.Plural(s.Sweeps, "%d sweep", "%d sweeps")),
		Parts:      append(parts, stage.SumPart(backup)),
		CatchingUp: s.behind,
	}
}
