package host

import (
	"slices"

	"github.com/qmaze/qmaze/game/ui"
)

// fingers turns touches into one pointer, or into a pinch.
type fingers struct {
	down []finger
	// pinched lasts until all have lifted, so that the last to leave taps nothing.
	pinched bool
}

type finger struct {
	id int
	at ui.Point
}

// follow returns what a finger's event means, which is Idle if nothing. The
// first finger is the one that came down on an empty screen.
func (f *fingers) follow(id int, first bool, e ui.Event) ui.Event {
	i := slices.IndexFunc(f.down, func(other finger) bool { return other.id == id })
	switch {
	case e.Kind == ui.PointerDown && first:
		*f = fingers{down: []finger{{id, e.At}}}
	case e.Kind == ui.PointerDown:
		f.down = append(f.down, finger{id, e.At})
		f.pinched = true
		return ui.Event{Kind: ui.PointerLost, Touch: true}
	case i < 0:
		return ui.Event{}
	case e.Kind != ui.PointerMove:
		f.down = slices.Delete(f.down, i, i+1)
	case i < 2 && len(f.down) >= 2:
		return f.pinch(i, e.At)
	default:
		f.down[i].at = e.At
	}
	if f.pinched {
		return ui.Event{}
	}
	return e
}

// report returns the event that says where the fingers are, after one has landed or lifted.
func (f *fingers) report(landed bool) ui.Event {
	e := ui.Event{Kind: ui.Fingers, Touch: true, Landed: landed}
	for _, down := range f.down {
		e.Touching = append(e.Touching, down.at)
	}
	return e
}

// pinch moves one of the first two fingers.
func (f *fingers) pinch(i int, to ui.Point) ui.Event {
	from := f.down[i].at
	other := f.down[1-i].at
	f.down[i].at = to
	return ui.Event{
		Kind: ui.Pinch, Touch: true, At: to.Towards(other, 0.5),
		Zoom: max(1, to.Distance(other)) / max(1, from.Distance(other)),
		Pan:  ui.Point{X: (to.X - from.X) / 2, Y: (to.Y - from.Y) / 2},
	}
}

// enqueue adds an event to those that await a frame. A slow frame need not
// replay every twitch, so moves are thinned and pinches are summed.
func enqueue(queue []ui.Event, e ui.Event) []ui.Event {
	n := len(queue)
	switch {
	case e.Kind == ui.Idle:
		return queue
	case e.Kind == ui.PointerMove && n > 2 && queue[n-1].Kind == e.Kind && queue[n-2].Kind == e.Kind:
		queue = queue[:n-1]
	case e.Kind == ui.Pinch && n > 0 && queue[n-1].Kind == e.Kind:
		last := queue[n-1]
		e.Zoom *= last.Zoom
		e.Pan = e.Pan.Plus(last.Pan.X, last.Pan.Y)
		queue = queue[:n-1]
	}
	return append(queue, e)
}
