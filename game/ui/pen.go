package ui

// This file has what a Canvas needs, beyond its shapes and text, to serve as a view's Pen.

// PixelsPerUnit returns the Scale.
func (c *Canvas) PixelsPerUnit() float64 { return c.Scale }

// IsLight reports whether the palette is the light theme's.
func (c *Canvas) IsLight() bool { return c.Light }

const (
	// usualShrink is the share of its size that a label may shrink to before it looks for other room.
	usualShrink = 0.78
	// Rather than lose its end it shrinks to leastShrink, but not below smallestLetters, which is
	// the least size that is easy to read.
	leastShrink     = 0.6
	smallestLetters = 9
)

// Fits reports whether a text fits a width, at the usual shrink.
func (c *Canvas) Fits(text string, width float64, s Style) bool {
	return c.Width(text, c.shrunk(text, width, s, s.Size*usualShrink)) <= width
}

// shrunk returns the largest style in which a text fits a width, or else that of some smallest size.
func (c *Canvas) shrunk(text string, width float64, s Style, smallest float64) Style {
	for c.Width(text, s) > width && s.Size-0.5 >= smallest {
		s.Size -= 0.5
	}
	return s
}

// Fit returns a text and its style as a Label of some width shows them.
func (c *Canvas) Fit(text string, width float64, s Style) (string, Style) {
	s = c.shrunk(text, width, s, min(s.Size*usualShrink, max(s.Size*leastShrink, smallestLetters)))
	shown := text
	for runes := []rune(text); c.Width(shown, s) > width && len(runes) > 0; {
		runes = runes[:len(runes)-1]
		shown = string(runes) + "…"
	}
	return shown, s
}
