package course

import "github.com/qmaze/qmaze/levels/world"

// This file says what a lesson's facts, the numbers that it measures, mean by "the start".

// firstStart is the state from which a route is followed.
func firstStart(w *world.World) int { return w.Starts()[0] }

// atStart returns a number for the start, given that number for any state. On a map the
// start is one place, so of several it is the first. Where an episode begins with a deal,
// as in blackjack, no start stands for the rest, and the result is the mean over all.
func atStart(w *world.World, of func(state int) float64) float64 {
	if w.HasMap() {
		return of(firstStart(w))
	}
	chances := w.StartChances()
	mean := 0.0
	for i, state := range w.Starts() {
		mean += float64(chances[i] * of(state))
	}
	return mean
}
