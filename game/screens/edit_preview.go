package screens

import (
	"regexp"
	"time"

	"github.com/qmaze/qmaze/game/teach/coach"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/workspace"
	"github.com/qmaze/qmaze/internal/job"
	"github.com/qmaze/qmaze/learner/exact"
	"github.com/qmaze/qmaze/levels/world"
)

// preview keeps up with what perfect play would do on the map being painted.
type preview struct {
	of  world.Rules
	job *job.Job[coach.Preview]
}

func (p *preview) advance(ws *workspace.Workspace, index int, deadline time.Time) {
	if rules := ws.Map(index).Level.OnMap(world.FirstMap); p.job == nil || !rules.Equal(p.of) {
		w := ws.Run().World
		if !rules.Equal(w.Rules) {
			w = world.New(rules)
		}
		p.job.Cancel()
		p.of, p.job = rules, job.New(func(pause exact.Pause) (coach.Preview, error) { return coach.FindPreview(w, pause) })
	}
	p.job.Advance(time.Now().Add(time.Until(deadline) / 2))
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
		return "Working out perfect play…"
	case p.job.Err != nil:
		return "Perfect play is not known on a level this large."
	default:
		return p.job.Result.Line
	}
}

// letters matches where an error names a map's letters, which the editor never shows.
var letters = regexp.MustCompile(` \([SG]\)|: '.' is not on the map`)

// verdictBanner says whether the level can be played, and what perfect play does.
func (e *edit) verdictBanner(c *ui.Context, area *ui.Rect) {
	level, flaw := e.shown.Level, e.ws.Referee.Yardsticks().Flaw()
	line, color, done := e.preview.line(level.Rules), ui.Blue, "won"
	if level.Endless {
		done = "played"
	}
	switch why := e.ws.Unplayable(); {
	case why != nil:
		line, color = "It cannot be "+done+" yet: "+letters.ReplaceAllString(why.Error(), "")+".", ui.Orange
	case flaw.Trouble >= coach.OutOfMoves && flaw.Trouble <= coach.NeverFinishes && e.mapIndex == e.ws.Run().MapIndex():
		line, color = flaw.Line, ui.Orange
	case !level.Endless:
		line = "It can be won. " + line
	}
	// Two lines at least, so that the brushes stay put as it changes.
	c.Card(area, c.Mix(ui.Panel, color, 0.18), func(inside *ui.Rect) { c.Lines(inside, line, ui.Body().Sized(14), 2) })
}
