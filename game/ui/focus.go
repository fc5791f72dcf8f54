package ui

import (
	"cmp"
	"math"
	"slices"
)

func (c *Context) focusIndex() int {
	return slices.IndexFunc(c.Controls, func(k Control) bool { return k.Name == c.focus })
}

// nextFocus is where Tab leads. Between the last control and the first comes
// none, where the keys belong to the board again.
func (c *Context) nextFocus(back bool) string {
	stops, by := len(c.Controls)+1, 1
	if back {
		by = stops - 1
	}
	if at := (c.focusIndex() + 1 + by) % stops; at > 0 {
		return c.Controls[at-1].Name
	}
	return ""
}

// Blur gives the keys back to the board, and reports whether a control had them.
func (c *Context) Blur() bool {
	had := c.focus != ""
	c.focus = ""
	return had
}

// ArrowsMoveFocus lets the arrow keys, and so a gamepad, walk a menu as it is laid
// out. Call it after the menu.
func (c *Context) ArrowsMoveFocus() {
	for key, way := range map[string]Point{"ArrowLeft": {-1, 0}, "ArrowRight": {1, 0}, "ArrowUp": {0, -1}, "ArrowDown": {0, 1}} {
		if c.Key(key) {
			c.focus, c.reveal = c.focusTowards(way), true
		}
	}
}

// Focus gives a control the keys.
func (c *Context) Focus(name string) { c.focus, c.reveal = name, true }

// Focused returns the control that has the keys, or "".
func (c *Context) Focused() string { return c.focus }

// focusTowards is the nearest control in a direction, above all one in the same
// row or column. Past the end of a row it is the next in order.
func (c *Context) focusTowards(way Point) string {
	at := c.focusIndex()
	if at < 0 {
		return c.nextFocus(way.X+way.Y < 0)
	}
	from, best, nearest := c.Controls[at].whole, c.focus, math.Inf(1)
	for _, k := range c.Controls {
		to := k.whole
		dx, dy := to.Centre().X-from.Centre().X, to.Centre().Y-from.Centre().Y
		ahead, aside := dx*way.X+dy*way.Y, math.Abs(dx*way.Y+dy*way.X)
		beyond := ahead >= math.Abs((from.W+to.W)*way.X+(from.H+to.H)*way.Y)/2-1
		inRow := way.Y != 0 || aside < (from.H+to.H)/2
		if distance := ahead + 2*aside; beyond && inRow && distance < nearest {
			best, nearest = k.Name, distance
		}
	}
	if best == c.focus && way.X != 0 {
		return cmp.Or(c.nextFocus(way.X < 0), best)
	}
	return best
}
