package screens

import (
	"slices"
	"time"

	"github.com/qmaze/qmaze/game/board"
	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/learner/exact"
)

// plan is Watch with a method that is given the rules, in place of the bot.
type plan struct{ lens }

func (p *plan) Advance(seconds float64, deadline time.Time) {
	if p.clock += seconds; p.ws.Fogged() {
		return
	}
	playback := &p.ws.Playback
	if jumping := playback.Jumping(); playback.Advance(seconds, deadline, false) && jumping && !playback.Jumping() {
		p.shell.Announce(panels.SweepLine(p.ws.Planning().Sweeper))
	}
}

// The commands, in the order of their buttons.
const (
	oneCell = iota
	runPlan
	oneSweep
	settle
	leavePlan
)

func (p *plan) buttons() []ui.Button {
	s, run := p.ws.Planning(), p.runButton()
	cell := ui.Button{Name: "One cell", Label: "One cell", Disabled: s.Done}
	if s.Settled && !s.Done {
		cell.Label = "Improve"
	}
	run.Disabled = s.Done
	return []ui.Button{cell, run, {Label: "One sweep", Disabled: s.Done}, {Label: "Until it settles", Disabled: s.Done}, {Label: "Back to the bot"}}
}

func (p *plan) command(command int) {
	s, playback := p.ws.Planning(), &p.ws.Playback
	switch command {
	case none:
		return
	case oneCell:
		playback.Step()
		p.shell.Announce(panels.BackupText(p.overlay.World, s.Sweeper, s.LastState))
	case runPlan:
		playback.Toggle()
	case oneSweep:
		playback.Jump(1)
	case settle:
		playback.Finish()
	case leavePlan:
		p.shell.Later(p.ws.WatchTheBot)
	}
	p.pinned = none
}

// explained is the state whose backup is written out: the one picked, or the latest.
func (p *plan) explained() int {
	if state := p.inspected(); state != none && p.overlay.World.Playable(state) {
		return state
	}
	return p.ws.Planning().LastState
}

func (p *plan) Layout(c *ui.Context, f Frame) {
	s, world := p.ws.Planning().Sweeper, p.ws.Shown().World
	if p.ws.Fogged() {
		p.board(c, f, p.ws.Sight().Map, 0).Draw(board.Overlay{})
		p.panel(c, f, noBanners, card{"Fog", func(c *ui.Context, inside *ui.Rect) {
			p.revealCard(c, inside, "Planning is given the rules, so to watch it would give the map away.")
		}})
		return
	}
	at := s.LastState
	if at == exact.NoState {
		at = world.Starts()[0]
	}
	var bar ui.Rect
	if f.Presenting {
		extra := 19*float64(len(world.Actions())) - 50
		f.Board.H, f.Panel.Y, f.Panel.H = f.Board.H-extra, f.Panel.Y-extra, f.Panel.H+extra
		if len(world.Actions()) > 4 && !f.Stacked {
			f.Panel.W -= f.Tools.W + ui.Gap // its six rows reach up beside the buttons
		}
	} else {
		bar = f.bar(c)
	}
	f = f.stage(world.Description, legendHeight)
	_, grip := p.look(c, f, at, p.lightBackup)

	backup := func(c *ui.Context, inside *ui.Rect) {
		bottom := inside.Y + 170 // one height keeps the cards below still as it runs
		if panels.Backup(c, inside, world, s, p.explained()); f.Wide {
			inside.Y = max(inside.Y, bottom)
		}
	}
	if f.Presenting {
		p.command(p.present(c, f, backup, panels.SweepLine(s), p.buttons()...))
	} else {
		p.commandRow(c, bar, f.Wide)
		p.panel(c, f, noBanners, card{"Lesson", backup}, card{"Sweeps", p.sweepsCard},
			card{"Method", func(c *ui.Context, inside *ui.Rect) { p.methodCard(c, inside, f.Wide) }})
	}
	p.playbackKeys(c, func() { p.command(runPlan) }, func() { p.command(oneCell) })
	if c.Key("BracketRight") {
		p.command(oneSweep)
	}
	p.inspect(c, grip)
}

// lightBackup marks the cell being backed up, and those that it reads.
func (p *plan) lightBackup(b board.Board) {
	s, world, state := p.ws.Planning(), p.overlay.World, p.explained()
	if state == exact.NoState || p.racing() {
		return
	}
	var read []int
	for action := range world.Actions() {
		for _, o := range world.AppendOutcomes(nil, state, action) {
			if s.IsBackedUp(state, action) {
				read = append(read, o.Next)
			}
		}
	}
	slices.Sort(read)
	tagged := map[int]bool{}
	for _, next := range slices.Compact(read) {
		cell := world.CellOf(next)
		b.LightCell(cell, panels.NextColor)
		// The number on show may be newer than the one that was read, or another layer's.
		if !tagged[cell] && s.PreviousV[next] != s.V[world.StateAt(cell, b.Layer)] {
			tagged[cell] = true
			b.Tag(cell, "read "+words.Value(s.PreviousV[next]), panels.NextColor)
		}
	}
	b.LightCell(world.CellOf(state), ui.Gold)
}

func (p *plan) commandRow(c *ui.Context, row ui.Rect, wide bool) {
	buttons, commands := p.buttons(), row
	if wide {
		commands = row.CutLeft(480)
	}
	for i, r := range c.Share(commands, "One cell", "Pause", "One sweep", "Until it settles") {
		if !wide {
			buttons[i].Icon = 0
		}
		if c.Press(r, buttons[i]) {
			p.command(i)
		}
	}
	if wide {
		p.speedSlider(c, row.CutLeft(220).Inset(4, 0), "cell")
		if c.Press(row.CutRight(140), buttons[leavePlan]) {
			p.command(leavePlan)
		}
		p.zoomButtons(c, &row)
	}
}

func (p *plan) sweepsCard(c *ui.Context, inside *ui.Rect) {
	planning, curve := p.ws.Planning(), panels.Curve{}
	panels.Heading(c, inside, "SWEEPS", "the largest change in each")
	c.Lines(inside, panels.SweepLine(planning.Sweeper), ui.Body().Sized(14), 2)
	for _, change := range planning.Changes {
		curve.Points = append(curve.Points, ui.Point{X: float64(change.Sweep), Y: change.Change})
	}
	chart := panels.Chart{Format: words.Number, Unit: "sweep", Curves: []panels.Curve{curve}}
	chart.Draw(c, inside.CutTop(120))
}

// methodCard starts the method again at any change. Its γ and its ice are its own.
func (p *plan) methodCard(c *ui.Context, inside *ui.Rect, wide bool) {
	run, setup := p.ws.Shown(), p.ws.PlanningSetup(p.ws.Planning().Method)
	was := setup
	if pressed := c.Choose(inside.CutTop(panels.Slim(c)), "Method", int(p.ws.Planning().Method), "Evaluation", "Value iteration", "Policy iteration"); pressed >= 0 {
		setup.Method = exact.Method(pressed).String()
	}
	dials := slices.DeleteFunc(panels.SettingDials(run.Kind, run.Mind.Settings, 0), func(d panels.Dial) bool { return d.Name != "gamma" })
	if name, value, _ := panels.Dials(c, inside, withIce(dials, run.Level)); name == panels.Ice {
		setup.SuccessRate = -value
	} else if name != "" {
		setup.Gamma = value
	}
	row := inside.CutTop(c.Row)
	if !wide {
		if c.Press(row.CutRight(row.W/2), p.buttons()[leavePlan]) {
			p.command(leavePlan)
		}
		p.speedSlider(c, inside.CutTop(c.Row), "cell")
	}
	if c.Button(row, "Start again") || setup != was {
		p.try(func() error { return p.ws.SetPlanning(setup) })
	}
}
