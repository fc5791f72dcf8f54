// Package edit is the mode that changes the level, under the bot if that is running.
package edit

import (
	"cmp"
	"slices"
	"time"

	"github.com/qmaze/qmaze/game/files/scene"
	"github.com/qmaze/qmaze/game/modes"
	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/picture"
	"github.com/qmaze/qmaze/game/stage"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/game/workspace"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

// Kind returns the mode's entry in the window's list.
func Kind() modes.Kind {
	return modes.Kind{ID: scene.Edit, Title: say.Key("Edit"), Check: modes.NeedsMap, Open: open}
}

// editSpeed is quick enough to see the bot answer an edit.
const editSpeed = 250

type edit struct {
	*stage.Stage
	// shown is the map being painted, as it was last laid out, and mapIndex is which it is.
	shown    workspace.Map
	mapIndex int
	motion   view.Motion
	preview  preview

	brush  brush
	cursor stage.Cursor
	// linking is the door or the portal whose key or target is to be picked next, or None.
	linking int
	// stroke is whether this press has already made an edit, so that a whole drag is undone at once.
	stroke bool
	// painted is where the pointer last painted.
	painted ui.Point

	// edited is whether there has been an edit that is yet to be announced.
	edited bool
	// generated counts the maps made here, so that a fixed seed gives a new one each time.
	generated uint64
	// draftOf is the ID that the level's draft puzzle is kept under. An edit may give the level another.
	draftOf string
}

func open(on *stage.Stage, s scene.Scene, _ bool) modes.Mode {
	e := &edit{Stage: on, brush: brush(world.KindWall), linking: stage.None}
	// While the level cannot be won, the bot waits on a map that may since have been removed.
	e.mapIndex = min(on.Work.Run().MapIndex(), on.Work.Level().MapCount()-1)
	e.cursor = stage.Cursor{Cell: stage.None, Use: func(cell int) { e.paint(cell) }}
	e.shown = on.Work.Map(e.mapIndex)
	e.draftOf = cmp.Or(s.DraftOf, on.Work.ID())
	on.Work.Editor.GivenName = cmp.Or(on.Work.Editor.GivenName, s.GivenName)

	bot := stage.OwnBot{Work: on.Work}
	if !on.Playback.Runs(bot) { // a bot that was being watched runs on
		on.Playback.Load(bot)
		on.Playback.Speed = editSpeed
	}
	return e
}

func (e *edit) Scene() scene.Scene {
	s := scene.Scene{Mode: scene.Edit, GivenName: e.Work.Editor.GivenName}
	if e.draftOf != e.Work.ID() {
		s.DraftOf = e.draftOf
	}
	return s
}

func (*edit) About() modes.About { return modes.AboutLevel(scene.Edit) }

func (e *edit) Share() modes.Share {
	if e.Work.Unplayable() != nil {
		return modes.Share{}
	}
	return modes.Share{Bot: e.Work.Run(), Picture: func() picture.Picture {
		return picture.Picture{Title: e.shown.Level.Title(), Boards: []picture.Board{{Moment: e.moment()}}}
	}}
}

func (e *edit) Leave() {
	e.preview.job.Cancel()
	if !e.Playback.Going() {
		e.Playback.Speed = stage.DefaultSpeed
	}
}

func (e *edit) Advance(seconds float64, deadline time.Time) {
	e.announceVerdict()
	if e.Work.Unplayable() != nil || e.Work.Fog.Hides() {
		return
	}
	e.preview.advance(e.Work, e.mapIndex, deadline)
	e.motion.Advance(seconds)
	if e.Playback.Advance(seconds, deadline, e.motion.Busy()) {
		e.ActOut(e.Work.Run(), &e.motion)
	}
}

// announceVerdict tells a screen reader what an edit has come to, once that is known.
func (e *edit) announceVerdict() {
	known := e.Work.Unplayable() != nil || e.preview.ready(e.shown.Level.Rules)
	if e.edited && known && e.shown.Level.Equal(e.Work.Map(e.mapIndex).Level.Rules) {
		e.edited = false
		verdict, _ := e.verdict()
		e.Announce(say.Join(e.cursor.Describe(e.shown), verdict))
	}
}

// change sends an edit.
func (e *edit) change(edit func(*levels.Level)) {
	e.send(func() {
		if e.Work.Editor.Edit(edit, e.stroke) {
			e.stroke = true
		}
	})
}

// changeRules sends an edit that may be refused, and then says why.
func (e *edit) changeRules(edit func(world.Rules) (world.Rules, error)) {
	e.change(func(level *levels.Level) {
		rules, err := edit(level.Rules)
		if err != nil {
			e.Tell(panels.Sentence(err))
			return
		}
		level.Rules = rules
	})
}

// send runs a command that may change the map, and then drops what no longer fits that.
func (e *edit) send(command func()) {
	e.Later(func() {
		command()
		e.edited = true
		level := e.Work.Map(e.mapIndex).Level
		e.motion = view.Motion{}
		e.cursor.Cell = min(e.cursor.Cell, len(level.Tiles)-1)
		e.mapIndex = min(e.mapIndex, level.MapCount()-1)
		stillThere := e.linking != stage.None && e.linking < len(level.Tiles) &&
			brush(level.MeaningAt(world.FirstMap, e.linking).Kind) == e.brush
		if !stillThere {
			e.linking = stage.None
		}
	})
}

// cellAt returns the cell that is drawn at a point.
func (e *edit) cellAt(p ui.Point) (cell int, ok bool) {
	state, ok := e.Board.StateAt(p)
	return e.shown.Description.CellOf(state), ok
}

// drag paints every cell between the pointer's last place and its present one.
func (e *edit) drag(to ui.Point) {
	if e.Board.Grip.Pressed {
		e.painted = to
		e.cursor.Cell = stage.None
	} else if !e.brush.drags() || to == e.painted {
		return
	}
	const samples = 2 * world.MaxSide // more than the cells on any line
	var cells []int
	for i := range samples + 1 {
		cell, ok := e.cellAt(e.painted.Towards(to, float64(i)/samples))
		if ok && !slices.Contains(cells, cell) {
			cells = append(cells, cell)
		}
	}
	e.painted = to
	if len(cells) > 0 {
		e.paint(cells...)
	}
}

func (e *edit) moveCursor(direction int) { e.cursor.Move(e.Board, e.shown, direction) }

func (e *edit) keys(c *ui.Context) {
	e.cursor.Keys(c, e.moveCursor)
	switch shifted := c.Event().Shift; {
	case shifted && c.Key("B"):
		e.takeNextBrush(-1)
	case c.Key("B"):
		e.takeNextBrush(+1)
	case e.linking != stage.None && c.Shortcut("Escape"):
		e.linking = stage.None
	case c.Shortcut("Space"):
		e.Playback.Toggle()
	case c.CtrlKey("Y") || shifted && c.CtrlKey("Z"):
		e.send(e.Work.Editor.Redo)
	case c.CtrlKey("Z"):
		e.send(e.Work.Editor.Undo)
	}
}
