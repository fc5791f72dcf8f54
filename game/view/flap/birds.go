package flap

import (
	"math"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/game/view/cabinet"
	"github.com/qmaze/qmaze/game/view/scenery"
	rules "github.com/qmaze/qmaze/levels/flap"
)

// stepsASecond turns seconds into steps for an effect, which goes on when the game stands still.
const stepsASecond = 15

// bird is a head with a wing.
type bird struct {
	at    ui.Point
	width float64
	head  assets.Sprite
	tint  ui.Color
	// lean is how far its nose is down, and beat how far its wing is up, in radians.
	lean, beat float64
}

// birdAt returns a bird as it was after some steps. It leans into its path, and its wing goes down as it rises.
func birdAt(c camera, f *cabinet.Figure, steps float64) bird {
	const leanPerClimb, beatPerClimb = 5, 18
	e := episodeOf(f)
	height := heightAt(e, steps)
	climb := height - heightAt(e, steps-1)
	return bird{
		at:    c.at(steps, ui.Clamp(height, 0, 1)),
		width: c.birdWidth,
		head:  f.Head(),
		tint:  f.Tint,
		lean:  ui.Clamp(-climb*leanPerClimb, -0.2, 0.3),
		beat:  ui.Clamp(-climb*beatPerClimb, -0.9, 0.6),
	}
}

func (b bird) draw(pen view.Pen) {
	side := b.width / headShape / assets.HeadHeight
	// Each is stretched a little, as an upright sprite would keep to whole pixels and judder.
	const stretch = 1.001
	shoulder := b.at.Plus(-b.width*0.42, b.width*0.08)
	pen.Posed(assets.Wing, ui.Around(shoulder, side*1.1, side*1.1), ui.Pose{Width: stretch, Height: 1, Lean: b.beat}, b.tint)
	pen.Posed(b.head, ui.Around(b.at, side, side), ui.Pose{Width: stretch, Height: 1, Lean: b.lean}, b.tint)
}

// drawLead paints the bird that is followed, with the way that it came and what has just happened to it.
func drawLead(s *cabinet.Stage, c camera, f *cabinet.Figure) {
	const sparkSteps = 7
	e := episodeOf(f)
	steps := stepsOf(f)
	for back := 1; back < rules.PastSteps-1 && back <= e.Steps(); back++ {
		past := e.Steps() - back
		fade := 1 - (steps-float64(past))/(rules.PastSteps-2)
		cabinet.Dot(s.Pen, c.at(float64(past), e.HeightAfter(past)), max(2, c.birdWidth*0.1), ui.White.Faded(0.9*fade))
	}
	b := birdAt(c, f, steps)
	if e.Steps() == 0 {
		b.beat = 0.4 * math.Sin(7*s.Clock)
	}
	if len(s.Crowd) > 0 {
		s.Sprite(assets.Halo, ui.Around(b.at, 3*b.width, 3*b.width), ui.Gold)
	}
	s.Seat(f, b.at, b.width)
	drawGust(s, c, f, b.at)
	b.draw(s.Pen)
	if e.Gaps > 0 {
		through := e.Gaps * rules.StepsPerWall
		since := steps - float64(through) + f.Rested*stepsASecond
		s.Sparks(c.opening(float64(through), e.Behind.Gap, e.Clearance).Centre(), 1.6*b.width, since/sparkSteps, ui.Gold)
	}
	if f.Hurt() {
		s.Burst(impactOf(c, e), b.width*0.75, f.Rested)
	}
}

// drawGust paints the puff of air that pushed a bird in its latest step. It is as long as that push.
func drawGust(s *cabinet.Stage, c camera, f *cabinet.Figure, at ui.Point) {
	gust := episodeOf(f).Gust
	if gust == 0 || f.Ended {
		return
	}
	for line := -1.0; line <= 1; line++ {
		near := at.Plus(line*c.birdWidth*0.28, math.Copysign(c.birdHeight*0.75, gust))
		s.Stroke(near, near.Plus(0, gust*c.unit*(1-0.3*math.Abs(line))), max(1.5, c.birdWidth*0.06), ui.White.Faded(0.8))
	}
}

// impactOf returns the side of its head on which a bird hit something.
func impactOf(c camera, e *rules.Episode) ui.Point {
	at := c.at(float64(e.Steps()), ui.Clamp(e.Height, 0, 1))
	switch {
	case e.Height < 0 || e.Height > 1:
		return at.Plus(0, math.Copysign(c.birdHeight/2, -e.Height))
	case e.StepsLeft == rules.WallSteps-1 && math.Abs(e.Offset())-e.Clearance > c.birdHeight/2/c.unit: // head on
		return at.Plus(c.birdWidth/2, 0)
	default:
		return at.Plus(0, math.Copysign(c.birdHeight/2, -e.Offset()))
	}
}

// drawFlock paints bots that share a course. In truth they are all abreast, and would hide each
// other. So each is shown where it really was a moment ago, some a little longer ago than others.
func drawFlock(s *cabinet.Stage, c camera, flock []cabinet.Figure, front *cabinet.Figure) {
	const (
		mostLag = 8 // in steps
		// largeFlock is the most birds that are drawn at the larger size.
		largeFlock = 60
	)
	scale := 0.7
	if len(flock) > largeFlock {
		scale = 0.45
	}
	longestLag := min(mostLag, (c.birdX-s.Play.X)/c.step)
	now := c.now
	if front.Ended { // the stragglers fly on to their own ends
		now += front.Rested * stepsASecond
	}
	// Birds are drawn after all the bursts, which are then one batch of their own.
	var birds []bird
	for i := range flock {
		f := &flock[i]
		if s.IsFollowed(f) {
			continue
		}
		e := episodeOf(f)
		lag := longestLag * scenery.Scatter(i)
		steps := now - lag
		since := steps - float64(e.Steps())
		if f.Failed && since >= 0 {
			if at := impactOf(c, e); at.X > c.area.X-c.birdWidth {
				s.Burst(at, c.birdWidth*scale, since/stepsASecond)
				s.Seat(f, at, c.birdWidth)
			}
			continue
		}
		if !f.Failed {
			steps = c.now - lag
		}
		b := birdAt(c, f, steps)
		b.width *= scale
		if f.Failed {
			b.head = assets.RobotHead // it has yet to find out
		}
		if s.Lead != nil {
			b.tint = b.tint.Faded(0.7)
		}
		s.Seat(f, b.at, b.width)
		birds = append(birds, b)
	}
	for _, b := range birds {
		b.draw(s.Pen)
	}
}
