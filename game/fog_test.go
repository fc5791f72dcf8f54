package game_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/qmaze/qmaze/game"
	"github.com/qmaze/qmaze/game/files/store"
	"github.com/qmaze/qmaze/game/gametest"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/levels"
)

// Two maps that mirror each other look the same from their start, and are as hard.
// So whatever differs on screen has given one of them away.
func TestNoScreenTellsTwoFoggyMapsApart(t *testing.T) {
	var windows []*gametest.Driver
	for _, rows := range []string{"GH... ..S.. ...#.", "...HG ..S.. .#..."} {
		level := testkit.Map(rows)
		level.Fog = true
		// A bot that knows the way, with the same past.
		run := testkit.Trained(level, levels.Recipe{}, 1)
		storage := store.Memory{"place.json": `{"level": "1", "mode": "play"}`}
		put(storage, "1", store.Entry{Level: level, Own: true, Run: run})
		windows = append(windows, startOpen(t, game.Options{}, storage, 1280, 800))
	}
	board := func(d *gametest.Driver) (drawn []any) {
		area := frame(d)
		for _, quad := range d.UI.Drawn() {
			if area.Contains(quad.At) {
				drawn = append(drawn, quad.At, quad.Color)
			}
		}
		return drawn
	}
	for _, keys := range strings.Split("I,H,V,V,V,V,Digit2,V,V,V,ArrowUp ArrowLeft,N N N,Space,B,BracketLeft,Digit3,S,Digit4,L", ",") {
		for _, d := range windows {
			d.Keys(keys)
			d.Wait(0.3)
			if text := d.Text(); strings.Contains(text, "% pit") || strings.Contains(text, "% gem") || strings.Contains(text, "would go") {
				t.Fatalf("after %s: %s", keys, text)
			}
		}
		if a, b := board(windows[0]), board(windows[1]); len(a) == 0 || !reflect.DeepEqual(a, b) {
			t.Fatalf("after %s the two boards differ", keys)
		}
	}
	for _, d := range windows {
		d.Keys("L")
		choose(d, "Reveal the map…", "Fog: Reveal it")
		d.Send(ui.Event{Kind: ui.PointerLost})
	}
	if reflect.DeepEqual(board(windows[0]), board(windows[1])) {
		t.Error("the two look the same even without fog")
	}
}

func TestRevealingForfeitsTheStarsForGood(t *testing.T) {
	storage, level := store.Memory{}, testkit.Map("S.G")
	level.Fog = true
	d := startOpen(t, game.Options{Level: &level, Mode: "watch"}, storage, 1280, 800)
	choose(d, "Reveal the map…", "Fog: Reveal it")
	d.Keys("Digit1")
	d.Press("Cover it")
	d = reload(t, d, storage)
	d.Keys("D D")
	d.Await("Stars are not kept, as the map has been revealed.")
	if d.Flush(); store.New(storage).Stars(d.Workspace().ID()) != 0 || !slices.Equal(d.Workspace().Sight().Seen, []bool{true, true, true}) {
		t.Error("they were kept, or the fog did not come back")
	}
}
