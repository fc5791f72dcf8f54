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

// The first line of a comparison's CSV.
const (
	HeaderByGames = "level,bot,games,return,return_margin,win_rate,win_rate_margin,moves,moves_margin"
	HeaderByMoves = "level,bot,moves,total_reward,total_reward_margin,total_wins,total_wins_margin"
)

// CSV returns every curve's data, one line for each bot and point.
func (c *Comparison) CSV() []byte {
	rows := [][]string{strings.Split(HeaderByGames, ",")}
	at, shown := c.Games, metrics
	if c.Moves > 0 {
		rows[0] = strings.Split(HeaderByMoves, ",")
		at, shown = c.Steps, Moves
	}
	for _, result := range c.Results {
		for i, point := range result.Curve {
			row := []string{sheet.Text(c.Level.Name), result.Name, strconv.Itoa(at[i])}
			for _, e := range point[:shown] {
				row = append(row, sheet.Numbers(e.Mean, e.Margin)...)
			}
			rows = append(rows, row)
		}
	}
	return sheet.CSV(rows)
}

// Plot draws one metric's curves with their bands, as "svg" or "png".
func (c *Comparison) Plot(metric Metric, format string) ([]byte, error) {
	p := plot.New()
	p.Title.Text = fmt.Sprintf("%s: mean of %d runs, with 95%% bands", c.Level.Name, c.Runs)
	p.X.Label.Text, p.Y.Label.Text = "games", [metrics]string{"score a game (rewards summed)", "share of games won", "moves a game"}[metric]
	p.Legend.Top = metric == Moves
	at := c.Games
	if c.Moves > 0 {
		at = c.Steps
		p.X.Label.Text, p.Y.Label.Text = "moves", [metrics]string{"total reward", "games won", "moves"}[metric]
		// A total that rises leaves the top left corner free, and one that falls the bottom left.
		p.Legend.Left, p.Legend.Top = true, c.Results[0].Late[metric].Mean >= 0
	}
	setType(p, len(c.Results))
	grid := plotter.NewGrid()
	grid.Vertical.Color, grid.Horizontal.Color = color.Gray{Y: 230}, color.Gray{Y: 230}
	p.Add(grid)

	low, high := math.Inf(1), math.Inf(-1)
	for i, result := range c.Results {
		var means, lower, upper plotter.XYs
		for k, point := range result.Curve {
			x, e := float64(at[k]), point[metric]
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
		line.Color, line.Width, line.Dashes = ink, 2.2, plotutil.Dashes(i/len(inks()))
		ink.A = 50
		band.Color, band.Width = ink, 0
		p.Add(band, line)
		p.Legend.Add(result.Name, line)
	}
	// The first few games can be a hundred times worse than the rest, and would
	// flatten them, so they may run off the plot.
	if spread := high - low; spread > 0 && c.Moves == 0 {
		p.Y.Min, p.Y.Max = max(p.Y.Min, low-spread/2), min(p.Y.Max+spread/20, high+spread/2)
	}
	p.X.Min = 0
	p.X.Tick.Marker = plot.TickerFunc(func(_, _ float64) (ticks []plot.Tick) {
		for fifth := range 6 {
			x := at[len(at)-1] * fifth / 5
			ticks = append(ticks, plot.Tick{Value: float64(x), Label: words.Count(x)})
		}
		return ticks
	})

	return render(p, format)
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
