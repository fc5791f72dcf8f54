//go:build !js

package cli

import (
	"slices"

	"github.com/qmaze/qmaze/game/files/tables"
	"github.com/qmaze/qmaze/game/training"
)

// detailedEpisodes is how many of a run's first episodes get a line each in its curve. A run's
// history has a point at each power of ten, so with this being one, the history's later points
// follow on with no episode missed or counted twice.
const detailedEpisodes = 10_000

// unsmoothed is the window, in episodes, at which Run.Curve merges none of its points.
const unsmoothed = 1

// curveRecorder collects the learning curve that train --curve writes. A run's own history
// keeps fewer and fewer points as it grows, each the mean of many episodes, and that hides
// any spike. So the first episodes are recorded here, one by one, as they are played.
type curveRecorder struct {
	run    *training.Run
	points []training.Point
	// recorded are the run's totals at the last of the points.
	recorded training.Totals
}

// newCurveRecorder begins with the history of a bot that was loaded, which is all that
// is known of its past.
func newCurveRecorder(run *training.Run) *curveRecorder {
	if run.Episodes() > detailedEpisodes {
		return &curveRecorder{run: run} // its whole curve will come from its history
	}
	return &curveRecorder{run: run, points: run.Curve(unsmoothed), recorded: run.History.Totals}
}

// record must be called after every episode. A further call does nothing.
func (r *curveRecorder) record() {
	now := r.run.History.Totals
	if now.Episodes > detailedEpisodes || now.Episodes == r.recorded.Episodes {
		return
	}
	// The totals have grown by one episode, so each difference is that episode's own figure.
	r.points = append(r.points, training.Point{
		Episodes: now.Episodes,
		WinRate:  float64(now.Wins - r.recorded.Wins),
		Return:   now.Return - r.recorded.Return,
		Steps:    float64(now.Steps - r.recorded.Steps),
		Score:    now.Score - r.recorded.Score,
		Epsilon:  r.run.Mind.Epsilon,
	})
	r.recorded = now
}

// csv returns the curve as a file. Each line is the mean of the episodes since the line before.
func (r *curveRecorder) csv() []byte {
	points := slices.Clone(r.points)
	for _, point := range r.run.Curve(unsmoothed) {
		if point.Episodes > r.recorded.Episodes {
			points = append(points, point)
		}
	}
	return tables.CurveCSV(r.run.Level.Rules, points)
}
