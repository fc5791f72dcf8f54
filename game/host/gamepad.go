package host

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/levels/world"
)

// gamepads turns every standard gamepad into keys.
type gamepads struct {
	tilted map[ebiten.GamepadID]string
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

// A stick counts as tilted beyond tiltedReach, and as let go within restingReach.
const (
	restingReach = 0.3
	tiltedReach  = 0.6
)

// tilt returns the arrow that a stick is held towards. It must come back near
// the centre before it counts again, so a shaky thumb makes one move.
func tilt(x, y float64, held string) string {
	reach := math.Hypot(x, y)
	switch {
	case reach < restingReach:
		return ""
	case reach < tiltedReach || held != "":
		return held
	default:
		return "Arrow" + world.DirectionName(world.NearestDirection(x, y))
	}
}

func (g *gamepads) appendEvents(events []ui.Event) []ui.Event {
	if g.tilted == nil {
		g.tilted = map[ebiten.GamepadID]string{}
	}
	for _, id := range ebiten.AppendGamepadIDs(nil) {
		for _, button := range inpututil.AppendJustPressedStandardGamepadButtons(id, nil) {
			key, ok := padKeys[button]
			if ok {
				backwards := button == ebiten.StandardGamepadButtonFrontTopLeft
				events = append(events, ui.Event{Kind: ui.KeyDown, Key: key, Shift: backwards})
			}
		}
		x := ebiten.StandardGamepadAxisValue(id, ebiten.StandardGamepadAxisLeftStickHorizontal)
		y := ebiten.StandardGamepadAxisValue(id, ebiten.StandardGamepadAxisLeftStickVertical)
		was := g.tilted[id]
		g.tilted[id] = tilt(x, y, was)
		if was == "" && g.tilted[id] != "" {
			events = append(events, ui.Event{Kind: ui.KeyDown, Key: g.tilted[id]})
		}
	}
	return events
}
