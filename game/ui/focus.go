package ui

import "slices"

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

// TabLeaves reports whether Tab would step past the end, where a browser
// should have it.
func (c *Context) TabLeaves(back bool) bool { return c.nextFocus(back) == "" }

// Blur gives the keys back to the board, and reports whether a control had them.
func (c *Context) Blur() bool {
	had := c.focus != ""
	c.focus = ""
	return had
}

// ArrowsMoveFocus lets the arrow keys, and so a gamepad, walk a menu. Call it
// after the menu has been laid out.
func (c *Context) ArrowsMoveFocus() {
	back := c.Key("ArrowLeft", "ArrowUp")
	if back || c.Key("ArrowRight", "ArrowDown") {
		c.focus, c.reveal = c.nextFocus(back), true
	}
}
