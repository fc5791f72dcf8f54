package game

import (
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/board"
	"github.com/qmaze/qmaze/game/store"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/words"
	"github.com/qmaze/qmaze/game/world"
)

// watchScreen is the bot training, with everything on show.
type watchScreen struct {
	lens
	pace
	metric int
	// bannerHeight is the room that the coach is taking.
	bannerHeight float64
	shown        *stage // the stage that the player's choices here were made for
	// target is the game count that a jump ahead stops at, or 0.
	target int
	// demo is the bot showing what it has learned, or nil.
	demo *training.Demo

	announced  string
	announceAt float64
}

func newWatchScreen(g *Game) *watchScreen {
	w := &watchScreen{lens: newLens(g, board.Values), pace: pace{running: true, speed: defaultSpeed}, shown: g.stage}
	if g.stage.level.Rewards.Step < 0 {
		w.metric = returnChart // wins say little where the cost of the path is the point
	}
	// A new run on the same level leaves the player's choices as they were.
	if old, ok := g.screen.(*watchScreen); ok && old.shown == g.stage {
		w.view, w.table, w.tab, w.metric, w.speed, w.running = old.view, old.table, old.tab, old.metric, old.speed, old.running
	}
	g.changeSettings(func(s *store.Settings) { s.Watched = true })
	return w
}

func (w *watchScreen) advance(seconds float64, deadline time.Time) {
	run := w.stage.run
	switch {
	case w.demo != nil:
		if w.walker.Advance(seconds); !w.walker.Busy() {
			w.walker.Begin(w.demo.Step(), run.World, 0.22)
			w.play(w.walker.Sound())
		}
	case w.target > 0:
		if trainUntil(run, math.MaxInt32, deadline, run.Reached(w.target)) {
			w.target = 0
		}
	default:
		w.train(w.Game, seconds, deadline)
	}

	if standing := w.stage.referee.standing(); standing != w.announced && w.clock >= w.announceAt {
		w.announced, w.announceAt = standing, w.clock+2
		w.host.Announce(standing)
	}
}

// command prepares for anything that moves the bot on.
func (w *watchScreen) command() {
	if w.demo != nil {
		w.walker = board.Walker{}
	}
	w.running, w.demo, w.target = false, nil, 0
	w.lookBack(nil)
}

func (w *watchScreen) toggleRun() {
	running := w.running || w.target > 0
	w.command()
	w.running = !running
}

func (w *watchScreen) step() {
	w.command()
	run := w.stage.run
	run.Step()
	w.act(w.Game, run.Last())
	w.host.Announce(chooserName(run.Last().By) + ": " + moveLine(run, run.Last()) + " " + moral(run))
}

func (w *watchScreen) jump(games int) {
	from := max(w.target, w.stage.run.Games())
	w.command()
	w.target, w.walker = from+games, board.Walker{}
}

func (w *watchScreen) toggleDemo() {
	showing := w.demo != nil
	w.running, w.target, w.demo, w.walker = false, 0, nil, board.Walker{}
	if !showing {
		w.demo = w.stage.run.Demo(w.stage.shown().Q)
	}
}

func (w *watchScreen) layout(f frame) {
	c, s := &w.UI, w.stage
	b, grip := w.board(f)
	if state, ok := b.StateAt(c.Pointer); ok && grip.Tapped {
		w.pin(state)
	}
	figure := board.Figure{Sprite: assets.Robot, Cell: s.run.Bot.State, Size: 0.72, Still: w.settings.ReducedMotion}
	if w.view == board.Values {
		figure.Size, figure.Quiet = 0.52, true // to leave the numbers in view
	}
	if w.demo != nil {
		figure.Cell = w.demo.Game.State
	} else {
		w.lightUpdate(b)
	}
	if s.past == nil || w.demo != nil {
		b.Walker(&w.walker, figure)
	}

	others := []card{{"Progress", func(inside *ui.Rect) { w.progressCard(inside, f) }}, {"Bot", w.dialsCard}}
	if f.wide {
		area := f.panel.CutBottom(62 + c.Row + slim(c) - ui.Gap)
		c.Card(&area, ui.Panel, func(inside *ui.Rect) {
			w.tally(inside)
			w.runRow(inside.CutTop(c.Row+2), true)
			w.jumpRow(inside.CutTop(slim(c)))
		})
	} else {
		w.runRow(f.panel.CutTop(c.Row), false)
		others = slices.Insert(others, 1, card{"Bot", w.jumpCard})
	}
	banner := func(area *ui.Rect) {
		top := area.Y
		w.coachBanner(area)
		w.bannerHeight = area.Y - top
	}
	w.panel(f, &w.tab, banner, w.cards(f, w.storyCard, others...)...)
	w.keys()
}

// storyCard explains whatever the board is showing.
func (w *watchScreen) storyCard(inside *ui.Rect) {
	switch {
	case w.stage.past != nil:
		w.pastCard(inside)
	case w.demo != nil:
		w.demoCard(inside)
	default:
		w.lessonCard(inside)
	}
}

func (w *watchScreen) keys() {
	c := &w.UI
	switch speed := slices.Index(speeds(), w.speed); {
	case c.Shortcut("Space"):
		w.toggleRun()
	case c.Key("N"):
		w.step()
	case c.Shortcut("B"):
		w.toggleDemo()
	case c.Key("Minus"):
		w.speed = speeds()[max(0, speed-1)]
	case c.Key("Equal", "Plus"):
		w.speed = speeds()[min(len(speeds())-1, speed+1)]
	case c.Key("BracketLeft"):
		w.stepTime(-1)
	case c.Key("BracketRight"):
		w.stepTime(1)
	}
	if action, ok := moveKey(c); ok {
		if w.pinned == noCell {
			w.pin(w.stage.run.Bot.State)
		} else if next, ok := w.stage.run.Level.Neighbour(w.pinned, action); ok {
			w.pin(next)
		}
	}
}

func (w *watchScreen) tally(inside *ui.Rect) {
	run := w.stage.run
	wins, games := run.History.RecentWins()
	aside := "ε " + words.Fixed(run.Mind.Epsilon, 2)
	if games > 0 {
		aside = fmt.Sprintf("won %d of the last %d · %s", wins, games, aside)
	}
	name := words.Plural(run.Games(), "game")
	if inside.W > 440 {
		name += " · " + words.Plural(run.Moves(), "move")
	}
	row := inside.CutTop(16)
	w.UI.Label(row.CutRight(w.UI.Width(aside, ui.Note())+1), aside, ui.Note())
	w.UI.Label(row, name, ui.Heading().In(ui.Ink))
}

func runButton(running bool) ui.Button {
	if running {
		return ui.Button{Name: "Run", Label: "Pause", Icon: assets.Pause, Lit: true}
	}
	return ui.Button{Name: "Run", Label: "Run", Icon: assets.Play, Lit: true}
}

func (w *watchScreen) runRow(row ui.Rect, wide bool) {
	c := &w.UI
	if c.Press(row.CutLeft(88), runButton(w.running || w.target > 0)) {
		w.toggleRun()
	}
	if c.Button(row.CutLeft(60), "Step") {
		w.step()
	}
	if wide {
		w.demoButton(row.CutLeft(112))
	}
	w.slider(c, row.Inset(4, 0))
}

func (w *watchScreen) demoButton(r ui.Rect) {
	if w.UI.Press(r, ui.Button{Label: "Show its best", Lit: w.demo != nil}) {
		w.toggleDemo()
	}
}

func (w *watchScreen) jumpRow(row ui.Rect) {
	c := &w.UI
	if c.Button(row.CutRight(72), "Forget") {
		w.forget()
	}
	c.Label(row.CutLeft(38), "Train", ui.Note().Sized(14))
	if pressed := c.Choose(row, "Train", -1, "1", "50", "1,000 games"); pressed >= 0 {
		w.jump([]int{1, 50, 1000}[pressed])
	}
}

func (w *watchScreen) jumpCard(inside *ui.Rect) {
	w.jumpRow(inside.CutTop(w.UI.Row))
	w.demoButton(inside.CutTop(w.UI.Row))
}

func (w *watchScreen) demoCard(inside *ui.Rect) {
	c := &w.UI
	heading(c, inside, "SHOWING ITS BEST", fmt.Sprint("move ", w.demo.Game.Moves))
	c.Paragraph(inside, "It takes its best move every time, with no exploring and no learning. Where moves tie, it takes the first of Left, Down, Right and Up.", ui.Body())
}

// moveKey takes an arrow, or one of WASD.
func moveKey(c *ui.Context) (action int, ok bool) {
	for action, keys := range [world.Actions][]string{{"ArrowLeft", "A"}, {"ArrowDown", "S"}, {"ArrowRight", "D"}, {"ArrowUp", "W"}} {
		if c.Key(keys...) {
			return action, true
		}
	}
	return 0, false
}
