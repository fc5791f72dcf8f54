package planning

import (
	"reflect"
	"slices"

	"github.com/qmaze/qmaze/game/files/scene"
	"github.com/qmaze/qmaze/game/layout"
	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/stage"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/game/workspace"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/levels/world"
)

const (
	sweepsTab = "sweeps"
	methodTab = "method"
	// backupHeight suits any backup, so that the cards below stay still as the method runs.
	backupHeight = 170
)

func (p *planning) Screen(c *ui.Context) layout.Screen {
	sight := p.Work.SightOf(p.sweeps.run)
	sight.Truth = nil // the method's own values are the point
	if p.Work.Fog.Hides() {
		s := p.BareScreen(sight.Map, p.FogCard(say.Text("Planning is given the rules, so to watch it would give the map away.")))
		s.Bar = []layout.Control{p.BackToTheBot("")}
		return s
	}
	s := layout.Screen{
		Size:  p.Board.Size(sight.Description),
		Board: func(c *ui.Context, area ui.Rect) { p.layoutBoard(c, area, sight) },
		Bar:   p.bar(),
		Cards: []layout.Card{
			{Tab: stage.Lesson(), Layout: p.backupCard},
			{Tab: layout.Tab{Name: sweepsTab, Title: say.Key("Sweeps")}, Layout: p.sweepsCard},
			{Tab: layout.Tab{Name: methodTab, Title: say.Key("Method")}, Layout: p.methodCard},
		},
		Slide: layout.Slide{Card: p.backupCard, Height: slideHeight(sight.World), Note: panels.SweepLine(p.sweeps.Sweeper)},
		Keys:  p.keys,
	}
	p.AddTools(c, &s, false)
	return s
}

// slideHeight is the room for a backup on a projector: a heading, a line for each move, and the sum.
func slideHeight(w *world.World) float64 {
	const line, rest, mostLines = 19, 64, 6
	return rest + line*float64(ui.Clamp(len(w.Actions()), world.Directions, mostLines))
}

func (p *planning) layoutBoard(c *ui.Context, area ui.Rect, sight workspace.Sight) {
	p.Hold(sight.Description, p.here())
	p.Look(c, area, sight, func(m *view.Moment) {
		m.ShowPlan(p.sweeps.Sweeper)
		p.markBackup(m)
	})
}

func (p *planning) transport() stage.Transport {
	s := p.sweeps
	t := stage.Transport{Playback: p.Playback, Before: p.takeOver, StepLabel: say.Text("One state"), Ended: s.Done}
	if s.Settled && !s.Done {
		t.StepLabel = say.Text("Improve")
	}
	t.Stepped = func() { p.Announce(panels.BackupText(s.run.World, s.Sweeper, s.LastState)) }
	return t
}

// takeOver prepares for any of the player's commands.
func (p *planning) takeOver() {
	p.sweeps.behind = false
	p.Unpin()
}

func (p *planning) oneSweep() {
	p.takeOver()
	p.Playback.Jump(1)
}

func (p *planning) settle() {
	p.takeOver()
	p.Playback.JumpTo(stage.ToTheEnd)
}

func (p *planning) bar() []layout.Control {
	done := p.sweeps.Done
	zoom := func(c *ui.Context, r ui.Rect) { p.Board.ZoomButtons(c, &r) }
	return p.transport().Bar(
		layout.Control{Button: ui.Button{Title: say.Key("One sweep"), Disabled: done}, Do: p.oneSweep, Width: 110, On: layout.OnAll, Tab: stage.LessonTab},
		layout.Control{Button: ui.Button{Title: say.Key("Until it settles"), Disabled: done}, Do: p.settle, Width: 130, On: layout.OnAll, Tab: stage.LessonTab},
		layout.Control{Layout: zoom, On: layout.OnWide},
		p.BackToTheBot(methodTab),
	)
}

func (p *planning) keys(c *ui.Context) {
	p.Keys(c)
	p.transport().Keys(c)
	if c.Key("BracketRight") && !p.sweeps.Done {
		p.oneSweep()
	}
	p.Inspect(c, p.here())
}

func (p *planning) backupCard(c *ui.Context, inside *ui.Rect) {
	bottom := inside.Y + backupHeight
	panels.Backup(c, inside, p.sweeps.run.World, p.sweeps.Sweeper, p.explained())
	if p.Frame.Wide() {
		inside.Y = max(inside.Y, bottom)
	}
}

func (p *planning) sweepsCard(c *ui.Context, inside *ui.Rect) {
	panels.Heading(c, inside, say.Text("SWEEPS"), say.Text("the largest change in each"))
	c.Lines(inside, panels.SweepLine(p.sweeps.Sweeper), ui.Body().Sized(14), 2)
	chart := panels.Chart{Format: words.Number, Unit: say.Text("sweep"), Curves: []panels.Curve{{Points: p.sweeps.changes}}}
	chart.Draw(c, inside.CutTop(120))
}

// methodCard starts the method again at any change. Its γ and its ice are its own.
func (p *planning) methodCard(c *ui.Context, inside *ui.Rect) {
	run := p.sweeps.run
	before := p.sweeps.setup
	before.Sweeps = 0
	before.Steps = 0
	setup := before

	row := inside.CutTop(panels.Slim(c))
	if i := c.Choose(row, "Method", int(p.sweeps.Method), say.Key("Evaluation"), say.Key("Value iteration"), say.Key("Policy iteration")); i >= 0 {
		setup.Method = methodIDs[i]
	}
	dials := panels.SettingDials(run.Kind, run.Mind.Settings, 0)
	dials = slices.DeleteFunc(dials, func(d panels.Dial) bool { return d.Name != "gamma" })
	switch name, value, _ := panels.Dials(c, inside, stage.WithIce(dials, run.Level)); name {
	case panels.Ice:
		setup.SuccessRate = -value
	case "gamma":
		setup.Gamma = value
	}
	again := c.Press(inside.CutTop(c.Row), ui.Button{Title: say.Key("Start again"), Quick: true})
	if again || !reflect.DeepEqual(setup, before) {
		p.Show(scene.Scene{Mode: scene.Planning, Planning: &setup})
	}
}
