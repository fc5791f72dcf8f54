package ui

// This file has what a Canvas needs, beyond its shapes and text, to serve as a view's Pen.

// PixelsPerUnit returns the Scale.
func (c *Canvas) PixelsPerUnit() float64 { return c.Scale }

// IsLight reports whether the palette is the light theme's.
func (c *Canvas) IsLight() bool { return c.Light }
