package ui

import (
	"cmp"
	"math"
	"slices"
)

func (c *Context) focusIndex() int {
	return slices.IndexFunc(c.Controls, func(k Control) bool { return k.Name == c.focus })
}

// followFocus moves the focus as this pass's event asks.
func (c *Context) followFocus() {
	switch c.event.Kind {
	case PointerDown:
		c.Blur()
		c.activated = ""
	case Focused:
		c.aimAt(c.event.Text)
	case Activated:
		c.activated = c.event.Text
	case KeyDown:
		c.activated = ""
		backwards := c.event.Shift
		if c.Key("Tab") {
			c.aimAt(c.nextFocus(backwards))
		}
	default:
	}
}

// aimAt is Focus at the player's own wish, which shows that they have seen the control.
func (c *Context) aimAt(name string) {
	if name != c.focus {
		c.taps.aimedAt = name
	}
	c.Focus(name)
}

// nextFocus is where Tab leads. Between the last control and the first comes
// none, where the keys belong to the board again. A dialog keeps them.
func (c *Context) nextFocus(backwards bool) string {
	if len(c.Controls) == 0 {
		return ""
	}
	at := c.focusIndex()
	first, last := 0, len(c.Controls)-1
	next, restart := at+1, first
	if backwards {
		next, restart = at-1, last
	}
	switch {
	case at >= 0 && next >= first && next <= last:
		return c.Controls[next].Name
	case at < 0 && !backwards && !c.Dialog.IsOpen():
		return c.Controls[min(c.tabFrom, last)].Name
	case at < 0 || c.Dialog.IsOpen():
		return c.Controls[restart].Name
	default:
		c.Blur()
		return ""
	}
}

// Blur gives the keys back to the board, and reports whether a control had them.
func (c *Context) Blur() bool {
	had := c.focus != ""
	c.focus = ""
	c.tabFrom = 0
	return had
}

// ArrowsMoveFocus lets the arrow keys, and so a gamepad, walk a menu as it is laid
// out. Call it after the menu.
func (c *Context) ArrowsMoveFocus() {
	switch {
	case c.Key("ArrowLeft"):
		c.aimAt(c.focusTowards(Point{-1, 0}))
	case c.Key("ArrowRight"):
		c.aimAt(c.focusTowards(Point{1, 0}))
	case c.Key("ArrowUp"):
		c.aimAt(c.focusTowards(Point{0, -1}))
	case c.Key("ArrowDown"):
		c.aimAt(c.focusTowards(Point{0, 1}))
	}
}

// Focus gives a control the keys.
func (c *Context) Focus(name string) {
	c.focus = name
	c.reveal = true
}

// Focused returns the control that has the keys, or "".
func (c *Context) Focused() string { return c.focus }

// focusTowards is the nearest control in a direction, above all one in the same
// row or column. Past the end of a row it is the next in order.
func (c *Context) focusTowards(way Point) string {
	at := c.focusIndex()
	if at < 0 {
		return c.nextFocus(way.X+way.Y < 0)
	}
	from := c.Controls[at].whole
	best, nearest := c.focus, math.Inf(1)
	for _, control := range c.Controls {
		distance := distanceTowards(way, from, control.whole)
		if distance < nearest {
			best, nearest = control.Name, distance
		}
	}
	if best == c.focus && way.X != 0 {
		return cmp.Or(c.nextFocus(way.X < 0), best)
	}
	return best
}

// distanceTowards is how far one control lies from another for an arrow key. It is
// infinite if the arrow does not lead there.
func distanceTowards(way Point, from, to Rect) float64 {
	const asideCost = 2 // so that a control in line beats a nearer one off to the side
	dx := to.Centre().X - from.Centre().X
	dy := to.Centre().Y - from.Centre().Y
	ahead := dx*way.X + dy*way.Y
	aside := math.Abs(dx*way.Y + dy*way.X)
	touching := math.Abs((from.W+to.W)*way.X+(from.H+to.H)*way.Y) / 2
	beyond := ahead >= touching-1
	inRow := way.Y != 0 || aside < (from.H+to.H)/2
	if !beyond || !inRow {
		return math.Inf(1)
	}
	return ahead + asideCost*aside
}
