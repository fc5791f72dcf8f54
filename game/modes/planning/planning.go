// Package planning is the mode that shows a method which is given the rules, such as value
// iteration. It leaves the level's own bot alone.
package planning

import (
	"slices"
	"time"

	"github.com/qmaze/qmaze/game/files/scene"
	"github.com/qmaze/qmaze/game/modes"
	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/picture"
	"github.com/qmaze/qmaze/game/stage"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/internal/must"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/learner/exact"
	"github.com/qmaze/qmaze/levels"
)

// Kind returns the mode's entry in the window's list.
func Kind() modes.Kind {
	return modes.Kind{
		ID:       scene.Planning,
		Title:    say.Key("Planning"),
		OwnBots:  true,
		Presents: true,
		Check: func(level levels.Level, s scene.Scene) error {
			_, err := newSweeps(level, s.Planning, 0)
			return err
		},
		Open: open,
	}
}

type planning struct {
	*stage.Lens
	sweeps *sweeps
}

func open(on *stage.Stage, s scene.Scene, _ bool) modes.Mode {
	p := &planning{Lens: on.NewLens(scene.Scene{})}
	p.Fixed = true
	p.sweeps = must.Get(newSweeps(on.Work.Run().Level, s.Planning, on.Work.Run().Seed))
	on.Playback.Load(p.sweeps)
	return p
}

func (p *planning) Scene() scene.Scene {
	return scene.Scene{Mode: scene.Planning, Planning: new(p.sweeps.position())}
}

func (p *planning) About() modes.About {
	about := modes.AboutLevel(scene.Watch)
	about.Subtitle = panels.RulesLine(p.Work.SightOf(p.sweeps.run).Level) // it has its own ice
	about.Up = &scene.Scene{Mode: scene.Watch}
	return about
}

func (p *planning) Share() modes.Share {
	return modes.Share{Picture: func() picture.Picture {
		m := view.NewMoment(p.Work.SightOf(p.sweeps.run), view.StateValues, p.Layers.Shown())
		m.ShowPlan(p.sweeps.Sweeper)
		return picture.OfBoard(m, picture.CaptionOf(m, p.sweeps.run, 0))
	}}
}

func (*planning) Leave() {}

func (p *planning) Advance(seconds float64, deadline time.Time) {
	if p.Work.Fog.Hides() || !p.sweeps.catchUp(deadline) {
		return
	}
	wasJumping := p.Playback.Jumping()
	p.Playback.Advance(seconds, deadline, false)
	if wasJumping && !p.Playback.Jumping() {
		p.Announce(panels.SweepLine(p.sweeps.Sweeper))
	}
}

// explained is the state whose backup is written out: the one picked, or the latest.
func (p *planning) explained() int {
	if state := p.Inspected(); state != stage.None && p.sweeps.run.World.Playable(state) {
		return state
	}
	return p.sweeps.LastState
}

// here is the state that the method has come to, or else the start.
func (p *planning) here() int {
	if p.sweeps.LastState == exact.NoState {
		return p.sweeps.run.World.Starts()[0]
	}
	return p.sweeps.LastState
}

// markBackup marks the state being backed up, and those that it reads.
func (p *planning) markBackup(m *view.Moment) {
	s := p.sweeps
	w := s.run.World
	state := p.explained()
	if state == exact.NoState || p.Playback.Blurred() {
		return
	}
	var read []int
	for action := range w.Actions() {
		if s.IsBackedUp(state, action) {
			for _, outcome := range w.AppendOutcomes(nil, state, action) {
				read = append(read, outcome.Next)
			}
		}
	}
	slices.Sort(read)

	tagged := map[int]bool{} // by cell
	for _, next := range slices.Compact(read) {
		m.Mark(view.Mark{Kind: view.OutlineState, State: next, Color: panels.NextColor})
		// The number on show may be newer than the one that was read, or another layer's.
		cell := w.CellOf(next)
		if !tagged[cell] && s.PreviousV[next] != s.V[w.StateAt(cell, m.Layer)] {
			tagged[cell] = true
			m.Mark(view.Mark{Kind: view.Tag, State: next, Color: panels.NextColor, Text: say.Text("read %s", words.Value(s.PreviousV[next]))})
		}
	}
	m.Mark(view.Mark{Kind: view.OutlineState, State: state, Color: ui.Gold})
}
