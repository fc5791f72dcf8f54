package screens

import (
	"fmt"
	"strings"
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

// traceCheck steps through a dropped trace, as far as its first wrong move.
type traceCheck struct {
	check
	settings checker.Settings
	// stated is whether the player has agreed to the settings. Wrong ones would fault a sound trace.
	stated    bool
	replaying *job.Job[*checker.Replay]
	// at is the move on show, from 1, and q the right table after it.
	at int
	q  *learner.Table
}

func (t *traceCheck) Advance(seconds float64, deadline time.Time) {
	t.check.Advance(seconds, deadline)
	if t.ws.Fogged() || !t.stated || t.replaying.Done() {
		return
	}
	if t.replaying == nil {
		t.replaying = job.New(func(pause exact.Pause) (*checker.Replay, error) {
			return t.Trace.Replay(t.world, t.settings, pause), nil
		})
		t.work = t.replaying
	}
	if t.replaying.Advance(deadline) {
		states, actions := t.world.Size()
		t.at, t.q = 0, learner.NewTable(states, actions, t.settings.Initial)
		t.goTo(t.replaying.Result.FirstWrong)
		t.shell.Announce(t.replaying.Result.Verdict())
	}
}

// last is the last move that can be shown.
func (t *traceCheck) last() int {
	return max(t.replaying.Result.FirstWrong, len(t.replaying.Result.Updates))
}

// goTo makes or takes back updates until the table is that after a move.
func (t *traceCheck) goTo(move int) {
	r := t.replaying.Result
	move = ui.Clamp(move, 1, t.last())
	made, wanted := min(t.at, len(r.Updates)), min(move, len(r.Updates))
	for i := made; i < wanted; i++ {
		t.q.Set(r.Moves[i].State, r.Moves[i].Action, r.Updates[i].New)
	}
	for i := made - 1; i >= wanted; i-- {
		t.q.Set(r.Moves[i].State, r.Moves[i].Action, r.Updates[i].Old)
	}
	t.at = move
	if move <= len(r.Updates) {
		t.layers.held = t.world.LayerOf(r.Moves[move-1].State)
		t.follow(t.world.CellOf(r.Moves[move-1].State))
		t.shell.Announce(strings.Join(r.Explain(move), " "))
	}
}

func (t *traceCheck) Layout(c *ui.Context, f Frame) {
	if !t.replaying.Done() {
		t.show(c, f, board.Nothing, nil, nil)
		t.report(c, f, !t.stated, card{"Moves", t.settingsCard})
		return
	}
	r := t.replaying.Result
	b, m, color := t.show(c, f, board.Values, t.q, nil), r.Moves[t.at-1], ui.Gold
	if t.at == r.FirstWrong {
		color = ui.Orange
	}
	b.Within(func() {
		if t.at <= len(r.Updates) {
			b.LightCell(t.world.CellOf(m.Next), panels.NextColor)
		}
		// A move that breaks the rules may name an entry that is not there.
		if m.State >= 0 && m.State < t.q.States() && m.Action >= 0 && m.Action < t.q.Actions() {
			b.LightEntry(m.State, m.Action, color)
		}
	})
	t.report(c, f, true, card{"Moves", t.moveCard}, card{"Settings", t.settingsCard})
}

func (t *traceCheck) moveCard(c *ui.Context, inside *ui.Rect) {
	r := t.replaying.Result
	end := "Last"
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
		t.goTo(t.last())
	}
	c.Paragraph(inside, r.Verdict(), ui.Body().Strong())
	panels.Heading(c, inside, fmt.Sprintf("MOVE %s OF %s", words.Count(t.at), words.Count(len(r.Moves))), "")
	if t.at <= len(r.Updates) {
		for _, line := range r.Explain(t.at) {
			c.Paragraph(inside, line, ui.Body().Sized(14))
		}
	}
	if t.at == r.FirstWrong {
		showFindings(c, inside, r.Findings, checker.Unexplained)
	}
}

func (t *traceCheck) settingsCard(c *ui.Context, inside *ui.Rect) {
	panels.Heading(c, inside, "YOUR SETTINGS", "a trace does not hold them")
	row := inside.CutTop(c.Row).Split(3)
	for i, s := range []struct {
		name, label, question string
		value                 *float64
	}{
		{"alpha", "α", "Which α did it use?", &t.settings.Alpha},
		{"gamma", "γ", "Which γ did it use?", &t.settings.Gamma},
		{"initial", "Start", "Which value did the table begin with?", &t.settings.Initial},
	} {
		text := words.Setting(*s.value)
		if c.Press(row[i], ui.Button{Name: "Trace's " + s.label, Label: s.label + " " + text}) {
			t.askSetting(s.question, s.name, text, func(value float64) { *s.value, t.replaying = value, nil })
		}
	}
	if !t.stated {
		t.stated = panels.DescribedButton(c, inside, 110, ui.Button{Label: "Replay", Lit: true}, "First set these to the values in your own code.")
	}
}
