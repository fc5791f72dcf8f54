package screens

import (
	"cmp"
	"fmt"
	"time"

	"github.com/qmaze/qmaze/game/board"
	"github.com/qmaze/qmaze/game/files/scene"
	"github.com/qmaze/qmaze/game/files/store"
	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/workspace"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/levels/world"
)

// watch is the bot training.
type watch struct {
	lens
	walker   board.Walker
	tableau  tableau
	reaction reaction
	metric   metric
	// dialsHeight is the room that the dials took when they were last laid out.
	dialsHeight float64
	// demo is the bot showing what it has learned, or nil.
	demo *training.TestEpisode
	// subject is what the demo and the walker are of.
	subject subject

	announced  string
	announceAt float64
}

type subject struct {
	run   *training.Run
	world *world.World
	q     *learner.Table
}

func newWatch(b base, before Screen, paused bool) *watch {
	w := &watch{lens: newLens(b, board.Values), metric: firstMetric(b.ws.Run()), tableau: newTableau(b.ws.Run().Seed)}
	switch before.(type) {
	case *trial, *plan:
		paused = true // the bot is as it was left
	}
	b.ws.Playback.SetRunning(!paused && !w.isBareTable() && !b.ws.Fogged())
	return w
}

// isBareTable reports whether the bot is only a table from a file, untrained here.
func (w *watch) isBareTable() bool { return w.ws.Run().History.Imported && w.ws.Run().Steps() == 0 }

// sync drops whatever was begun on another run, world or table.
func (w *watch) sync() {
	now := subject{run: w.ws.Run(), world: w.ws.Run().World}
	if table := w.ws.Sight().Table; table != nil {
		now.q = table.Q
	}
	if now == w.subject {
		return
	}
	w.subject, w.walker, w.reaction = now, board.Walker{}, reaction{}
	if w.demo != nil {
		w.startDemo()
	}
}

func (w *watch) Advance(seconds float64, deadline time.Time) {
	w.sync()
	w.clock += seconds
	w.walker.Advance(seconds)
	if w.demo != nil && w.ws.Playback.Going() {
		w.demo, w.walker = nil, board.Walker{}
	}
	if w.tableau.advance(seconds); !w.subject.world.HasMap() {
		w.demonstrate()
	} else if w.demo != nil && !w.walker.Busy() {
		w.walker.Begin(w.stepDemo(), w.subject.world, 0.22)
		w.shell.Play(w.walker.Sound())
	}
	if jumping := w.ws.Playback.Jumping(); w.ws.Playback.Advance(seconds, deadline, w.walker.Busy() || w.tableau.busy(w.ws.Run())) && !jumping {
		w.show()
	}
	w.chase(&w.walker, w.state())

	if standing := w.ws.Referee.Standing(); standing != w.announced && w.clock >= w.announceAt {
		w.announced, w.announceAt = standing, w.clock+2
		w.shell.Announce(standing)
	}
}

// state is where the bot stands.
func (w *watch) state() int {
	if w.demo != nil {
		return w.demo.Game.State
	}
	return w.ws.Run().Bot.State
}

// show acts out the bot's last move.
func (w *watch) show() {
	if run := w.ws.Run(); run.World.HasMap() {
		w.act(&w.walker)
	} else if !w.racing() && run.Last().By != training.Nobody {
		if sound := w.tableau.act(run, run.Last()); w.audible() {
			w.shell.Play(sound)
		}
	}
	if !w.racing() {
		w.reaction.notice(w.ws.Sight(), w.clock)
	}
}

// toThePresent prepares for anything that moves the bot on.
func (w *watch) toThePresent() {
	if w.demo != nil {
		w.demo, w.walker = nil, board.Walker{}
	}
	w.ws.LookBack(nil)
	w.sync()
}

func (w *watch) toggleRun() {
	w.toThePresent()
	w.ws.Playback.Toggle()
}

func (w *watch) step() {
	w.toThePresent()
	w.ws.Playback.Step()
	w.reaction = reaction{} // what it said was of the move before
	w.show()
	w.shell.Announce(panels.LessonText(w.ws.Sight()))
}

func (w *watch) jump(games int) {
	w.toThePresent()
	w.ws.Playback.Jump(games)
	w.walker = board.Walker{}
}

func (w *watch) toggleDemo() {
	showing := w.demo != nil
	w.ws.Playback.Halt()
	w.demo, w.walker = nil, board.Walker{}
	if !showing {
		w.startDemo()
	}
}

func (w *watch) startDemo() {
	w.demo = nil
	if w.subject.q != nil && !w.ws.Fogged() {
		w.demo = w.subject.run.TestEpisode(w.subject.q)
	}
}

// stepDemo makes the demo's next move, and begins another game after a last one.
func (w *watch) stepDemo() training.PlayedMove {
	w.demo.Step()
	move := w.demo.Last
	if move.Over() {
		w.demo.Restart()
	}
	return move
}

func (w *watch) Layout(c *ui.Context, f Frame) {
	w.sync()
	var bar ui.Rect
	if !f.Presenting {
		bar = f.bar(c)
	}
	scene, grip := w.ws.Sight().Description, ui.Grip{}
	if scene.HasMap() {
		f = f.stage(scene, toolsHeight(c, w.ws.Settings().ViewsOpen))
		_, grip = w.look(c, f, w.walker.State(w.state()), w.drawBot)
	} else {
		f = f.stage(scene, 0)
		w.drawWorld(c, f)
	}
	if f.Presenting {
		w.presentRun(c, f)
	} else {
		w.controls(c, f, bar)
	}
	if w.keys(c); scene.HasMap() {
		w.inspect(c, grip)
	}
}

func (w *watch) controls(c *ui.Context, f Frame, bar ui.Rect) {
	others := []card{
		{"Progress", func(c *ui.Context, inside *ui.Rect) { w.progressCard(c, inside, f) }},
		{"Bot", func(c *ui.Context, inside *ui.Rect) { w.dialsCard(c, inside, f) }},
	}
	w.playbackRow(c, &bar, w.toggleRun, w.step)
	if f.Wide {
		w.drawerButtons(c, &bar, w.ws.Run().World.HasMap())
		w.crowdButtons(c, bar.CutRight(170))
		w.tally(c, bar.Inset(10, 0))
	}
	w.panel(c, f, func(area *ui.Rect) { w.speak(c, area, f) }, w.cards(f, w.storyCard, others...)...)
}

// drawerButtons takes the buttons for the further controls off the right of a row.
func (b *base) drawerButtons(c *ui.Context, row *ui.Rect, withViews bool) {
	more := row.CutRight(104)
	if withViews {
		b.drawer(c, row.CutRight(92), ui.Button{Name: "Notes", Label: "Notes ▼"}, func(s *store.Settings) *bool { return &s.ViewsOpen })
	}
	b.drawer(c, more, ui.Button{Label: "More dials"}, func(s *store.Settings) *bool { return &s.MoreDialsOpen })
}

// crowdButtons turn the bot into many, which catch up to its age. With no map to put them
// on, one button trains it for a whole run.
func (w *watch) crowdButtons(c *ui.Context, row ui.Rect) {
	if run := w.ws.Run(); !run.World.HasMap() {
		if games := cmp.Or(run.Plan().Episodes, 1000); c.Button(row, "Train "+words.Plural(games, "game")) {
			w.jump(games)
		}
		return
	}
	sizes := scene.Sizes()[1:]
	for i, r := range row.Split(len(sizes)) {
		if c.Button(r, words.Plural(sizes[i], "bot")) {
			setup := w.ws.TrialSetup()
			setup.Size, setup.PlayedEpisodes = sizes[i], min(w.ws.Run().Episodes(), setup.Length())
			w.try(func() error { return w.ws.SetTrial(setup) })
		}
	}
}

func (w *watch) presentRun(c *ui.Context, f Frame) {
	run := w.ws.Run()
	note := fmt.Sprintf("%s. %s, %s.", run.Kind.Title, words.Plural(run.Episodes(), "game"), words.Plural(run.Steps(), "move"))
	switch w.present(c, f, w.storyCard, note, ui.Button{Name: "Step", Label: "Next move"}, w.runButton(),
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

func (w *watch) drawBot(b board.Board) {
	if w.demo == nil {
		w.lightUpdate(b)
	}
	elsewhere := w.layers.picked != none && w.layers.picked != b.Description.LayerOf(w.walker.State(w.state()))
	if !w.ws.Fogged() && !elsewhere && (w.ws.Past() == nil || w.demo != nil) {
		b.Walker(&w.walker, w.robot(b, w.state()))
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
		panels.Heading(c, inside, "SHOWING ITS BEST", fmt.Sprint("move ", w.demo.Game.Steps))
		c.Paragraph(inside, "It takes its best move every time, with no exploring and no learning. Where moves tie, it takes the first in its table.", ui.Body())
	case w.isBareTable():
		panels.Heading(c, inside, "A TABLE FROM A FILE", "")
		c.Paragraph(inside, "These are its values as they were saved. A table does not say how it was trained. Nothing changes it until you press Run.", ui.Body())
	default:
		w.lessonCard(c, inside)
	}
}

func (w *watch) keys(c *ui.Context) {
	w.playbackKeys(c, w.toggleRun, w.step)
	switch {
	case c.Shortcut("B"):
		w.toggleDemo()
	case c.Key("BracketLeft"):
		w.stepTime(-1)
	case c.Key("BracketRight"):
		w.stepTime(1)
	}
}

// tally counts the run's games and moves, in two lines.
func (w *watch) tally(c *ui.Context, r ui.Rect) {
	run := w.ws.Run()
	wins, games := run.History.RecentWins()
	aside := run.Kind.Title
	switch {
	case w.isBareTable():
		aside = "not trained here"
	case games > 0 && !run.World.Endless:
		aside = fmt.Sprintf("won %d of the last %d", wins, games)
	}
	r = ui.Around(r.Centre(), r.W, 34)
	c.Label(r.CutTop(14), words.Plural(run.Episodes(), "game")+" · "+words.Plural(run.Steps(), "move"), ui.Heading().In(ui.Ink))
	c.Label(r, aside, ui.Note())
}
