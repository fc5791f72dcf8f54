package ui

import (
	"cmp"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/internal/say"
)

// Button describes a button.
type Button struct {
	// Title is in English, from say.Key. It stands in for the Name, and once translated for the Label.
	Title string
	// Name identifies it, and is the same in every language. One with no words on it is read
	// aloud by its Name, through say.Known.
	Name string
	// Label is what it shows, in the player's language.
	Label string
	// Icon is shown before the label if it is not zero.
	Icon          assets.Sprite
	Lit, Disabled bool
	// Toggle is whether being Lit says that it is chosen, and not that it is the
	// thing to press.
	Toggle bool
	// Quick and Subject are as in a Meaning.
	Quick   bool
	Subject string
}

// ID returns the name of a button's control.
func (b Button) ID() string { return cmp.Or(b.Name, b.Title, b.Label) }

// Words returns what a button shows.
func (b Button) Words() string { return cmp.Or(b.Label, say.Known(b.Title)) }

// Press lays out a button, and reports whether it was pressed.
func (c *Context) Press(r Rect, b Button) bool {
	var g Grip
	if !b.Disabled {
		name := b.ID()
		meaning := Meaning{Label: cmp.Or(b.Words(), say.Known(b.Name)), Lit: b.Lit && b.Toggle, Toggle: b.Toggle, Quick: b.Quick, Subject: b.Subject}
		unseen := c.changedByLastTap(name, meaning)
		g = c.Control(name, r)
		c.Describe(meaning)
		g.Tapped = g.Tapped && !unseen
	}
	c.DrawButton(r, b, g)
	return g.Tapped
}

// The room at each end of a button, and the size of its icon.
const (
	buttonMargin = 4
	iconSize     = 14
)

// DrawButton paints a button, for a control that follows its own Grip.
func (c *Context) DrawButton(r Rect, b Button, g Grip) {
	fill := Raised
	style := Body().At(Middle).Sized(min(15, r.H*0.46))
	switch {
	case b.Disabled:
		fill = c.Mix(Night, Raised, 0.45)
		style = style.In(Muted.Faded(0.5))
	case b.Lit:
		fill = Gold
		style = style.In(OnGold).Strong()
	}
	if g.Held {
		fill = c.Mix(fill, Night, 0.1)
	} else if g.Hover {
		fill = c.Mix(fill, Ink, 0.1)
	}
	c.Round(r, 9, fill)
	if !b.Lit && !b.Disabled { // or it would be lost on scenery of its own shade
		c.Border(r, 9, 1, Outline)
	}

	label := b.Words()
	inside := r.Inset(buttonMargin, 0)
	if b.Icon != 0 {
		width := iconSize + min(inside.W-iconSize, c.Width(label, style))
		if label != "" {
			width = min(inside.W, width+Gap+1)
		}
		inside = Around(r.Centre(), width, r.H)
		c.Sprite(b.Icon, Around(inside.CutLeft(iconSize).Centre(), iconSize, iconSize), style.Color)
	}
	if label != "" {
		c.Label(inside, label, style)
	}
}

// Button is Press for a button that has only a Title.
func (c *Context) Button(r Rect, title string) bool { return c.Press(r, Button{Title: title}) }

// Choose is ChooseAmong for buttons that have only a Title.
func (c *Context) Choose(r Rect, group string, lit int, titles ...string) (pressed int) {
	buttons := make([]Button, len(titles))
	for i, title := range titles {
		buttons[i].Title = title
	}
	return c.ChooseAmong(r, group, lit, buttons...)
}

// ChooseAmong lays out a row of buttons with one lit, and returns the one that was
// pressed, or −1. The group goes before each name.
func (c *Context) ChooseAmong(r Rect, group string, lit int, buttons ...Button) (pressed int) {
	labels := make([]string, len(buttons))
	for i, button := range buttons {
		labels[i] = button.Words()
	}
	pressed = -1
	for i, part := range c.Share(r, labels...) {
		button := buttons[i]
		button.Name = group + ": " + button.ID()
		button.Lit = i == lit
		button.Toggle = lit >= 0
		if c.Press(part, button) {
			pressed = i
		}
	}
	return pressed
}

// Card puts a panel behind content at the top of an area, and takes it off.
func (c *Context) Card(area *Rect, fill Color, content func(inside *Rect)) {
	const padX, padY = 14, 10
	paint := c.roundLater(13, fill)
	inside := area.Inset(padX, padY)
	content(&inside)
	paint(area.CutTop(inside.Y - area.Y - Gap + padY))
	area.CutTop(2 - Gap)
}

// TickBox lays out a box beside a label, and reports whether it was pressed.
func (c *Context) TickBox(r Rect, name, label string, ticked bool) (pressed bool) {
	const side = 20
	grip := c.Control(name, r)
	c.Describe(Meaning{Label: label, Toggle: true, Lit: ticked})
	c.DrawButton(r, Button{}, grip)
	r = r.Inset(8, 0)
	box := Around(r.CutLeft(side).Centre(), side, side)
	if ticked {
		c.Round(box, 5, Gold)
		c.Stroke(box.At(0.25, 0.52), box.At(0.43, 0.7), 2.5, OnGold)
		c.Stroke(box.At(0.43, 0.7), box.At(0.76, 0.3), 2.5, OnGold)
	} else {
		c.Border(box, 5, 1.5, Muted)
	}
	style := Body().Sized(13)
	height := float64(len(c.Wrap(label, r.W, style))) * style.LineHeight()
	c.Paragraph(new(Around(r.Centre(), r.W, height)), label, style)
	return grip.Tapped
}
