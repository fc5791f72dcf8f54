package crawler

import (
	"math"

	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/game/view/cabinet"
	"github.com/qmaze/qmaze/internal/say"
)

// lane is one side of a crowd, on a strip of desert. The whole course is in sight, so the crawlers
// are drawn larger than its scale. Each is measured at its shoulder.
type lane struct {
	desert
	stage *cabinet.Stage
	side  int
	bots  []*cabinet.Figure
	// low and high are the distances at the ends of the course, which every lane shares.
	low, high float64
	// unit is how long 1 m of a crawler is on the screen.
	unit float64
	// rows is how many rows the bots are spread over, and field the depth of ground that those take.
	rows  int
	field float64
}

func (a *art) drawLanes(s *cabinet.Stage) {
	crowd := s.Moment.Crowd
	sides := make([][]*cabinet.Figure, crowd.Sides())
	for i, actor := range crowd.Actors() {
		sides[actor.Side] = append(sides[actor.Side], &s.Crowd[i])
	}
	low, high := a.course(s)
	room := s.Play
	height := (room.H - ui.Gap*float64(len(sides)-1)) / float64(len(sides))
	for side, bots := range sides {
		l := newLane(s, room.CutTop(height))
		l.side = side
		l.bots = bots
		l.low = low
		l.high = high
		s.Clip(l.area, func() { a.drawLane(l) })
	}
}

// course returns the least and the most distance in sight: the start, the flag and every crawler.
func (a *art) course(s *cabinet.Stage) (low, high float64) {
	const shortest = 2 // metres
	low = min(0, a.flag.distance)
	high = max(shortest, a.flag.distance)
	for _, figures := range [...][]cabinet.Figure{s.Crowd, s.Players} {
		for i := range figures {
			low = min(low, distanceOf(&figures[i]))
			high = max(high, distanceOf(&figures[i]))
		}
	}
	return low, high
}

func newLane(s *cabinet.Stage, area ui.Rect) lane {
	const (
		mostRise    = 0.25 // of the lane's height, from one end to the other
		largestUnit = 80
		rowPitch    = 0.8 // metres of a crawler
		// The rows behind the first take at most this share of the lane's height.
		fieldShare = 0.42
	)
	slope := min(slopeOf(s.Moment.Description.Rules), math.Atan2(mostRise*area.H, area.W))
	ruler := ui.Clamp(area.H*0.17, 22, 44)
	above := area.H - ruler - area.W*math.Tan(slope)/2
	l := lane{stage: s, rows: 1}
	l.unit = min(0.62*above/robotFullHeight, area.W*0.1, largestUnit)
	spare := min(fieldShare*area.H, above-2*robotFullHeight*l.unit)
	if spare > 0 {
		l.rows += int(spare / (rowPitch * l.unit))
	}
	l.field = float64(l.rows-1) * rowPitch * l.unit
	l.desert = newDesert(s, area, area.Y+above-l.field, slope)
	return l
}

// xOf returns where a distance is. There is room for a whole crawler at each end.
func (l lane) xOf(distance float64) float64 {
	left := l.area.X + robotBack*l.unit + ui.Gap
	right := l.area.Right() - robotReach*l.unit - ui.Gap
	return left + (right-left)*(distance-l.low)/(l.high-l.low)
}

// robotOf stands a figure in one of the lane's rows. The first is at the back.
func (l lane) robotOf(f *cabinet.Figure, row int) robot {
	foot := l.ground(l.xOf(distanceOf(f)))
	foot.Y += l.field * float64(row) / float64(max(1, l.rows-1))
	return robotOf(l.Pen, cabinet.Frame{Origin: foot, Lean: -l.slope, Unit: l.unit}, f)
}

// mean returns how far the lane's bots have come, on average, at this instant.
func (l lane) mean() float64 {
	sum := 0.0
	for _, f := range l.bots {
		sum += distanceOf(f)
	}
	return sum / float64(len(l.bots))
}

func (a *art) drawLane(l lane) {
	const scenePitch = 2700 // how far apart the lanes are in the desert, so that each has its own hills
	s := l.stage
	l.draw(float64(l.side) * scenePitch)
	l.drawMarks()
	if a.flag.known {
		foot := l.ground(l.xOf(a.flag.distance))
		cabinet.Dashes(l.Pen, foot, foot.Plus(0, l.field), 2, 5, ui.Gold)
		drawFlag(l.Pen, foot, 1.25*l.unit)
	}
	featured := a.featured(l)
	// Of a large crowd only a sample are ghosts, but every bot has its mark on the ruler.
	every := (len(l.bots) + cabinet.MostGhosts - 1) / cabinet.MostGhosts
	// A thicker row has fainter ghosts, so that a pack of them hides nothing.
	opacity := ui.Clamp(math.Sqrt(float64(l.rows*every)/float64(len(l.bots))), 0.1, 0.45)
	front := l.rows - 1
	for i, f := range l.bots {
		row := i * l.rows / len(l.bots)
		if f == featured {
			row = front
		}
		r := l.robotOf(f, row)
		s.Seat(f, r.headSquare().Centre(), l.unit)
		if f != featured && i%every == 0 {
			r.drawGhost(opacity)
		}
		onTheRuler := l.ground(l.xOf(distanceOf(f))).Plus(0, l.field+3)
		l.Fill(ui.Around(onTheRuler, 3, 6), r.color)
	}
	if s.IsFollowed(featured) {
		featured = s.Lead
	}
	r := l.robotOf(featured, front)
	r.draw()
	r.drawDust(s, featured)
	if featured == s.Lead {
		r.drawStops(s.Readings)
	}
	if s.Lead != nil && s.Lead.Bot == nil && l.side == 0 { // a player who is not of the crowd
		l.robotOf(s.Lead, front).draw()
	}
	l.drawHeading(featured)
}

// featured returns the bot that is drawn in full, at the front: the one that is followed, or else one
// that is near the mean. It keeps to its choice while that is nearly the best, so as not to flicker.
func (a *art) featured(l lane) *cabinet.Figure {
	const loyalty = 0.75 // metres
	mean := l.mean()
	nearest := 0
	least := math.Inf(1)
	for i, f := range l.bots {
		if l.stage.IsFollowed(f) {
			return f
		}
		gap := math.Abs(distanceOf(f) - mean)
		if i == a.typical[l.side] {
			gap -= loyalty
		}
		if gap < least {
			nearest = i
			least = gap
		}
	}
	a.typical[l.side] = nearest
	return l.bots[nearest]
}

func (l lane) drawMarks() {
	size := ui.Clamp((l.area.Bottom()-l.ground(l.area.X).Y-l.field)*0.4, 9, 16)
	step := markStep(5 * size / (l.xOf(1) - l.xOf(0)))
	for distance := math.Ceil(l.low/step) * step; distance <= l.high; distance += step {
		l.drawMark(l.xOf(distance), l.field, size, metres(l.stage.Moment.Description, distance))
	}
}

// markStep returns the least of 1, 2, 5, 10, 20… that is at least some distance.
func markStep(least float64) float64 {
	for power := 1.0; ; power *= 10 {
		for _, digit := range [...]float64{1, 2, 5} {
			if digit*power >= least {
				return digit * power
			}
		}
	}
}

// drawHeading paints the side's name at the left, and at the right how far it has come.
func (l lane) drawHeading(featured *cabinet.Figure) {
	m := l.stage.Moment
	margin := cabinet.Margin(l.area)
	strip := l.area.Inset(margin, margin)
	strip.H = ui.Clamp(min(l.area.H*0.19, l.area.W*0.07), 17, 46)
	distance := say.Text("Mean so far: %s", metres(m.Description, l.mean()))
	if len(l.bots) == 1 || featured == l.stage.Lead {
		distance = metres(m.Description, distanceOf(featured))
	}
	taken := l.drawPlate(strip, strip.W*0.5, distance, view.Centred(math.Floor(strip.H*0.66)).Strong(), ui.End)
	style := view.Centred(math.Floor(ui.Clamp(strip.H*0.5, 11, 20))).Strong().In(view.CrowdColor(l.side))
	l.drawPlate(strip, strip.W-taken-ui.Gap, l.name(), style, ui.Start)
}

func (l lane) name() string {
	crowd := l.stage.Moment.Crowd
	switch {
	case l.side < len(crowd.Names):
		return crowd.Names[l.side]
	case crowd.Sides() > 1:
		return say.Known(l.bots[0].Bot.Kind.Title)
	default:
		return say.Plural(len(l.bots), "%d bot", "%d bots")
	}
}

// drawPlate paints a text on a plate at one end of a strip, and returns how wide that is.
func (l lane) drawPlate(strip ui.Rect, room float64, text string, style ui.Style, align ui.Align) float64 {
	padding := strip.H * 0.3
	style, _ = view.Fitted(l.Pen, text, style, room-2*padding)
	plate := strip
	plate.W = min(room, l.Width(text, style)+2*padding+1)
	plate.X += (strip.W - plate.W) * float64(align)
	l.Round(plate, strip.H*0.3, ui.Night.Faded(0.85))
	l.Label(plate.Inset(padding, 0), text, style)
	return plate.W
}

// Lanes implements view.Laned. Three is as many as there are colours for, and as a phone has room for.
func (*View) Lanes() int { return 3 }
