// Package check is the mode that reports on a table which the player has opened, or replays a trace.
// It changes nothing until it is asked to.
package check

import (
	"bytes"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/qmaze/qmaze/game/files/recording"
	"github.com/qmaze/qmaze/game/files/scene"
	"github.com/qmaze/qmaze/game/files/tables"
	"github.com/qmaze/qmaze/game/layout"
	"github.com/qmaze/qmaze/game/modes"
	"github.com/qmaze/qmaze/game/stage"
	"github.com/qmaze/qmaze/game/teach/checker"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/workspace"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

// Homework is a table or a trace from elsewhere, read for the level in hand. Only one of them is set.
type Homework struct {
	name  string
	Table checker.Table
	trace *recording.Source
}

func traceHomework(source recording.Source) *Homework {
	return &Homework{name: words.OneLine(filepath.Base(source.Name)), trace: &source}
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
	if isTrace { // it may be long, so the mode reads it a little at a time
		return traceHomework(recording.Source{Name: name, File: bytes.NewReader(data), Level: new(levelOf(work))}), nil
	}
	table, err := tables.Read(name, bytes.NewReader(data), w)
	return &Homework{name: words.OneLine(name), Table: table}, err
}

// levelOf returns the level in hand, as its bot plays it.
func levelOf(work *workspace.Workspace) levels.Level {
	run := work.Run()
	level := run.Level
	level.Rules = level.ForSeed(run.Seed)
	return level
}

// Kind describes the mode. It has no scene of its own, so it is opened only by Open.
func Kind() modes.Kind { return modes.Kind{Title: say.Key("Check")} }

// Open returns the report on some homework. No scene holds a file, so it stands in front of
// another scene, which Close and a restart go back to.
func Open(on *stage.Stage, homework *Homework, behind scene.Scene) modes.Mode {
	r := report{Stage: on, Homework: homework, behind: behind}
	if homework.trace != nil {
		return &traceReport{report: r}
	}
	level := levelOf(on.Work)
	return &tableReport{report: r, level: level, world: world.New(level.OnMap(world.FirstMap))}
}

// report is what the screens for a table and for a trace share.
type report struct {
	*stage.Stage
	*Homework
	behind scene.Scene
	layers stage.Layers
	stated checker.Stated
}

func (r *report) Scene() scene.Scene { return r.behind }

func (r *report) About() modes.About { return modes.About{Up: &r.behind} }

// Reword has nothing to drop, as the only text that a report keeps is the checker's English.
func (r *report) Reword() {}

func (r *report) close() { r.ShowPaused(r.behind) }

// closeRow names the file, and leads back.
func (r *report) closeRow(c *ui.Context, area *ui.Rect) {
	row := area.CutTop(c.Row)
	if c.PressRight(&row, 72, ui.Button{Title: say.Key("Close")}) || c.Shortcut("Escape") {
		r.close()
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
