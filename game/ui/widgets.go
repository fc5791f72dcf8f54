package ui

import (
	"cmp"
	"slices"

	"github.com/qmaze/qmaze/assets"
)

// Button describes a button.
type Button struct {
	Label string
	// Name tells it from others with the same label, or stands in for none.
	Name string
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

// Press lays out a button, and reports whether it was pressed.
func (c *Context) Press(r Rect, b Button) bool {
	var g Grip
	if !b.Disabled {
		name := cmp.Or(b.Name, b.Label)
		meaning := Meaning{Label: cmp.Or(b.Label, b.Name), Lit: b.Lit && b.Toggle, Toggle: b.Toggle, Quick: b.Quick, Subject: b.Subject}
		unseen := c.changedByLastTap(name, meaning)
		g = c.Control(name, r)
		c.Describe(meaning)
		g.Tapped = g.Tapped && !unseen
	}
	c.DrawButton(r, b, g)
	return g.Tapped
}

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

	inside := r.Inset(4, 0)
	if b.Icon != 0 {
		const size = 14
		width := size + min(inside.W-size, c.Width(b.Label, style))
		if b.Label != "" {
			width = min(inside.W, width+Gap+1)
		}
		inside = Around(r.Centre(), width, r.H)
		c.Sprite(b.Icon, Around(inside.CutLeft(size).Centre(), size, size), style.Color)
	}
	if b.Label != "" {
		c.Label(inside, b.Label, style)
	}
}

// Button is Press for a plain button.
func (c *Context) Button(r Rect, label string) bool { return c.Press(r, Button{Label: label}) }

// Share divides a row among labels, giving the longer ones more.
func (c *Context) Share(r Rect, labels ...string) []Rect {
	spare := r.W - Gap*float64(len(labels)-1)
	weights := make([]float64, len(labels))
	total := 0.0
	for i, label := range labels {
		weights[i] = c.Width(label, Body().Strong())
		total += weights[i]
	}
	// Each starts with a finger's width, if the row has that much.
	count := float64(len(labels))
	fingerWidth := min(r.H, 44)
	padding := (spare - total) / count
	base := min(spare/count, max(fingerWidth, padding))
	widths := make([]float64, len(labels))
	cramped := false
	for i, weight := range weights {
		widths[i] = base + (spare-base*count)*weight/total
		cramped = cramped || widths[i] < weight
	}
	if cramped {
		const margins = 12 // of a button, which stay as they are when its label shrinks
		for i := range weights {
			weights[i] += margins
		}
		widths = shareByNeed(spare, base, weights)
	}
	parts := make([]Rect, len(labels))
	for i, width := range widths {
		parts[i] = r.CutLeft(width)
	}
	return parts
}

// shareByNeed divides some room in proportion to needs, except that none gets less than a least
// width. The room must hold that much for each.
func shareByNeed(room, least float64, needs []float64) []float64 {
	total := 0.0
	for _, need := range needs {
		total += need
	}
	scale := 0.0
	for _, need := range slices.Sorted(slices.Values(needs)) {
		scale = room / total
		if need*scale >= least {
			break
		}
		room -= least
		total -= need
	}
	widths := make([]float64, len(needs))
	for i, need := range needs {
		widths[i] = max(least, need*scale)
	}
	return widths
}

// Choose lays out a row of buttons with one lit, and returns the one that was
// pressed, or −1.
func (c *Context) Choose(r Rect, group string, lit int, labels ...string) (pressed int) {
	pressed = -1
	for i, part := range c.Share(r, labels...) {
		if c.Press(part, Button{Label: labels[i], Name: group + ": " + labels[i], Lit: i == lit, Toggle: lit >= 0}) {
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
