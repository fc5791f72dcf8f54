package screens

import (
	"time"

	"github.com/qmaze/qmaze/game/board"
	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/teach/checker"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/internal/job"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/learner/exact"
	"github.com/qmaze/qmaze/levels"
)

// fewChoices is the most wrong choices that are listed. The board marks them all.
const fewChoices = 5

// tableCheck is the report on a dropped table.
type tableCheck struct {
	check
	checking *job.Job[checker.Report]
	truth    bool // whether the board has the true values
}

func (t *tableCheck) Advance(seconds float64, deadline time.Time) {
	t.check.Advance(seconds, deadline)
	if t.ws.Fogged() || t.checking.Done() {
		return
	}
	if t.checking == nil {
		t.checking = job.New(func(pause exact.Pause) (checker.Report, error) {
			return checker.New(t.level, t.stated, pause).Check(t.Table), nil
		})
		t.work = t.checking
	}
	if t.checking.Advance(deadline) {
		told := t.checking.Result.Summary()
		for _, finding := range t.checking.Result.Findings {
			told += " " + finding.Text
		}
		t.shell.Announce(told)
	}
}

func (t *tableCheck) Layout(c *ui.Context, f Frame) {
	if !t.checking.Done() {
		t.show(c, f, board.Nothing, nil, nil, nil)
		t.report(c, f, false)
		return
	}
	r, view := &t.checking.Result, board.Values
	if t.truth {
		view = board.TrueValues
	}
	t.show(c, f, view, r.Q, r.True, func(b board.Board) {
		for _, choice := range r.Wrong {
			if !t.truth && t.world.LayerOf(choice.State) == b.Layer {
				b.LightCell(t.world.CellOf(choice.State), ui.Orange)
			}
		}
	})
	t.report(c, f, true, card{"Report", t.verdictCard}, card{"Errors", t.errorsCard}, card{"Use", t.useCard})
}

func (t *tableCheck) verdictCard(c *ui.Context, inside *ui.Rect) {
	r := &t.checking.Result
	showJudgement(c, inside, r.Judgement, r.ScoreLine()+" "+r.Summary())
}

func (t *tableCheck) errorsCard(c *ui.Context, inside *ui.Rect) {
	r, style := &t.checking.Result, ui.Body().Sized(14)
	aside := ""
	if len(r.Wrong) > 0 && t.world.HasMap() {
		aside = "orange cells are wrong"
	}
	panels.Heading(c, inside, "BESIDE THE TRUE VALUES", aside)
	c.Paragraph(inside, r.GammaLine()+" "+r.ErrorLine(), style)
	if r.True != nil {
		c.Paragraph(inside, r.WrongLine(), style)
	}
	for _, choice := range r.Wrong[:min(len(r.Wrong), fewChoices)] {
		c.Paragraph(inside, r.ChoiceLine(choice), ui.Note())
	}
	row := inside.CutTop(c.Row).Split(2)
	if c.Press(row[0], ui.Button{Label: "True values", Lit: t.truth, Disabled: r.True == nil || !t.world.HasMap()}) {
		t.truth = !t.truth
	}
	label, text := "State its γ…", ""
	if t.stated.Gamma != nil {
		text = words.Setting(*t.stated.Gamma)
		label = "Stated γ: " + text
	}
	if c.Button(row[1], label) {
		t.askSetting("Which γ was it trained with?", "gamma", text, func(gamma float64) {
			t.stated.Gamma, t.checking = &gamma, nil
		})
	}
}

// askSetting gets a value for one of the learner's parameters. It is set once
// the pass is over, as the rest of that still shows the old result.
func (k *check) askSetting(question, name, text string, set func(float64)) {
	k.shell.Ask(question, text, func(answer string) error {
		value, err := words.ParseNumber(answer)
		if err == nil {
			err = levels.Recipe{Values: levels.Values{name: value}}.Check()
		}
		if err == nil {
			k.shell.Later(func() { set(value) })
		}
		return err
	})
}

func (t *tableCheck) useCard(c *ui.Context, inside *ui.Rect) {
	if !panels.DescribedButton(c, inside, 150, ui.Button{Label: "Use this table"}, "It replaces the bot's, to watch or to train on. Until then nothing has changed.") {
		return
	}
	t.shell.Later(func() {
		old, err := t.ws.UseTable(t.Table.Rows)
		if err != nil {
			t.shell.Tell(panels.Sentence(err))
			return
		}
		t.watchInstead(old, true, "The bot has the table from "+t.Name+".")
	})
}
