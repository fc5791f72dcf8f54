package view

import (
	"math"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
)

const (
	// fingerReach is how far from a bot a tap still means that bot.
	fingerReach = 22
	// largeCrowd is the most bots a side that are drawn at the larger size.
	largeCrowd = 30
	// faintCrowd is the opacity of the rest while one bot is followed, so that its numbers stand out.
	faintCrowd = 0.16
	// cheerSeconds is how long a crowd hops after its last move. The screen can then rest.
	cheerSeconds = 4
	// gloom dulls the disc of a bot that has failed.
	gloom ui.Color = 0x3a4058
)

// seatedBot is where a bot of a crowd was last drawn.
type seatedBot struct {
	at  ui.Point
	run *training.Run
}

// Whereabouts says where a View puts a bot of a crowd. While moving, the bot goes from one
// place to the other; otherwise only the second counts. A bot with no place is not drawn.
type Whereabouts func(actor *Actor, moving bool) (from, to ui.Rect, ok bool)

// DrawCrowd paints a moment's crowd, if it has one, on places of about some side.
func (b *Base) DrawCrowd(pen Pen, m *Moment, side float64, where Whereabouts) {
	c := m.Crowd
	if c == nil {
		return
	}
	size := c.botSize(side)
	b.botReach = max(fingerReach, size)
	for i := range c.actors {
		actor := &c.actors[i]
		moving := actor.moving && c.Busy()
		from, to, ok := where(actor, moving)
		if !ok {
			continue
		}
		at := to.At(actor.seat.X, actor.seat.Y)
		if moving {
			share := c.age / c.glide
			at = from.At(actor.seat.X, actor.seat.Y).Towards(at, share)
			at.Y -= side * 0.06 * math.Sin(share*math.Pi)
		}
		if actor.Side > 0 {
			at = at.Plus(b.sideShift.X, b.sideShift.Y)
		}
		b.bots = append(b.bots, seatedBot{at: at, run: actor.Run})
		if actor.Run != m.Followed {
			m.drawBot(pen, i, ui.Around(at, size, size), m.moodOf(actor, moving))
		}
	}
}

// mood is how a bot of a crowd carries itself.
type mood int

const (
	calm mood = iota
	cheering
	slumped
)

func (m *Moment) moodOf(actor *Actor, moving bool) mood {
	w := actor.Run.World
	last, _ := actor.Latest()
	ended := last.Over() && w.StepLimit() > 1
	switch {
	case moving:
		return calm
	case actor.episode == nil && w.HasMap(): // it is back at the start, and its finale shows how it did
		return calm
	case !ended && !m.Crowd.Finished:
		return calm
	case m.Succeeded != nil && m.Succeeded(actor.Side, actor.Run):
		return cheering
	case m.Succeeded == nil && last.Won:
		return cheering
	case w.HasMap() || ended && last.Reward < 0:
		return slumped
	default: // a draw, or a world with nothing to win
		return calm
	}
}

// drawBot paints one of the crowd in a square. In a small crowd it stands on a disc of its side's colour.
func (m *Moment) drawBot(pen Pen, index int, square ui.Rect, mood mood) {
	c := m.Crowd
	actor := &c.actors[index]
	sprite := assets.Robot
	pose := Upright()
	tint := m.crowdTint(actor)
	plate := CrowdColor(actor.Side)
	switch mood {
	case cheering:
		sprite = assets.RobotHappy
		if !m.Still && c.age < cheerSeconds {
			const hopsASecond = 2.5
			square.Y -= square.H * 0.35 * math.Abs(math.Sin(m.Clock*hopsASecond*math.Pi+float64(index)))
		}
	case slumped:
		sprite = assets.RobotHurt
		pose = ui.Pose{Width: 1, Height: 0.82, Lean: math.Copysign(0.4, actor.seat.X-0.5)}
		plate = plate.Towards(gloom, 0.6)
	case calm:
	}
	if !c.isLarge() && m.Followed == nil {
		Disc(pen, square.Centre(), square.W*0.92, plate)
	}
	pen.Posed(sprite, square, pose, tint)
}

// DrawFinales paints the bots of a moment's crowd that are falling into cells, or cheering on them.
func DrawFinales(pen Pen, m *Moment, placeOf func(cell int) ui.Rect) {
	if m.Crowd == nil {
		return
	}
	for _, f := range m.Crowd.finales {
		actor := &m.Crowd.actors[f.actor]
		if f.age < 0 || actor.Run == m.Followed {
			continue
		}
		place := placeOf(f.cell)
		size := m.Crowd.botSize(place.W)
		at := place.At(actor.seat.X, actor.seat.Y)
		share := f.age / finaleSeconds
		opacity := 4 * (1 - share)
		sprite := assets.RobotHurt
		pose := Upright()
		if f.won {
			sprite = assets.RobotHappy
		}
		switch {
		case m.Still:
		case f.won:
			at.Y -= size * 0.5 * math.Abs(math.Sin(2*math.Pi*share))
			star := ui.Around(at.Plus(0, -size*(0.6+0.4*share)), size/2, size/2)
			pen.Sprite(assets.Star, star, ui.Gold.Faded(opacity))
		default:
			scale := 1.2 - share*share
			pose = ui.Pose{Width: scale, Height: scale, Lean: 0.5 + 5*share}
		}
		pen.Posed(sprite, ui.Around(at, size, size), pose, m.crowdTint(actor).Faded(opacity))
	}
}

// crowdTint leaves bots white, which shows best, unless there are sides to tell apart.
func (m *Moment) crowdTint(actor *Actor) ui.Color {
	tint := ui.White
	if m.Crowd.sides > 1 {
		tint = CrowdColor(actor.Side)
	}
	if m.Followed != nil {
		return tint.Faded(faintCrowd)
	}
	return tint
}

func (c *Crowd) isLarge() bool { return len(c.actors) > largeCrowd*c.sides }

// botSize returns the size of a bot in a place of some side.
func (c *Crowd) botSize(side float64) float64 {
	if c.isLarge() {
		return ui.Clamp(side*0.28, 14, 48)
	}
	return ui.Clamp(side*0.44, 19, 76)
}

// SeatBot notes that a bot of a crowd is drawn at a point, and how far from it a tap still means it.
func (b *Base) SeatBot(bot *training.Run, at ui.Point, reach float64) {
	b.bots = append(b.bots, seatedBot{at: at, run: bot})
	b.botReach = max(fingerReach, reach)
}

// BotAt returns the bot that was last drawn nearest a point, if any is within a finger's reach.
func (b *Base) BotAt(p ui.Point) *training.Run {
	var nearest *training.Run
	reach := b.botReach
	for _, bot := range b.bots {
		distance := math.Hypot(bot.at.X-p.X, bot.at.Y-p.Y)
		if distance < reach {
			nearest = bot.run
			reach = distance
		}
	}
	return nearest
}
