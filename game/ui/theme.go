package ui

import "cmp"

// Color is 0xRRGGBB, with how see-through it is in a further top byte.
type Color uint32

// The palette, as it is in the dark theme. Blue against orange stays distinct with every common kind of
// colour blindness.
const (
	Night   Color = 0x121725
	Panel   Color = 0x1b2335
	Raised  Color = 0x29334f
	Ink     Color = 0xf1f4fb
	Muted   Color = 0xa3aec9
	Gold    Color = 0xffd25e
	Blue    Color = 0x45b8ee
	Orange  Color = 0xff9455
	White   Color = 0xffffff
	Outline Color = 0x394566
	Cyan    Color = 0x8ff0ff
	Pink    Color = 0xff7d90
)

// light is the light theme's colour for each of the palette's. White stays, as it
// is what leaves a sprite's own colours alone.
var light = map[Color]Color{
	Night: 0xe9edf5, Panel: 0xfdfdff, Raised: 0xd9e0ee, Ink: 0x151b2c, Muted: 0x4a5572, Gold: 0x7d5200,
	Blue: 0x075f96, Orange: 0xa03c00, Outline: 0xc2cbde, Cyan: 0x00646f, Pink: 0xae1f3f,
}

// Themed returns a colour as the canvas paints it.
func (c *Canvas) Themed(color Color) Color {
	if !c.Light {
		return color
	}
	return color&^White | cmp.Or(light[color&White], color&White)
}

// Mix returns the colour a share of the way between two of the palette's.
func (c *Canvas) Mix(from, to Color, share float64) Color {
	return c.Themed(from).Towards(c.Themed(to), share)
}

// InTheDark draws in the dark theme whatever lies on art, which is the same in both.
func (c *Canvas) InTheDark(draw func()) {
	was := c.Light
	c.Light = false
	draw()
	c.Light = was
}

// Faded returns the colour with its opacity scaled.
func (c Color) Faded(opacity float64) Color {
	return c&White | Color(255-float64(255-c>>24)*Clamp(opacity, 0, 1))<<24
}

// Towards returns the colour a share of the way to another.
func (c Color) Towards(other Color, share float64) (mixed Color) {
	for shift := 0; shift < 32; shift += 8 {
		from, to := float64(uint8(c>>shift)), float64(uint8(other>>shift))
		mixed |= Color(from+(to-from)*share+0.5) << shift
	}
	return mixed
}

// Align is where text sits across its rectangle.
type Align float64

// The alignments.
const (
	Start  Align = 0
	Middle Align = 0.5
	End    Align = 1
)

// Style is how text looks.
type Style struct {
	Size  float64
	Color Color
	Bold  bool
	Align Align
}

// Title is the style of a screen's name.
func Title() Style { return Style{Size: 22, Color: Ink, Bold: true} }

// Heading is the style of a card's name.
func Heading() Style { return Style{Size: 13, Color: Muted, Bold: true} }

// Body is the style of sentences.
func Body() Style { return Style{Size: 15, Color: Ink} }

// Note is the style of asides and labels.
func Note() Style { return Style{Size: 13, Color: Muted} }

// In returns the style in another colour.
func (s Style) In(c Color) Style { s.Color = c; return s }

// At returns the style with another alignment.
func (s Style) At(a Align) Style { s.Align = a; return s }

// Sized returns the style at another size.
func (s Style) Sized(size float64) Style { s.Size = size; return s }

// Strong returns the style in bold.
func (s Style) Strong() Style { s.Bold = true; return s }
