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
	// OnGold is the ink for a gold ground, in both themes.
	OnGold Color = 0x1d1605
)

// light is the light theme's colour for each of the palette's: warm paper, and ink.
// White stays, as it is what leaves a sprite's own colours alone. Gold stays bright,
// so words in it are written as if under a highlighter.
var light = map[Color]Color{
	Night: 0xf5f0e6, Panel: 0xfffefb, Raised: 0xe7e0d0, Ink: 0x1b2135, Muted: 0x525a70, Gold: 0xffbe1a,
	Blue: 0x0663a8, Orange: 0xb33509, Outline: 0xcfc7b5, Cyan: 0x006b78, Pink: 0xb81f48,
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
func (c *Canvas) InTheDark(draw func()) { c.inTheme(false, draw) }

// InTheLight draws in the light theme whatever lies on white.
func (c *Canvas) InTheLight(draw func()) { c.inTheme(true, draw) }

func (c *Canvas) inTheme(light bool, draw func()) {
	was := c.Light
	c.Light = light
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
