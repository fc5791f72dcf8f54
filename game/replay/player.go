// Package replay plays back another program's run, for the window and for a film alike. A
// [Player] is a place in the recording, and a [Tour] is a pace at which to go through it all.
package replay

import (
	"math"
	"slices"
	"sort"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/files/recording"
	"github.com/qmaze/qmaze/game/teach/checker"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/game/workspace"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/learner/mdp"
)

// largestValue is the largest that can be drawn. One beyond it reads "n/a".
const largestValue = 1e100

// Player is a place in a recording, and the program's table as it stood there.
type Player struct {
	*recording.Recording
	// Motion acts out the latest step. Its zero value shows no move.
	Motion view.Motion

	// at is how many of the Steps have been made.
	at    int
	table training.Snapshot
	// simulation is the latest episode, played again, or nil.
	simulation mdp.Simulation
	// colors spans the values that the table ends with.
	colors view.Colors
}

// New returns a player that has yet to make the first move.
func New(run *recording.Recording) *Player {
	p := &Player{Recording: run, colors: view.ColorsFor(run.Level, nil)}
	p.rewind()
	p.GoTo(len(run.Steps))
	for state := range p.table.Q.States() {
		if value := p.table.Q.Max(state); view.IsFinite(value) {
			p.colors = p.colors.Spanning(value)
		}
	}
	p.GoTo(0)
	return p
}

func (p *Player) rewind() {
	states, actions := p.World.Size()
	p.at = 0
	p.table = training.Snapshot{Q: learner.NewTable(states, actions, p.Initial), Visits: make([]int, states*actions)}
	for state := range states {
		for action := range actions {
			if !p.World.Legal(state, action) {
				p.table.Q.Set(state, action, math.Inf(-1))
			}
		}
	}
}

// At returns how many of the recording's Steps have been made.
func (p *Player) At() int { return p.at }

// Ended reports whether they all have.
func (p *Player) Ended() bool { return p.at == len(p.Steps) }

// Step returns the latest step, or else the first.
func (p *Player) Step() recording.Step { return p.Steps[max(0, p.at-1)] }

// AtMistake reports whether the latest step is the one that the checker has proved wrong.
func (p *Player) AtMistake() bool {
	return p.Report.Verdict == checker.Fail && p.Step().Number == p.Report.FirstWrong
}

// Table returns the program's table, after the latest step.
func (p *Player) Table() *learner.Table { return p.table.Q }

// GoTo goes to just after so many of the Steps, or as near as there are.
func (p *Player) GoTo(at int) {
	at = ui.Clamp(at, 0, len(p.Steps))
	if at < p.at {
		p.rewind()
	}
	for _, step := range p.Steps[p.at:at] {
		for _, entry := range step.Changes {
			p.set(entry)
		}
	}
	p.at = at
	p.simulation = p.reenact()
}

func (p *Player) set(entry recording.Entry) {
	// A world that is made from a trace knows only the actions that were taken.
	if !p.OwnWorld && !p.World.Legal(entry.State, entry.Action) {
		return
	}
	value := entry.Q
	if math.Abs(value) >= largestValue && !math.IsInf(value, -1) { // −∞ is how some programs rule an action out
		value = math.NaN()
	}
	p.table.Q.Set(entry.State, entry.Action, value)
	p.table.Visits[entry.State*p.table.Q.Actions()+entry.Action] = entry.Visits
}

// AfterMove returns the place just after one of the run's moves, which count from 1. For a move that
// has not been kept, it is the place after the next that has.
func (p *Player) AfterMove(number int) int {
	index, _ := slices.BinarySearchFunc(p.Steps, number, func(step recording.Step, number int) int { return step.Number - number })
	return index + 1
}

// Clip returns the index of the clip that the latest step is in.
func (p *Player) Clip() int {
	return sort.Search(len(p.Clips), func(i int) bool { return p.Clips[i].To >= p.at })
}

// ActOut begins to show the latest step, in about so many seconds. An ending then stays on show.
func (p *Player) ActOut(seconds float64) {
	move := p.Step().PlayedMove
	move.Simulation = p.simulation
	p.Motion.Begin(move, p.World, seconds)
	p.Motion.Lingers = true
}

// Hold shows the latest step as it is once it has been acted out.
func (p *Player) Hold() {
	const anyTime = 0.1
	p.Motion = view.Motion{}
	if p.at > 0 {
		p.ActOut(anyTime)
		p.Motion.Advance(p.Motion.Glide + p.Motion.Finale + view.RewardSeconds)
	}
}

// resting returns the state that the figure stands in when no move is on show.
func (p *Player) resting() int {
	step := p.Step()
	if p.at == 0 || step.Terminated {
		return step.State
	}
	return step.Next
}

// Deciding returns the state whose values matter now.
func (p *Player) Deciding() int { return p.Motion.Deciding(p.resting()) }

// Moment returns what is on the board, with one layer of the table on show.
func (p *Player) Moment(overlay view.Overlay, layer int) *view.Moment {
	sight := workspace.Sight{Map: workspace.Map{Level: p.Level, Description: p.World.Description}, World: p.World, Table: &p.table}
	sight.Settings.Initial = p.Initial
	m := view.NewMoment(sight, overlay, layer)
	m.Colors = p.colors
	m.Whose = say.Text("your values")
	m.Players = []view.Player{{Sprite: assets.Robot, State: p.resting(), Simulation: p.simulation, Motion: &p.Motion}}
	if move := p.Motion.Move; move.By != training.Nobody {
		color := ui.Gold
		if p.AtMistake() {
			color = ui.Orange
		}
		m.Mark(view.Mark{Kind: view.OutlineEntry, State: move.State, Action: move.Action, Color: color})
	}
	return m
}

// Overlays returns the ways in which a View can show the table, the usual one first. They are
// those that need nothing but the program's own numbers.
func Overlays(v view.View) []view.Overlay {
	own := []view.Overlay{view.Values, view.StateValues, view.Arrows, view.Light, view.SmallTable, view.LargeTable, view.Visits}
	return slices.DeleteFunc(own, func(overlay view.Overlay) bool { return !slices.Contains(v.Overlays(), overlay) })
}

// OverlayToWatch returns the one under which the run is best seen in motion. On all but the smallest
// maps, a number for each move would hide the player.
func (p *Player) OverlayToWatch(v view.View) view.Overlay {
	const roomySide = 5 // in cells
	if max(p.Level.Rows, p.Level.Cols) > roomySide {
		return view.Light
	}
	return Overlays(v)[0]
}
