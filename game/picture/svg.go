package picture

import (
	"bytes"
	"encoding/base64"
	"errors"
	"fmt"
	"html"
	"image/png"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/internal/words"
)

type svgSheet struct {
	bytes.Buffer
	// sprites are those that the file holds already.
	sprites map[art]bool
	err     error
}

func newSVG(size ui.Point) *svgSheet {
	s := &svgSheet{sprites: map[art]bool{}}
	fmt.Fprintf(s, `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="%[1]v" height="%[2]v" viewBox="0 0 %[1]v %[2]v"`+
		` font-family="Go, Helvetica, Arial, sans-serif" text-anchor="middle">`+"\n", size.X, size.Y)
	return s
}

func (s *svgSheet) fill(r ui.Rect, color ui.Color) {
	s.polygon(color, r.At(0, 0), r.At(1, 0), r.At(1, 1), r.At(0, 1))
}

func (s *svgSheet) polygon(color ui.Color, points ...ui.Point) {
	fmt.Fprintf(s, `<polygon fill="#%06x" points="`, color)
	for _, p := range points {
		fmt.Fprintf(s, "%.1f,%.1f ", p.X, p.Y)
	}
	s.WriteString("\"/>\n")
}

func (s *svgSheet) write(at ui.Point, text string, style ui.Style) {
	weight := map[bool]string{false: "normal", true: "bold"}[style.Bold]
	fmt.Fprintf(s, `<text x="%.1f" y="%.1f" font-size="%.1f" font-weight="%s" fill="#%06x">%s</text>`+"\n",
		at.X, baseline(at, style.Size), style.Size, weight, style.Color, html.EscapeString(words.OneLine(text)))
}

func (s *svgSheet) sprite(r ui.Rect, sprite assets.Sprite, tint ui.Color) {
	a := art{sprite, tint, 2 * int(r.W)} // twice the size, to stay sharp on a slide
	// The same name means the same art, as several pictures may share one page.
	id := fmt.Sprintf("art%d-%x-%d", a.sprite, uint32(a.tint), a.size)
	if !s.sprites[a] {
		var data bytes.Buffer
		s.sprites[a], s.err = true, errors.Join(s.err, png.Encode(&data, a.draw()))
		fmt.Fprintf(s, `<defs><image id="%s" width="%.1[2]f" height="%.1[2]f" xlink:href="data:image/png;base64,%s"/></defs>`+"\n",
			id, r.W, base64.StdEncoding.EncodeToString(data.Bytes()))
	}
	fmt.Fprintf(s, `<use xlink:href="#%s" x="%.1f" y="%.1f"/>`+"\n", id, r.X, r.Y)
}

func (s *svgSheet) encode() ([]byte, error) {
	s.WriteString("</svg>\n")
	return s.Bytes(), s.err
}
