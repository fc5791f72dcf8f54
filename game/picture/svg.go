package picture

import (
	"bytes"
	"encoding/base64"
	"errors"
	"fmt"
	"html"
	"image/png"
	"math"
	"strings"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/ui"
)

type svgSheet struct {
	bytes.Buffer
	// sprites are those that the file holds already.
	sprites map[art]bool
	err     error
}

func newSVG(size ui.Point) *svgSheet {
	s := &svgSheet{sprites: map[art]bool{}}
	s.WriteString(`<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"`)
	fmt.Fprintf(s, ` width="%v" height="%v" viewBox="0 0 %v %v"`, size.X*zoom, size.Y*zoom, size.X, size.Y)
	s.WriteString(` font-family="Go, Helvetica, Arial, sans-serif" text-anchor="middle">` + "\n")
	return s
}

// paint writes a colour as an attribute, "fill" or "stroke".
func (s *svgSheet) paint(attribute string, color ui.Color) {
	fmt.Fprintf(s, ` %s="#%06x"`, attribute, uint32(color&ui.White))
	if opacity := opacityOf(color); opacity < 255 {
		fmt.Fprintf(s, ` opacity="%.2f"`, float64(opacity)/255)
	}
}

func (s *svgSheet) box(r ui.Rect, radius, edge float64, color ui.Color) {
	r = r.Inset(edge/2, edge/2) // a stroke lies half outside its rectangle
	fmt.Fprintf(s, `<rect x="%.1f" y="%.1f" width="%.1f" height="%.1f"`, r.X, r.Y, max(0, r.W), max(0, r.H))
	if radius > edge/2 {
		fmt.Fprintf(s, ` rx="%.1f"`, radius-edge/2)
	}
	if edge > 0 {
		fmt.Fprintf(s, ` fill="none" stroke-width="%.1f"`, edge)
		s.paint("stroke", color)
	} else {
		s.paint("fill", color)
	}
	s.WriteString("/>\n")
}

func (s *svgSheet) polygon(color ui.Color, points ...ui.Point) {
	s.WriteString(`<polygon points="`)
	for _, p := range points {
		fmt.Fprintf(s, "%.1f,%.1f ", p.X, p.Y)
	}
	s.WriteString(`"`)
	s.paint("fill", color)
	s.WriteString("/>\n")
}

func (s *svgSheet) write(at ui.Point, text string, width float64, style ui.Style) {
	fmt.Fprintf(s, `<text x="%.1f" y="%.1f" font-size="%.1f"`, at.X, at.Y, style.Size)
	// A viewer that lacks the game's font may use a wider one, and texts would then collide.
	if inTheFont(text) {
		fmt.Fprintf(s, ` textLength="%.1f" lengthAdjust="spacingAndGlyphs"`, width)
	}
	if style.Bold {
		s.WriteString(` font-weight="bold"`)
	}
	switch style.Align {
	case ui.Start:
		s.WriteString(` text-anchor="start"`)
	case ui.End:
		s.WriteString(` text-anchor="end"`)
	default:
	}
	s.paint("fill", style.Color)
	fmt.Fprintf(s, ">%s</text>\n", html.EscapeString(text))
}

// inTheFont reports whether the game's font has all of a text, and so can measure it.
func inTheFont(text string) bool {
	return !strings.ContainsFunc(text, func(letter rune) bool {
		glyph, err := assets.Font(false).GlyphIndex(nil, letter)
		return err != nil || glyph == 0
	})
}

func (s *svgSheet) sprite(r ui.Rect, sprite assets.Sprite, tint ui.Color) {
	const sharpness = 2 // times as many pixels as it is shown with, to stay sharp on a slide
	pixels := int(math.Round(r.W * zoom))
	a := art{sprite: sprite, tint: tint, size: sharpness * pixels}
	// The same name means the same art, as several pictures may share one page.
	id := fmt.Sprintf("art%d-%x-%d", a.sprite, uint32(a.tint), a.size)
	if !s.sprites[a] {
		s.sprites[a] = true
		var data bytes.Buffer
		s.err = errors.Join(s.err, png.Encode(&data, a.draw()))
		fmt.Fprintf(s, `<defs><image id="%s" width="%.1[2]f" height="%.1[2]f" xlink:href="data:image/png;base64,%s"/></defs>`+"\n",
			id, float64(pixels)/zoom, base64.StdEncoding.EncodeToString(data.Bytes()))
	}
	fmt.Fprintf(s, `<use xlink:href="#%s" x="%.1f" y="%.1f"/>`+"\n", id, r.X, r.Y)
}

func (s *svgSheet) encode() ([]byte, error) {
	s.WriteString("</svg>\n")
	return s.Bytes(), s.err
}
