package screens

import (
	"fmt"
	"math"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/board"
	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/words"
	"github.com/qmaze/qmaze/game/world"
	"github.com/qmaze/qmaze/levels"
)

// swipeLength is how far a finger must travel to make a move.
const swipeLength = 24

// player turns keys, taps and swipes into moves, and holds those that arrive
// while the last is still being acted out.
type player struct {
	queue  []int
	walker board.Walker
}

// listen queues this pass's move, if it has one. It returns a cell that was
// tapped but cannot be moved to, or none.
func (p *player) listen(c *ui.Context, b board.Board, grip ui.Grip, at int) (tapped int) {
	// A held key moves on only when it is keeping up, or it would run away.
	waits := c.Event().Repeat && (len(p.queue) > 0 || p.walker.Busy())
	if action, ok := moveKey(c); ok && !waits {
		p.queue = append(p.queue, action)
	}
	if !grip.Released {
		return none
	}
	if x, y := grip.Moved.X, grip.Moved.Y; math.Hypot(x, y) >= swipeLength {
		p.queue = append(p.queue, world.Heading(x, y))
		return none
	}
	cell, ok := b.CellAt(c.Pointer)
	if !ok {
		return none
	}
	// A quick second tap aims from where the first one leads.
	for _, action := range p.queue {
		if next, ok := b.Level.Neighbour(at, action); ok && b.Level.Tiles[next] != world.Wall {
			at = next
		}
	}
	for action := range world.Actions {
		if next, ok := b.Level.Neighbour(at, action); ok && next == cell {
			p.queue = append(p.queue, action)
			return none
		}
	}
	return cell
}

// advance makes the next queued move, once the last has been acted out.
func (p *player) advance(b *base, seconds float64, move func(action int) training.Step) (step training.Step, moved bool) {
	// The more that is waiting, the quicker the acting.
	p.walker.Advance(seconds * (1 + float64(min(len(p.queue), 4))/2))
	if len(p.queue) == 0 || p.walker.Busy() {
		return step, false
	}
	w := b.ws.Run().World
	step, p.queue = move(p.queue[0]), p.queue[1:]
	glide := 0.16
	if step.Slipped() {
		glide = 0.36
	}
	p.walker.Begin(step, w, glide)
	b.shell.Play(p.walker.Sound())
	b.shell.Announce(narrate(b.ws.Run().Level, w, step))
	b.follow(w.CellOf(step.Next))
	return step, true
}

func human(b *base, state int) board.Figure {
	return board.Figure{Sprite: assets.Human, Cell: state, Size: 0.78, Still: b.still()}
}

// keysCard shows how to move, on keys that can be pressed themselves.
func (p *player) keysCard(c *ui.Context, inside *ui.Rect, others string) {
	panels.Heading(c, inside, "MOVE", others)
	area := inside.CutTop(2*panels.FingerRow + ui.Gap)
	pad := area.CutLeft(3*panels.FingerRow + 2*ui.Gap)
	up := pad.CutTop(panels.FingerRow).Split(3)[1]
	for action, r := range append(pad.Split(3), up) {
		if c.Press(r, ui.Button{Name: "Move " + world.ActionName(action)}) {
			p.queue = append(p.queue, action)
		}
		c.Turned(assets.Arrow, ui.Around(r.Centre(), 18, 18), world.Up-action, ui.Gold)
	}
	area = area.Inset(12, 22)
	c.Paragraph(&area, "Use the arrow keys or W A S D, or click a cell next to you.", ui.Body().Sized(17))
}

// narrate tells a move's outcome to somebody who cannot see the board.
func narrate(level levels.Level, w *world.World, step training.Step) string {
	text := world.ActionName(step.Action)
	if step.Slipped() {
		text += ", but slipped " + world.ActionName(step.Direction)
	}
	landing := w.Landing(step.State, step.Direction)
	row, col := w.Cell(w.CellOf(step.Next))
	switch tile := w.Tiles[landing]; {
	case tile == world.Goal:
		text += ". You reached the " + panels.TileName(level, tile)
	case tile == world.Hole:
		text += ". You fell in the " + panels.TileName(level, tile)
	case tile == world.Cliff:
		text += ". Over the cliff, and back to the start"
	case landing == w.CellOf(step.State):
		text += ". Bump"
	default:
		text += fmt.Sprintf(". Row %d, column %d", row, col)
	}
	if step.Truncated {
		text += ". Out of moves"
	}
	return text + ". Reward " + words.Signed(step.Reward) + "."
}
