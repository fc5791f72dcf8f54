// Package check is the mode that reports on a table or a trace which the player has opened. It
// changes nothing until it is asked to.
package check

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"github.com/qmaze/qmaze/game/files/scene"
	"github.com/qmaze/qmaze/game/files/tables"
	"github.com/qmaze/qmaze/game/layout"
	"github.com/qmaze/qmaze/game/modes"
	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/stage"
	"github.com/qmaze/qmaze/game/teach/checker"
	"github.com/qmaze/qmaze/game/teach/coach"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/game/workspace"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

// Homework is a table or a trace from elsewhere, read for the level in hand. Only one of them is set.
type Homework struct {
	name  string
	Table checker.Table
	trace *checker.Trace
}

// Read returns a file as homework, or nil if it is of any other kind.
func Read(work *workspace.Workspace, name string, data []byte) (*Homework, error) {
	w := work.Run().World
	isTrace := tables.IsTrace(data)
	if !isTrace && !tables.IsTableFor(w, name, data) {
		return nil, nil
	}
	if work.Unplayable() != nil {
		return nil, fmt.Errorf("%s: it cannot be checked until this level can be won", name)
	}
	homework := &Homework{name: words.OneLine(name)}
	var err error
	if isTrace {
		homework.trace, err = tables.ReadTrace(name, bytes.NewReader(data))
	} else {
		homework.Table, err = tables.Read(name, bytes.NewReader(data), w)
	}
	return homework, err
}

// Kind describes the mode. It has no scene of its own, so it is opened only by Open.
func Kind() modes.Kind { return modes.Kind{Title: func() string { return say.Text("Check") }} }

// Open returns the report on some homework. No scene holds a file, so it stands in front of
// another scene, which Close and a restart go back to.
func Open(on *stage.Stage, homework *Homework, behind scene.Scene) modes.Mode {
	run := on.Work.Run()
	level := run.Level
	level.Rules = level.ForSeed(run.Seed)
	r := report{Stage: on, Homework: homework, behind: behind, level: level, world: world.New(level.OnMap(world.FirstMap))}
	if homework.trace != nil {
		return &traceReport{report: r}
	}
	return &tableReport{report: r}
}

// report is what the screens for a table and for a trace share.
type report struct {
	*stage.Stage
	*Homework
	behind scene.Scene
	level  levels.Level
	world  *world.World
	layers stage.Layers
	stated checker.Stated
}

func (r *report) Scene() scene.Scene { return r.behind }

func (r *report) About() modes.About { return modes.About{Up: &r.behind} }

func (r *report) Share() modes.Share { return modes.Share{Bot: r.Work.Run()} }

// closeRow names the file, and leads back.
func (r *report) closeRow(c *ui.Context, area *ui.Rect) {
	row := area.CutTop(c.Row)
	if c.Button(row.CutRight(72), say.Text("Close")) || c.Shortcut("Escape") {
		r.ShowPaused(r.behind)
	}
	c.Label(row, say.Text("Checking %s", r.name), ui.Body().Strong())
}

// waitingScreen stands in while there is no report: in fog, where one would give the map away,
// and until the work is done.
func (r *report) waitingScreen() layout.Screen {
	card := layout.Card{Layout: func(c *ui.Context, inside *ui.Rect) { c.Paragraph(inside, say.Text("Working it out…"), ui.Body()) }}
	if r.Work.Fog.Hides() {
		card = r.FogCard(say.Text("To check this file would give the map away."))
	}
	s := r.BareScreen(r.Work.Map(world.FirstMap), card)
	s.Banner = r.closeRow
	return s
}

// moment returns the board with the file's table on it. The truth may be nil.
func (r *report) moment(overlay view.Overlay, q *learner.Table, truth *coach.TrueValues) *view.Moment {
	sight := workspace.Sight{Map: r.Work.Map(world.FirstMap), World: r.world, Table: &training.Snapshot{Q: q}, Truth: truth}
	if !slices.Contains(r.Board.Overlays(), overlay) {
		overlay = r.Board.Overlays()[0]
	}
	m := view.NewMoment(sight, overlay, r.layers.Shown())
	m.Whose = say.Text("the file's values")
	return m
}

func (r *report) screen(c *ui.Context, m *view.Moment, cards ...layout.Card) layout.Screen {
	return layout.Screen{
		Size: r.Board.Size(m.Description),
		Board: func(c *ui.Context, area ui.Rect) {
			r.layers.Picker(c, &area, r.world, r.Shell)
			r.Board.Show(c, area, m)
		},
		Tools: func(c *ui.Context, strip ui.Rect) {
			r.Board.ZoomButtons(c, &strip)
			r.Board.Key(c, strip, m)
		},
		ToolsHeight: panels.Slim(c),
		Banner:      r.closeRow,
		Cards:       cards,
	}
}

func showJudgement(c *ui.Context, inside *ui.Rect, j checker.Judgement, summary string) {
	verdict := say.Text("Unclear")
	color := ui.Ink
	switch j.Verdict {
	case checker.Pass:
		verdict = say.Text("Pass")
		color = ui.Blue
	case checker.Fail:
		verdict = say.Text("Fail")
		color = ui.Orange
	}
	c.Label(inside.CutTop(22), verdict, ui.Title().In(color))
	c.Paragraph(inside, summary, ui.Body())
	for _, finding := range j.Findings {
		c.Label(inside.CutTop(16), strings.ToUpper(strings.ReplaceAll(finding.ID, "-", " ")), ui.Heading().In(ui.Orange))
		c.Paragraph(inside, finding.Text, ui.Body().Sized(14))
	}
	for _, note := range j.Notes {
		c.Paragraph(inside, note, ui.Note())
	}
}

// askSetting gets a value for one of the learner's parameters, given any that is stated already.
// It is set once the pass is over, as the rest of that still shows the old result.
func (r *report) askSetting(question, name string, stated *float64, set func(float64)) {
	text := ""
	if stated != nil {
		text = words.Setting(*stated)
	}
	r.AskNumber(question, text, func(value float64) error {
		if err := (levels.Recipe{Values: levels.Values{name: value}}).Check(); err != nil {
			return err
		}
		r.Later(func() { set(value) })
		return nil
	})
}
