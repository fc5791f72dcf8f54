package screens

import (
	"fmt"
	"math"
	"time"

	"github.com/qmaze/qmaze/game/board"
	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/teach/checker"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/internal/job"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/learner/exact"
)

// traceCheck shows the rule that a dropped trace follows, and steps through its moves.
type traceCheck struct {
	check
	replaying *job.Job[*checker.Replay]
	// at is the move on show, from 1, and q the author's table after it.
	at int
	q  *learner.Table
}

func (t *traceCheck) Advance(seconds float64, deadline time.Time) {
	t.check.Advance(seconds, deadline)
	if t.ws.Fogged() || t.replaying.Done() {
		return
	}
	if t.replaying == nil {
		t.replaying = job.New(func(pause exact.Pause) (*checker.Replay, error) {
			return t.Trace.Check(checker.Worlds(t.level), t.stated, pause), nil
		})
		t.work = t.replaying
	}
	if t.replaying.Advance(deadline) {
		t.goTo(t.landing())
		t.shell.Announce(t.replaying.Result.Summary())
	}
}

// landing is the first wrong move, or else the last.
func (t *traceCheck) landing() int {
	if r := t.replaying.Result; r.FirstWrong > 0 {
		return r.FirstWrong
	}
	return len(t.Trace.Moves)
}

func (t *traceCheck) goTo(move int) {
	r := t.replaying.Result
	states, actions := t.world.Size()
	t.at, t.q = ui.Clamp(move, 1, len(r.Moves)), learner.NewTable(states, actions, 0)
	for state, row := range r.TableAfter(t.at) {
		for action, value := range row {
			if !t.world.Legal(state, action) {
				t.q.Set(state, action, math.Inf(-1))
			} else if !math.IsNaN(value) {
				t.q.Set(state, action, ui.Clamp(value, -1e100, 1e100))
			}
		}
	}
	if m := r.Moves[t.at-1]; r.InTable(m) {
		t.layers.held = t.world.LayerOf(m.State)
		t.follow(t.world.CellOf(m.State))
	}
	t.shell.Announce(r.Explain(t.at))
}

func (t *traceCheck) Layout(c *ui.Context, f Frame) {
	if !t.replaying.Done() {
		t.show(c, f, board.Nothing, nil, nil, nil)
		t.report(c, f, false)
		return
	}
	r := t.replaying.Result
	m, color := r.Moves[t.at-1], ui.Gold
	if t.at == r.FirstWrong {
		color = ui.Orange
	}
	t.show(c, f, board.Values, t.q, nil, func(b board.Board) {
		if r.InTable(m) {
			b.LightCell(t.world.CellOf(m.Next), panels.NextColor)
			b.LightEntry(m.State, m.Action, color)
		}
	})
	t.report(c, f, true, card{"Rule", t.ruleCard}, card{"Moves", t.moveCard}, card{"Moves", t.settingsCard})
}

func (t *traceCheck) ruleCard(c *ui.Context, inside *ui.Rect) {
	r := t.replaying.Result
	showJudgement(c, inside, r.Judgement, r.Summary())
	for _, line := range r.RuleLines() {
		c.Label(inside.CutTop(14), line[0], ui.Heading())
		c.Paragraph(inside, line[1], ui.Body().Strong())
	}
	if r.Rule == nil {
		return
	}
	// The agent custom takes a γ of at most 1, and a term of a limited length.
	alpha, gamma := r.Rule.AlphaAndGamma()
	if _, err := learner.ParseTerm(r.Rule.Term()); err == nil && alpha > 0 && alpha <= 1 && gamma <= 1 && c.Press(inside.CutTop(c.Row), ui.Button{Label: "Watch a bot run your rule", Lit: true}) {
		t.shell.Later(func() { t.watchInstead(t.ws.WatchRule(*r.Rule), false, "A new run, with the rule from "+t.Name+".") })
	}
}

func (t *traceCheck) moveCard(c *ui.Context, inside *ui.Rect) {
	r, end := t.replaying.Result, "Last"
	if r.FirstWrong > 0 {
		end = "Wrong one"
	}
	switch pressed := c.Choose(inside.CutTop(c.Row), "Move", none, "First", "Back", "Next", end); {
	case pressed == 0 || c.Key("Home"):
		t.goTo(1)
	case pressed == 1 || c.Key("ArrowLeft"):
		t.goTo(t.at - 1)
	case pressed == 2 || c.Key("ArrowRight", "N"):
		t.goTo(t.at + 1)
	case pressed == 3 || c.Key("End"):
		t.goTo(t.landing())
	}
	panels.Heading(c, inside, fmt.Sprintf("MOVE %s OF %s", words.Count(t.at), words.Count(len(r.Moves))), "")
	c.Paragraph(inside, r.Explain(t.at), ui.Body().Sized(14))
}

func (t *traceCheck) settingsCard(c *ui.Context, inside *ui.Rect) {
	panels.Heading(c, inside, "WHAT YOU MEANT", "to compare with what it did")
	row := inside.CutTop(c.Row).Split(2)
	for i, s := range []struct {
		name, label string
		value       **float64
	}{{"alpha", "α", &t.stated.Alpha}, {"gamma", "γ", &t.stated.Gamma}} {
		label, text := "State its "+s.label+"…", ""
		if *s.value != nil {
			text = words.Setting(**s.value)
			label = s.label + " " + text
		}
		if c.Press(row[i], ui.Button{Name: "Trace's " + s.label, Label: label}) {
			t.askSetting("Which "+s.label+" did you mean it to use?", s.name, text, func(value float64) { *s.value, t.replaying = &value, nil })
		}
	}
}
