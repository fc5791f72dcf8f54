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

func padKey(button ebiten.StandardGamepadButton) (ui.Event, bool) {
	key, ok := map[ebiten.StandardGamepadButton]string{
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
	}[button]
	return ui.Event{Kind: ui.KeyDown, Key: key, Shift: button == ebiten.StandardGamepadButtonFrontTopLeft}, ok
}

// tilt returns the arrow that a stick is held towards. It must come back near
// the centre before it counts again, so a shaky thumb makes one move.
func tilt(x, y float64, held string) string {
	switch reach := math.Hypot(x, y); {
	case reach < 0.3:
		return ""
	case reach < 0.6 || held != "":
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
			if event, ok := padKey(button); ok {
				events = append(events, event)
			}
		}
		x := ebiten.StandardGamepadAxisValue(id, ebiten.StandardGamepadAxisLeftStickHorizontal)
		y := ebiten.StandardGamepadAxisValue(id, ebiten.StandardGamepadAxisLeftStickVertical)
		was := g.tilted[id]
		if g.tilted[id] = tilt(x, y, was); was == "" && g.tilted[id] != "" {
			events = append(events, ui.Event{Kind: ui.KeyDown, Key: g.tilted[id]})
		}
	}
	return events
}
