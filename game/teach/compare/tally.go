package compare

import (
	"math"

	"gonum.org/v1/gonum/stat/distuv"

	"github.com/qmaze/qmaze/levels/world"
)

// tally is a running mean and variance, by Welford's method, which keeps no samples (Knuth,
// The Art of Computer Programming, volume 2, section 4.2.2). Each sample is one run's value
// of some metric, and the variance gives the mean's confidence interval.
type tally struct {
	count float64
	mean  float64
	// squares is the sum of the samples' squared differences from the mean.
	squares float64
}

// add counts a value in. NaN stands for no value, and is left out.
func (t *tally) add(value float64) {
	if math.IsNaN(value) {
		return
	}
	t.count++
	difference := value - t.mean
	t.mean += difference / t.count
	t.squares += difference * (value - t.mean) // its distance from the old mean, times that from the new
}

// estimate returns the mean with its 95% interval. Both are NaN if the values are too few.
func (t *tally) estimate(quantiles studentQuantiles) Estimate {
	if t.count < MinRuns {
		return Estimate{Mean: math.NaN(), Margin: math.NaN()}
	}
	variance := t.squares / (t.count - 1)
	standardError := math.Sqrt(variance / t.count)
	return Estimate{Mean: t.mean, Margin: quantiles.of(t.count-1) * standardError}
}

// studentQuantiles remembers quantiles of Student's t distribution, by their degrees of
// freedom. Each is slow to work out, and most points of a curve need the same one.
type studentQuantiles map[float64]float64

// of returns how many standard errors a 95% interval reaches to each side.
func (q studentQuantiles) of(degreesOfFreedom float64) float64 {
	quantile, known := q[degreesOfFreedom]
	if !known {
		distribution := distuv.StudentsT{Sigma: 1, Nu: degreesOfFreedom}
		quantile = distribution.Quantile(0.975) // which leaves 2.5% on each side
		q[degreesOfFreedom] = quantile
	}
	return quantile
}

// metricTallies has a tally for each metric, over one stretch of the runs, such as episodes
// 11 to 20.
type metricTallies [storedMetrics]tally

func (t *metricTallies) add(s sample) {
	for metric, value := range s {
		t[metric].add(value)
	}
}

func (t *metricTallies) estimates(quantiles studentQuantiles) Estimates {
	var estimates Estimates
	for metric := range t {
		estimates[metric] = t[metric].estimate(quantiles)
	}
	return estimates
}

// botTally sums up the runs of one bot, one for each seed. It has a tally for each number in
// a runRecord, which is what was measured in one run.
type botTally struct {
	runs int
	// ranAway counts the runs whose values diverged.
	ranAway int
	// curve has an element for each point of the learning curve.
	curve []metricTallies
	// summary covers the stretch that the comparison's table reports.
	summary metricTallies
	// greedy is how well the final greedy policies play.
	greedy tally
	// tested is how they do in test episodes.
	tested    tally
	rowsTried tally
	// mapChanges has, for each scheduled change of map, the episode at which it came.
	mapChanges [world.MaxChanges]tally
}

func (t *botTally) add(record *runRecord) {
	t.runs++
	if record.ranAway {
		t.ranAway++
	}
	if t.curve == nil {
		t.curve = make([]metricTallies, len(record.curve))
	}
	for point, s := range record.curve {
		t.curve[point].add(s)
	}
	t.summary.add(record.summary)
	t.greedy.add(record.greedy)
	t.tested.add(record.tested)
	t.rowsTried.add(float64(record.rowsTried))
	for change, episode := range record.mapChanges {
		t.mapChanges[change].add(float64(episode))
	}
}

func (t *botTally) result(bot Bot) Result {
	quantiles := studentQuantiles{}
	result := Result{
		Bot:       bot,
		RanAway:   t.ranAway,
		RowsTried: t.rowsTried.estimate(quantiles),
		Summary:   t.summary.estimates(quantiles),
		Curve:     make([]Estimates, len(t.curve)),
	}
	for point := range t.curve {
		result.Curve[point] = t.curve[point].estimates(quantiles)
	}
	// Greedy, Tested and each of MapChanges are left out unless every run gave a value, as a mean over
	// only some of the runs would be biased.
	everyRun := float64(t.runs)
	if t.greedy.count == everyRun {
		result.Greedy = new(t.greedy.estimate(quantiles))
	}
	if t.tested.count == everyRun {
		result.Tested = new(t.tested.estimate(quantiles))
	}
	for _, change := range t.mapChanges {
		if change.count == everyRun {
			result.MapChanges = append(result.MapChanges, change.mean)
		}
	}
	return result
}
