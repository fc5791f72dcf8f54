package compare

import (
	"bytes"
	"fmt"
	"image/color"
	"math"
	"slices"
	"strconv"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/plotutil"
	"gonum.org/v1/plot/vg"

	"github.com/qmaze/qmaze/game/tables"
)

// CSV returns every curve's data, one line for each bot and point.
func (c *Comparison) CSV() []byte {
	rows := [][]string{{"level", "bot", "games", "return", "return_margin", "win_rate", "win_rate_margin", "moves", "moves_margin"}}
	for _, result := range c.Results {
		for i, point := range result.Curve {
			row := []string{tables.Text(c.Level.Name), result.Name, strconv.Itoa(c.Games[i])}
			for _, e := range point {
				row = append(row, tables.Numbers(e.Mean, e.Margin)...)
			}
			rows = append(rows, row)
		}
	}
	return tables.CSV(rows)
}

// Plot draws one metric's curves with their bands, as "svg" or "png".
func (c *Comparison) Plot(metric Metric, format string) ([]byte, error) {
	p := plot.New()
	p.Title.Text = fmt.Sprintf("%s: mean of %d runs, with 95%% bands", c.Level.Name, c.Runs)
	p.X.Label.Text, p.Y.Label.Text = "games", [metrics]string{"score a game (rewards summed)", "share of games won", "moves a game"}[metric]
	p.Legend.Top = metric == Moves
	for _, f := range []*font.Font{
		&p.Title.TextStyle.Font, &p.Legend.TextStyle.Font, &p.X.Label.TextStyle.Font, &p.Y.Label.TextStyle.Font, &p.X.Tick.Label.Font, &p.Y.Tick.Label.Font,
	} {
		f.Variant = "Sans"
	}
	grid := plotter.NewGrid()
	grid.Vertical.Color, grid.Horizontal.Color = color.Gray{Y: 230}, color.Gray{Y: 230}
	p.Add(grid)

	low, high := math.Inf(1), math.Inf(-1)
	for i, result := range c.Results {
		var means, lower, upper plotter.XYs
		for k, point := range result.Curve {
			x, e := float64(c.Games[k]), point[metric]
			means, lower, upper = append(means, plotter.XY{X: x, Y: e.Mean}), append(lower, plotter.XY{X: x, Y: e.Mean - e.Margin}), append(upper, plotter.XY{X: x, Y: e.Mean + e.Margin})
			if k >= len(result.Curve)/20 {
				low, high = min(low, e.Mean-e.Margin), max(high, e.Mean+e.Margin)
			}
		}
		slices.Reverse(upper)
		band, err := plotter.NewPolygon(append(lower, upper...))
		if err != nil {
			return nil, err
		}
		line, err := plotter.NewLine(means)
		if err != nil {
			return nil, err
		}
		ink := inks()[i%len(inks())]
		line.Color, line.Width, line.Dashes = ink, 1.6, plotutil.Dashes(i/len(inks()))
		ink.A = 50
		band.Color, band.Width = ink, 0
		p.Add(band, line)
		p.Legend.Add(result.Name, line)
	}
	// The first few games can be a hundred times worse than the rest, and would
	// flatten them, so they may run off the plot.
	if spread := high - low; spread > 0 {
		p.Y.Min, p.Y.Max = max(p.Y.Min, low-spread/2), min(p.Y.Max+spread/20, high+spread/2)
	}
	p.X.Min = 0
	p.X.Tick.Marker = plot.TickerFunc(func(_, _ float64) (ticks []plot.Tick) {
		for fifth := range 6 {
			games := c.Episodes * fifth / 5
			ticks = append(ticks, plot.Tick{Value: float64(games), Label: strconv.Itoa(games)})
		}
		return ticks
	})

	picture, err := p.WriterTo(9*vg.Inch, 5*vg.Inch, format)
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	_, err = picture.WriteTo(&out)
	return out.Bytes(), err
}

// inks are from the Okabe–Ito palette, which suits colour-blind eyes.
func inks() []color.NRGBA {
	return []color.NRGBA{
		{0, 114, 178, 255}, {213, 94, 0, 255}, {0, 158, 115, 255}, {204, 121, 167, 255},
		{230, 159, 0, 255}, {86, 180, 233, 255}, {0, 0, 0, 255},
	}
}
