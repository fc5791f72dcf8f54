package compare

import (
	"cmp"
	"slices"
	"strings"

	"gonum.org/v1/plot"

	"github.com/qmaze/qmaze/internal/sheet"
	"github.com/qmaze/qmaze/internal/words"
)

// HeaderOfStudy is the first line of a parameter study's CSV.
const HeaderOfStudy = "level,bot,parameter,value,metric,mean,margin"

func (c *Comparison) studyCSV(metric Metric) []byte {
	rows := [][]string{strings.Split(HeaderOfStudy, ",")}
	for _, s := range c.studySeries(metric) {
		for i, x := range s.x {
			rows = append(rows, slices.Concat([]string{sheet.Text(c.Level.Name), s.name, c.X.Name}, sheet.Numbers(x), []string{MetricNames()[metric]}, sheet.Numbers(s.y[i].Mean, s.y[i].Margin)))
		}
	}
	return sheet.CSV(rows)
}

// studySeries joins the entrants that differ only in X.
func (c *Comparison) studySeries(metric Metric) (all []series) {
	results := slices.Clone(c.Results)
	slices.SortStableFunc(results, func(a, b Result) int { return cmp.Compare(c.X.Of(a.Plan.Settings), c.X.Of(b.Plan.Settings)) })
	for _, r := range results {
		i := slices.IndexFunc(all, func(s series) bool { return s.name == r.Series })
		if i < 0 {
			i, all = len(all), append(all, series{name: r.Series})
		}
		all[i].x, all[i].y = append(all[i].x, c.X.Of(r.Plan.Settings)), append(all[i].y, r.Late[metric])
	}
	return all
}

// studyAxis has a tick at each value, or at some of many. It is logarithmic where values
// that double would otherwise crowd together.
func (c *Comparison) studyAxis(axis *plot.Axis, values []float64) {
	const wideRange, mostLabels = 30, 11
	if axis.Label.Text = c.X.Title; values[0] > 0 && values[len(values)-1] > wideRange*values[0] {
		axis.Scale = plot.LogScale{}
	}
	var ticks plot.ConstantTicks
	for i, x := range values {
		if ticks = append(ticks, plot.Tick{Value: x}); i%(1+(len(values)-1)/mostLabels) == 0 {
			ticks[i].Label = words.Number(x)
		}
	}
	axis.Tick.Marker = ticks
}
