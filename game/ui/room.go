package ui

// This file finds room for words. A screen's widths suit its English, and give way to a longer language.

import "slices"

// easyShrink is the share of its size that a label can shrink to without looking odd beside the others.
const easyShrink = 0.86

// Room returns a usual width, or more if a text needs it.
func (c *Canvas) Room(usual float64, text string, s Style) float64 {
	return max(usual, c.Width(text, s)*easyShrink)
}

// ButtonRoom returns a usual width, or more if a button's words need it.
func (c *Canvas) ButtonRoom(usual float64, b Button) float64 {
	margins := 2.0 * buttonMargin
	if b.Icon != 0 {
		margins += iconSize + Gap
	}
	style := Body()
	style.Bold = b.Lit && !b.Toggle // so that a row stays still as the choice in it changes
	return margins + c.Room(usual-margins, b.Words(), style)
}

// LabelLeft takes a label off the left of a row, at a usual width or more.
func (c *Canvas) LabelLeft(row *Rect, usual float64, text string, s Style) {
	c.Label(row.CutLeft(c.Room(usual, text, s)), text, s)
}

// PressLeft takes a button off the left of a row, at a usual width or more.
func (c *Context) PressLeft(row *Rect, usual float64, b Button) bool {
	return c.Press(row.CutLeft(c.ButtonRoom(usual, b)), b)
}

// PressRight takes a button off the right of a row, at a usual width or more.
func (c *Context) PressRight(row *Rect, usual float64, b Button) bool {
	return c.Press(row.CutRight(c.ButtonRoom(usual, b)), b)
}

// Columns is Split for buttons. They are equal, unless some need more than that.
func (c *Canvas) Columns(r Rect, buttons ...Button) []Rect {
	weights := make([]float64, len(buttons))
	needs := make([]float64, len(buttons))
	for i, button := range buttons {
		weights[i] = 1
		needs[i] = c.ButtonRoom(0, button)
	}
	return r.Divide(weights, needs)
}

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
	padding := (spare - total) / count
	base := min(spare/count, max(min(r.H, fingerWidth), padding))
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
		widths = apportion(spare, weights, slices.Repeat([]float64{base}, len(labels)))
	}
	return r.columns(widths)
}

// fingerWidth is the least that a finger can hit.
const fingerWidth = 44

// Divide returns columns in proportion to some weights, except that each gets what it needs.
// If there is too little for that, they are in proportion to their needs.
func (r Rect) Divide(weights, needs []float64) []Rect {
	count := float64(len(weights))
	room := r.W - Gap*(count-1)
	fingers := slices.Repeat([]float64{min(fingerWidth, room/count)}, len(needs))
	widths := apportion(room, weights, make([]float64, len(weights)))
	least := make([]float64, len(needs))
	isShort := false
	for i, need := range needs {
		least[i] = max(need, fingers[i])
		isShort = isShort || widths[i] < need
	}
	switch {
	case isShort && sum(least) > room:
		widths = apportion(room, needs, fingers)
	case isShort:
		widths = apportion(room, weights, least)
	}
	return r.columns(widths)
}

func (r Rect) columns(widths []float64) []Rect {
	parts := make([]Rect, len(widths))
	for i, width := range widths {
		parts[i] = r.CutLeft(width)
	}
	return parts
}

// apportion divides some room in proportion to weights, except that none gets less than its least
// width. The room must hold those.
func apportion(room float64, weights, least []float64) []float64 {
	widths := make([]float64, len(weights))
	isAtLeast := make([]bool, len(weights))
	total := sum(weights)
	for settled := false; !settled; {
		settled = true
		for i, weight := range weights {
			if isAtLeast[i] {
				continue
			}
			widths[i] = room * weight / total
			if widths[i] < least[i] { // it takes that, and the others share the rest anew
				widths[i] = least[i]
				isAtLeast[i] = true
				room -= least[i]
				total -= weight
				settled = false
			}
		}
	}
	return widths
}

func sum(numbers []float64) (total float64) {
	for _, number := range numbers {
		total += number
	}
	return total
}
