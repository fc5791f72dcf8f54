package ui

import "math"

// pageShare is how much of the view Page Down moves by. The rest stays in sight, to read on from.
const pageShare = 0.8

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
	s.offset = min(top, max(s.offset, bottom-viewHeight))
	s.height = max(s.height, bottom) // it may not have been laid out yet
}

// Scroll shows content that may be taller than its rectangle. The content cuts
// what it needs off the top of the area that it is given.
func (c *Context) Scroll(name string, r Rect, content func(area *Rect)) {
	s := c.scroll(name)
	s.offset = Clamp(s.offset, 0, max(0, s.height-r.H))
	area := Rect{r.X, r.Y - c.Snap(s.offset), r.W, r.H}
	top := area.Y
	firstControl := len(c.Controls)
	outer := c.scrolledBy
	c.scrolledBy += r.Y - top
	wasScrolling := c.scrolling
	c.scrolling = true
	c.Clip(r.Inset(-3, -2), func() { content(&area) })
	c.scrolling = wasScrolling
	c.scrolledBy = outer
	s.height = area.Y - top - Gap

	if c.reveal && c.focusIndex() >= firstControl {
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
	e := c.Event()
	switch {
	case e.Kind == Wheel && r.Contains(c.Pointer):
		s.offset += e.Scroll
		c.event = Event{}
	case c.Key("PageDown"):
		s.offset += pageShare * r.H
	case c.Key("PageUp"):
		s.offset -= pageShare * r.H
	case e.Kind == PointerDown:
		s.grabbed = s.offset
		s.sideways = false
	case e.Kind == PointerMove && c.down && r.Contains(c.pressedAt):
		c.scrollByDrag(name, s)
	}
}

// scrollByDrag follows a drag that is more upright than not. A finger's may have begun on a button.
func (c *Context) scrollByDrag(name string, s *scroll) {
	dx := c.Pointer.X - c.pressedAt.X
	dy := c.Pointer.Y - c.pressedAt.Y
	upright := math.Abs(dy) > max(dragSlop, math.Abs(dx))
	free := c.Touched || c.held == ""
	begins := upright && free && !s.sideways
	if begins || c.held == name {
		c.held = name
		s.offset = s.grabbed - dy
	}
	if math.Abs(dx) > max(dragSlop, math.Abs(dy)) {
		s.sideways = true
	}
}
