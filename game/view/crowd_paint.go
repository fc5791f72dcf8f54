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
			pen.Sprite(assets.Robot, ui.Around(at, size, size), m.crowdTint(actor))
		}
	}
}

// DrawFalls paints the bots of a moment's crowd that are falling into cells.
func DrawFalls(pen Pen, m *Moment, placeOf func(cell int) ui.Rect) {
	if m.Crowd == nil {
		return
	}
	for _, t := range m.Crowd.tumbles {
		actor := &m.Crowd.actors[t.actor]
		if t.age < 0 || actor.Run == m.Followed {
			continue
		}
		fallen := t.age / tumbleSeconds
		pose := Upright()
		if !m.Still {
			scale := 1.2 - fallen*fallen
			pose = ui.Pose{Width: scale, Height: scale, Lean: 0.5 + 5*fallen}
		}
		place := placeOf(t.cell)
		size := m.Crowd.botSize(place.W)
		at := place.At(actor.seat.X, actor.seat.Y)
		pen.Posed(assets.RobotHurt, ui.Around(at, size, size), pose, m.crowdTint(actor).Faded(4*(1-fallen)))
	}
}

func (m *Moment) crowdTint(actor *Actor) ui.Color {
	if m.Followed != nil {
		return CrowdColor(actor.Side).Faded(faintCrowd)
	}
	return CrowdColor(actor.Side)
}

// botSize returns the size of a bot in a place of some side.
func (c *Crowd) botSize(side float64) float64 {
	if len(c.actors) > largeCrowd*c.sides {
		return max(10, side*0.24)
	}
	return max(13, side*0.38)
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
