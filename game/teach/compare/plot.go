package compare

import (
	"bytes"
	"fmt"
	"image/color"
	"math"
	"slices"
	"strconv"
	"strings"
	"sync"

	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
	"gonum.org/v1/plot"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/plotutil"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/vgimg"
	"gonum.org/v1/plot/vg/vgsvg"

	"github.com/qmaze/qmaze/internal/sheet"
	"github.com/qmaze/qmaze/internal/words"
)

// The first line of a comparison's CSV. One that is Judged has more columns.
const (
	HeaderByGames = "level,bot,games,return,return_margin,win_rate,win_rate_margin,moves,moves_margin"
	HeaderByMoves = "level,bot,moves,total_reward,total_reward_margin,total_wins,total_wins_margin"
	JudgedColumns = ",error,error_margin,optimal,optimal_margin"
)

// CSV returns every curve's data, one line for each bot and point. A study has only one metric.
func (c *Comparison) CSV(metric Metric) []byte {
	if c.X != nil {
		return c.studyCSV(metric)
	}
	header, shown := HeaderByGames, []Metric{Return, Wins, Moves}
	if c.Moves > 0 {
		header, shown = HeaderByMoves, shown[:Moves]
	}
	if c.Judged {
		header, shown = header+JudgedColumns, append(shown, Error, Optimal)
	}
	rows := [][]string{strings.Split(header, ",")}
	for _, result := range c.Results {
		for i, point := range result.Curve {
			row := []string{sheet.Text(c.Level.Name), result.Name, strconv.Itoa(c.points()[i])}
			for _, m := range shown {
				if result.Summary(m) == nil {
					row = append(row, "", "")
				} else {
					row = append(row, sheet.Numbers(point[m].Mean, point[m].Margin)...)
				}
			}
			rows = append(rows, row)
		}
	}
	return sheet.CSV(rows)
}

// series is one line of a plot.
type series struct {
	name string
	x    []float64
	y    []Estimate
	// changes are where along it the map changes.
	changes []float64
}

func (c *Comparison) series(metric Metric) (all []series) {
	if c.X != nil {
		return c.studySeries(metric)
	}
	for _, result := range c.Results {
		s := series{name: result.Name, changes: slices.Clone(result.Changes)}
		for i, point := range result.Curve {
			s.x, s.y = append(s.x, float64(c.points()[i])), append(s.y, point[metric])
		}
		for i := 0; i < len(s.changes) && c.Moves > 0; i++ {
			s.changes[i] = float64(c.Level.Changes[i].AfterMoves)
		}
		all = append(all, s)
	}
	return all
}

// Plot draws one metric's curves with their bands, as "svg" or "png".
func (c *Comparison) Plot(metric Metric, format string) ([]byte, error) {
	p, all := plot.New(), c.series(metric)
	p.Title.Text = fmt.Sprintf("%s: mean of %s runs, with 95%% bands", c.Level.Name, words.Count(c.Runs))
	p.X.Label.Text, p.Y.Label.Text = "games", [metrics]string{"score a game (rewards summed)", "share of games won", "moves a game", "RMS error", "share of best moves"}[metric]
	p.Legend.Top = metric == Moves || metric == Error
	if c.Moves > 0 {
		p.X.Label.Text = "moves"
	}
	if c.Moves > 0 && metric < Moves {
		p.Y.Label.Text = [metrics]string{"total reward", "games won"}[metric]
		// A total that rises leaves the top left corner free, and one that falls the bottom left.
		p.Legend.Left, p.Legend.Top = true, c.Results[0].Late[metric].Mean >= 0
	}
	setType(p, len(all))
	grid := plotter.NewGrid()
	grid.Vertical.Color, grid.Horizontal.Color = color.Gray{Y: 230}, color.Gray{Y: 230}
	p.Add(grid)
	for i, s := range all {
		if err := s.draw(p, i); err != nil {
			return nil, err
		}
	}
	if c.X != nil {
		c.studyAxis(&p.X, all[0].x)
		p.Legend.Left = metric != Error && metric != Moves && all[0].y[0].Mean > all[0].y[len(all[0].y)-1].Mean
		if p.Legend.Left {
			p.Legend.XOffs = 14
		}
		return render(p, format)
	}
	if c.Moves == 0 && metric <= Moves {
		dropBadStart(&p.Y, all)
	}
	c.timeAxis(&p.X)
	return render(markChanges(p, all), format)
}

func (s series) draw(p *plot.Plot, index int) error {
	var means, lower, upper plotter.XYs
	for i, e := range s.y {
		x := s.x[i]
		means, lower, upper = append(means, plotter.XY{X: x, Y: e.Mean}), append(lower, plotter.XY{X: x, Y: e.Mean - e.Margin}), append(upper, plotter.XY{X: x, Y: e.Mean + e.Margin})
	}
	slices.Reverse(upper)
	band, err := plotter.NewPolygon(append(lower, upper...))
	if err != nil {
		return err
	}
	line, err := plotter.NewLine(means)
	if err != nil {
		return err
	}
	ink := inks()[index%len(inks())]
	line.Color, line.Width, line.Dashes = ink, 2.2, plotutil.Dashes(index/len(inks()))
	ink.A = 50
	band.Color, band.Width = ink, 0
	p.Add(band, line)
	p.Legend.Add(s.name, line)
	return nil
}

// dropBadStart lets the first few games run off the plot. They can be a hundred times worse
// than the rest, and would flatten them.
func dropBadStart(axis *plot.Axis, all []series) {
	low, high := math.Inf(1), math.Inf(-1)
	for _, s := range all {
		for _, e := range s.y[len(s.y)/20:] {
			low, high = min(low, e.Mean-e.Margin), max(high, e.Mean+e.Margin)
		}
	}
	if spread := high - low; spread > 0 {
		axis.Min, axis.Max = max(axis.Min, low-spread/2), min(axis.Max+spread/20, high+spread/2)
	}
}

func (c *Comparison) timeAxis(axis *plot.Axis) {
	var ticks plot.ConstantTicks
	for fifth := range 6 {
		x := max(c.Episodes, c.Moves) * fifth / 5
		ticks = append(ticks, plot.Tick{Value: float64(x), Label: words.Count(x)})
	}
	axis.Min, axis.Tick.Marker = 0, ticks
}

// markChanges draws a dotted line wherever a bot's map changes.
func markChanges(p *plot.Plot, all []series) *plot.Plot {
	var marks []float64
	for _, s := range all {
		marks = append(marks, s.changes...)
	}
	for i, x := range slices.Compact(slices.Sorted(slices.Values(marks))) {
		line := &plotter.Line{XYs: plotter.XYs{{X: x, Y: p.Y.Min}, {X: x, Y: p.Y.Max}}, LineStyle: draw.LineStyle{Color: color.Gray{Y: 90}, Width: 1.2, Dashes: []vg.Length{2, 3}}}
		if p.Add(line); i == 0 {
			p.Legend.Add("the map changes", line)
		}
	}
	return p
}

// gameFont makes the game's typeface known to the plotting library.
var gameFont = sync.OnceValue(func() font.Font {
	parsed, err := opentype.Parse(goregular.TTF)
	if err != nil {
		panic(err) // the font is compiled in
	}
	face := font.Face{Font: font.Font{Typeface: "Go", Variant: "Sans"}, Face: parsed}
	font.DefaultCache.Add(font.Collection{face})
	return face.Font
})

// setType sizes a plot's text for a slide. A long legend is smaller, so as to fit.
func setType(p *plot.Plot, names int) {
	sized := func(points int) font.Font { return font.From(gameFont(), vg.Length(points)) }
	p.Title.TextStyle.Font, p.Legend.TextStyle.Font = sized(20), sized(min(17, 220/names))
	p.Title.Padding, p.Legend.ThumbnailWidth = 10, 30
	p.Legend.XOffs = -8
	if p.Legend.Left {
		p.Legend.XOffs = 8
	}
	for _, axis := range []*plot.Axis{&p.X, &p.Y} {
		axis.Label.TextStyle.Font, axis.Tick.Label.Font, axis.Label.Padding = sized(17), sized(15), 6
	}
}

func render(p *plot.Plot, format string) ([]byte, error) {
	const width, height, margin = 9 * vg.Inch, 5 * vg.Inch, 10
	var picture vg.CanvasWriterTo
	switch format {
	case "svg":
		picture = vgsvg.NewWith(vgsvg.UseWH(width, height), vgsvg.EmbedFonts(true))
	case "png":
		picture = vgimg.PngCanvas{Canvas: vgimg.NewWith(vgimg.UseWH(width, height), vgimg.UseDPI(192))}
	default:
		return nil, fmt.Errorf("a plot is svg or png, not %q", format)
	}
	p.Draw(draw.Crop(draw.New(picture), margin, -margin, margin, -margin))
	var out bytes.Buffer
	_, err := picture.WriteTo(&out)
	if format == "svg" { // slide programs may ignore the embedded font, and would fall back on a serif
		return bytes.ReplaceAll(out.Bytes(), []byte(`style="font-family:Go;`), []byte(`style="font-family:Go,sans-serif;`)), err
	}
	return out.Bytes(), err
}

// inks are from the Okabe–Ito palette, which suits colour-blind eyes.
func inks() []color.NRGBA {
	return []color.NRGBA{
		{0, 114, 178, 255}, {213, 94, 0, 255}, {0, 158, 115, 255}, {204, 121, 167, 255},
		{230, 159, 0, 255}, {86, 180, 233, 255}, {0, 0, 0, 255},
	}
}
