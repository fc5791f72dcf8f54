package ui

// This file is the one rule for taps: a tap counts only on what the player has had time to see.
// A tap is a press of the pointer, Enter or Space on the focused control, or a screen reader's click.

const (
	// TapWait is the seconds for which a control that has just appeared, changed or moved
	// ignores a tap. It outlasts the gap in a double tap, and is about the time it takes to react.
	TapWait = 0.3
	// restlessWithin is the seconds within which a second change marks a control as one that
	// changes by itself, as a counter does. Waiting after each such change would lock it for good.
	restlessWithin = 1.0
	// doubleTapSlop is how far apart the two halves of a double tap may land.
	doubleTapSlop = 12
	// ignoredPress holds a press that came too soon, so that nothing underneath gets it.
	ignoredPress = "\x00ignored"
)

// taps is what the rule remembers. Its times are seconds on the clock that Advance runs.
type taps struct {
	now      float64
	watched  map[string]*watched
	reviewed bool // whether watched has taken in the last pass
	reviews  int
	dialog   int // the ID of the dialog that watched is about
	// lastTap is the last tap that a control took.
	lastTap wait
	// press is where the last press landed, and on what. Its wait starts at the release.
	press struct {
		name string
		at   Point
		wait wait
	}
	// aimedAt is the control that the player has moved the focus to since the last tap.
	aimedAt string
}

// wait is the time at which a wait ends.
type wait float64

func (t *taps) startWait() wait       { return wait(t.now + TapWait) }
func (t *taps) isWaiting(w wait) bool { return t.now < float64(w) }

// watched is one control's recent past.
type watched struct {
	review  int // the last review that found it on screen
	quick   bool
	purpose purpose
	changed change
	// place leaves out scrolling, which is the player's own doing. formerPlace is where it moved from.
	place, formerPlace Rect
	moved              change
}

// purpose is the part of a Meaning that says what a tap will do. A slider's value is no part of it.
type purpose struct {
	label, subject string
	lit            bool
}

func (m Meaning) purpose() purpose { return purpose{m.Label, m.Subject, m.Lit} }

// change is the last change of one kind to a control.
type change struct {
	restlessUntil float64
	wait          wait
}

// note records a change. It starts a wait unless the control keeps changing by itself.
func (t *taps) note(c *change) {
	if t.now >= c.restlessUntil || t.isWaiting(t.lastTap) {
		c.wait = t.startWait()
	}
	c.restlessUntil = t.now + restlessWithin
}

// Advance runs the clock by which controls wait. Call it once a frame, after the
// frame's events, as those came before the time had passed.
func (c *Context) Advance(seconds float64) {
	c.reviewControls()
	c.taps.now += seconds
}

// reviewControls compares the last pass's controls with those before.
func (c *Context) reviewControls() {
	t := &c.taps
	if t.reviewed {
		return
	}
	t.reviewed = true
	t.reviews++
	if t.watched == nil || t.dialog != c.Dialog.ID {
		t.watched = map[string]*watched{}
		t.dialog = c.Dialog.ID
	}
	for _, control := range c.Controls {
		t.review(control)
	}
	for name, w := range t.watched {
		if w.review != t.reviews {
			delete(t.watched, name)
		}
	}
}

func (t *taps) review(control Control) {
	w := t.watched[control.Name]
	if w == nil {
		w = &watched{purpose: control.purpose(), place: control.unscrolled}
		w.changed.wait = t.startWait()
		t.watched[control.Name] = w
	}
	w.review = t.reviews
	w.quick = control.Quick
	if w.purpose != control.purpose() {
		w.purpose = control.purpose()
		t.note(&w.changed)
	}
	if w.place.Centre().Distance(control.unscrolled.Centre()) >= 1 {
		w.formerPlace = w.place
		w.place = control.unscrolled
		t.note(&w.moved)
	}
}

// Settled reports whether a control has been on show, as it is now, for long enough to take a tap.
func (c *Context) Settled(name string) bool {
	w := c.taps.watched[name]
	return w != nil && (w.quick || !c.taps.isWaiting(w.changed.wait))
}

// arrivedUnderPointer reports whether a control has only just moved to where the pointer is.
func (c *Context) arrivedUnderPointer(name string) bool {
	w := c.taps.watched[name]
	if w == nil || w.quick || !c.taps.isWaiting(w.moved.wait) {
		return false
	}
	return !w.formerPlace.Contains(c.Pointer.Plus(0, c.scrolledBy))
}

// changedByLastTap reports whether a tap has given a control a meaning that no pass has
// shown yet. That happens when both halves of a double tap arrive within one frame.
func (c *Context) changedByLastTap(name string, m Meaning) bool {
	w := c.taps.watched[name]
	return w != nil && !m.Quick && w.purpose != m.purpose() && c.taps.isWaiting(c.taps.lastTap)
}

// strayed reports whether this press is the second half of a double tap whose first half
// fell on something else. No area takes that, not even the board or a Quick control.
func (c *Context) strayed(name string) bool {
	press := c.taps.press
	return c.taps.isWaiting(press.wait) && press.name != name && press.at.Distance(c.Pointer) <= doubleTapSlop
}
