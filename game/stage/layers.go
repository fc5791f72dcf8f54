package stage

import (
	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/levels/world"
)

// Layers chooses which layer of a table the board shows: that of what is held now, unless the
// player has picked another.
type Layers struct {
	// Held is the layer that the game is in.
	Held int
	// picked is the player's choice, which counts only if isPicked.
	picked   int
	isPicked bool
}

// Shown returns the layer that is on show.
func (l *Layers) Shown() int {
	if l.isPicked {
		return l.picked
	}
	return l.Held
}

// Picked reports whether the player has chosen the layer.
func (l *Layers) Picked() bool { return l.isPicked }

// Unpick goes back to following the game.
func (l *Layers) Unpick() { l.isPicked = false }

func (l *Layers) pick(layer int) {
	l.picked = layer
	l.isPicked = true
}

// step picks the next layer that a game can be in, or with −1 the one before.
func (l *Layers) step(w *world.World, by int) {
	met := make([]bool, w.Layers())
	for _, state := range w.Reachable() {
		met[w.LayerOf(state)] = true
	}
	layer := l.Shown()
	for range met {
		layer = (layer + by + len(met)) % len(met)
		if met[layer] {
			break
		}
	}
	l.pick(layer)
}

// Picker takes a row off the foot of the board's area, if a world has more layers than one.
// The row names the layer on show, and lets the player choose another.
func (l *Layers) Picker(c *ui.Context, area *ui.Rect, w *world.World, shell Shell) {
	if max(l.Held, l.Shown()) >= w.Layers() { // the map has changed
		*l = Layers{}
	}
	if w.Layers() == 1 {
		return
	}
	before := l.Shown()
	row := area.CutBottom(panels.Slim(c))
	size := max(row.H, 32)
	now := row.CutRight(56)
	next := row.CutRight(size)
	if c.Press(row.CutLeft(size), ui.Button{Name: say.Key("Layer before"), Icon: assets.Back}) || c.Key("J") {
		l.step(w, -1)
	}
	if c.Press(next, ui.Button{Name: say.Key("Next layer")}) || c.Key("K") {
		l.step(w, 1)
	}
	const halfTurn = 2
	c.Turned(assets.Back, ui.Around(next.Centre(), 14, 14), halfTurn, ui.Ink)
	if c.Press(now, ui.Button{Name: "Layer now", Label: say.Text("Now"), Disabled: !l.isPicked}) {
		l.Unpick()
	}

	name := panels.Capital(w.LayerName(l.Shown()))
	style := ui.Body().Sized(min(15, row.W/15)).At(ui.Middle)
	if l.isPicked {
		style.Color = ui.Gold
	}
	c.Label(row, name, style)
	if l.Shown() != before {
		shell.Announce(name)
	}
}
