package ui

import (
	"math"
	"slices"
)

// dragSlop is how far a press may wander and still be a tap.
const dragSlop = 10

// Control is something that can be pressed, as it was last laid out.
type Control struct {
	Name string
	Meaning
	// Rect is the part of it that is in view.
	Rect  Rect
	whole Rect
}

// Meaning is what a screen reader is told of a control. It is a slider if it has
// Stops, and otherwise a button.
type Meaning struct {
	Label string
	// Toggle is whether a button is on or off, and Lit which.
	Toggle, Lit bool
	// Value is a slider's in words, and Stop its place among the Stops.
	Value       string
	Stop, Stops int
}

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

	event     Event
	inert     bool
	down      bool
	hovering  bool
	pressedAt Point
	held      string // the control that the pointer went down on
	pressed   string // the control that the last press, or the first of a quick run, went down on
	focus     string
	reveal    bool // whether the focus has just moved, and must be scrolled to
	focusRect Rect
	scrolls   map[string]*scroll
}

// Begin starts a pass that answers one event.
func (c *Context) Begin(screen Rect, scale float64, e Event) {
	if c.down = c.down && c.event.Kind != PointerUp && e.Kind != PointerLost; !c.down {
		c.held = ""
	}
	if c.focusIndex() < 0 {
		c.focus = ""
	}
	c.event, c.Screen, c.inert = e, screen, false

	switch e.Kind {
	case PointerDown, PointerMove, PointerUp:
		c.Pointer, c.Touched, c.hovering = Point{e.At.X / scale, e.At.Y / scale}, e.Touch, !e.Touch
		if e.Kind == PointerDown {
			c.down, c.pressedAt, c.focus, c.held = true, c.Pointer, "", ""
		}
		if e.Kind == PointerDown && !e.Double {
			c.pressed = ""
		}
	case Wheel, Pinch:
		c.Pointer, c.event.Pan = Point{e.At.X / scale, e.At.Y / scale}, Point{e.Pan.X / scale, e.Pan.Y / scale}
	case PointerLost:
		c.hovering = false
	case Focused:
		c.Focus(e.Text)
	case KeyDown:
		c.hovering = false
		if c.Key("Tab") {
			c.focus, c.reveal = c.nextFocus(e.Shift), true
		}
	default:
	}
	c.Controls = c.Controls[:0]
	c.begin(screen, scale)
}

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

// Grip is what the pointer is doing to an area.
type Grip struct {
	Hover bool
	// Held lasts from the press, which is also Pressed, through the release.
	Held, Pressed, Released bool
	// Tapped is a release that is still inside.
	Tapped bool
	// Moved is how far the pointer is from where it went down.
	Moved   Point
	Focused bool
}

// Area follows the pointer over a rectangle. The name must be unique on screen.
func (c *Context) Area(name string, r Rect) (g Grip) {
	if c.inert {
		return g
	}
	inside := r.Intersect(c.clip).Contains(c.Pointer)
	// The second half of a double-click must not fall on whatever the first has
	// brought under the pointer.
	g.Pressed = c.event.Kind == PointerDown && inside && c.held == "" && (!c.event.Double || c.pressed == name)
	if g.Pressed {
		c.held, c.pressed = name, name
	}
	g.Held = c.held == name
	g.Hover = inside && c.hovering && (c.held == "" || g.Held)
	g.Released = g.Held && c.event.Kind == PointerUp
	g.Tapped = g.Released && inside
	g.Moved = Point{c.Pointer.X - c.pressedAt.X, c.Pointer.Y - c.pressedAt.Y}
	return g
}

// Control is an Area that the keyboard can reach too. It draws the focus ring.
func (c *Context) Control(name string, r Rect) Grip {
	g := c.Area(name, r)
	if c.inert {
		return g
	}
	c.Controls = append(c.Controls, Control{name, Meaning{Label: name}, r.Intersect(c.clip), r})
	if c.event.Kind == Activated && c.event.Text == name {
		g.Tapped, c.event = true, Event{}
	}
	if g.Focused = c.focus == name; g.Focused {
		c.focusRect = r
		c.Border(r.Inset(-2, -2), 11, 2, Ink)
		g.Tapped = g.Tapped || c.Shortcut("Enter", "NumpadEnter", "Space")
	}
	return g
}

// Describe gives the latest control more of a meaning than its name.
func (c *Context) Describe(m Meaning) {
	if !c.inert {
		c.Controls[len(c.Controls)-1].Meaning = m
	}
}

// Nudge takes a left or right arrow for a focused control, as −1 or +1.
func (c *Context) Nudge(g Grip) int {
	switch {
	case g.Focused && c.Key("ArrowLeft"):
		return -1
	case g.Focused && c.Key("ArrowRight"):
		return 1
	default:
		return 0
	}
}

// Sliding reports whether a grip should set a value by the pointer's place. A
// finger must first show that it is not scrolling.
func (c *Context) Sliding(g Grip) bool {
	return g.Held && (!c.Touched || g.Released || math.Abs(g.Moved.X) > max(dragSlop, math.Abs(g.Moved.Y)))
}
