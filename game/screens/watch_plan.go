package screens

import (
	"math"
	"slices"
	"time"

	"github.com/qmaze/qmaze/game/board"
	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/learner/exact"
)

// plan is how far Watch is to run a method that is given the rules. The method
// itself is the lens's sweeper, and leaves the bot alone.
type plan struct {
	// until ends a jump ahead. It is nil when there is none.
	until func() bool
	// changes is each sweep's largest, thinned as they mount.
	changes []ui.Point
}

// methodButtons offers the methods, and reports whether one was picked.
func (w *watch) methodButtons(c *ui.Context, area *ui.Rect) (picked bool) {
	panels.Heading(c, area, "PLANNING", "given the rules, which the bot is not")
	for method, idea := range [...]string{
		exact.PolicyEvaluation: "Works out what each cell is worth to someone who moves at random.",
		exact.ValueIteration:   "Gives each cell the worth of its best move, again and again.",
		exact.PolicyIteration:  "Evaluates a policy, makes it greedy, and repeats until it stays the same.",
	} {
		if panels.DescribedButton(c, area, 168, ui.Button{Label: exact.Method(method).String(), Disabled: w.ws.Fogged()}, idea) {
			picked = true
			w.shell.Later(func() {
				w.command()
				w.startPlan(exact.Method(method), w.ws.Run().Mind.Settings.Gamma)
			})
		}
	}
	return picked
}

func (w *watch) startPlan(method exact.Method, gamma float64) {
	world := w.ws.Run().World
	w.sweeper, w.plan, w.running, w.tab = exact.NewSweeper(world, method, gamma), plan{}, false, "Lesson"
}

func (w *watch) advancePlan(seconds float64, deadline time.Time) {
	s, steps := w.sweeper, w.due(seconds)
	if w.plan.until != nil {
		steps = math.MaxInt32
	}
	for i := 0; i < steps && !s.Done && (i%64 != 63 || time.Now().Before(deadline)); i++ {
		w.stepPlan()
		if w.plan.until != nil && w.plan.until() {
			w.plan.until = nil
			w.shell.Announce(panels.SweepLine(s))
			break
		}
	}
	if s.Done {
		w.running, w.plan.until = false, nil
	}
	w.racing = w.tooFast() || w.plan.until != nil
}

func (w *watch) stepPlan() {
	s, changes := w.sweeper, w.plan.changes
	before := s.Sweeps
	s.Step()
	if s.Sweeps > before && (len(changes) == 0 || float64(s.Sweeps) > 1.01*changes[len(changes)-1].X) {
		w.plan.changes = append(w.plan.changes, ui.Point{X: float64(s.Sweeps), Y: s.Change})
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

func (w *watch) planButtons() []ui.Button {
	s, run := w.sweeper, runButton(w.running || w.plan.until != nil)
	cell := ui.Button{Name: "One cell", Label: "One cell", Disabled: s.Done}
	if s.Settled && !s.Done {
		cell.Label = "Improve"
	}
	run.Disabled = s.Done
	return []ui.Button{cell, run, {Label: "One sweep", Disabled: s.Done}, {Label: "Until it settles", Disabled: s.Done}, {Label: "Back to the bot"}}
}

func (w *watch) commandPlan(command int) {
	if command == none {
		return
	}
	s, wasRunning := w.sweeper, w.running || w.plan.until != nil
	w.running, w.plan.until, w.pinned = false, nil, none
	switch command {
	case oneCell:
		w.stepPlan()
		w.shell.Announce(panels.BackupText(w.overlay.World, s, s.Last))
	case runPlan:
		w.running = !wasRunning
	case oneSweep:
		w.plan.until = func() bool { return !s.InSweep() }
	case settle:
		w.plan.until = func() bool { return s.Settled }
	case leavePlan:
		w.shell.Later(func() { w.sweeper, w.tab = nil, "" })
	}
}

// explained is the state whose backup is written out: the one picked, or the latest.
func (w *watch) explained() int {
	if state := w.inspected(); state != none && w.overlay.World.Playable(state) {
		return state
	}
	return w.sweeper.Last
}

func (w *watch) layoutPlan(c *ui.Context, f Frame) {
	s, world := w.sweeper, w.ws.Run().World
	at := s.Last
	if at == exact.NoState {
		at = world.Starts()[0]
	}
	if f.Presenting {
		extra := 19*float64(len(world.Actions())) - 50
		f.Board.H, f.Panel.Y, f.Panel.H = f.Board.H-extra, f.Panel.Y-extra, f.Panel.H+extra
		if len(world.Actions()) > 4 {
			f.Panel.W -= f.Tools.W + ui.Gap // its six rows reach up beside the buttons
		}
	}
	b, grip := w.look(c, f, at)
	w.handle(c, grip)
	b.Within(func() { w.lightBackup(b) })

	backup := func(c *ui.Context, inside *ui.Rect) {
		bottom := inside.Y + 170 // one height keeps the cards below still as it runs
		if panels.Backup(c, inside, world, s, w.explained()); f.Wide {
			inside.Y = max(inside.Y, bottom)
		}
	}
	if f.Presenting {
		w.commandPlan(w.present(c, f, backup, panels.SweepLine(s), w.planButtons()...))
	} else {
		w.planRows(c, &f)
		w.panel(c, f, func(*ui.Rect) {}, card{"Lesson", backup}, card{"Sweeps", w.sweepsCard}, card{"Method", w.methodCard})
	}
	switch {
	case c.Key("N", "PageDown"):
		w.commandPlan(oneCell)
	case c.Key("BracketRight"):
		w.commandPlan(oneSweep)
	case c.Shortcut("Space"):
		w.commandPlan(runPlan)
	}
	w.inspectByKeys(c)
}

// lightBackup marks the cell being backed up, and those that it reads.
func (w *watch) lightBackup(b board.Board) {
	s, world, state := w.sweeper, w.overlay.World, w.explained()
	if state == exact.NoState || w.racing {
		return
	}
	var read []int
	for action := range world.Actions() {
		for _, o := range world.AppendOutcomes(nil, state, action) {
			if s.Counts(state, action) {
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
		if !tagged[cell] && s.Before[next] != s.V[world.StateAt(cell, b.Layer)] {
			tagged[cell] = true
			b.Tag(cell, "read "+words.Value(s.Before[next]), panels.NextColor)
		}
	}
	b.LightCell(world.CellOf(state), ui.Gold)
}

// planRows takes the rows of buttons off the panel.
func (w *watch) planRows(c *ui.Context, f *Frame) {
	buttons := w.planButtons()
	for i, r := range c.Share(f.Panel.CutTop(c.Row), "One cell", "Pause", "One sweep", "Until it settles") {
		if !f.Wide {
			buttons[i].Icon = 0
		}
		if c.Press(r, buttons[i]) {
			w.commandPlan(i)
		}
	}
}

func (w *watch) sweepsCard(c *ui.Context, inside *ui.Rect) {
	panels.Heading(c, inside, "SWEEPS", "the largest change in each")
	c.Lines(inside, panels.SweepLine(w.sweeper), ui.Body().Sized(14), 2)
	chart := panels.Chart{Format: words.Number, Unit: "sweep", Curves: []panels.Curve{{Points: w.plan.changes}}}
	chart.Draw(c, inside.CutTop(110))
}

func (w *watch) methodCard(c *ui.Context, inside *ui.Rect) {
	s, run := w.sweeper, w.ws.Run()
	restart := func(method exact.Method, gamma float64) { w.shell.Later(func() { w.startPlan(method, gamma) }) }
	if pressed := c.Choose(inside.CutTop(panels.Slim(c)), "Method", int(s.Method), "Evaluation", "Value iteration", "Policy iteration"); pressed >= 0 {
		restart(exact.Method(pressed), s.Gamma)
	}
	settings := run.Mind.Settings
	settings.Gamma = s.Gamma
	dials := slices.DeleteFunc(panels.SettingDials(run.Kind, settings, 0), func(d panels.Dial) bool { return d.Name != "gamma" })
	w.dials(c, inside, dials, func(_ string, gamma float64) { w.startPlan(s.Method, gamma) })
	w.speedSlider(c, inside.CutTop(max(36, c.Row)), "cell")
	buttons := inside.CutTop(c.Row).Split(2)
	if c.Button(buttons[0], "Start again") {
		restart(s.Method, s.Gamma)
	}
	if c.Press(buttons[1], w.planButtons()[leavePlan]) {
		w.commandPlan(leavePlan)
	}
}
