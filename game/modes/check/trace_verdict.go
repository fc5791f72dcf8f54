package check

import (
	"github.com/qmaze/qmaze/game/files/scene"
	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/teach/checker"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/levels"
)

// verdictCard is the checker's report on the whole run.
func (t *traceReport) verdictCard(c *ui.Context, inside *ui.Rect) {
	report := t.player.Report
	panels.Heading(c, inside, say.Text("VERDICT"), t.name)
	showJudgement(c, inside, report.Judgement, report.Summary())
	// A wide screen has the moves in sight, and their own button for this.
	if report.FirstWrong > 0 && !t.Frame.Wide() && c.Button(inside.CutTop(c.Row), say.Key("Go to that move")) {
		t.goTo(t.landing())
		t.Frame.Tab = movesTab
	}
	for _, line := range report.RuleLines() {
		c.Label(inside.CutTop(14), line[0], ui.Heading())
		c.Paragraph(inside, line[1], ui.Body().Strong())
	}
	// A bot trains on the level in hand, which is not a world that was made from the trace.
	if canRun(report.Rule) && !t.player.OwnWorld && c.Button(inside.CutTop(c.Row), say.Key("Watch a bot run your rule")) {
		t.watchRule(*report.Rule)
	}
	panels.Heading(c, inside, say.Text("WHAT YOU MEANT"), say.Text("to compare with what it did"))
	row := inside.CutTop(c.Row).Split(2)
	t.statedButton(c, row[0], "alpha", "α", &t.stated.Alpha)
	t.statedButton(c, row[1], "gamma", "γ", &t.stated.Gamma)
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

// statedButton shows a setting as the author has stated it, and asks for it.
func (t *traceReport) statedButton(c *ui.Context, r ui.Rect, name, symbol string, stated **float64) {
	label := say.Text("State its %s…", symbol)
	if *stated != nil {
		label = say.Text("%s %s", symbol, words.Setting(**stated))
	}
	if c.Press(r, ui.Button{Name: "Trace's " + symbol, Label: label}) {
		t.askSetting(say.Text("Which %s did you mean it to use?", symbol), name, *stated, func(value float64) {
			*stated = &value
			t.readAgain()
		})
	}
}
