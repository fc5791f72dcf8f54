package ui

import "slices"

// Context is one pass over a screen, and what widgets keep between passes.
type Context struct {
	Canvas
	Screen Rect
	// Row is the height of a button: 44 wherever a finger may be in use.
	Row float64
	// Controls are in the order that Tab visits them.
	Controls []Control
	// Pointer is where the mouse or finger last was.
	Pointer Point
	// Touched is whether the pointer is a finger.
	Touched bool
	// Dialog is the dialog that this pass has laid out, if any.
	Dialog Dialog

	event     Event
	inert     bool
	down      bool
	hovering  bool
	pressedAt Point
	held      string // the area that the pointer went down on
	taps      taps
	keysDown  []string

	focus     string
	reveal    bool   // whether the focus has just moved, and must be scrolled to
	returning bool   // whether the focus has gone back to a control that is yet to be laid out
	activated string // the control that a screen reader clicked, if that was the last input
	focusRect Rect
	// tabFrom is where in the order the focus last was. If that control goes, Tab takes the one in its place.
	tabFrom int

	dialogsOpened int

	scrolls    map[string]*scroll
	scrolledBy float64 // how far what is being laid out has been scrolled
}

// Begin starts a pass that answers one event.
func (c *Context) Begin(screen Rect, scale float64, e Event) {
	c.endPass()
	c.event = e
	c.Screen = screen
	c.inert = false
	c.followPointer(scale)
	c.followKeys()
	c.followFocus()
	c.Controls = c.Controls[:0]
	c.Dialog = Dialog{}
	c.taps.reviewed = false
	c.begin(screen, scale)
}

// endPass lets go of what lasted only through the pass before.
func (c *Context) endPass() {
	c.reviewControls()
	if c.event.Kind == PointerUp {
		if c.held != "" && c.held != ignoredPress {
			c.taps.press.name = c.held
			c.taps.press.at = c.Pointer
			c.taps.press.wait = c.taps.startWait()
		}
		c.release()
	}
	if at := c.focusIndex(); at >= 0 {
		c.tabFrom = at
	} else if !c.returning {
		c.focus = ""
	}
	c.returning = false
}

func (c *Context) release() {
	c.down = false
	c.held = ""
}

// followPointer notes what this pass's event says of the pointer.
func (c *Context) followPointer(scale float64) {
	e := c.event
	at := Point{e.At.X / scale, e.At.Y / scale}
	switch e.Kind {
	case PointerDown, PointerMove, PointerUp:
		c.Pointer = at
		c.Touched = e.Touch
		c.hovering = !e.Touch
	case Wheel, Pinch:
		c.Pointer = at
		c.event.Pan = Point{e.Pan.X / scale, e.Pan.Y / scale}
	case Fingers:
		c.event.Touching = nil
		for _, finger := range e.Touching {
			c.event.Touching = append(c.event.Touching, Point{finger.X / scale, finger.Y / scale})
		}
	case PointerLost:
		c.release()
		c.hovering = false
	case KeyDown:
		c.hovering = false
	default:
	}
	if e.Kind == PointerDown {
		c.down = true
		c.pressedAt = at
		c.held = ""
	}
}

// followKeys notes which keys are down, whoever takes their events.
func (c *Context) followKeys() {
	e := c.event
	switch {
	case e.Kind == KeyDown && !c.KeyIsDown(e.Key):
		c.keysDown = append(c.keysDown, e.Key)
	case e.Kind == KeyUp:
		c.keysDown = slices.DeleteFunc(c.keysDown, func(key string) bool { return key == e.Key })
	case e.Kind == Away:
		c.keysDown = nil
	}
}

// KeyIsDown reports whether a key is being held.
func (c *Context) KeyIsDown(name string) bool { return slices.Contains(c.keysDown, name) }

// Inert lays out something that is covered, and takes no input.
func (c *Context) Inert(layout func()) {
	was := c.inert
	c.inert = true
	layout()
	c.inert = was
}

// Event returns this pass's event, or an Idle one if it has been taken.
func (c *Context) Event() Event {
	if c.inert {
		return Event{}
	}
	return c.event
}

// Take takes this pass's event if it is of a kind, and over a rectangle.
func (c *Context) Take(kind EventKind, over Rect) (Event, bool) {
	e := c.Event()
	if e.Kind != kind || !over.Contains(c.Pointer) {
		return Event{}, false
	}
	c.event = Event{}
	return e, true
}

// Key takes this pass's event if it is one of some keys, without Ctrl.
func (c *Context) Key(names ...string) bool { return !c.event.Ctrl && c.take(names) }

// Shortcut is Key for keys that must not repeat when held.
func (c *Context) Shortcut(names ...string) bool { return !c.event.Repeat && c.Key(names...) }

// CtrlKey is Key with Ctrl or Command held.
func (c *Context) CtrlKey(names ...string) bool { return c.event.Ctrl && c.take(names) }

func (c *Context) take(names []string) bool {
	if e := c.Event(); e.Kind != KeyDown || !slices.Contains(names, e.Key) {
		return false
	}
	c.event = Event{}
	return true
}

// Down reports whether the mouse button, or a finger, is down.
func (c *Context) Down() bool { return c.down }

// WentBack takes this pass's event if it is Back.
func (c *Context) WentBack() bool {
	if c.Event().Kind != Back {
		return false
	}
	c.event = Event{}
	return true
}
