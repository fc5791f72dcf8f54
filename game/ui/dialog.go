package ui

import (
	"cmp"
	"slices"
	"strings"
)

// Dialog is a box that has all the input, as the host is told of it. While no control
// in it has the focus, the dialog itself does.
type Dialog struct {
	// ID tells one dialog from the next. It is 0 when there is none.
	ID    int
	Title string
	// HasField is whether the host must show the whole dialog itself, as a Field with OK and
	// Cancel. Those come back as the events Answered and Back.
	HasField bool
	Field    Field

	// These are where its own begin, among the pass's Texts and those OutOfView.
	firstText, firstOutOfView int
}

// Field is a line of text that the player is asked for.
type Field struct {
	// Text is what it holds at first, or the answer that was refused.
	Text string
	// Problem is why that answer was refused, and Refusals is how many have been.
	Problem  string
	Refusals int
}

// IsOpen reports whether there is a dialog.
func (d Dialog) IsOpen() bool { return d.ID != 0 }

// OpenDialog takes the focus for a new dialog. It returns the dialog's ID, and the
// control to give the focus back to, which is "" for the board.
func (c *Context) OpenDialog() (id int, opener string) {
	opener = cmp.Or(c.activated, c.focus)
	c.activated = ""
	c.Blur()
	c.dialogsOpened++
	return c.dialogsOpened, opener
}

// BeginDialog says that the rest of this pass is a dialog.
func (c *Context) BeginDialog(d Dialog) {
	d.firstText = len(c.Texts)
	d.firstOutOfView = len(c.OutOfView)
	c.Dialog = d
}

// CloseDialog gives the focus back to a dialog's opener.
func (c *Context) CloseDialog(opener string) {
	c.tabFrom = 0
	c.activated = ""
	c.Focus(opener)
	c.returning = true
}

// Uncovered returns the texts of this pass that no dialog covers, in view or not.
func (c *Context) Uncovered() []Text {
	return slices.Concat(c.Texts[c.Dialog.firstText:], c.OutOfView[c.Dialog.firstOutOfView:])
}

// DialogText returns the words that are in view in this pass's dialog.
func (c *Context) DialogText() string {
	var lines []string
	for _, text := range c.Texts[c.Dialog.firstText:] {
		if text.Text != c.Dialog.Title {
			lines = append(lines, text.Text)
		}
	}
	return strings.Join(lines, " ")
}
