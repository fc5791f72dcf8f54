package host

import (
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/levels/world"
)

// gamepads turns every standard gamepad into keys.
type gamepads struct {
	tilted map[ebiten.GamepadID]string
	down   []padKey
}

// padKeys is the key that each button stands for.
var padKeys = map[ebiten.StandardGamepadButton]string{
	ebiten.StandardGamepadButtonLeftLeft:         "ArrowLeft",
	ebiten.StandardGamepadButtonLeftBottom:       "ArrowDown",
	ebiten.StandardGamepadButtonLeftRight:        "ArrowRight",
	ebiten.StandardGamepadButtonLeftTop:          "ArrowUp",
	ebiten.StandardGamepadButtonRightBottom:      "Enter",
	ebiten.StandardGamepadButtonRightRight:       "Escape",
	ebiten.StandardGamepadButtonRightLeft:        "V",
	ebiten.StandardGamepadButtonRightTop:         "H",
	ebiten.StandardGamepadButtonFrontTopLeft:     "Tab",
	ebiten.StandardGamepadButtonFrontTopRight:    "Tab",
	ebiten.StandardGamepadButtonFrontBottomLeft:  "P",
	ebiten.StandardGamepadButtonFrontBottomRight: "O",
	ebiten.StandardGamepadButtonCenterLeft:       "L",
	ebiten.StandardGamepadButtonCenterRight:      "Space",
}

// A stick counts as tilted beyond tiltedReach, and as let go within restingReach. It points
// squarely one way if so large a share of its reach lies that way, which is within about 25°.
const (
	restingReach = 0.3
	tiltedReach  = 0.6
	squareShare  = 0.9
)

// tilt returns the arrow that a stick is held towards. It must come back near the centre, or
// point squarely another way, before it counts again, so a shaky thumb makes one move.
func tilt(x, y float64, held string) string {
	reach := math.Hypot(x, y)
	square := max(math.Abs(x), math.Abs(y)) >= squareShare*reach
	switch {
	case reach < restingReach:
		return ""
	case reach < tiltedReach || held != "" && !square:
		return held
	default:
		return "Arrow" + world.DirectionName(world.NearestDirection(x, y))
	}
}

// padKey is a key that a gamepad holds down.
type padKey struct {
	name  string
	shift bool
}

func (g *gamepads) appendEvents(events []ui.Event) []ui.Event {
	if g.tilted == nil {
		g.tilted = map[ebiten.GamepadID]string{}
	}
	var down []padKey
	for _, id := range ebiten.AppendGamepadIDs(nil) {
		for _, button := range inpututil.AppendPressedStandardGamepadButtons(id, nil) {
			if name, ok := padKeys[button]; ok {
				down = append(down, padKey{name: name, shift: button == ebiten.StandardGamepadButtonFrontTopLeft})
			}
		}
		x := ebiten.StandardGamepadAxisValue(id, ebiten.StandardGamepadAxisLeftStickHorizontal)
		y := ebiten.StandardGamepadAxisValue(id, ebiten.StandardGamepadAxisLeftStickVertical)
		g.tilted[id] = tilt(x, y, g.tilted[id])
		if g.tilted[id] != "" {
			down = append(down, padKey{name: g.tilted[id]})
		}
	}
	return g.appendChanges(events, down)
}

// appendChanges tells of each key that has gone up or down, given those that are down now. A
// gamepad that is unplugged so lets go of all of its own.
func (g *gamepads) appendChanges(events []ui.Event, down []padKey) []ui.Event {
	for _, key := range g.down {
		if !slices.Contains(down, key) {
			events = append(events, ui.Event{Kind: ui.KeyUp, Key: key.name, Gamepad: true})
		}
	}
	for _, key := range down {
		if !slices.Contains(g.down, key) {
			events = append(events, ui.Event{Kind: ui.KeyDown, Key: key.name, Shift: key.shift, Gamepad: true})
		}
	}
	g.down = down
	return events
}
