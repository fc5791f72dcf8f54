package compare

import (
	"math"
	"slices"

	"gonum.org/v1/plot"

	"github.com/qmaze/qmaze/internal/words"
)

// This file chooses a plot's ranges and ticks. The horizontal axis shows time or, in a
// parameter study (a study, for short), the values of one setting such as α.

const (
	// maxIntervals is the most gaps between the labelled ticks of an axis.
	maxIntervals = 7

	// startFraction makes the first twentieth of a curve's points count as its start.
	startFraction = 20
	// maxSqueeze limits how far the curves' start may stretch the vertical axis: to so many
	// times the range of the rest. Beyond that, the start is left to run off the plot.
	maxSqueeze = 5

	// flatness is the relative spread below which values differ only by rounding.
	flatness = 1e-9

	// logRatio is the ratio of a study's largest value to its smallest, above which its
	// axis is logarithmic. Values that double would otherwise crowd together.
	logRatio = 30
	// maxStudyLabels is the most values that fit along a study's axis.
	maxStudyLabels = 11
)

// interval is a range of values. It is empty while low is above high.
type interval struct{ low, high float64 }

func emptyInterval() interval { return interval{low: math.Inf(1), high: math.Inf(-1)} }

func (i interval) size() float64 { return i.high - i.low }

// include widens the interval to hold a value.
func (i *interval) include(value float64) {
	i.low = min(i.low, value)
	i.high = max(i.high, value)
}

// includeBands widens the interval to hold the confidence bands of some points.
func (i *interval) includeBands(points []seriesPoint) {
	for _, point := range points {
		i.include(point.y.Mean - point.y.Margin)
		i.include(point.y.Mean + point.y.Margin)
	}
}

// setYAxis gives the vertical axis its range, and ticks at round numbers.
func (c *Comparison) setYAxis(axis *plot.Axis, all []series, references []ReferenceLine) {
	shown := c.valuesToShow(all)
	for _, reference := range references {
		shown.include(reference.Value)
	}
	if shown.size() <= flatness*math.Abs(shown.high) { // a flat line needs some room above it
		shown.high += max(1, math.Abs(shown.high))
	}

	step := roundStep(shown.size())
	// The first and last ticks are those nearest to the ends. The range grows to hold a tick
	// that lies outside it, and never shrinks to one inside.
	first := math.Round(shown.low / step)
	last := math.Round(shown.high / step)
	var ticks plot.ConstantTicks
	for multiple := first; multiple <= last; multiple++ {
		value := multiple * step
		shown.include(value)
		ticks = append(ticks, plot.Tick{Value: value, Label: c.yTickLabel(value, step)})
	}
	axis.Min = shown.low
	axis.Max = shown.high
	axis.Tick.Marker = ticks
}

// valuesToShow returns the range that the vertical axis must cover.
func (c *Comparison) valuesToShow(all []series) interval {
	if c.Metric.JudgesActions() { // a share of the actions taken
		return interval{low: 0, high: 1}
	}
	whole := emptyInterval()
	afterStart := emptyInterval()
	for _, s := range all {
		whole.includeBands(s.points)
		afterStart.includeBands(s.points[len(s.points)/startFraction:])
	}

	shown := whole
	// The first episodes can be a hundred times worse than the rest, and would flatten them.
	// So on a curve over episodes (Studied is nil), the start may be left to run off the plot.
	mayStartBadly := c.Studied == nil && !c.BySteps() && (c.Metric == Return || c.Metric == Steps)
	if mayStartBadly && afterStart.size() > 0 && whole.size() > maxSqueeze*afterStart.size() {
		room := afterStart.size() / 2
		shown.low = max(whole.low, afterStart.low-room)
		shown.high = min(whole.high, afterStart.high+room)
	}
	if c.Metric != Return {
		shown.low = 0 // counts, shares and errors are never negative, though a band may be
	}
	if c.plotsShare() {
		shown.high = min(shown.high, 1)
	}
	return shown
}

// roundStep returns the gap between the ticks of an axis whose range has some size: 1, 2 or
// 5 times a power of ten.
func roundStep(size float64) float64 {
	least := size / maxIntervals
	power := math.Pow(10, math.Floor(math.Log10(least)))
	for _, digit := range []float64{1, 2, 5} {
		if digit*power >= least {
			return digit * power
		}
	}
	return 10 * power
}

// yTickLabel writes a value with just enough decimal places to tell it from the next tick.
func (c *Comparison) yTickLabel(value, step float64) string {
	unit := ""
	if c.plotsShare() {
		value *= 100
		step *= 100
		unit = "%"
	}
	places := -int(math.Floor(math.Log10(step)))
	return words.Fixed(value, max(0, places)) + unit
}

// setTimeAxis makes the horizontal axis run from 0 to a run's length, with round ticks.
func setTimeAxis(axis *plot.Axis, length int) {
	step := max(1, int(roundStep(float64(length))))
	var ticks plot.ConstantTicks
	for x := 0; x <= length; x += step {
		ticks = append(ticks, plot.Tick{Value: float64(x), Label: words.Count(x)})
	}
	axis.Min = 0
	axis.Max = float64(length)
	axis.Tick.Marker = ticks
}

// setStudyAxis gives the horizontal axis a tick at each value of the setting that is
// studied. If they are many, only some have labels.
func setStudyAxis(axis *plot.Axis, all []series) {
	var values []float64
	for _, s := range all {
		for _, point := range s.points {
			values = append(values, point.x)
		}
	}
	slices.Sort(values)
	values = slices.Compact(values)

	smallest := values[0]
	largest := values[len(values)-1]
	if smallest > 0 && largest > logRatio*smallest {
		axis.Scale = plot.LogScale{}
	}
	labelEvery := divideRoundingUp(len(values), maxStudyLabels)
	var ticks plot.ConstantTicks
	for i, value := range values {
		tick := plot.Tick{Value: value}
		if i%labelEvery == 0 {
			tick.Label = words.Number(value)
		}
		ticks = append(ticks, tick)
	}
	axis.Tick.Marker = ticks
}
