package crawler

import (
	"math"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/game/view/cabinet"
	"github.com/qmaze/qmaze/game/view/scenery"
	"github.com/qmaze/qmaze/levels/crawler"
)

// The robot's build, in metres. Its back wheel's axle is what it tilts about.
const (
	axleBehind      = 0.66
	axleHeight      = 0.18
	frontWheelSize  = 0.24
	bodyHeight      = 0.41
	bodyThick       = 0.38
	headSize        = 0.68
	robotBack       = 0.9  // from the shoulder to its tail
	robotReach      = 1.15 // from the shoulder to its claw, at the most
	robotFullHeight = 1.35 // with its arm straight up
)

const (
	edgeColor  ui.Color = 0x18233f
	limbColor  ui.Color = 0xe4ebfa
	robotColor ui.Color = 0x45b8f0
	humanColor ui.Color = 0xff9455
)

// robot is a crawler as it stands at one instant.
type robot struct {
	view.Pen
	// body has its origin at the axle, and is in metres.
	body                 cabinet.Frame
	shoulder, elbow, tip ui.Point
	// shoulderAt is the shoulder's stop, which may be between two.
	shoulderAt float64
	// gripping is whether the claw is on the ground.
	gripping bool
	color    ui.Color
	head     assets.Sprite
	// rolled is how far it has come.
	rolled float64
}

// newRobot stands a crawler with its shoulder over the origin of a ground. The rules let the claw
// go under that. Here it stays on top, and lifts the front of the body.
func newRobot(pen view.Pen, ground cabinet.Frame, shoulderAt, elbowAt float64) robot {
	elbow, tip := crawler.Arm(shoulderAt, elbowAt)
	r := robot{Pen: pen, body: ground, shoulderAt: shoulderAt, gripping: tip.Height <= 0, color: robotColor}
	r.body.Origin = ground.At(-axleBehind, axleHeight)
	if r.gripping {
		ahead := tip.Ahead + axleBehind
		below := axleHeight - tip.Height
		r.body.Lean -= math.Atan2(below, ahead) - math.Asin(axleHeight/math.Hypot(ahead, below))
	}
	r.shoulder = r.at(0, crawler.ShoulderHeight)
	r.elbow = r.at(elbow.Ahead, elbow.Height)
	r.tip = r.at(tip.Ahead, tip.Height)
	return r
}

// robotOf stands a figure on a ground.
func robotOf(pen view.Pen, ground cabinet.Frame, f *cabinet.Figure) robot {
	e := episodeOf(f)
	shoulderAt := f.Between(float64(e.JointsBefore.Shoulder), float64(e.Shoulder))
	elbowAt := f.Between(float64(e.JointsBefore.Elbow), float64(e.Elbow))
	r := newRobot(pen, ground, shoulderAt, elbowAt)
	r.head = f.Head()
	r.rolled = distanceOf(f)
	switch {
	case f.Tint != ui.White:
		r.color = f.Tint
	case f.Human:
		r.color = humanColor
	}
	return r
}

// at returns a point of the robot, measured as a [crawler.Point] is.
func (r robot) at(ahead, height float64) ui.Point {
	return r.body.At(ahead+axleBehind, height-axleHeight)
}

func (r robot) square(ahead, height, side float64) ui.Rect {
	return r.body.Square(ahead+axleBehind, height-axleHeight, side)
}

func (r robot) headSquare() ui.Rect {
	return r.square(-0.45, bodyHeight+bodyThick/2+headSize*assets.HeadHeight/2, headSize)
}

// hull returns the two ends of the body, which is a thick line.
func (r robot) hull() (back, front ui.Point) {
	return r.at(bodyThick/2-robotBack, bodyHeight), r.at(0.06-bodyThick/2, bodyHeight)
}

// outlined paints a thick line with a dark edge. Its width is in metres.
func (r robot) outlined(from, to ui.Point, width float64, color ui.Color) {
	r.Stroke(from, to, width*r.body.Unit+max(2, 0.035*r.body.Unit), edgeColor)
	r.Stroke(from, to, width*r.body.Unit, color)
}

func (r robot) draw() {
	unit := r.body.Unit
	r.Posed(r.head, r.headSquare(), r.body.Pose(0), ui.White)
	back, front := r.hull()
	r.outlined(back, front, bodyThick, r.color)
	r.Stroke(r.at(-0.72, 0.53), r.at(-0.2, 0.53), 0.04*unit, ui.White.Faded(0.5))
	for _, ahead := range [...]float64{-0.42, -0.34, -0.26} {
		r.Stroke(r.at(ahead, 0.43), r.at(ahead, 0.33), 0.03*unit, edgeColor.Faded(0.4))
	}
	r.Posed(assets.Wheel, r.square(-axleBehind, axleHeight, 2*axleHeight), r.body.Pose(r.rolled/axleHeight), ui.White)
	r.Posed(assets.Wheel, r.square(-0.15, frontWheelSize/2, frontWheelSize), r.body.Pose(2*r.rolled/frontWheelSize), ui.White)

	wrist := r.elbow.Towards(r.tip, 0.68)
	r.drawClaw(wrist)
	r.outlined(r.elbow, wrist, 0.085, limbColor)
	r.outlined(r.shoulder, r.elbow, 0.11, limbColor)
	r.outlined(r.shoulder, r.shoulder, 0.16, jointColors[crawler.SenseShoulder])
	r.outlined(r.elbow, r.elbow, 0.135, jointColors[crawler.SenseElbow])
}

// drawClaw paints a spike from the wrist to the tip. It glows while it grips.
func (r robot) drawClaw(wrist ui.Point) {
	color := limbColor.Towards(edgeColor, 0.35)
	if r.gripping {
		color = ui.Pink
	}
	spike := func(width, past float64, color ui.Color) {
		x := (r.tip.Y - wrist.Y) * width
		y := (wrist.X - r.tip.X) * width
		r.Polygon(color, wrist.Plus(x, y), wrist.Towards(r.tip, past), wrist.Plus(-x, -y))
	}
	spike(0.52, 1.18, edgeColor)
	spike(0.38, 1, color)
}

// drawGhost paints a faint crawler of a crowd, in few shapes.
func (r robot) drawGhost(opacity float64) {
	unit := r.body.Unit
	back, front := r.hull()
	r.Sprite(r.head, r.headSquare(), ui.White.Faded(opacity))
	r.Stroke(back, front, bodyThick*unit, r.color.Faded(opacity))
	r.Sprite(assets.Wheel, r.square(-axleBehind, axleHeight, 2*axleHeight), ui.White.Faded(opacity))
	r.Line(r.shoulder, r.elbow, 0.1*unit, limbColor.Faded(opacity))
	r.Line(r.elbow, r.tip, 0.08*unit, limbColor.Faded(opacity))
}

// drawDust paints what a figure's claw throws up in a step that gains ground.
func (r robot) drawDust(s *cabinet.Stage, f *cabinet.Figure) {
	const puffs, settleSeconds = 6, 0.3
	e := episodeOf(f)
	age := 0.6*f.Share + 0.4*f.Rested/settleSeconds
	if s.Moment.Still || !r.gripping || e.Distance <= e.DistanceBefore || age >= 1 {
		return
	}
	unit := r.body.Unit
	for i := range puffs {
		luck := scenery.Scatter(e.Steps + 7*i)
		at := cabinet.Toward(r.tip, -1.4+2*float64(i)/puffs, unit*age*(0.14+0.22*luck))
		cabinet.Dot(r.Pen, at, unit*(0.05+0.1*age*luck), ui.Color(0xffe6c4).Faded(0.75*(1-age)))
	}
}
