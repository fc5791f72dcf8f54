package picture

import (
	"bytes"
	"encoding/base64"
	"errors"
	"fmt"
	"image/png"
	"math"
	"slices"
	"strings"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/ui"
)

type svgSheet struct {
	bytes.Buffer
	// defined has the ids that the file holds already.
	defined map[string]bool
	err     error
}

func newSVG(size ui.Point) *svgSheet {
	s := &svgSheet{defined: map[string]bool{}}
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

func (s *svgSheet) ridge(points []ui.Point, bottom float64, color ui.Color) {
	feet := []ui.Point{{X: points[len(points)-1].X, Y: bottom}, {X: points[0].X, Y: bottom}}
	s.polygon(color, slices.Concat(points, feet)...)
}

// gradient names its colours in its id, as several pictures may share one page.
func (s *svgSheet) gradient(r ui.Rect, top, bottom ui.Color) {
	id := fmt.Sprintf("blend%x-%x", uint32(top), uint32(bottom))
	if s.isNew(id) {
		fmt.Fprintf(s, `<linearGradient id="%s" x2="0" y2="1">`, id)
		for offset, color := range [...]ui.Color{top, bottom} {
			opacity := float64(opacityOf(color)) / 255
			fmt.Fprintf(s, `<stop offset="%d" stop-color="#%06x" stop-opacity="%.2f"/>`, offset, uint32(color&ui.White), opacity)
		}
		s.WriteString("</linearGradient>\n")
	}
	fmt.Fprintf(s, `<rect x="%.1f" y="%.1f" width="%.1f" height="%.1f" fill="url(#%s)"/>`+"\n", r.X, r.Y, r.W, r.H, id)
}

func (s *svgSheet) within(r ui.Rect, draw func()) {
	id := fmt.Sprintf("clip%.1f_%.1f_%.1f_%.1f", r.X, r.Y, r.W, r.H)
	if s.isNew(id) {
		fmt.Fprintf(s, `<clipPath id="%s"><rect x="%.1f" y="%.1f" width="%.1f" height="%.1f"/></clipPath>`+"\n",
			id, r.X, r.Y, max(0, r.W), max(0, r.H))
	}
	fmt.Fprintf(s, `<g clip-path="url(#%s)">`+"\n", id)
	draw()
	s.WriteString("</g>\n")
}

// isNew reports whether an id has yet to be defined, and notes that it now is.
func (s *svgSheet) isNew(id string) bool {
	known := s.defined[id]
	s.defined[id] = true
	return !known
}

func (s *svgSheet) posed(r ui.Rect, sprite assets.Sprite, pose ui.Pose, tint ui.Color) {
	fmt.Fprintf(s, `<g transform="translate(%.1f %.1f) rotate(%.1f) scale(%.2f %.2f)">`+"\n",
		r.Centre().X, r.Centre().Y, pose.Lean*180/math.Pi, pose.Width, pose.Height)
	s.sprite(ui.Around(ui.Point{}, r.W, r.H), sprite, tint)
	s.WriteString("</g>\n")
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
	fmt.Fprintf(s, ">%s</text>\n", markupEscaper.Replace(text))
}

// markupEscaper makes text safe between tags. Package html would add its table of
// entities to the browser's download.
var markupEscaper = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;")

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
	if s.isNew(id) {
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
