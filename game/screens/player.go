package screens

import (
	"math"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/board"
	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

// swipeLength is how far a finger must travel to make a move.
const swipeLength = 24

// stopKeys are for the actions that follow the four moves: the taxi's Pick up and
// Drop off. D is taken by WASD.
var stopKeys = [...]string{"P", "O"}

// player turns keys, taps and swipes into moves, and holds those that arrive
// while the last is still being acted out.
type player struct {
	queue  []int
	walker board.Walker
	// ended is whether a game has ended since a key last went down.
	ended bool
}

// listen queues this pass's move, if it has one. It returns a cell that was
// tapped but cannot be moved to, or none.
func (p *player) listen(c *ui.Context, b board.Board, grip ui.Grip, at int) (tapped int) {
	// A held key moves on only when it is keeping up, or it would run away, and
	// never into the next game.
	waits := c.Event().Repeat && (len(p.queue) > 0 || p.walker.Busy() || p.ended)
	if direction, ok := moveKey(c); ok && !waits {
		p.ended = false
		p.queue = append(p.queue, b.Description.ActionTowards(direction))
	}
	for i := range b.Description.Actions()[world.Directions:] {
		if c.Shortcut(stopKeys[i]) {
			p.queue = append(p.queue, world.Directions+i)
		}
	}
	if !grip.Released {
		return none
	}
	if x, y := grip.Moved.X, grip.Moved.Y; math.Hypot(x, y) >= swipeLength {
		p.queue = append(p.queue, b.Description.ActionTowards(world.NearestDirection(x, y)))
		return none
	}
	cell, ok := b.CellAt(c.Pointer)
	if !ok {
		return none
	}
	// A quick second tap aims from where the first one leads.
	for _, action := range p.queue {
		at = b.Description.Landing(b.Description.StateAt(at, b.Layer), action)
	}
	for direction := range world.Directions {
		if next, ok := b.Level.Neighbour(at, direction); ok && next == cell {
			p.queue = append(p.queue, b.Description.ActionTowards(direction))
			return none
		}
	}
	return cell
}

// advance makes the next queued move, once the last has been acted out.
func (p *player) advance(b *base, seconds float64, move func(action int) training.PlayedMove) (step training.PlayedMove, moved bool) {
	// The more that is waiting, the quicker the acting.
	p.walker.Advance(seconds * (1 + float64(min(len(p.queue), 4))/2))
	if len(p.queue) == 0 || p.walker.Busy() {
		return step, false
	}
	w := b.ws.Shown().World
	step, p.queue = move(p.queue[0]), p.queue[1:]
	p.ended = step.Over()
	glide := 0.16
	if step.Slipped() {
		glide = 0.36
	}
	p.walker.Begin(step, w, glide)
	b.shell.Play(p.walker.Sound())
	b.shell.Announce(narrate(b.ws.Shown().Level, w, step))
	b.follow(w.CellOf(step.Next))
	return step, true
}

func human(b *base, state int) board.Figure {
	return board.Figure{Sprite: assets.Human, State: state, Size: 0.78, Still: b.still()}
}

// keysCard shows how to move, on keys that can be pressed themselves.
func (p *player) keysCard(c *ui.Context, inside *ui.Rect, scene world.Description, others string) {
	panels.Heading(c, inside, "MOVE", others)
	area := inside.CutTop(2*panels.FingerRow + ui.Gap)
	pad := area.CutLeft(3*panels.FingerRow + 2*ui.Gap)
	up := pad.CutTop(panels.FingerRow).Split(3)[1]
	for direction, r := range append(pad.Split(3), up) {
		p.arrowButton(c, r, scene, direction)
	}
	area = area.Inset(12, 0)
	if !p.stopButtons(c, &area, scene) {
		area = area.Inset(0, 22)
	}
	c.Paragraph(&area, "Use the arrow keys or W A S D, or click a cell next to you.", ui.Body().Sized(17))
}

func (p *player) arrowButton(c *ui.Context, r ui.Rect, scene world.Description, direction int) {
	if c.Press(r, ui.Button{Name: "Move " + world.DirectionName(direction)}) {
		p.queue = append(p.queue, scene.ActionTowards(direction))
	}
	c.Turned(assets.Arrow, ui.Around(r.Centre(), 18, 18), world.Up-direction, ui.Ink)
}

// stopButtons takes a row for the actions that do not travel, if there are any.
func (p *player) stopButtons(c *ui.Context, area *ui.Rect, scene world.Description) (shown bool) {
	stops := scene.Actions()[world.Directions:]
	if len(stops) == 0 {
		return false
	}
	for i, r := range area.CutTop(panels.FingerRow).Split(len(stops)) {
		button := ui.Button{Name: stops[i].Name, Label: stops[i].Name}
		if !c.Touched {
			button.Label += " (key " + stopKeys[i] + ")"
		}
		if c.Press(r, button) {
			p.queue = append(p.queue, world.Directions+i)
		}
	}
	return true
}

// narrate tells a move's outcome to somebody who cannot see the board.
func narrate(level levels.Level, w *world.World, step training.PlayedMove) string {
	actions := w.Actions()
	text := actions[step.Action].Name
	if step.Slipped() {
		text += ", but slipped " + actions[step.Direction].Name
	}
	landing := w.Landing(step.State, step.Direction)
	switch kind := w.Look(landing, world.NothingHeld).Kind; {
	case kind == world.KindGoal:
		text += ". You reached the " + panels.TileName(level, kind)
	case kind == world.KindHole:
		text += ". You fell in the " + panels.TileName(level, kind)
	case kind == world.KindCliff:
		text += ". Over the cliff, and back to the start"
	case landing == w.CellOf(step.State) && actions[step.Direction].Direction != world.Nowhere:
		text += ". Bump"
	default:
		text += ". " + panels.Capital(w.StateInWords(step.Next))
	}
	if step.Truncated {
		text += ". Out of moves"
	}
	return text + ". Reward " + words.Signed(step.Reward) + "."
}
