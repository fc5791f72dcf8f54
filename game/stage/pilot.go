package stage

import (
	"math"
	"slices"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

// The seconds in which a person's move is acted out.
const (
	stepSeconds = 0.16
	slipSeconds = 0.36
	// otherSeconds is for a world in which nobody travels, and a card or a mark arrives.
	otherSeconds = 0.25
)

// Pilot turns a person's keys, taps and swipes into moves. It holds those that arrive while
// the last is still being acted out.
type Pilot struct {
	// Motion is the latest move.
	Motion view.Motion
	// Silent keeps the moves from a screen reader, where they would give a secret map away.
	Silent bool

	queue []int
	// ended is whether a game has ended since a key last went down.
	ended bool
	// picked is the action that a slider stands at, where there are too many for buttons.
	picked int
}

// Turn is what a person now has to choose from.
type Turn struct {
	World *world.World
	State int
	// Actions are those that they may take. There are none while they must wait.
	Actions []int
}

// TurnAt returns the turn of somebody who may take any legal action in a state.
func TurnAt(w *world.World, state int) Turn {
	turn := Turn{World: w, State: state}
	for action := range w.Actions() {
		if w.Legal(state, action) {
			turn.Actions = append(turn.Actions, action)
		}
	}
	return turn
}

// Travels reports whether a world's player moves from place to place, as on a map.
func Travels(w *world.World) bool {
	return slices.ContainsFunc(w.Actions(), func(action world.Action) bool { return action.Offset != nil })
}

// Waiting reports whether any move has been asked for, and not yet made.
func (p *Pilot) Waiting() bool { return len(p.queue) > 0 }

// Clear drops those moves.
func (p *Pilot) Clear() { p.queue = nil }

func (p *Pilot) ask(action int) { p.queue = append(p.queue, action) }

// Listen takes this pass's key, tap or swipe, if that is a move. It returns a state that was
// tapped and cannot be moved to, or None.
func (p *Pilot) Listen(c *ui.Context, board *Board, turn Turn) (tapped int) {
	if !p.ListenBlind(c, board, board.Grip, turn) {
		return None
	}
	// A quick second tap aims from where the first one leads.
	w := turn.World
	from := turn.State
	for _, action := range p.queue {
		from = w.StateAt(w.Landing(from, action), w.LayerOf(from))
	}
	if action, ok := board.ActionAt(c.Pointer, from); ok {
		p.ask(action)
		return None
	}
	if state, ok := board.StateAt(c.Pointer); ok {
		return state
	}
	return None
}

// ListenBlind is Listen for a board that is not drawn, and takes only keys and swipes. It reports
// whether there was a tap.
func (p *Pilot) ListenBlind(c *ui.Context, board *Board, grip ui.Grip, turn Turn) (tapped bool) {
	p.listenToKeys(c, board, turn)
	if !grip.Released || len(turn.Actions) == 0 {
		return false
	}
	if math.Hypot(grip.Moved.X, grip.Moved.Y) < swipeLength {
		return true
	}
	action := turn.World.ActionTowards(world.NearestDirection(grip.Moved.X, grip.Moved.Y))
	if slices.Contains(turn.Actions, action) {
		p.ask(action)
	}
	return false
}

func (p *Pilot) listenToKeys(c *ui.Context, board *Board, turn Turn) {
	event := c.Event()
	if event.Kind != ui.KeyDown {
		return
	}
	if hasSlider(turn.World.Description) && len(turn.Actions) > 0 {
		p.sliderKeys(c, turn)
	}
	// A held key moves on only while the acting keeps up, or it would run away. It never runs on
	// into the next game, unless every move is a game.
	nextGame := p.ended && turn.World.StepLimit() > 1
	if event.Repeat && (p.Waiting() || p.Motion.Busy() || nextGame) {
		return
	}
	for _, action := range turn.Actions {
		if c.Key(board.Keys(turn.World, turn.State, action)...) {
			p.ended = false
			p.ask(action)
		}
	}
}

// Next lets time pass, and returns the next move that has been asked for, once it is due.
func (p *Pilot) Next(seconds float64, turn Turn) (action int, ok bool) {
	// The more that is waiting, the quicker the acting.
	const mostHurry = 4
	p.Motion.Advance(seconds * (1 + float64(min(len(p.queue), mostHurry))/2))
	if p.Waiting() && Travels(turn.World) {
		p.Motion.CutShort()
	}
	switch travels := Travels(turn.World); {
	case travels && p.Motion.Busy():
		return None, false
	case !travels && p.Motion.ShowsEnd():
		p.Clear() // the next game, such as a new hand, has yet to be seen
	}
	for p.Waiting() {
		action = p.queue[0]
		p.queue = p.queue[1:]
		if slices.Contains(turn.Actions, action) {
			return action, true
		}
	}
	return None, false
}

// Act shows, sounds and tells a move that has been made in a world.
func (p *Pilot) Act(board *Board, level levels.Level, w *world.World, move training.PlayedMove) {
	seconds := stepSeconds
	if pace, realTime := w.Pace(); realTime {
		seconds = pace.StepSeconds()
	} else if move.Slipped() {
		seconds = slipSeconds
	} else if !Travels(w) {
		seconds = otherSeconds
	}
	p.ended = move.Over()
	p.Motion.Begin(move, w, seconds)
	board.stage.Play(board.Sound(w, move))
	board.KeepInSight(move.Next)
	if !p.Silent {
		board.stage.Announce(board.Narrate(level, w, move))
	}
}

// Resume brings a board to the end of the last of some moves, with no acting. The board is told
// of that game's earlier moves too, as it may show what they left, such as the cards of a hand.
func (p *Pilot) Resume(board *Board, level levels.Level, w *world.World, moves []training.PlayedMove) {
	if len(moves) == 0 {
		return
	}
	last := len(moves) - 1
	first := last
	for first > 0 && !moves[first-1].Over() {
		first--
	}
	for _, move := range moves[first:] {
		board.Narrate(level, w, move)
	}
	p.Motion.Begin(moves[last], w, 1)
	p.Motion.Advance(math.Inf(1))
}

// Player returns the person's figure, resting in a state.
func (p *Pilot) Player(state int) view.Player {
	return view.Player{Sprite: assets.Human, State: state, Motion: &p.Motion}
}
