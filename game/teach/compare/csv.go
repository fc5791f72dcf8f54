package compare

import (
	"strconv"
	"strings"

	"github.com/qmaze/qmaze/internal/sheet"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

// studyHeader is the first line of the CSV of a parameter study, which plots results against
// a setting such as α. A margin is half the width of a 95% confidence interval.
const studyHeader = "level,bot,parameter,value,metric,mean,margin"

// CSVHeaders returns every first line that a comparison's CSV can have.
func CSVHeaders() []string {
	headers := []string{studyHeader}
	// Any level and length will do. A header depends only on whether the level has a count of its
	// own, and on what the length is counted in.
	withUnit := levels.Level{Rules: world.Rules{Mechanics: world.Sensing{Unit: world.Unit{Name: "points"}}}}
	for _, level := range []levels.Level{{}, withUnit} {
		for metric := range metricNames {
			byEpisodes := Comparison{Level: level, Episodes: 1, Metric: Metric(metric)}
			bySteps := Comparison{Level: level, Steps: 1, Metric: Metric(metric)}
			headers = append(headers, byEpisodes.curvesHeader(), bySteps.curvesHeader())
		}
	}
	return headers
}

// CSV returns the data of the plot: a line for each bot and point.
func (c *Comparison) CSV() []byte {
	if c.Studied != nil { // a parameter study
		return c.studyCSV()
	}
	data := []byte(c.curvesHeader() + "\n")
	for _, result := range c.Results {
		// One bot at a time, as all their cells together could fill hundreds of megabytes.
		data = append(data, sheet.CSV(c.curveRows(result))...)
	}
	return data
}

// curvesHeader returns the first line of the CSV of curves over time. Files say games for
// episodes, and moves for steps:
//
//	level,bot,games,return,return_margin,win_rate,win_rate_margin,moves,moves_margin
func (c *Comparison) curvesHeader() string {
	columns := []string{"level", "bot", "games"}
	if c.BySteps() {
		columns = []string{"level", "bot", "moves"}
	}
	for _, metric := range c.Metrics() {
		name := c.columnName(metric)
		columns = append(columns, name, name+"_margin")
	}
	return strings.Join(columns, ",")
}

func (c *Comparison) columnName(metric Metric) string {
	switch {
	case metric == Return && c.BySteps():
		return "total_reward"
	case metric == Wins && c.BySteps():
		return "total_wins"
	case metric == Wins:
		return "win_rate"
	default:
		return metric.Key()
	}
}

// curveRows returns a row for each point of one bot's curve, with every metric.
func (c *Comparison) curveRows(result Result) [][]string {
	metrics := c.Metrics()
	var rows [][]string
	for i, point := range c.Points {
		row := []string{sheet.Text(c.Level.Name), sheet.Text(result.Name), strconv.Itoa(point)}
		for _, metric := range metrics {
			row = append(row, estimateCells(result.Curve[i].Of(metric))...)
		}
		rows = append(rows, row)
	}
	return rows
}

// estimateCells returns a mean and its margin, or two empty cells if they are not known.
func estimateCells(estimate *Estimate) []string {
	if estimate == nil {
		return []string{"", ""}
	}
	return sheet.Numbers(estimate.Mean, estimate.Margin)
}

// studyCSV returns a line for each point of a parameter study, for the plotted metric alone.
func (c *Comparison) studyCSV() []byte {
	rows := [][]string{strings.Split(studyHeader, ",")}
	for _, series := range c.studySeries() {
		for _, point := range series.points {
			row := []string{sheet.Text(c.Level.Name), sheet.Text(series.name), c.Studied.Name}
			row = append(row, sheet.Numbers(point.x)...)
			row = append(row, c.Metric.Key())
			row = append(row, estimateCells(&point.y)...)
			rows = append(rows, row)
		}
	}
	return sheet.CSV(rows)
}
