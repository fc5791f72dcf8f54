package screens

import (
	"fmt"
	"slices"
	"time"

	"github.com/qmaze/qmaze/game/board"
	"github.com/qmaze/qmaze/game/files/scene"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/workspace"
	"github.com/qmaze/qmaze/internal/words"
)

// trial is Watch with new bots in place of the level's own: a crowd or two on one
// board, or a pair on a board each.
type trial struct {
	lens
	metric metric
	// bots is the trial that the actors are of.
	bots *workspace.Trial
	actors
}

// actors act out a trial's moves.
type actors struct {
	crowd *board.Crowd
	// walker is the followed bot's, and sides are a pair's.
	walker board.Walker
	sides  [2]side
	you    player
}

func newTrial(b base, paused bool) *trial {
	t := &trial{lens: newLens(b, board.Values), metric: min(firstMetric(b.ws.Run()), scoreChart)}
	t.sync()
	// A pair that is catching up stops there, to be read. A crowd is there to be watched.
	b.ws.Playback.SetRunning(!paused && (!t.isPair() || !b.ws.Playback.Jumping()))
	return t
}

// sync begins again once a command has made new bots.
func (t *trial) sync() {
	if t.bots == t.ws.Trial() {
		return
	}
	t.bots, t.pinned, t.usual = t.ws.Trial(), none, board.Values
	if t.actors = (actors{crowd: board.NewCrowd(t.bots.Sides)}); t.isPair() {
		t.usual = board.Arrows
	}
}

// isPair reports whether there is one bot a side.
func (t *trial) isPair() bool { return t.bots.Setup.Size == 1 }

func (t *trial) Advance(seconds float64, deadline time.Time) {
	t.sync()
	t.clock += seconds
	t.crowd.Advance(seconds)
	t.walker.Advance(seconds)
	for i := range t.sides {
		t.sides[i].walker.Advance(seconds)
	}
	t.teach(seconds)
	playback := &t.ws.Playback
	switch jumping := playback.Jumping(); {
	case !playback.Advance(seconds, deadline, t.crowd.Busy()):
	case !jumping:
		t.show()
	case !playback.Jumping():
		t.shell.Announce(t.standing())
	}
	if followed := t.bots.Followed(); followed != nil {
		t.chase(&t.walker, followed.Bot.State)
	}
}

// show acts out the latest moves, if they are slow enough to see.
func (t *trial) show() {
	if t.racing() {
		return
	}
	glide := t.glide()
	if t.still() {
		glide = 0
	}
	moved := t.crowd.Begin(glide)
	for side, bots := range t.bots.Sides {
		if t.isPair() && moved(bots[0]) {
			t.sides[side].walker.Begin(bots[0].Last(), bots[0].World, t.glide())
		}
	}
	if followed := t.bots.Followed(); followed != nil && moved(followed) {
		t.act(&t.walker)
	}
}

func (t *trial) step() {
	t.ws.Playback.Step()
	t.show()
}

// change starts new bots, and brings them to the age of the old, so that only the
// change shows.
func (t *trial) change(setup scene.Experiment) { t.try(func() error { return t.ws.SetTrial(setup) }) }

func (t *trial) forget() {
	setup := t.ws.TrialSetup()
	setup.PlayedEpisodes = 0
	t.change(setup)
}

func (t *trial) Layout(c *ui.Context, f Frame) {
	t.sync()
	if t.isPair() && !f.Presenting && f.Panel.X == f.Board.X {
		f.Board, f.Panel = t.makeRoom(f)
	}
	var bar ui.Rect
	if !f.Presenting {
		bar = f.bar(c)
	}
	var listen func()
	if t.isPair() {
		if f.Wide {
			f = f.beside(c.Row)
			t.viewRow(c, f.Tools)
		}
		listen = t.layoutPair(c, f)
	} else {
		f = f.stage(t.ws.Sight().Description, toolsHeight(c, t.bots.Followed() != nil && t.ws.Settings().ViewsOpen))
		listen = t.layoutCrowd(c, f)
	}
	if f.Presenting {
		t.presentBots(c, f)
	} else {
		t.controls(c, f, bar)
	}
	t.playbackKeys(c, t.ws.Playback.Toggle, t.step)
	listen()
}

// presentBots keeps only the chart and a few buttons beside the board.
func (t *trial) presentBots(c *ui.Context, f Frame) {
	tools, note := f.tools(c, 5)
	if c.Press(tools[0], t.runButton()) {
		t.ws.Playback.Toggle()
	}
	if c.Button(tools[1], "Step") {
		t.step()
	}
	if length := t.bots.Setup.Length(); c.Button(tools[2], "Train "+words.Count(length)) {
		t.ws.Playback.Jump(length)
	}
	if c.Button(tools[3], "Forget") {
		t.forget()
	}
	t.sizeButtons(c, tools[4])
	c.Paragraph(&note, t.chartNote(), ui.Note().Sized(12))

	ch, names := t.chart(), f.Panel.CutRight(180).Inset(0, 12)
	ch.Draw(c, f.Panel.Inset(4, 0))
	c.Label(names.CutTop(16), metricNames[t.metric]+" at game "+words.Count(t.bots.Episodes()), ui.Heading())
	ch.Legend(c, &names)
}

func (t *trial) controls(c *ui.Context, f Frame, bar ui.Rect) {
	followed, all := t.bots.Followed() != nil, t.ws.Settings().MoreDialsOpen || !f.Wide
	t.playbackRow(c, &bar, t.ws.Playback.Toggle, t.step)
	if f.Wide {
		t.drawerButtons(c, &bar, followed)
		t.crowdRow(c, bar.CutRight(min(bar.W, 350)))
	}
	cards := []card{{"Chart", func(c *ui.Context, inside *ui.Rect) { t.chartCard(c, inside, f) }}}
	// α, γ and ε stand under the count of falls, where there is room for both.
	mainBelowFalls := t.canFall() && f.Wide
	if t.canFall() {
		cards = append(cards, card{"Chart", func(c *ui.Context, inside *ui.Rect) {
			if t.fallsCard(c, inside); mainBelowFalls {
				t.sharedDials(c, inside, true, false)
			}
		}})
	}
	if !f.Wide {
		slices.Reverse(cards)
	}
	cards = append(cards, card{"Bots", func(c *ui.Context, inside *ui.Rect) {
		t.botsCard(c, inside, f)
		t.sharedDials(c, inside, !mainBelowFalls, all)
	}})
	if t.bots.Setup.Pair != nil && (all || t.isPair()) {
		cards = append(cards, card{"Games", t.gamesCard})
	}
	if followed {
		cards = t.cards(f, t.followedCard, slices.DeleteFunc(cards, func(k card) bool { return k.tab == "Games" })...)
	}
	t.panel(c, f, func(area *ui.Rect) {
		if t.ws.Fogged() {
			c.Card(area, ui.Panel, func(inside *ui.Rect) {
				t.revealCard(c, inside, "The bots can train in the fog, but to watch them would give the map away.")
			})
		}
	}, cards...)
}

// crowdRow chooses how many bots there are, and goes back to the level's own.
func (t *trial) crowdRow(c *ui.Context, row ui.Rect) {
	back := row.CutRight(118)
	c.Label(row.CutLeft(34), "Bots", ui.Note().Sized(14).At(ui.End))
	t.sizeButtons(c, row)
	if c.Button(back, "Back to the bot") {
		t.shell.Later(t.ws.WatchTheBot)
	}
}

func (t *trial) sizeButtons(c *ui.Context, row ui.Rect) {
	setup, sizes := t.ws.TrialSetup(), scene.Sizes()
	if setup.Pair == nil {
		sizes = sizes[1:]
	}
	var labels []string
	for _, size := range sizes {
		labels = append(labels, fmt.Sprint(size))
	}
	if pressed := c.Choose(row, "Bots", slices.Index(sizes, setup.Size), labels...); pressed >= 0 && sizes[pressed] != setup.Size {
		setup.Size = sizes[pressed]
		t.change(setup)
	}
}
