package ui

import "math"

type scroll struct {
	offset, height float64
	grabbed        float64 // the offset when the pointer went down
	sideways       bool    // whether this drag began as a slider's
}

func (c *Context) scroll(name string) *scroll {
	if c.scrolls == nil {
		c.scrolls = map[string]*scroll{}
	}
	if c.scrolls[name] == nil {
		c.scrolls[name] = &scroll{}
	}
	return c.scrolls[name]
}

// Scrolled returns how far an area has been scrolled.
func (c *Context) Scrolled(name string) float64 { return c.Snap(c.scroll(name).offset) }

// ScrollTo brings a span of a scrolled area's content into view.
func (c *Context) ScrollTo(name string, top, bottom, viewHeight float64) {
	s := c.scroll(name)
	s.offset, s.height = min(top, max(s.offset, bottom-viewHeight)), max(s.height, bottom) // it may not have been laid out yet
}

// Scroll shows content that may be taller than its rectangle. The content cuts
// what it needs off the top of the area that it is given.
func (c *Context) Scroll(name string, r Rect, content func(area *Rect)) {
	s := c.scroll(name)
	s.offset = Clamp(s.offset, 0, max(0, s.height-r.H))
	area := Rect{r.X, r.Y - c.Snap(s.offset), r.W, r.H}
	top, first := area.Y, len(c.Controls)
	outer := c.scrolledBy
	c.scrolledBy += r.Y - top
	c.Clip(r.Inset(-3, -2), func() { content(&area) })
	c.scrolledBy = outer
	s.height = area.Y - top - Gap

	if c.reveal && c.focusIndex() >= first {
		c.ScrollTo(name, c.focusRect.Y-top-Gap, c.focusRect.Bottom()-top+Gap, r.H)
		c.reveal = false
	}
	if s.height <= r.H+1 {
		return
	}
	c.scrollBy(name, s, r)
	thumb := max(24, r.H*r.H/s.height)
	along := Clamp(s.offset/(s.height-r.H), 0, 1)
	c.Round(Rect{r.Right() + 2, r.Y + along*(r.H-thumb), 4, thumb}, 2, Muted.Faded(0.6))
}

func (c *Context) scrollBy(name string, s *scroll, r Rect) {
	switch e := c.Event(); {
	case e.Kind == Wheel && r.Contains(c.Pointer):
		s.offset += e.Scroll
		c.event = Event{}
	case c.Key("PageDown"):
		s.offset += 0.8 * r.H
	case c.Key("PageUp"):
		s.offset -= 0.8 * r.H
	case e.Kind == PointerDown:
		s.grabbed, s.sideways = s.offset, false
	case e.Kind == PointerMove && c.down && r.Contains(c.pressedAt):
		// A drag that is more upright than not scrolls, even if it began on a button.
		dx, dy := c.Pointer.X-c.pressedAt.X, c.Pointer.Y-c.pressedAt.Y
		if c.held == name || !s.sideways && math.Abs(dy) > max(dragSlop, math.Abs(dx)) && (c.Touched || c.held == "") {
			c.held, s.offset = name, s.grabbed-dy
		}
		s.sideways = s.sideways || math.Abs(dx) > max(dragSlop, math.Abs(dy))
	}
}
