package stage

import (
	"math"
	"slices"

	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/levels/world"
)

// This file is how keys and fingers reach a Joystick.

// After the end of a game, a press begins the next only once the score has been on show for
// readSeconds. While presses keep coming less than mashSeconds apart they are taken for the tail of
// the last game's, for longestMash at most.
const readSeconds, mashSeconds, longestMash = 0.6, 0.3, 2.0

// input is what a Joystick remembers of the player's hands.
type input struct {
	// holds are the presses that last, the latest last.
	holds []hold
	// sincePress is the seconds since the latest press.
	sincePress float64
	// device is the one that was used last.
	device device

	// area is the board's, and buttons are those that steer, as they were last laid out.
	area    ui.Rect
	buttons []steeringButton
	// swipeFrom is where the swipe in progress began, and swiped is the direction of the one before
	// it in the same touch, or nothing.
	swipeFrom ui.Point
	swiped    int
}

// device is what a player plays with.
type device int

const (
	unknownDevice device = iota
	// keyboard includes the mouse.
	keyboard
	gamepad
	touchScreen
)

// device returns the one in use. Until any has been, it goes by the shape of the window.
func (j *Joystick) device() device {
	frame := j.stage.Frame
	switch {
	case j.input.device != unknownDevice:
		return j.input.device
	case frame.Wide() || frame.Presenting():
		return keyboard
	default:
		return touchScreen
	}
}

func (in *input) noteDevice(event ui.Event) {
	switch {
	case event.Gamepad:
		in.device = gamepad
	case event.Touch:
		in.device = touchScreen
	case event.Kind == ui.KeyDown || event.Kind == ui.PointerMove:
		in.device = keyboard
	}
}

// hold is a press that lasts. Its key is "" if it is the pointer's.
type hold struct {
	key   string
	press int
}

// held returns the latest press that lasts, or nothing.
func (in *input) held() int {
	if len(in.holds) == 0 {
		return nothing
	}
	return in.holds[len(in.holds)-1].press
}

// holdBy notes what a key, or with "" the pointer, now holds. That may be nothing.
func (in *input) holdBy(key string, press int) {
	in.holds = slices.DeleteFunc(in.holds, func(h hold) bool { return h.key == key })
	if press != nothing {
		in.holds = append(in.holds, hold{key: key, press: press})
	}
}

// press takes one, which may be nothing: that only lets time run.
func (j *Joystick) press(press int) {
	mashing := j.input.sincePress < mashSeconds && j.sinceEnd < longestMash
	j.input.sincePress = 0
	if j.phase == Over && (j.sinceEnd < readSeconds || mashing) {
		return
	}
	j.run()
	j.steering.add(press)
}

// Listen takes this pass's key, or its touch on the board. Call it after all else has been laid
// out, so that a control that lies over the board gets its press first.
func (j *Joystick) Listen(c *ui.Context) {
	j.noticeInterruption()
	if j.input.device == unknownDevice && c.Touched { // as on the screen before this one
		j.input.device = touchScreen
	}
	j.input.noteDevice(c.Event())
	j.input.holds = slices.DeleteFunc(j.input.holds, func(h hold) bool { return h.key != "" && !c.KeyIsDown(h.key) })
	j.listenToPointer(c)
	j.listenToFingers(c.Event())
	if c.Event().Kind == ui.KeyDown {
		j.listenToKeys(c)
	}
}

func (j *Joystick) listenToKeys(c *ui.Context) {
	event := c.Event()
	if press, ok := j.steeringKey(c); ok {
		if !event.Repeat {
			j.press(press)
			j.input.holdBy(event.Key, press)
		}
		return
	}
	// A gamepad's Start arrives as Space, and pauses even where the space bar plays.
	spacePauses := j.steering.style != oneButton || event.Gamepad
	switch {
	case c.Shortcut("P"):
		j.togglePause()
	case j.phase == UnderWay && spacePauses && c.Shortcut("Space"):
		j.Pause()
	case c.Shortcut("Space", "Enter", "NumpadEnter"):
		j.press(j.plainPress())
	case c.Shortcut("R"):
		j.Restart()
	case c.Shortcut("Minus"):
		j.setSlowPace(true)
	case c.Shortcut("Equal", "Plus"):
		j.setSlowPace(false)
	case j.live.Level.HasSenses() && c.Shortcut("O"):
		j.toggleSenses()
	}
}

// TakesDigits reports whether the digit keys stand for actions.
func (j *Joystick) TakesDigits() bool { return !j.steering.steered }

// plainPress is what a press with no direction stands for.
func (j *Joystick) plainPress() int {
	if j.steering.style == oneButton {
		return j.steering.buttonPress()
	}
	return nothing
}

// steeringKey takes this pass's key, if it steers.
func (j *Joystick) steeringKey(c *ui.Context) (press int, ok bool) {
	if j.steering.steered {
		direction, ok := DirectionKey(c)
		if !slices.Contains(j.steering.directions(), direction) {
			return nothing, ok
		}
		return direction, ok
	}
	for action := range j.live.World.Actions() {
		if c.Key(j.board.Keys(j.live.World, j.live.Game.State, action)...) {
			return action, true
		}
	}
	return nothing, false
}

func (j *Joystick) listenToPointer(c *ui.Context) {
	grip := c.Area(j.board.name, j.input.area)
	event := c.Event()
	switch {
	case grip.Held && event.Kind == ui.PointerDown: // Pressed is gone if the board has listened too
		j.input.swipeFrom = c.Pointer
		j.input.swiped = nothing
		j.touch(j.pressAt(c.Pointer))
	case event.Kind == ui.PointerUp || event.Kind == ui.PointerLost:
		if grip.Released {
			j.followSwipe(c.Pointer)
		}
		j.input.holdBy("", nothing)
	case grip.Held && event.Kind == ui.PointerMove:
		j.followSwipe(c.Pointer)
		j.input.holdBy("", j.pressAt(c.Pointer))
	}
}

// listenToFingers lets one thumb land before the other has lifted. The latest counts.
func (j *Joystick) listenToFingers(event ui.Event) {
	if event.Kind != ui.Fingers {
		return
	}
	if len(event.Touching) == 0 {
		j.input.holdBy("", nothing)
		return
	}
	press := j.pressAt(event.Touching[len(event.Touching)-1])
	if event.Landed && press != nothing {
		j.press(press)
	}
	j.input.holdBy("", press)
}

// touch takes a press of the pointer, which lasts until that lifts.
func (j *Joystick) touch(press int) {
	j.press(press)
	j.input.holdBy("", press)
}

// pressAt returns what a finger means at a point: a button's press, or that of a side of the board.
func (j *Joystick) pressAt(p ui.Point) int {
	for _, button := range j.input.buttons {
		if button.Contains(p) {
			return button.press
		}
	}
	area := j.input.area
	across := (p.X - area.Centre().X) / area.W
	down := (p.Y - area.Centre().Y) / area.H
	switch {
	case !area.Contains(p):
		return nothing
	case j.steering.style == twoSides:
		return world.NearestDirection(math.Copysign(1, across), 0)
	case j.steering.style == fourSides:
		return world.NearestDirection(across, down)
	default:
		return j.plainPress()
	}
}

// followSwipe takes a swipe as soon as it is long enough. The finger may go straight on to another.
func (j *Joystick) followSwipe(to ui.Point) {
	from := j.input.swipeFrom
	if j.steering.style != turns || j.phase != UnderWay || from.Distance(to) < swipeLength {
		return
	}
	direction := world.NearestDirection(to.X-from.X, to.Y-from.Y)
	if direction != j.input.swiped {
		j.press(direction)
	}
	j.input.swipeFrom = to
	j.input.swiped = direction
}
