package compare

import (
	"fmt"
	"image/color"
	"slices"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/plotutil"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/qmaze/qmaze/internal/words"
)

// Annotations are what a user adds to a plot.
type Annotations struct {
	// YLabel replaces the label of the vertical axis, unless it is empty.
	YLabel string
	Lines  []ReferenceLine
}

// ReferenceLine is a horizontal line across a plot, such as the best that any bot could do.
type ReferenceLine struct {
	Name  string
	Value float64
}

// palette is Okabe and Ito's, which suits colour-blind eyes. When its colours run out,
// they are used again with dashes.
var palette = []color.NRGBA{
	{R: 0, G: 114, B: 178, A: 255},   // blue
	{R: 213, G: 94, B: 0, A: 255},    // vermilion
	{R: 0, G: 158, B: 115, A: 255},   // green
	{R: 204, G: 121, B: 167, A: 255}, // purple
	{R: 230, G: 159, B: 0, A: 255},   // orange
	{R: 86, G: 180, B: 233, A: 255},  // sky blue
	{R: 0, G: 0, B: 0, A: 255},       // black
}

var (
	gridColor  = color.Gray{Y: 230}
	guideColor = color.Gray{Y: 90}
)

const (
	// bandOpacity, out of 255, lets the shaded confidence bands of several bots show through
	// each other.
	bandOpacity = 50

	// Widths are in points. A noisy curve of more than manyPoints is thin, or its
	// wiggles would merge into a smear.
	thickLine  = 2.2
	thinLine   = 1.2
	manyPoints = 300
)

// figure is a plot that is being put together.
type figure struct {
	*plot.Plot
	// lines are all that have been drawn, for the legend to keep clear of.
	lines []plotter.XYs
}

// Plot draws the comparison's metric, with a line and a confidence band for each bot.
// The format is "svg" or "png".
func (c *Comparison) Plot(format string, annotations Annotations) ([]byte, error) {
	f := figure{Plot: plot.New()}
	f.Title.Text = fmt.Sprintf("%s: mean of %s runs, with 95%% bands", c.Level.Name, words.Count(c.Runs))
	f.X.Label.Text = c.xLabel()
	f.Y.Label.Text = c.yLabel()
	if annotations.YLabel != "" {
		f.Y.Label.Text = annotations.YLabel
	}
	f.addGrid()

	all := c.curveSeries()
	if c.Studied != nil { // a parameter study: results against a setting, and not over time
		all = c.studySeries()
	}
	width := vg.Length(thickLine)
	if c.plotsMeans() && len(c.Points) > manyPoints { // errors and running totals are smooth
		width = thinLine
	}
	if err := f.addSeries(all, width); err != nil {
		return nil, err
	}
	c.setYAxis(&f.Y, all, annotations.Lines)
	if c.Studied != nil {
		setStudyAxis(&f.X, all)
	} else {
		setTimeAxis(&f.X, c.length())
		f.addMapChanges(c.mapChanges())
	}
	f.addReferenceLines(annotations.Lines)
	f.setFonts(len(all) + len(annotations.Lines))
	return f.render(format)
}

func (f *figure) addGrid() {
	grid := plotter.NewGrid()
	grid.Vertical.Color = gridColor
	grid.Horizontal.Color = gridColor
	f.Add(grid)
}

// addSeries draws every band first, so that no band lies over another bot's line.
func (f *figure) addSeries(all []series, lineWidth vg.Length) error {
	for i, s := range all {
		if len(s.points) == 0 {
			continue
		}
		band, err := plotter.NewPolygon(s.bandOutline())
		if err != nil {
			return err
		}
		fill := palette[i%len(palette)]
		fill.A = bandOpacity
		band.Color = fill
		band.Width = 0 // no outline
		f.Add(band)
	}
	for i, s := range all {
		line, err := plotter.NewLine(s.means())
		if err != nil {
			return err
		}
		line.Color = palette[i%len(palette)]
		line.Dashes = plotutil.Dashes(i / len(palette))
		line.Width = lineWidth
		f.addLine(line)

		inLegend := *line
		inLegend.Width = thickLine // so that its colour can be told from the back of a room
		f.Legend.Add(s.name, &inLegend)
	}
	return nil
}

func (f *figure) addLine(line *plotter.Line) {
	f.Add(line)
	f.lines = append(f.lines, line.XYs)
}

func (s series) means() plotter.XYs {
	var means plotter.XYs
	for _, point := range s.points {
		means = append(means, plotter.XY{X: point.x, Y: point.y.Mean})
	}
	return means
}

// bandOutline goes out along the lower edge of the confidence band, and back along the upper.
func (s series) bandOutline() plotter.XYs {
	var outline plotter.XYs
	for _, point := range s.points {
		outline = append(outline, plotter.XY{X: point.x, Y: point.y.Mean - point.y.Margin})
	}
	for _, point := range slices.Backward(s.points) {
		outline = append(outline, plotter.XY{X: point.x, Y: point.y.Mean + point.y.Margin})
	}
	return outline
}

// addMapChanges draws a dotted, vertical line at each x where the level changes its map. The
// axes must be set already.
func (f *figure) addMapChanges(places []float64) {
	dotted := draw.LineStyle{Color: guideColor, Width: thinLine, Dashes: []vg.Length{2, 3}}
	for i, x := range places {
		line := &plotter.Line{XYs: plotter.XYs{{X: x, Y: f.Y.Min}, {X: x, Y: f.Y.Max}}, LineStyle: dotted}
		f.addLine(line)
		if i == 0 { // one line in the legend serves for all
			f.Legend.Add("the map changes", line)
		}
	}
}

// addReferenceLines draws each with dashes of its own length. The axes must be set already.
func (f *figure) addReferenceLines(references []ReferenceLine) {
	for i, reference := range references {
		const shortestDash, gap = 6, 4 // in points
		dash := vg.Length(shortestDash * (i + 1))
		line := &plotter.Line{
			XYs:       plotter.XYs{{X: f.X.Min, Y: reference.Value}, {X: f.X.Max, Y: reference.Value}},
			LineStyle: draw.LineStyle{Color: guideColor, Width: thinLine, Dashes: []vg.Length{dash, gap}},
		}
		f.addLine(line)
		f.Legend.Add(reference.Name, line)
	}
}
