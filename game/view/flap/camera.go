package flap

import (
	"iter"
	"math"

	"github.com/qmaze/qmaze/game/ui"
	rules "github.com/qmaze/qmaze/levels/flap"
)

// camera says where on the screen a height is, and a number of steps along the course.
//
// To the rules a bird is a point. So all that it can hit is drawn further off by half its head,
// and the two touch just when the rules say so.
type camera struct {
	area ui.Rect
	// birdX is where a bird is that has flown now steps, and step is how far each takes it.
	birdX, now, step float64
	// zero is where a height of 0 is, and unit how far above that 1 is.
	zero, unit            float64
	birdWidth, birdHeight float64
}

// headShape is how many times as wide as high a head is.
const headShape = 1.3

// newCamera shows an area, with the bird and its way to the next wall in a part that nothing covers.
func newCamera(area, play ui.Rect) camera {
	const (
		// A step is this share of the height, unless the next wall would then come too late into sight.
		stepShare       = 0.036
		leastStep       = 11
		leastStepsAhead = rules.StepsPerWall - 1
		// Only so much of the course is known, behind the bird and ahead of it.
		mostStepsBehind = rules.StepsPerWall - 1
		mostStepsAhead  = (rules.WallsAhead-1)*rules.StepsPerWall + rules.StepsPerWall/2
	)
	birdX := max(area.X+area.W*0.27, play.X+play.W*0.2)
	ahead := area.Right() - birdX
	step := min(max(area.H*stepShare, leastStep), ahead/leastStepsAhead)
	step = max(step, (birdX-area.X)/mostStepsBehind, ahead/mostStepsAhead)
	sky := area
	sky.H -= groundHeight(area)
	return fitCamera(area, sky, birdX, step)
}

// fitCamera makes a bird touch the top and the bottom of a sky at the heights 1 and 0.
func fitCamera(area, sky ui.Rect, birdX, step float64) camera {
	const stepsAHead = 2.1 // which leaves most of a wall's steps for the wall itself
	c := camera{area: area, birdX: birdX, step: step}
	c.birdWidth = min(stepsAHead*step, sky.H/7)
	c.birdHeight = c.birdWidth / headShape
	c.zero = sky.Bottom() - c.birdHeight/2
	c.unit = sky.H - c.birdHeight
	return c
}

func groundHeight(area ui.Rect) float64 { return min(ui.Clamp(area.H*0.05, 18, 36), area.H/6) }

func (c camera) x(steps float64) float64 { return c.birdX + (steps-c.now)*c.step }

func (c camera) y(height float64) float64 { return c.zero - height*c.unit }

func (c camera) at(steps, height float64) ui.Point { return ui.Point{X: c.x(steps), Y: c.y(height)} }

// ground returns the top of the ground.
func (c camera) ground() float64 { return c.zero + c.birdHeight/2 }

// keyLine returns the part of the ground that a key is written on.
func (c camera) keyLine() ui.Rect {
	height := c.area.Bottom() - c.ground()
	return ui.Rect{X: c.area.X + 10, Y: c.ground() + height*0.25, W: c.area.W - 20, H: height * 0.75}
}

// opening returns the gap in a wall, given the steps after which a bird is through it. A head
// overlaps the wall at each of the steps that the rules test, and at no other.
func (c camera) opening(through, gap, clearance float64) ui.Rect {
	middle := c.at(through-(rules.WallSteps-1)/2.0, gap)
	return ui.Around(middle, rules.WallSteps*c.step-c.birdWidth, 2*clearance*c.unit+c.birdHeight)
}

// walls yields the opening of each wall that is known.
func (c camera) walls(e *rules.Episode) iter.Seq[ui.Rect] {
	return func(yield func(ui.Rect) bool) {
		if e.Gaps > 0 && !yield(c.opening(float64(e.Gaps*rules.StepsPerWall), e.Behind.Gap, e.Clearance)) {
			return
		}
		for i, wall := range e.Walls {
			opening := c.opening(float64((e.Gaps+i+1)*rules.StepsPerWall), wall.Gap, e.Clearance)
			if opening.X > c.area.Right() || !yield(opening) {
				return
			}
		}
	}
}

// heightAt returns how high a bird was after some steps, which need not be whole.
func heightAt(e *rules.Episode, steps float64) float64 {
	whole := math.Floor(steps)
	before := e.HeightAfter(int(whole))
	return before + (e.HeightAfter(int(whole)+1)-before)*(steps-whole)
}
