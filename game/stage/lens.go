package stage

import (
	"slices"

	"github.com/qmaze/qmaze/game/files/scene"
	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/game/workspace"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/levels/world"
)

// Lens is how the player looks inside a bot: an overlay on the board, the whole table, and
// one state that is being inspected.
type Lens struct {
	*Stage
	// Usual is the overlay until the player picks one. With "" it is the View's own.
	Usual view.Overlay
	// Fixed leaves the player no choice of overlay, and no table.
	Fixed bool
	// Hovers is whether the mouse inspects what it is over.
	Hovers bool
	// Controls, if set, lays out any that lie on the board.
	Controls func(c *ui.Context)
	Layers   Layers
	// Moment is the one that was last drawn.
	Moment *view.Moment

	// picked is the overlay that the player has chosen, or "".
	picked    view.Overlay
	showTable bool
	table     panels.Table
	// pinned was picked by a tap or a key. hovered has the mouse on it on the board, and
	// pointed has it in the table.
	pinned, hovered, pointed int
	// chased is the state that the camera last went to.
	chased int
}

// NewLens returns a lens with the overlay that a scene names.
func (s *Stage) NewLens(from scene.Scene) *Lens {
	return &Lens{Stage: s, Hovers: true, picked: view.Overlay(from.Overlay), pinned: None, hovered: None, pointed: None}
}

// Picked returns the overlay that the player has chosen, as a scene names it.
func (l *Lens) Picked() string { return string(l.picked) }

// Pick chooses an overlay for the player.
func (l *Lens) Pick(overlay view.Overlay) { l.picked = overlay }

// overlays lists those that the board offers. With no Model there are no true values.
func (l *Lens) overlays() []view.Overlay {
	offered := l.Board.Overlays()
	if l.Work.Referee.Yardsticks().World.HasModel() {
		return offered
	}
	return slices.DeleteFunc(offered, func(overlay view.Overlay) bool { return overlay == view.TrueValues })
}

// Overlay returns the overlay that is on show.
func (l *Lens) Overlay() view.Overlay {
	offered := l.overlays()
	for _, wanted := range []view.Overlay{l.picked, l.Usual} {
		if slices.Contains(offered, wanted) {
			return wanted
		}
	}
	return offered[0]
}

func (l *Lens) nextOverlay() {
	offered := l.overlays()
	l.picked = offered[(slices.Index(offered, l.Overlay())+1)%len(offered)]
}

// Inspected returns the state that is being inspected, or None.
func (l *Lens) Inspected() int {
	if l.hovered != None {
		return l.hovered
	}
	return l.pinned
}

// Open reports whether the player has asked for the table, or about a state.
func (l *Lens) Open() bool { return l.showTable || l.pinned != None || l.Frame.Tab == TableTab }

// Pin inspects a state, or stops if it was being inspected.
func (l *Lens) Pin(state int) {
	if l.pinned == state {
		l.Unpin()
		return
	}
	l.pinned = state
	layer := l.Moment.Description.LayerOf(state)
	if layer != l.Layers.Shown() && !l.Work.Fog.Hides() {
		l.Layers.pick(layer)
	}
	if l.Frame.Tab != TableTab {
		l.Frame.Tab = LessonTab
	}
}

// Unpin stops inspecting.
func (l *Lens) Unpin() { l.pinned = None }

func (l *Lens) forgetStates() {
	l.pinned = None
	l.hovered = None
	l.pointed = None
}

// Look draws the board through the lens. fill adds the mode's own players and marks.
func (l *Lens) Look(c *ui.Context, area ui.Rect, sight workspace.Sight, fill func(*view.Moment)) {
	if !l.Work.Fog.Hides() {
		l.Layers.Picker(c, &area, sight.World, l.Shell)
	}
	d := sight.Description
	if l.Moment != nil && d.HasSenses() && !d.SameStates(l.Moment.Description) {
		l.forgetStates() // they were rows of a table of other senses
	}
	if l.pinned != None { // the inspected cell stays the same from layer to layer
		l.pinned = d.StateAt(d.CellOf(l.pinned), l.Layers.Shown())
	}

	m := view.NewMoment(sight, l.Overlay(), l.Layers.Shown())
	m.Whose = say.Text("its values")
	for _, state := range []int{l.pinned, l.hovered, l.pointed} {
		if state != None {
			m.Mark(view.Mark{Kind: view.OutlineState, State: state, Color: ui.White})
		}
	}
	l.Moment = m
	fill(m)
	l.Board.Paint(c, area, m)
	if l.Controls != nil {
		l.Controls(c)
	}
	l.Board.Listen(c, area)

	l.pointed = None
	l.hovered = None
	if state, ok := l.Board.StateAt(c.Pointer); ok && l.Hovers && l.Board.Grip.Hover {
		l.hovered = state
	}
}

// Hold shows the layer of what is held in a state. At speed the board would flicker, so it waits.
func (l *Lens) Hold(d world.Description, state int) {
	if !l.Playback.Blurred() {
		l.Layers.Held = d.LayerOf(state)
	}
}

// Chase brings a bot into sight on a zoomed board whenever it has moved, unless the player is
// looking elsewhere.
func (l *Lens) Chase(bot view.Player) {
	state := bot.Motion.State(bot.State)
	moved := state != l.chased || bot.Motion.Busy()
	if moved && l.pinned == None && !l.Playback.Blurred() && !l.Work.Fog.Hides() {
		l.chased = state
		l.Board.KeepInSight(state)
	}
}

// Keys takes V, T and Escape.
func (l *Lens) Keys(c *ui.Context) {
	switch {
	case l.pinned != None && c.Shortcut("Escape"):
		l.Unpin()
	case l.Fixed:
	case c.Shortcut("V"):
		l.nextOverlay()
	case c.Shortcut("T"):
		l.toggleTable()
	}
}

// Inspect lets a tap or the arrow keys pick a state, and a drag pan. The keys begin at some state.
func (l *Lens) Inspect(c *ui.Context, from int) {
	tapped := l.Board.Drag()
	if state, ok := l.Board.StateAt(c.Pointer); tapped && ok {
		l.Pin(state)
	}
	direction, ok := DirectionKey(c)
	if !ok {
		return
	}
	w := l.Moment.World
	if l.Work.Fog.Hides() {
		from = w.Starts()[0] // where the bot stands is a secret
	}
	if l.pinned == None {
		l.Pin(w.StateAt(w.CellOf(from), l.Layers.Shown()))
	} else if next, ok := l.Board.StateBeside(l.pinned, direction); ok {
		l.Pin(next)
	}
	l.Board.KeepInSight(l.pinned)
}
