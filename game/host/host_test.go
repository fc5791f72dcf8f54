package host

import (
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/qmaze/qmaze/game/ui"
)

func TestKeysGoByPositionForMovingAndByPrintOtherwise(t *testing.T) {
	for _, test := range []struct {
		position, printed string
		ctrl              bool
		want              string
	}{
		{"W", "z", false, "W"}, {"W", "z", true, "Z"}, {"Semicolon", "m", false, "M"},
		{"V", "м", false, "V"}, {"Digit1", "&", false, "Digit1"}, {"BracketLeft", "[", false, "BracketLeft"},
		{"Space", " ", false, "Space"}, {"Enter", "Enter", false, "Enter"}, {"ArrowUp", "", false, "ArrowUp"},
		{"Equal", "+", false, "Plus"}, {"NumpadAdd", "+", false, "Plus"}, {"Numpad1", "1", false, "Numpad1"},
		// German
		{"Slash", "-", false, "Minus"}, {"Minus", "ß", false, ""}, {"Digit0", "=", false, "Equal"}, {"Equal", "Dead", false, ""},
		{"BracketRight", "+", false, "Plus"}, {"Digit8", "[", false, "BracketLeft"}, {"BracketLeft", "ü", false, ""}, {"Y", "z", false, "Z"},
		// French, Czech and Russian
		{"Digit6", "-", false, "Minus"}, {"Digit2", "é", false, "Digit2"}, {"Digit0", "à", false, "Digit0"}, {"M", ",", false, ""},
		{"Digit1", "+", false, "Plus"}, {"Digit1", "1", false, "Digit1"}, {"BracketLeft", "х", false, "BracketLeft"},
	} {
		if got := keyName(test.position, test.printed, test.ctrl); got != test.want {
			t.Errorf("%+v gave %q", test, got)
		}
	}
}

func TestAShakyStickMakesOneMove(t *testing.T) {
	held, got := "", []string{}
	for _, at := range [][2]float64{{0.4, 0}, {0.9, 0.1}, {0.5, 0}, {0.5, 0.8}, {0, 0}, {0, -1}} {
		held = tilt(at[0], at[1], held)
		got = append(got, held)
	}
	if want := []string{"", "ArrowRight", "ArrowRight", "ArrowRight", "", "ArrowUp"}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestAStickThatRollsSquarelyAnotherWayTurns(t *testing.T) {
	if got := tilt(0.2, 0.95, "ArrowRight"); got != "ArrowDown" {
		t.Errorf("got %q", got)
	}
}

func TestAGamepadsKeysGoDownOnceAndComeUp(t *testing.T) {
	var pads gamepads
	var got []ui.Event
	left, enter := padKey{name: "ArrowLeft"}, padKey{name: "Enter"}
	for _, down := range [][]padKey{{left}, {left, enter}, {enter}, nil} {
		got = pads.appendChanges(got, down)
	}
	want := []ui.Event{
		{Kind: ui.KeyDown, Key: "ArrowLeft", Gamepad: true}, {Kind: ui.KeyDown, Key: "Enter", Gamepad: true},
		{Kind: ui.KeyUp, Key: "ArrowLeft", Gamepad: true}, {Kind: ui.KeyUp, Key: "Enter", Gamepad: true},
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}
