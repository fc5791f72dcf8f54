package compare

import (
	"bytes"
	"fmt"
	"sync"

	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
	"gonum.org/v1/plot"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/vgimg"
	"gonum.org/v1/plot/vg/vgsvg"
)

// A plot is the shape of a slide, with text large enough for a lecture hall. Sizes are in points.
const (
	pageWidth  = 9 * vg.Inch
	pageHeight = 5 * vg.Inch
	pageMargin = 10
	pngDPI     = 192

	titleSize = 20
	labelSize = 17
	tickSize  = 15

	// maxLegendHeight is the most height that a legend's lines may take together. With many
	// lines, the text shrinks to fit.
	maxLegendHeight = 220
)

// gameFont returns the game's typeface, which it first makes known to the plotting library.
var gameFont = sync.OnceValue(func() font.Font {
	parsed, err := opentype.Parse(goregular.TTF)
	if err != nil {
		panic(err) // the font is compiled in
	}
	face := font.Face{Font: font.Font{Typeface: "Go", Variant: "Sans"}, Face: parsed}
	font.DefaultCache.Add(font.Collection{face})
	return face.Font
})

func fontOfSize(points int) font.Font { return font.From(gameFont(), vg.Length(points)) }

// setFonts sizes and spaces all the text, for a legend of so many entries.
func (f *figure) setFonts(legendEntries int) {
	f.Title.TextStyle.Font = fontOfSize(titleSize)
	f.Title.Padding = 10
	f.Legend.TextStyle.Font = fontOfSize(max(1, min(labelSize, maxLegendHeight/legendEntries)))
	f.Legend.ThumbnailWidth = 30
	for _, axis := range []*plot.Axis{&f.X, &f.Y} {
		axis.Label.TextStyle.Font = fontOfSize(labelSize)
		axis.Label.Padding = 6
		axis.Tick.Label.Font = fontOfSize(tickSize)
	}
}

// render returns the figure as a file of the format "svg" or "png".
func (f *figure) render(format string) ([]byte, error) {
	var page vg.CanvasWriterTo
	switch format {
	case "svg":
		page = vgsvg.NewWith(vgsvg.UseWH(pageWidth, pageHeight), vgsvg.EmbedFonts(true))
	case "png":
		page = vgimg.PngCanvas{Canvas: vgimg.NewWith(vgimg.UseWH(pageWidth, pageHeight), vgimg.UseDPI(pngDPI))}
	default:
		return nil, fmt.Errorf("a plot is svg or png, not %q", format)
	}
	canvas := draw.Crop(draw.New(page), pageMargin, -pageMargin, pageMargin, -pageMargin)
	f.drawWithLegend(canvas)

	var file bytes.Buffer
	if _, err := page.WriteTo(&file); err != nil {
		return nil, err
	}
	if format == "svg" {
		// Slide programs may ignore the embedded font, and would then fall back on a serif.
		return bytes.ReplaceAll(file.Bytes(), []byte(`style="font-family:Go;`), []byte(`style="font-family:Go,sans-serif;`)), nil
	}
	return file.Bytes(), nil
}
