package compare

import (
	"math"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

const (
	// legendInset is the gap between the legend and the side of the plot, in points.
	legendInset = 10
	// maxLegendBeside is the widest legend that may take its room from the plot.
	maxLegendBeside = pageWidth / 3
)

// corner is a place for the legend.
type corner struct{ top, left bool }

// corners are in the order in which they are preferred.
var corners = []corner{
	{top: true, left: false},
	{top: false, left: false},
	{top: true, left: true},
	{top: false, left: true},
}

// drawWithLegend draws the figure, with its legend in the corner where it hides the least.
// If it would hide some line in every corner, it goes beside the plot, unless it is too wide.
func (f *figure) drawWithLegend(canvas draw.Canvas) {
	area := f.DataCanvas(canvas)
	size := f.Legend.Rectangle(area).Size()
	size.X += legendInset

	best, crossings := f.clearestCorner(area, size)
	if crossings > 0 && size.X <= maxLegendBeside {
		f.drawWithLegendBeside(canvas, area, size.X)
		return
	}
	f.Legend.Top = best.top
	f.Legend.Left = best.left
	f.Legend.XOffs = -legendInset
	if best.left {
		f.Legend.XOffs = legendInset
	}
	f.Draw(canvas)
}

// drawWithLegendBeside narrows the plot by the legend's width, and draws the legend at the
// top right of the area that the plot would have had.
func (f *figure) drawWithLegendBeside(canvas, area draw.Canvas, width vg.Length) {
	// The title stays in the middle of the page. So it moves right by half of the legend's
	// width, which XAlign takes as a share of the title's own width.
	titleWidth := f.Title.TextStyle.Width(f.Title.Text)
	f.Title.TextStyle.XAlign += draw.XAlignment(width / 2 / titleWidth)

	legend := f.Legend
	f.Legend = plot.NewLegend() // an empty one, which draws nothing
	f.Draw(draw.Crop(canvas, 0, -width, 0, 0))
	legend.Top = true
	legend.Draw(area)
}

// clearestCorner returns the corner of the plot's area where a box of some size is
// crossed by the fewest segments of lines, and how many those are.
func (f *figure) clearestCorner(area draw.Canvas, size vg.Point) (best corner, fewest int) {
	fewest = math.MaxInt
	for _, candidate := range corners {
		crossings := f.countCrossings(area, candidate.box(area.Rectangle, size))
		if crossings < fewest {
			best = candidate
			fewest = crossings
		}
	}
	return best, fewest
}

// box returns a rectangle of some size, in this corner of an area.
func (c corner) box(area vg.Rectangle, size vg.Point) vg.Rectangle {
	origin := area.Min
	if !c.left {
		origin.X = area.Max.X - size.X
	}
	if c.top {
		origin.Y = area.Max.Y - size.Y
	}
	return vg.Rectangle{Min: origin, Max: origin.Add(size)}
}

// countCrossings returns how many segments of the figure's lines may reach into a box. It
// tests the rectangle round each segment, so it can count a near miss.
func (f *figure) countCrossings(area draw.Canvas, box vg.Rectangle) int {
	pageX, pageY := f.Transforms(&area)
	crossings := 0
	for _, line := range f.lines {
		for i := 1; i < len(line); i++ {
			from := vg.Point{X: pageX(line[i-1].X), Y: pageY(line[i-1].Y)}
			to := vg.Point{X: pageX(line[i].X), Y: pageY(line[i].Y)}
			overlapsAcross := max(from.X, to.X) >= box.Min.X && min(from.X, to.X) <= box.Max.X
			overlapsUp := max(from.Y, to.Y) >= box.Min.Y && min(from.Y, to.Y) <= box.Max.Y
			if overlapsAcross && overlapsUp {
				crossings++
			}
		}
	}
	return crossings
}
