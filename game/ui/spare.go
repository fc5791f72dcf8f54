package ui

import (
	"image"
	"image/draw"
	"iter"
	"strings"
	"unicode"
)

// SpareFont draws the characters that the game's font lacks. It is given whole
// runs of them, so that it can join them and set them right to left.
type SpareFont interface {
	// Width measures a run at size 1, if it can draw all of it.
	Width(run string, bold bool) (width float64, ok bool)
	// Draw paints a run in white, with the start of its baseline at (0, 0).
	Draw(run string, bold bool, pixels int) image.Image
}

// unknownMark stands for a run that no font can draw.
const unknownMark = "[?]"

// letter is a character of the game's font, or a run for the spare one.
type letter struct {
	char  rune
	run   string
	start int     // in the text, in bytes
	width float64 // at size 1
}

// letters are what a text is drawn as. All measuring and painting goes by them.
func (c *Canvas) letters(t *typeface, text string) iter.Seq[letter] {
	return func(yield func(letter) bool) {
		next := 0
		for i, r := range text {
			if i < next {
				continue
			}
			width := t.width(r)
			if width != lacking {
				if !yield(letter{char: r, start: i, width: width}) {
					return
				}
				continue
			}
			run := t.lackingRun(text[i:])
			next = i + len(run)
			for _, l := range c.standIns(t, run, i) {
				if !yield(l) {
					return
				}
			}
		}
	}
}

// lackingRun returns the start of a text that the font lacks, with the spaces inside it.
func (t *typeface) lackingRun(text string) string {
	end := strings.IndexFunc(text, func(r rune) bool { return r != ' ' && t.width(r) != lacking })
	if end >= 0 {
		text = text[:end]
	}
	return strings.TrimRight(text, " ")
}

// standIns are what is drawn for a run that the font lacks.
func (c *Canvas) standIns(t *typeface, run string, start int) (letters []letter) {
	width := c.spareWidth(t, run)
	if width != lacking {
		return []letter{{run: run, start: start, width: width}}
	}
	// A stray accent or joiner is better left out than marked.
	if !strings.ContainsFunc(run, func(r rune) bool { return !unicode.In(r, unicode.Mn, unicode.Cf) }) {
		return nil
	}
	for _, r := range unknownMark {
		letters = append(letters, letter{char: r, start: start, width: t.width(r)})
	}
	return letters
}

func (c *Canvas) spareWidth(t *typeface, run string) float64 {
	if c.Spare == nil {
		return lacking
	}
	width, ok := t.spareWidths[run]
	if ok {
		return width
	}
	width, ok = c.Spare.Width(run, t.bold)
	if !ok {
		width = lacking
	}
	t.spareWidths[run] = width
	return width
}

// spareGlyphs returns a run's picture, in strips, as it may be wider than the atlas.
func (c *Canvas) spareGlyphs(f *face, run string, s Style) []glyph {
	const stripWidth = 256
	strips, ok := f.runs[run]
	if ok {
		return strips
	}
	picture := c.Spare.Draw(run, s.Bold, c.fontPixels(s))
	for rest := picture.Bounds(); !rest.Empty(); rest.Min.X += stripWidth {
		to := rest
		to.Max.X = min(to.Max.X, to.Min.X+stripWidth)
		strip := image.NewRGBA(to.Sub(to.Min))
		draw.Draw(strip, strip.Rect, picture, to.Min, draw.Src)
		strips = append(strips, glyph{to, c.atlas.add(strip)})
	}
	f.runs[run] = strips
	return strips
}
