package recording

import (
	"slices"

	"github.com/qmaze/qmaze/internal/words"
)

const (
	// fewestCurveEpisodes is too few to make a curve of, so a run with no more has one of its moves.
	fewestCurveEpisodes = 4
	// pointShare is the share of the run so far that a point averages: one part in so many.
	pointShare = 5
)

// Curve is how a run's rewards went.
type Curve struct {
	// ByMoves is whether it counts moves and has their rewards. Otherwise it counts episodes and has their returns.
	ByMoves bool
	// Points divide the whole run among them.
	Points []Point
}

// Point sums up the episodes, or the moves, that are numbered First to Last.
type Point struct {
	First, Last int
	// Reward is the sum of all their rewards, and Moves counts their moves.
	Reward float64
	Moves  int
}

// Mean returns an episode's return, or a move's reward, on average.
func (p Point) Mean() float64 { return p.Reward / float64(p.Count()) }

// MeanLength returns an episode's moves, on average.
func (p Point) MeanLength() float64 { return float64(p.Moves) / float64(p.Count()) }

// Count returns how many it sums up.
func (p Point) Count() int { return p.Last - p.First + 1 }

// newCurve returns the curve of a run of some length, with nothing counted yet.
func newCurve(episodes, moves int) Curve {
	curve := Curve{ByMoves: episodes <= fewestCurveEpisodes}
	last := curve.place(episodes, moves)
	for last > 0 {
		first := last - max(1, last/pointShare) + 1
		curve.Points = append(curve.Points, Point{First: first, Last: last})
		last = first - 1
	}
	slices.Reverse(curve.Points)
	return curve
}

// ShowsLengths reports whether the episodes' lengths say more than their returns. They do where every
// return is the same, as in a maze whose only reward is at its exit.
func (c Curve) ShowsLengths() bool {
	first := words.Rounded(c.Points[0].Mean())
	differs := func(p Point) bool { return words.Rounded(p.Mean()) != first }
	return !c.ByMoves && !slices.ContainsFunc(c.Points, differs)
}

// PlaceOf returns how far along the curve a step is.
func (c Curve) PlaceOf(step Step) int { return c.place(step.Episode, step.Number) }

func (c Curve) place(episode, move int) int {
	if c.ByMoves {
		return move
	}
	return episode
}

// add counts the reward of a move, given its number and its episode's.
func (c Curve) add(episode, move int, reward float64) {
	index, _ := slices.BinarySearchFunc(c.Points, c.place(episode, move), func(p Point, place int) int { return p.Last - place })
	point := &c.Points[index]
	point.Reward += reward
	point.Moves++
}
