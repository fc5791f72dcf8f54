package ui

// Color is 0xRRGGBB, with how see-through it is in a further top byte.
type Color uint32

// The palette. Blue against orange stays distinct with every common kind of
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
)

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
