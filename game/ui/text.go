package ui

import (
	"image"
	"math"
	"regexp"
	"strings"
	"unicode/utf8"
)

// Text is a string as it was drawn.
type Text struct {
	Text string
	// Rect is its rectangle, less what is out of view above or below. Whole is all of it.
	Rect, Whole Rect
	// Clip is the area that it was drawn in, and Scrolls is whether the player can scroll that.
	Clip    Rect
	Scrolls bool
	// Cut is whether its end was lost for want of room.
	Cut bool
	// Broken is whether it is a line that ends in the middle of a word.
	Broken bool
}

func (c *Canvas) fontPixels(s Style) int { return max(1, c.round(s.Size)) }

// Width measures a line of text.
func (c *Canvas) Width(text string, s Style) (width float64) {
	for letter := range c.letters(c.typeface(s.Bold), text) {
		width += letter.width
	}
	return width * float64(c.fontPixels(s)) / c.Scale
}

// Write paints a line of text, aligned on a point at the middle of its height.
func (c *Canvas) Write(at Point, text string, s Style) { c.write(at, Text{Text: text}, s) }

// write is Write for a line that may be marked as Cut or Broken.
func (c *Canvas) write(at Point, line Text, s Style) {
	text := line.Text
	width, pixels, typeface := c.Width(text, s), c.fontPixels(s), c.typeface(s.Bold)
	left := at.X - width*float64(s.Align)
	line.Whole = Rect{left, at.Y - s.Size/2, width, s.Size}
	line.Rect = line.Whole.Intersect(Rect{left, c.clip.Y, width, c.clip.H})
	line.Clip = c.clip
	line.Scrolls = c.scrolling
	if at.Y+s.Size < c.clip.Y || at.Y-s.Size > c.clip.Bottom() {
		c.OutOfView = append(c.OutOfView, line)
		return
	}
	c.Texts = append(c.Texts, line)

	if c.Light && s.Color == Gold && text != "" {
		c.Round(Around(Point{left + width/2, at.Y}, width+s.Size*0.4, s.Size*1.25), s.Size*0.25, Gold.Faded(0.55))
		s.Color = OnGold
	}
	face := c.atlas.face(faceKey{typeface, pixels})
	x, baseline := math.Round(left*c.Scale), c.round(at.Y+0.36*s.Size)
	for letter := range c.letters(typeface, text) {
		whole, part := math.Modf(x)
		if pixels > 24 {
			whole, part = math.Round(x), 0
		}
		pen := image.Pt(int(whole), baseline)
		if letter.run == "" {
			c.stamp(c.atlas.glyph(face, letter.char, int(max(0, part)*subpixels)), pen, s.Color)
		} else {
			for _, g := range c.spareGlyphs(face, letter.run, s) {
				c.stamp(g, pen, s.Color)
			}
		}
		x += letter.width * float64(pixels)
	}
}

func (c *Canvas) stamp(g glyph, pen image.Point, color Color) {
	if !g.to.Empty() {
		c.blit(g.to.Add(pen), g.from, color)
	}
}

// Label paints a line of text in a rectangle. To fit, it first shrinks a little. It then takes
// two lines, if the rectangle is tall enough for them, or else shrinks more. At last it loses its end.
func (c *Canvas) Label(r Rect, text string, s Style) {
	if !c.Fits(text, r.W, s) && c.labelInTwoLines(r, text, s) {
		return
	}
	shown, s := c.Fit(text, r.W, s)
	c.write(r.At(float64(s.Align), 0.5), Text{Text: shown, Cut: shown != text}, s)
}

// labelInTwoLines paints a label in two lines, and reports false if they would not fit.
func (c *Canvas) labelInTwoLines(r Rect, text string, s Style) bool {
	const spacing = 1.12 // of the letters' size: closer than a paragraph's, to fit a button
	first, second := c.halves(text, s)
	if second == "" {
		return false
	}
	smallest := max(s.Size*leastShrink, smallestLetters)
	for s.Size *= easyShrink; s.Size >= smallest; s.Size -= 0.5 {
		pitch := s.Size * spacing
		if max(c.Width(first, s), c.Width(second, s)) <= r.W && 2*pitch <= r.H {
			middle := r.At(float64(s.Align), 0.5)
			c.Write(middle.Plus(0, -pitch/2), first, s)
			c.Write(middle.Plus(0, pitch/2), second, s)
			return true
		}
	}
	return false
}

// halves breaks a text at the space that leaves its longer part shortest. One word stays whole.
func (c *Canvas) halves(text string, s Style) (first, second string) {
	first = text
	narrowest := c.Width(text, s)
	for i, letter := range text {
		if letter != ' ' {
			continue
		}
		width := max(c.Width(text[:i], s), c.Width(text[i+1:], s))
		if width < narrowest {
			narrowest = width
			first = text[:i]
			second = text[i+1:]
		}
	}
	return first, second
}

// Overflow is Label for a row that has just been cut off the top of an area. A text that is
// too long is wrapped instead, and takes its further lines off the area too.
func (c *Canvas) Overflow(area *Rect, row Rect, text string, s Style) {
	if c.Fits(text, row.W, s) {
		c.Label(row, text, s)
		return
	}
	lines := row
	lines.Y = row.Centre().Y - s.LineHeight()/2
	c.Paragraph(&lines, text, s)
	area.CutTop(max(0, lines.Y-area.Y) - Gap)
}

// LineHeight is the distance between lines of text.
func (s Style) LineHeight() float64 { return math.Round(s.Size * 1.33) }

// Wrap breaks text into lines, within words only if one is too long alone.
func (c *Canvas) Wrap(text string, width float64, s Style) (lines []string) {
	for text != "" {
		end := c.fitting(text, width, s)
		space := strings.LastIndexByte(text[:end], ' ')
		if end < len(text) && space > 0 && text[space-1] == ',' && halfACell.MatchString(text[:space]) {
			space = strings.LastIndexByte(text[:space], ' ')
		}
		if end < len(text) && space > 0 {
			end = space
		}
		lines, text = append(lines, text[:end]), strings.TrimLeft(text[end:], " ")
	}
	return lines
}

// halfACell matches a text that ends in the middle of a cell's name, such as "(2, 7)".
var halfACell = regexp.MustCompile(`\(\d+,$`)

// fitting returns how many bytes of a text fit a width: a character at least,
// and any spaces that follow.
func (c *Canvas) fitting(text string, width float64, s Style) int {
	unit, used := float64(c.fontPixels(s))/c.Scale, 0.0
	for letter := range c.letters(c.typeface(s.Bold), text) {
		used += letter.width * unit
		if used <= width || letter.char == ' ' {
			continue
		}
		// A run may be longer than a line, so it breaks between its characters.
		end := letter.start
		for i := range letter.run {
			if i > 0 && c.Width(text[:letter.start+i], s) > width {
				break
			}
			end = letter.start + i
		}
		_, first := utf8.DecodeRuneInString(text)
		return max(end, first)
	}
	return len(text)
}

// Paragraph paints wrapped text at the top of an area, and takes it off.
func (c *Canvas) Paragraph(area *Rect, text string, s Style) { c.Lines(area, text, s, 0) }

// Lines is Paragraph with room kept for some lines at least, so that what
// follows stays still as the text changes.
func (c *Canvas) Lines(area *Rect, text string, s Style, atLeast int) {
	lines := c.Wrap(text, area.W, s)
	r := area.CutTop(float64(max(len(lines), atLeast)) * s.LineHeight())
	for i, line := range lines {
		text = strings.TrimPrefix(strings.TrimLeft(text, " "), line)
		broken := text != "" && text[0] != ' '
		at := Point{r.X + r.W*float64(s.Align), r.Y + (float64(i)+0.5)*s.LineHeight()}
		c.write(at, Text{Text: line, Broken: broken}, s)
	}
}
