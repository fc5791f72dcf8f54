package screens

import (
	"slices"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/levels/world"
)

// layers chooses which layer of the table the board shows: that of what is held
// now, unless the player has picked another.
type layers struct{ held, picked int }

func (l *layers) shown() int {
	if l.picked != none {
		return l.picked
	}
	return l.held
}

// fit forgets layers that a map does not have.
func (l *layers) fit(scene world.Description) {
	if max(l.held, l.picked) >= scene.Layers() {
		l.held, l.picked = 0, none
	}
}

// step picks the next layer that a game can be in, or with −1 the one before.
func (l *layers) step(w *world.World, by int) {
	met := make([]bool, w.Layers())
	for _, state := range w.Reachable() {
		met[w.LayerOf(state)] = true
	}
	for l.picked = l.shown(); slices.Contains(met, true); {
		if l.picked = (l.picked + by + len(met)) % len(met); met[l.picked] {
			return
		}
	}
}

// picker names the layer on show, and reports whether the player chose another.
func (l *layers) picker(c *ui.Context, row ui.Rect, w *world.World) (changed bool) {
	was, size := *l, max(row.H, 32)
	if c.Press(row.CutRight(56), ui.Button{Name: "Layer now", Label: "Now", Disabled: l.picked == none}) {
		l.picked = none
	}
	if c.Press(row.CutLeft(size), ui.Button{Name: "Layer before", Icon: assets.Back}) || c.Key("J") {
		l.step(w, -1)
	}
	next := row.CutRight(size)
	if c.Press(next, ui.Button{Name: "Next layer"}) || c.Key("K") {
		l.step(w, 1)
	}
	c.Turned(assets.Back, ui.Around(next.Centre(), 14, 14), 2, ui.Ink)
	style := ui.Body().Sized(min(15, row.W/15)).At(ui.Middle)
	if l.picked != none {
		style.Color = ui.Gold
	}
	c.Label(row, panels.Capital(w.LayerName(l.shown())), style)
	return *l != was
}
