package screens

import (
	"cmp"
	"math"
	"slices"
	"time"

	"github.com/qmaze/qmaze/game/board"
	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/internal/words"
)

// pairGames is how long a new pair trains, unless its plan says.
const pairGames = 1000

// pair is two bots side by side, over one chart.
type pair struct {
	base
	pace
	you    player
	sides  [2]side
	view   board.View
	layers layers
	metric metric
	seeds  seeds
}

func newPair(b base, paused bool) *pair {
	p := &pair{base: b, pace: pace{speed: defaultSpeed}, view: board.Arrows, layers: layers{picked: none}}
	p.metric = firstMetric(b.ws.Run().World)
	if !paused {
		p.target = p.length()
	}
	return p
}

// pairButtons are the ways in, from Watch. It reports whether one was taken.
func (b *base) pairButtons(c *ui.Context, area *ui.Rect) (taken bool) {
	panels.Heading(c, area, "TWO BOTS AT ONCE", "")
	buttons := c.Share(area.CutTop(c.Row), "Side by side", "Q or SARSA on The Cliff")
	if c.Button(buttons[0], "Side by side") {
		taken = true
		b.shell.Later(b.ws.OpenPair)
	}
	if c.Button(buttons[1], "Q or SARSA on The Cliff") {
		taken = true
		b.shell.Later(b.ws.OpenCliffPair)
	}
	panels.Heading(c, area, "ONE BOT", "")
	return taken
}

func (p *pair) Leave() { p.seeds.drop() }

func (p *pair) length() int { return cmp.Or(p.ws.Shared().Plan().Episodes, pairGames) }

func (p *pair) Advance(seconds float64, deadline time.Time) {
	p.clock += seconds
	for i := range p.sides {
		p.sides[i].walker.Advance(seconds)
	}
	p.teach(seconds)
	switch moves := p.due(seconds); {
	case p.target > 0:
		if p.ws.TrainPair(math.MaxInt32, p.target, deadline) {
			p.target = 0
			p.shell.Announce(p.standing())
		}
	case moves > 0:
		p.move(moves, deadline)
	default:
		p.seeds.advance(deadline)
	}
}

// move lets the bots move on, and acts that out if it is slow enough to see.
func (p *pair) move(moves int, deadline time.Time) {
	runs := p.ws.Pair().Runs
	before := [2]int{runs[0].Moves(), runs[1].Moves()}
	p.ws.TrainPair(moves, 0, deadline)
	for i, run := range runs {
		if run.Moves() > before[i] && !p.tooFast() && run.Last().By != training.Nobody {
			p.sides[i].walker.Begin(run.Last(), run.World, p.glide())
		}
	}
}

// teach makes the player's next move, once the last has been acted out.
func (p *pair) teach(seconds float64) {
	you := &p.you
	you.walker.Advance(seconds * float64(1+len(you.queue)))
	if len(you.queue) == 0 || you.walker.Busy() {
		return
	}
	if !p.ws.Pair().SameGames {
		you.queue = nil
		p.shell.Tell("To teach both bots yourself, choose Same games.")
		return
	}
	p.halt()
	step, run := p.ws.TeachPair(you.queue[0]), p.ws.Shared()
	you.queue = you.queue[1:]
	you.walker.Begin(step, run.World, 0.16)
	p.shell.Play(you.walker.Sound())
	p.shell.Announce(narrate(run.Level, run.World, step))
	p.follow(run.World.CellOf(step.Next))
}

// halt prepares for anything that moves the bots on.
func (p *pair) halt() {
	p.running, p.target = false, 0
	p.seeds.drop()
}

func (p *pair) toggleRun() {
	running := p.going()
	p.halt()
	p.running = !running
}

func (p *pair) step() {
	p.halt()
	p.move(1, time.Time{})
}

func (p *pair) jump(games int) {
	from := max(p.target, p.ws.Pair().Games())
	p.halt()
	p.target = from + games
}

// trial is all that fixes a pair.
type trial struct {
	training.Contrast
	plan training.Plan
	seed uint64
}

func (p *pair) trial() trial {
	return trial{p.ws.Pair().Contrast, p.ws.Shared().Plan(), p.ws.Shared().Seed}
}

// restart starts both bots again, and trains them for so many games.
func (p *pair) restart(t trial, games int) {
	p.shell.Later(func() {
		p.ws.SetPair(t.plan, t.Contrast, t.seed)
		p.halt()
		p.target, p.you, p.sides = games, player{}, [2]side{}
	})
}

// change brings new bots to the age of the old, so that only the change shows.
func (p *pair) change(t trial) { p.restart(t, max(p.target, p.ws.Pair().Games())) }

func (p *pair) Layout(c *ui.Context, f Frame) {
	if !f.Presenting && f.Panel.X == f.Board.X {
		f.Board, f.Panel = p.makeRoom(f)
	}
	boards, grips := p.drawBoards(c, f)
	if f.Presenting {
		p.present(c, f)
	} else {
		p.controls(c, f)
	}
	p.keys(c)
	for i, b := range boards {
		if !p.ws.Fogged() && (i == 0 || grips[i].Released) {
			p.you.listen(c, b, grips[i], b.Scene.CellOf(p.ws.Pair().Runs[i].Human.State))
		}
	}
}

// present keeps only the chart and a few buttons beside the boards.
func (p *pair) present(c *ui.Context, f Frame) {
	if c.Press(f.Tools.CutTop(c.Row), runButton(p.going())) {
		p.toggleRun()
	}
	if c.Button(f.Tools.CutTop(c.Row), "Step") {
		p.step()
	}
	if c.Button(f.Tools.CutTop(c.Row), "Train "+words.Count(p.length())) {
		p.jump(p.length())
	}
	if c.Button(f.Tools.CutTop(c.Row), "Forget") {
		p.restart(p.trial(), 0)
	}
	p.seedsButton(c, f.Tools.CutTop(c.Row))
	c.Paragraph(&f.Tools, p.chartNote(), ui.Note().Sized(12))

	ch, names := p.chart(), f.Panel.CutRight(f.Tools.W+40).Inset(0, 12)
	ch.Draw(c, f.Panel.Inset(4, 0))
	c.Label(names.CutTop(16), metricNames[p.metric]+" at game "+words.Count(p.ws.Pair().Games()), ui.Heading())
	ch.Legend(c, &names)
}

func (p *pair) controls(c *ui.Context, f Frame) {
	cards := []card{{"Chart", func(c *ui.Context, inside *ui.Rect) { p.chartCard(c, inside, f) }}, {"Bots", p.botsCard}, {"Games", p.gamesCard}, {"Settings", p.settingsCard}}
	if f.Wide {
		p.runRow(c, f.Tools.CutTop(c.Row), true)
		p.jumpRow(c, f.Tools.CutLeft(f.Tools.W*0.55))
		p.viewRow(c, f.Tools)
	} else {
		p.runRow(c, f.Panel.CutTop(c.Row), false)
		cards = append(cards, card{"More", func(c *ui.Context, inside *ui.Rect) {
			p.jumpRow(c, inside.CutTop(c.Row))
			p.viewRow(c, inside.CutTop(c.Row))
			p.slider(c, inside.CutTop(c.Row))
		}})
	}
	p.panel(c, f, func(area *ui.Rect) {
		if p.ws.Fogged() {
			c.Card(area, ui.Panel, func(inside *ui.Rect) {
				p.revealCard(c, inside, "The bots can train in the fog, but to watch them would give the map away.")
			})
		}
	}, cards...)
}

func (p *pair) runRow(c *ui.Context, row ui.Rect, wide bool) {
	if c.Press(row.CutLeft(88), runButton(p.going())) {
		p.toggleRun()
	}
	if c.Button(row.CutLeft(60), "Step") {
		p.step()
	}
	if c.Button(row.CutRight(84), "One bot") {
		p.shell.Later(p.ws.ClosePair)
	}
	if wide {
		p.slider(c, row.Inset(8, 0))
	} else {
		c.Label(row, words.Plural(p.ws.Pair().Games(), "game"), ui.Note().At(ui.Middle))
	}
}

func (p *pair) jumpRow(c *ui.Context, row ui.Rect) {
	if c.Button(row.CutRight(72), "Forget") {
		p.restart(p.trial(), 0)
	}
	c.Label(row.CutLeft(38), "Train", ui.Note().Sized(14))
	if pressed := c.Choose(row, "Train", -1, "1", "50", "1,000"); pressed >= 0 {
		p.jump([]int{1, 50, 1000}[pressed])
	}
}

func pairViews() []board.View { return []board.View{board.Arrows, board.Values, board.StateValues} }

func (p *pair) viewRow(c *ui.Context, row ui.Rect) {
	var names []string
	for _, view := range pairViews() {
		names = append(names, board.ViewNames()[view])
	}
	c.Label(row.CutLeft(44), "Show", ui.Note().Sized(14).At(ui.End))
	if pressed := c.Choose(row, "Show", slices.Index(pairViews(), p.view), names...); pressed >= 0 {
		p.view = pairViews()[pressed]
	}
}

func (p *pair) keys(c *ui.Context) {
	p.speedKeys(c)
	switch {
	case c.Shortcut("Space"):
		p.toggleRun()
	case c.Key("N", "PageDown"):
		p.step()
	case c.Shortcut("V"):
		p.view = pairViews()[(slices.Index(pairViews(), p.view)+1)%len(pairViews())]
	}
}
