package check

import (
	"slices"
	"time"

	"github.com/qmaze/qmaze/game/files/scene"
	"github.com/qmaze/qmaze/game/layout"
	"github.com/qmaze/qmaze/game/modes"
	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/teach/checker"
	"github.com/qmaze/qmaze/game/teach/coach"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/game/workspace"
	"github.com/qmaze/qmaze/internal/job"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/learner/exact"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

// fewChoices is the most wrong choices that are listed. The board marks them all.
const fewChoices = 5

// tableReport is the report on a table.
type tableReport struct {
	report
	level    levels.Level
	world    *world.World
	checking *job.Job[checker.Report]
	// q is the table as it is drawn, once it has been checked.
	q *learner.Table
	// showsTruth is whether the board has the true values.
	showsTruth bool
}

func (t *tableReport) Leave() { t.checking.Cancel() }

func (t *tableReport) Share() modes.Share { return modes.Share{Bot: t.Work.Run()} }

func (t *tableReport) Advance(_ float64, deadline time.Time) {
	if t.Work.Fog.Hides() || t.checking.Done() {
		return
	}
	if t.checking == nil {
		t.checking = job.New(func(pause exact.Pause) (checker.Report, error) {
			return checker.New(t.level, t.stated, pause).Check(t.Table), nil
		})
	}
	if !t.checking.Advance(deadline) {
		return
	}
	t.q = t.checking.Result.Drawable()
	told := []string{t.checking.Result.Summary()}
	for _, finding := range t.checking.Result.Findings {
		told = append(told, finding.Text)
	}
	t.Announce(say.Join(told...))
}

func (t *tableReport) Screen(c *ui.Context) layout.Screen {
	if !t.checking.Done() {
		return t.waitingScreen()
	}
	result := &t.checking.Result
	m := t.moment(view.TrueValues, t.q, result.True)
	if !t.showsTruth {
		m = t.moment(view.Values, t.q, result.True)
		for _, choice := range result.Wrong {
			if t.world.LayerOf(choice.State) == m.Layer {
				m.Mark(view.Mark{Kind: view.Highlight, State: choice.State, Color: ui.Orange})
			}
		}
	}
	return t.screen(c, m,
		layout.Card{Tab: layout.Tab{Name: "report", Title: say.Key("Report")}, Layout: t.verdictCard},
		layout.Card{Tab: layout.Tab{Name: "errors", Title: say.Key("Errors")}, Layout: t.errorsCard},
		layout.Card{Tab: layout.Tab{Name: "use", Title: say.Key("Use")}, Layout: t.useCard},
	)
}

// moment returns the board with the file's table on it. The truth may be nil.
func (t *tableReport) moment(overlay view.Overlay, q *learner.Table, truth *coach.TrueValues) *view.Moment {
	sight := workspace.Sight{Map: t.Work.Map(world.FirstMap), World: t.world, Table: &training.Snapshot{Q: q}, Truth: truth}
	if !slices.Contains(t.Board.Overlays(), overlay) {
		overlay = t.Board.Overlays()[0]
	}
	m := view.NewMoment(sight, overlay, t.layers.Shown())
	m.Whose = say.Text("the file's values")
	return m
}

func (t *tableReport) screen(c *ui.Context, m *view.Moment, cards ...layout.Card) layout.Screen {
	return layout.Screen{
		Size: t.Board.Size(m.Description),
		Board: func(c *ui.Context, area ui.Rect) {
			t.layers.Picker(c, &area, t.world, t.Shell)
			t.Board.Show(c, area, m)
		},
		Tools: func(c *ui.Context, strip ui.Rect) {
			t.Board.ZoomButtons(c, &strip)
			t.Board.Key(c, strip, m)
		},
		ToolsHeight: panels.Slim(c),
		Banner:      t.closeRow,
		Cards:       cards,
	}
}

func (t *tableReport) verdictCard(c *ui.Context, inside *ui.Rect) {
	result := &t.checking.Result
	showJudgement(c, inside, result.Judgement, say.Join(result.ScoreLine(), result.Summary()))
}

func (t *tableReport) errorsCard(c *ui.Context, inside *ui.Rect) {
	result := &t.checking.Result
	style := ui.Body().Sized(14)
	aside := ""
	if len(result.Wrong) > 0 {
		aside = say.Text("orange marks are wrong")
	}
	panels.Heading(c, inside, say.Text("BESIDE THE TRUE VALUES"), aside)
	c.Paragraph(inside, say.Join(result.GammaLine(), result.ErrorLine()), style)
	if result.True != nil {
		c.Paragraph(inside, result.WrongLine(), style)
	}
	for _, choice := range result.Wrong[:min(len(result.Wrong), fewChoices)] {
		c.Paragraph(inside, result.ChoiceLine(choice), ui.Note())
	}

	row := inside.CutTop(c.Row).Split(2)
	canShowTruth := result.True != nil && slices.Contains(t.Board.Overlays(), view.TrueValues)
	if c.Press(row[0], ui.Button{Title: say.Key("True values"), Lit: t.showsTruth, Toggle: true, Disabled: !canShowTruth}) {
		t.showsTruth = !t.showsTruth
	}
	label := say.Text("State its γ…")
	if t.stated.Gamma != nil {
		label = say.Text("Stated γ: %s", words.Setting(*t.stated.Gamma))
	}
	if c.Press(row[1], ui.Button{Name: "State its γ…", Label: label}) {
		t.askSetting(say.Text("Which γ was it trained with?"), "gamma", t.stated.Gamma, func(gamma float64) {
			t.stated.Gamma = &gamma
			t.checking = nil
		})
	}
}

func (t *tableReport) useCard(c *ui.Context, inside *ui.Rect) {
	note := say.Text("It replaces the bot's, to watch or to train on. Until then nothing has changed.")
	if !panels.DescribedButton(c, inside, 150, ui.Button{Title: say.Key("Use this table")}, note) {
		return
	}
	t.Try(func() error {
		old, err := t.Work.Bot.UseTable(t.Table.Rows)
		if err != nil {
			return err
		}
		t.ShowPaused(scene.Scene{Mode: scene.Watch})
		t.ReplaceRun(say.Text("The bot has the table from %s.", t.name), func() *training.Run { return old })
		return nil
	})
}
