package screens

import (
	"strings"
	"time"

	"github.com/qmaze/qmaze/game/board"
	"github.com/qmaze/qmaze/game/drawing"
	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/teach/checker"
	"github.com/qmaze/qmaze/game/teach/coach"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/workspace"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

// check is what the screens for a dropped table and a dropped trace share.
type check struct {
	base
	*workspace.Homework
	level  levels.Level
	world  *world.World
	layers layers
	stated checker.Stated
	// behind is the screen that this covers. It waits, so no game in progress is lost.
	behind Screen
	goBack func(Screen)
	// work is the check itself, or nil before it has begun.
	work interface{ Cancel() }
}

// NewCheck returns the screen for a table or a trace, to stand in for another.
// When it is closed, it gives goBack the screen to show.
func NewCheck(w *workspace.Workspace, shell Shell, homework *workspace.Homework, behind Screen, goBack func(Screen)) Screen {
	if earlier, ok := behind.(interface{ uncover() Screen }); ok {
		behind = earlier.uncover()
	}
	level := w.Run().Level
	level.Rules = level.ForSeed(w.Run().Seed)
	k := check{base: base{ws: w, shell: shell, dismissed: map[string]string{}}, Homework: homework, level: level, world: world.New(level.OnMap(world.FirstMap)), layers: layers{picked: none}, behind: behind, goBack: goBack}
	if homework.Trace != nil {
		return &traceCheck{check: k}
	}
	return &tableCheck{check: k}
}

func (k *check) uncover() Screen {
	if k.work != nil {
		k.work.Cancel()
	}
	return k.behind
}

// Leave implements Screen.
func (k *check) Leave() { k.uncover().Leave() }

// Advance implements Screen.
func (k *check) Advance(seconds float64, _ time.Time) { k.clock += seconds }

// show draws a table, which may be nil, on the board, with some marks over it.
func (k *check) show(c *ui.Context, f Frame, view board.View, q *learner.Table, truth *coach.TrueValues, marks func(board.Board)) {
	if !k.world.HasMap() {
		s := drawing.Show{World: k.world, Q: q, Whose: "the file's values", State: drawing.None, Marked: drawing.None}
		if truth != nil {
			s.Truth = truth.Q
		}
		if q != nil {
			drawing.Of(k.world.Rules).Draw(c, f.Board, s)
		}
		return
	}
	sight := workspace.Sight{Map: k.ws.Map(0)}
	if q != nil {
		sight.World, sight.Table, sight.Truth = k.world, &training.Snapshot{Q: q}, truth
		if sight.Description.Layers() > 1 {
			k.layers.picker(c, f.Board.CutBottom(panels.Slim(c)), k.world)
		}
	}
	overlay := board.NewOverlay(view, sight, k.layers.shown())
	b := k.board(c, f, sight.Map, k.layers.shown())
	if b.Draw(overlay); marks != nil {
		b.Within(func() { marks(b) })
	}
	if f.Wide {
		legend := f.Tools.CutTop(panels.Slim(c))
		k.zoomButtons(c, &legend)
		overlay.Legend(&c.Canvas, legend)
	}
}

// report lays out the file's name and the cards. In fog, any of them would give
// the map away, and until the work is ready there are none.
func (k *check) report(c *ui.Context, f Frame, ready bool, cards ...card) {
	row := f.Panel.CutTop(c.Row)
	if c.Button(row.CutRight(72), "Close") || c.Shortcut("Escape") {
		k.shell.Later(func() { k.goBack(k.uncover()) })
	}
	c.Label(row, "Checking "+k.Name, ui.Body().Strong())
	switch {
	case k.ws.Fogged():
		cards = []card{{"", func(c *ui.Context, inside *ui.Rect) {
			k.revealCard(c, inside, "To check this file would give the map away.")
		}}}
	case !ready:
		cards = []card{{"", func(c *ui.Context, inside *ui.Rect) { c.Paragraph(inside, "Working it out…", ui.Body()) }}}
	}
	k.panel(c, f, func(*ui.Rect) {}, cards...)
}

func showJudgement(c *ui.Context, inside *ui.Rect, j checker.Judgement, summary string) {
	color := map[checker.Verdict]ui.Color{checker.Pass: ui.Blue, checker.Fail: ui.Orange, checker.Unclear: ui.Ink}[j.Verdict]
	c.Label(inside.CutTop(22), panels.Capital(string(j.Verdict)), ui.Title().In(color))
	c.Paragraph(inside, summary, ui.Body())
	for _, finding := range j.Findings {
		c.Label(inside.CutTop(16), strings.ToUpper(strings.ReplaceAll(finding.ID, "-", " ")), ui.Heading().In(ui.Orange))
		c.Paragraph(inside, finding.Text, ui.Body().Sized(14))
	}
	for _, note := range j.Notes {
		c.Paragraph(inside, note, ui.Note())
	}
}

// watchInstead leaves the check for Watch, where a command has replaced the bot.
func (k *check) watchInstead(old *training.Run, paused bool, told string) {
	k.Leave()
	k.goBack(New(k.ws, k.shell, k.behind, paused))
	if old != nil {
		k.shell.OfferUndo(told, func() { k.ws.BringBack(old) })
	}
}
