package ui

// This file has what a Canvas needs, beyond its shapes and text, to serve as a view's Pen.

// PixelsPerUnit returns the Scale.
func (c *Canvas) PixelsPerUnit() float64 { return c.Scale }

// IsLight reports whether the palette is the light theme's.
func (c *Canvas) IsLight() bool { return c.Light }

// Fit returns a text and its style as a Label of some width shows them.
func (c *Canvas) Fit(text string, width float64, s Style) (string, Style) {
	smallest := s.Size * 0.78
	for c.Width(text, s) > width && s.Size-0.5 >= smallest {
		s.Size -= 0.5
	}
	shown := text
	for runes := []rune(text); c.Width(shown, s) > width && len(runes) > 0; {
		runes = runes[:len(runes)-1]
		shown = string(runes) + "…"
	}
	return shown, s
}
