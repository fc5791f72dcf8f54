package training

import "math"

// stage is how far practice has come, from 1 to stages, or 0 outside it. Early
// stages map the whole level with a high α. Late ones keep to the favourite
// route and its near rivals, and average long enough to tell them apart.
//
// The numbers here were found by search; docs/performance.md says on what.
type stage int

const stages = 70

// stageAt returns the stage for a share of practice done, from 0 to below 1.
func stageAt(done float64) stage { return 1 + stage(max(0, done)*stages) }

// left is the share of practice that remains in the middle of the stage.
func (s stage) left() float64 { return (stages + 0.5 - float64(s)) / stages }

// ramp goes evenly from a first value to a last.
func (s stage) ramp(first, last float64) float64 { return last + float64((first-last)*s.left()) }

func (s stage) hikeShare() float64 { return s.ramp(0.35, 0.9) }
func (s stage) hikeStyle() style   { return style{s.ramp(0.1, 0.4), 0.2} }
func (s stage) drillStyle() style  { return style{s.ramp(0.35, 0.85), reckless} }
func (s stage) drillMoves() int    { return int(s.ramp(15, 40)) }

// pace returns the arguments of Mind.SetPace, for a budget of so many moves a
// cell. Gambles settle first, and the other moves then carry their values
// across the level. The more visits there are, the longer every average can be.
func (s stage) pace(movesPerCell float64) (safe, gamble, held float64) {
	x := s.left()
	cube := x * x * x
	return 140 * cube / math.Sqrt(movesPerCell), 840 * cube * x / movesPerCell, cube
}
