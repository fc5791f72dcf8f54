package host

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/qmaze/qmaze/game/ui"
)

func TestASecondFingerTurnsAPressIntoAPinchUntilAllHaveLifted(t *testing.T) {
	var f fingers
	var got []ui.Event
	for _, touch := range []struct {
		kind  ui.EventKind
		id    int
		first bool
		x     float64
	}{
		{ui.PointerDown, 1, true, 100}, {ui.PointerDown, 2, false, 200},
		{ui.PointerMove, 2, false, 300}, {ui.PointerMove, 2, false, 500},
		{ui.PointerUp, 2, false, 500}, {ui.PointerMove, 1, true, 120}, {ui.PointerUp, 1, true, 120},
		{ui.PointerDown, 3, true, 7}, {ui.PointerUp, 3, true, 7},
	} {
		got = enqueue(got, f.follow(touch.id, touch.first, ui.Event{Kind: touch.kind, At: ui.Point{X: touch.x}}))
	}
	diff := cmp.Diff([]ui.Event{
		{Kind: ui.PointerDown, At: ui.Point{X: 100}}, {Kind: ui.PointerLost, Touch: true},
		{Kind: ui.Pinch, Touch: true, At: ui.Point{X: 300}, Zoom: 4, Pan: ui.Point{X: 150}},
		{Kind: ui.PointerDown, At: ui.Point{X: 7}}, {Kind: ui.PointerUp, At: ui.Point{X: 7}},
	}, got)
	if diff != "" {
		t.Error(diff)
	}
}

func TestTwoThumbsAreReportedInTheOrderThatTheyLanded(t *testing.T) {
	var f fingers
	left, right := ui.Point{X: 10}, ui.Point{X: 300}
	f.follow(1, true, ui.Event{Kind: ui.PointerDown, At: right})
	f.follow(2, false, ui.Event{Kind: ui.PointerDown, At: left})
	both := f.report(true)
	f.follow(2, false, ui.Event{Kind: ui.PointerUp, At: left})
	diff := cmp.Diff([]ui.Event{
		{Kind: ui.Fingers, Touch: true, Touching: []ui.Point{right, left}, Landed: true},
		{Kind: ui.Fingers, Touch: true, Touching: []ui.Point{right}},
	}, []ui.Event{both, f.report(false)})
	if diff != "" {
		t.Error(diff)
	}
}
