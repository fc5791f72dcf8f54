package ui

// dragSlop is how far a press may wander and still be a tap.
const dragSlop = 10

// Control is something that can be pressed, as it was last laid out.
type Control struct {
	Name string
	Meaning
	// Rect is the part of it that is in view.
	Rect Rect
	// whole is all of it, and unscrolled is where that would be with nothing scrolled.
	whole, unscrolled Rect
}

// Meaning is what a control does, as a screen reader is told. It is a slider if it has
// Stops, and otherwise a button. After a change of Label, Lit or Subject it ignores taps for TapWait.
type Meaning struct {
	Label string
	// Toggle is whether a button is on or off, and Lit which.
	Toggle, Lit bool
	// Value is a slider's in words, and Stop its place among the Stops.
	Value       string
	Stop, Stops int
	// Subject is what a tap would act on, where the label does not say: which hint, or which step. It is never shown.
	Subject string
	// Quick lets it take a tap though it has only just appeared, changed or moved. It is for
	// one that makes a move that the player can see, or restarts.
	Quick bool
}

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
func (c *Context) Area(name string, r Rect) Grip {
	var g Grip
	if c.inert {
		return g
	}
	inside := r.Intersect(c.clip).Contains(c.Pointer)
	g.Pressed = c.event.Kind == PointerDown && inside && c.held == "" && !c.strayed(name)
	if g.Pressed {
		c.held = name
	}
	g.Held = c.held == name
	g.Hover = inside && c.hovering && (c.held == "" || g.Held)
	g.Released = g.Held && c.event.Kind == PointerUp
	g.Tapped = g.Released && inside
	g.Moved = Point{c.Pointer.X - c.pressedAt.X, c.Pointer.Y - c.pressedAt.Y}
	return g
}

// Control is an Area that the keyboard and a screen reader can reach too, and that
// ignores a tap while it is new. It draws the focus ring.
func (c *Context) Control(name string, r Rect) Grip {
	if c.inert {
		return Grip{}
	}
	unscrolled := Rect{r.X, r.Y + c.scrolledBy, r.W, r.H}
	c.Controls = append(c.Controls, Control{name, Meaning{Label: name}, r.Intersect(c.clip), r, unscrolled})
	settled := c.Settled(name)

	g := c.Area(name, r)
	if g.Held && c.event.Kind == PointerDown && (!settled || c.arrivedUnderPointer(name)) {
		c.held = ignoredPress
		g = Grip{}
	}
	g.Tapped = g.Tapped && settled // it may have changed while it was held
	if c.event.Kind == Activated && c.event.Text == name {
		c.event = Event{}
		g.Tapped = settled
	}
	g.Focused = c.focus == name
	if g.Focused {
		c.focusRect = r
		c.Border(r.Inset(-2, -2), 11, 2, Ink)
		repeat := c.event.Repeat
		if c.Key("Enter", "NumpadEnter", "Space") {
			g.Tapped = !repeat && (settled || c.taps.aimedAt == name)
		}
	}
	if g.Tapped {
		c.taps.lastTap = c.taps.startWait()
		c.taps.aimedAt = ""
	}
	return g
}

// Describe gives the latest control more of a meaning than its name.
func (c *Context) Describe(m Meaning) {
	if !c.inert {
		c.Controls[len(c.Controls)-1].Meaning = m
	}
}
