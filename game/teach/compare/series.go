package compare

import (
	"cmp"
	"slices"
)

// series is the data of one line of a plot.
type series struct {
	name string
	// points are in the order of their x.
	points []seriesPoint
}

type seriesPoint struct {
	x float64
	y Estimate
}

// add appends a point, unless its estimate is not known.
func (s *series) add(x float64, y *Estimate) {
	if y != nil {
		s.points = append(s.points, seriesPoint{x: x, y: *y})
	}
}

// curveSeries returns each bot's learning curve, without the episodes that are skipped.
func (c *Comparison) curveSeries() []series {
	var all []series
	for _, result := range c.Results {
		curve := series{name: result.Name}
		for i, point := range c.Points {
			if point > c.Skip {
				curve.add(float64(point), result.Curve[i].Of(c.Metric))
			}
		}
		all = append(all, curve)
	}
	return all
}

// studySeries returns the lines of a parameter study, which plots results against a setting
// such as α. Each joins the summaries (the mean results) of the bots that differ only in the
// setting that is studied.
func (c *Comparison) studySeries() []series {
	valueOf := func(result Result) float64 { return c.Studied.Of(result.Plan.Settings) }
	results := slices.Clone(c.Results)
	slices.SortStableFunc(results, func(a, b Result) int { return cmp.Compare(valueOf(a), valueOf(b)) })

	var all []series
	for _, result := range results {
		i := slices.IndexFunc(all, func(s series) bool { return s.name == result.Series })
		if i < 0 {
			i = len(all)
			all = append(all, series{name: result.Series})
		}
		all[i].add(valueOf(result), result.Summary.Of(c.Metric))
	}
	return all
}

// mapChanges returns where along the learning curves the map changes, in order. A level
// schedules its changes by steps. So on an axis of episodes, a change falls at a different
// place for each bot, and each bot's mean is given.
func (c *Comparison) mapChanges() []float64 {
	var places []float64
	if c.BySteps() {
		for _, change := range c.Level.Changes {
			if change.AfterMoves <= c.Steps {
				places = append(places, float64(change.AfterMoves))
			}
		}
		return places
	}
	for _, result := range c.Results {
		places = append(places, result.MapChanges...)
	}
	slices.Sort(places)
	return slices.Compact(places)
}
