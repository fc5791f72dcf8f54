package edit

import (
	"errors"
	"time"

	"github.com/qmaze/qmaze/game/teach/coach"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/workspace"
	"github.com/qmaze/qmaze/internal/job"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/learner/exact"
	"github.com/qmaze/qmaze/levels/world"
)

// preview keeps up with what perfect play would do on the map being painted.
type preview struct {
	of  world.Rules
	job *job.Job[coach.Preview]
}

func (p *preview) advance(work *workspace.Workspace, mapIndex int, deadline time.Time) {
	rules := work.Map(mapIndex).Level.OnMap(world.FirstMap)
	if p.job == nil || !rules.Equal(p.of) {
		w := work.Run().World
		if !rules.Equal(w.Rules) {
			w = world.New(rules)
		}
		p.job.Cancel()
		p.of = rules
		p.job = job.New(func(pause exact.Pause) (coach.Preview, error) { return coach.FindPreview(w, pause) })
	}
	p.job.Advance(time.Now().Add(time.Until(deadline) / 2)) // the bot has the other half
}

func (p *preview) ready(rules world.Rules) bool {
	return p.job.Done() && rules.OnMap(world.FirstMap).Equal(p.of)
}

func (p *preview) route(rules world.Rules) []int {
	if !p.ready(rules) {
		return nil
	}
	return p.job.Result.Route
}

func (p *preview) line(rules world.Rules) string {
	switch {
	case !p.ready(rules):
		return say.Text("Working out perfect play…")
	case p.job.Err != nil:
		return say.Text("Perfect play is not known on a level this large.")
	default:
		return p.job.Result.Line
	}
}

// verdict says whether the level can be played, and what perfect play does.
func (e *edit) verdict() (line string, sound bool) {
	level := e.shown.Level
	if why := e.Work.Unplayable(); why != nil {
		verdict := say.Text("It cannot be won yet.")
		if level.Endless {
			verdict = say.Text("It cannot be played yet.")
		}
		place := ""
		if fault, ok := errors.AsType[*world.CellError](why); ok {
			place = say.Text("Look at %s.", level.CellName(fault.Cell))
		}
		return say.Join(verdict, world.InPlayersWords(why), place), false
	}

	flaw := e.Work.Referee.Yardsticks().Flaw()
	isOfTheLevel := flaw.Trouble >= coach.OutOfMoves && flaw.Trouble <= coach.NeverFinishes
	switch {
	case isOfTheLevel && e.mapIndex == e.Work.Run().MapIndex():
		return flaw.Line, false
	case level.Endless:
		return e.preview.line(level.Rules), true
	default:
		return say.Join(say.Text("It can be won."), e.preview.line(level.Rules)), true
	}
}

func (e *edit) verdictBanner(c *ui.Context, area *ui.Rect) {
	line, sound := e.verdict()
	color := ui.Orange
	if sound {
		color = ui.Blue
	}
	const leastLines = 2 // so that the brushes stay put as it changes
	c.Card(area, c.Mix(ui.Panel, color, 0.18), func(inside *ui.Rect) { c.Lines(inside, line, ui.Body().Sized(14), leastLines) })
}
