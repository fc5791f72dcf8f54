package check

import (
	"cmp"
	"math"
	"time"

	"github.com/qmaze/qmaze/game/files/scene"
	"github.com/qmaze/qmaze/game/layout"
	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/teach/checker"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/internal/job"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/learner/exact"
	"github.com/qmaze/qmaze/levels"
)

// traceReport shows the rule that a trace follows, and steps through its moves.
type traceReport struct {
	report
	replaying *job.Job[*checker.Replay]
	// at is the move on show, from 1, and q is the author's table after it.
	at int
	q  *learner.Table
}

func (t *traceReport) Leave() { t.replaying.Cancel() }

func (t *traceReport) Advance(_ float64, deadline time.Time) {
	if t.Work.Fog.Hides() || t.replaying.Done() {
		return
	}
	if t.replaying == nil {
		t.replaying = job.New(func(pause exact.Pause) (*checker.Replay, error) {
			return t.trace.Check(checker.Worlds(t.level), t.stated, pause), nil
		})
	}
	if t.replaying.Advance(deadline) {
		t.goTo(t.landing())
		t.Announce(t.replaying.Result.Summary())
	}
}

// landing is the first wrong move, or else the last.
func (t *traceReport) landing() int { return cmp.Or(t.replaying.Result.FirstWrong, len(t.trace.Moves)) }

func (t *traceReport) goTo(number int) {
	replay := t.replaying.Result
	t.at = ui.Clamp(number, 1, len(replay.Moves))
	t.q = t.drawable(replay.TableAfter(t.at))
	if move := replay.Moves[t.at-1]; replay.InTable(move) {
		t.layers.Held = t.world.LayerOf(move.State)
		t.Board.KeepInSight(move.State)
	}
	t.Announce(replay.Explain(t.at))
}

// drawable returns some rows as a table in which a value too large to draw is NaN, which reads "n/a".
func (t *traceReport) drawable(rows [][]float64) *learner.Table {
	const largest = 1e100
	states, actions := t.world.Size()
	q := learner.NewTable(states, actions, 0)
	for state, row := range rows {
		for action, value := range row {
			switch {
			case !t.world.Legal(state, action):
				q.Set(state, action, math.Inf(-1))
			case math.Abs(value) >= largest:
				q.Set(state, action, math.NaN())
			case !math.IsNaN(value):
				q.Set(state, action, value)
			}
		}
	}
	return q
}

func (t *traceReport) Screen(c *ui.Context) layout.Screen {
	if !t.replaying.Done() {
		return t.waitingScreen()
	}
	replay := t.replaying.Result
	m := t.moment(view.Values, t.q, nil)
	if move := replay.Moves[t.at-1]; replay.InTable(move) {
		color := ui.Gold
		if t.at == replay.FirstWrong {
			color = ui.Orange
		}
		m.Mark(view.Mark{Kind: view.Highlight, State: move.Next, Color: panels.NextColor})
		m.Mark(view.Mark{Kind: view.OutlineEntry, State: move.State, Action: move.Action, Color: color})
	}
	moves := layout.Tab{Name: "moves", Title: say.Text("Moves")}
	s := t.screen(c, m,
		layout.Card{Tab: layout.Tab{Name: "rule", Title: say.Text("Rule")}, Layout: t.ruleCard},
		layout.Card{Tab: moves, Layout: t.moveCard},
		layout.Card{Tab: moves, Layout: t.settingsCard},
	)
	s.Keys = t.keys
	return s
}

func (t *traceReport) keys(c *ui.Context) {
	switch {
	case c.Key("Home"):
		t.goTo(1)
	case c.Key("ArrowLeft"):
		t.goTo(t.at - 1)
	case c.Key("ArrowRight", "N"):
		t.goTo(t.at + 1)
	case c.Key("End"):
		t.goTo(t.landing())
	}
}

func (t *traceReport) ruleCard(c *ui.Context, inside *ui.Rect) {
	replay := t.replaying.Result
	showJudgement(c, inside, replay.Judgement, replay.Summary())
	for _, line := range replay.RuleLines() {
		c.Label(inside.CutTop(14), line[0], ui.Heading())
		c.Paragraph(inside, line[1], ui.Body().Strong())
	}
	if canRun(replay.Rule) && c.Press(inside.CutTop(c.Row), ui.Button{Label: say.Text("Watch a bot run your rule"), Lit: true}) {
		t.watchRule(*replay.Rule)
	}
}

// canRun reports whether the agent "custom" can learn by a rule. It takes a γ of at most 1, and a
// term of a limited length.
func canRun(rule *checker.Rule) bool {
	if rule == nil {
		return false
	}
	alpha, gamma := rule.AlphaAndGamma()
	_, err := learner.ParseTerm(rule.Term())
	return err == nil && alpha > 0 && alpha <= 1 && gamma <= 1
}

func (t *traceReport) watchRule(rule checker.Rule) {
	const largestInitial = 1e15
	alpha, gamma := rule.AlphaAndGamma()
	values := levels.Values{"alpha": alpha, "gamma": gamma, "initial": ui.Clamp(rule.Initial(), -largestInitial, largestInitial)}
	bot := &t.Work.Bot
	t.Show(scene.Scene{Mode: scene.Watch})
	t.ReplaceRun(say.Text("A new run, with the rule from %s.", t.name), func() *training.Run {
		return bot.Restart(bot.PlanWithRule(rule.Term()).With(levels.Recipe{Values: values}), t.Work.Run().Seed)
	})
}

func (t *traceReport) moveCard(c *ui.Context, inside *ui.Rect) {
	replay := t.replaying.Result
	last := say.Text("Last")
	if replay.FirstWrong > 0 {
		last = say.Text("Wrong one")
	}
	button := func(name, label string, to int) layout.Control {
		return layout.Control{Button: ui.Button{Name: "Move: " + name, Label: label}, Do: func() { t.goTo(to) }, Width: 1}
	}
	layout.PlaceRow(c, inside.CutTop(c.Row), []layout.Control{
		button("First", say.Text("First"), 1),
		button("Back", say.Text("Back"), t.at-1),
		button("Next", say.Text("Next"), t.at+1),
		button("Last", last, t.landing()),
	})
	panels.Heading(c, inside, say.Text("MOVE %d OF %d", t.at, len(replay.Moves)), "")
	c.Paragraph(inside, replay.Explain(t.at), ui.Body().Sized(14))
}

func (t *traceReport) settingsCard(c *ui.Context, inside *ui.Rect) {
	panels.Heading(c, inside, say.Text("WHAT YOU MEANT"), say.Text("to compare with what it did"))
	row := inside.CutTop(c.Row).Split(2)
	t.statedButton(c, row[0], "alpha", "α", &t.stated.Alpha)
	t.statedButton(c, row[1], "gamma", "γ", &t.stated.Gamma)
}

// statedButton shows a setting as the author has stated it, and asks for it.
func (t *traceReport) statedButton(c *ui.Context, r ui.Rect, name, symbol string, stated **float64) {
	label := say.Text("State its %s…", symbol)
	if *stated != nil {
		label = say.Text("%s %s", symbol, words.Setting(**stated))
	}
	if c.Press(r, ui.Button{Name: "Trace's " + symbol, Label: label}) {
		t.askSetting(say.Text("Which %s did you mean it to use?", symbol), name, *stated, func(value float64) {
			*stated = &value
			t.replaying = nil
		})
	}
}
