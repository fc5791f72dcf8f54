package screens

import (
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/board"
	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/workspace"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/levels/world"
)

// watch is the bot training, with everything on show.
type watch struct {
	lens
	pace
	metric metric
	// dialsHeight is the room that the dials took when they were last laid out.
	dialsHeight float64
	// demo is the bot showing what it has learned, or nil.
	demo *training.Demo
	// subject is what the demo, the jump and the walker are of.
	subject subject
	dragged ui.Point
	plan    plan

	announced  string
	announceAt float64
}

type subject struct {
	run   *training.Run
	world *world.World
	q     *learner.Table
}

func newWatch(b base, before Screen, paused bool) *watch {
	w := &watch{lens: newLens(b, board.Values), pace: pace{speed: defaultSpeed}, dialsHeight: 160}
	_, wasPaired := before.(*pair)
	w.running = !paused && !wasPaired && !w.isBareTable() && !b.ws.Fogged()
	if old, ok := before.(*edit); ok && old.running {
		w.speed = old.speed
	}
	w.metric = firstMetric(b.ws.Run().World)
	return w
}

// isBareTable reports whether the bot is only a table from a file, untrained here.
func (w *watch) isBareTable() bool { return w.ws.Run().History.Imported && w.ws.Run().Moves() == 0 }

// sync drops whatever was begun on another run, world or table.
func (w *watch) sync() {
	now := subject{run: w.ws.Run(), world: w.ws.Run().World}
	if table := w.ws.Sight().Table; table != nil {
		now.q = table.Q
	}
	if now == w.subject {
		return
	}
	if now.run != w.subject.run {
		w.target = 0
	}
	if w.sweeper != nil && now.world != w.subject.world {
		w.startPlan(w.sweeper.Method, w.sweeper.Gamma)
	}
	w.subject, w.walker = now, board.Walker{}
	if w.demo != nil {
		w.startDemo()
	}
}

func (w *watch) Advance(seconds float64, deadline time.Time) {
	w.sync()
	w.clock += seconds
	switch {
	case w.sweeper != nil:
		w.advancePlan(seconds, deadline)
		return
	case w.demo != nil:
		w.walker.Advance(seconds)
		if !w.walker.Busy() {
			w.walker.Begin(w.demo.Step(), w.subject.world, 0.22)
			w.shell.Play(w.walker.Sound())
		}
	case w.target > 0:
		if w.ws.Train(math.MaxInt32, w.target, deadline) {
			w.target = 0
		}
	default:
		w.train(&w.base, seconds, deadline)
	}
	w.racing = w.blurred()

	if standing := w.ws.Standing(); standing != w.announced && w.clock >= w.announceAt {
		w.announced, w.announceAt = standing, w.clock+2
		w.shell.Announce(standing)
	}
}

// command prepares for anything that moves the bot on.
func (w *watch) command() {
	if w.demo != nil {
		w.walker = board.Walker{}
	}
	w.running, w.demo, w.target = false, nil, 0
	w.ws.LookBack(nil)
	w.sync()
}

func (w *watch) toggleRun() {
	running := w.going()
	w.command()
	w.running = !running
}

func (w *watch) step() {
	w.command()
	w.ws.Train(1, 0, time.Time{})
	w.act(&w.base)
	w.shell.Announce(panels.LessonText(w.ws.Sight()))
}

func (w *watch) jump(games int) {
	from := max(w.target, w.ws.Run().Games())
	w.command()
	w.target, w.walker = from+games, board.Walker{}
}

func (w *watch) toggleDemo() {
	showing := w.demo != nil
	w.running, w.target, w.demo, w.walker = false, 0, nil, board.Walker{}
	if !showing {
		w.startDemo()
	}
}

func (w *watch) startDemo() {
	w.demo = nil
	if w.subject.q != nil && !w.ws.Fogged() {
		w.demo = w.subject.run.Demo(w.subject.q)
	}
}

func (w *watch) Layout(c *ui.Context, f Frame) {
	w.sync()
	if w.sweeper != nil {
		w.layoutPlan(c, f)
		return
	}
	at := w.ws.Run().Bot.State
	if w.demo != nil {
		at = w.demo.Game.State
	}
	b, grip := w.look(c, f, w.walker.State(at))
	w.handle(c, grip)
	b.Within(func() { w.drawBot(b, at) })
	if f.Presenting {
		w.presentRun(c, f)
		w.keys(c)
		return
	}

	others := []card{{"Progress", func(c *ui.Context, inside *ui.Rect) { w.progressCard(c, inside, f) }}, {"Bot", w.dialsCard}}
	if f.Wide {
		area := f.Panel.CutBottom(62 + c.Row + panels.Slim(c) - ui.Gap)
		c.Card(&area, ui.Panel, func(inside *ui.Rect) {
			w.tally(c, inside)
			w.runRow(c, inside.CutTop(c.Row+2), true)
			w.jumpRow(c, inside.CutTop(panels.Slim(c)))
		})
	} else {
		w.runRow(c, f.Panel.CutTop(c.Row), false)
		others = slices.Insert(others, 1, card{"Bot", w.jumpCard})
	}
	banners := func(area *ui.Rect) {
		w.visitorBanner(c, area)
		w.coachBanner(c, area)
	}
	w.panel(c, f, banners, w.cards(f, w.storyCard, others...)...)
	w.keys(c)
}

func (w *watch) presentRun(c *ui.Context, f Frame) {
	run := w.ws.Run()
	note := fmt.Sprintf("%s. %s, %s.", run.Kind.Title, words.Plural(run.Games(), "game"), words.Plural(run.Moves(), "move"))
	switch w.present(c, f, w.storyCard, note, ui.Button{Name: "Step", Label: "Next move"}, runButton(w.going()),
		ui.Button{Label: "1 game"}, ui.Button{Label: "50 games"}, ui.Button{Label: "Play yourself"}) {
	case 0:
		w.step()
	case 1:
		w.toggleRun()
	case 2:
		w.jump(1)
	case 3:
		w.jump(50)
	case 4:
		w.shell.Later(func() { w.ws.SetMode(workspace.Play) })
	}
}

// handle inspects a cell that is tapped, and pans on a drag.
func (w *watch) handle(c *ui.Context, grip ui.Grip) {
	if grip.Pressed {
		w.dragged = ui.Point{}
	} else if grip.Held {
		w.camera.Pan(w.shown, grip.Moved.X-w.dragged.X, grip.Moved.Y-w.dragged.Y)
		w.dragged = grip.Moved
	}
	if state, ok := w.stateAt(c.Pointer); ok && grip.Tapped && math.Hypot(grip.Moved.X, grip.Moved.Y) < swipeLength/2 {
		w.pin(state)
	}
}

func (w *watch) drawBot(b board.Board, at int) {
	figure := board.Figure{Sprite: assets.Robot, State: at, Size: 0.72, Still: w.still()}
	if w.view == board.Values {
		figure.Size, figure.Quiet = 0.52, true // to leave the numbers in view
	}
	if w.demo == nil {
		w.lightUpdate(b)
	}
	elsewhere := w.layers.picked != none && w.layers.picked != b.Scene.LayerOf(w.walker.State(at))
	if !w.ws.Fogged() && !elsewhere && (w.ws.Past() == nil || w.demo != nil) {
		b.Walker(&w.walker, figure)
	}
}

// storyCard explains whatever the board is showing.
func (w *watch) storyCard(c *ui.Context, inside *ui.Rect) {
	switch {
	case w.ws.Fogged():
		w.revealCard(c, inside, "The bot can train in the fog, but to watch it would give the map away.")
	case w.ws.Past() != nil:
		w.pastCard(c, inside)
	case w.demo != nil:
		panels.Heading(c, inside, "SHOWING ITS BEST", fmt.Sprint("move ", w.demo.Game.Moves))
		c.Paragraph(inside, "It takes its best move every time, with no exploring and no learning. Where moves tie, it takes the first in its table.", ui.Body())
	case w.isBareTable():
		panels.Heading(c, inside, "A TABLE FROM A FILE", "")
		c.Paragraph(inside, "These are its values as they were saved. A table does not say how it was trained. Nothing changes it until you press Run.", ui.Body())
	default:
		w.lessonCard(c, inside)
	}
}

func (w *watch) keys(c *ui.Context) {
	w.speedKeys(c)
	switch {
	case c.Shortcut("Space"):
		w.toggleRun()
	case c.Key("N", "PageDown"):
		w.step()
	case c.Shortcut("B"):
		w.toggleDemo()
	case c.Key("BracketLeft"):
		w.stepTime(-1)
	case c.Key("BracketRight"):
		w.stepTime(1)
	}
	w.inspectByKeys(c)
}

func (w *watch) inspectByKeys(c *ui.Context) {
	direction, ok := moveKey(c)
	if !ok {
		return
	}
	view := w.overlay.World.View
	if w.pinned == none && w.ws.Fogged() {
		w.pin(w.overlay.World.Starts()[0])
	} else if w.pinned == none {
		w.pin(view.StateAt(view.CellOf(w.ws.Run().Bot.State), w.shown.Layer))
	} else if next, ok := view.Neighbour(view.CellOf(w.pinned), direction); ok {
		w.pin(view.StateAt(next, w.shown.Layer))
	}
	w.follow(view.CellOf(w.pinned))
}

func (w *watch) tally(c *ui.Context, inside *ui.Rect) {
	run := w.ws.Run()
	wins, games := run.History.RecentWins()
	aside := "ε " + words.Fixed(run.Mind.Epsilon, 2)
	switch {
	case w.isBareTable():
		aside = "not trained here"
	case games > 0 && !run.World.Endless:
		aside = fmt.Sprintf("won %d of the last %d · %s", wins, games, aside)
	}
	name := words.Plural(run.Games(), "game")
	if inside.W > 440 {
		name += " · " + words.Plural(run.Moves(), "move")
	}
	row := inside.CutTop(16)
	c.Label(row.CutRight(c.Width(aside, ui.Note())+1), aside, ui.Note())
	c.Label(row, name, ui.Heading().In(ui.Ink))
}

func (w *watch) runRow(c *ui.Context, row ui.Rect, wide bool) {
	if c.Press(row.CutLeft(88), runButton(w.going())) {
		w.toggleRun()
	}
	if c.Button(row.CutLeft(60), "Step") {
		w.step()
	}
	if wide {
		w.demoButton(c, row.CutLeft(112))
	}
	w.slider(c, row.Inset(4, 0))
}

func (w *watch) demoButton(c *ui.Context, r ui.Rect) {
	if c.Press(r, ui.Button{Label: "Show its best", Lit: w.demo != nil, Disabled: w.ws.Fogged()}) {
		w.toggleDemo()
	}
}

func (w *watch) jumpRow(c *ui.Context, row ui.Rect) {
	if c.Button(row.CutRight(72), "Forget") {
		w.forget()
	}
	c.Label(row.CutLeft(38), "Train", ui.Note().Sized(14))
	if pressed := c.Choose(row, "Train", -1, "1", "50", "1,000 games"); pressed >= 0 {
		w.jump([]int{1, 50, 1000}[pressed])
	}
}

func (w *watch) jumpCard(c *ui.Context, inside *ui.Rect) {
	w.jumpRow(c, inside.CutTop(c.Row))
	w.demoButton(c, inside.CutTop(c.Row))
}
