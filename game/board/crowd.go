package board

import (
	"math"
	"slices"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
)

// tumbleSeconds is long enough to catch the eye among sixty bots.
const tumbleSeconds = 0.9

// Crowd acts out the moves of many bots at once. Like a Walker, it decides nothing.
type Crowd struct {
	// episodes, once set, are acted out in place of the bots' training.
	episodes *training.CrowdEpisodes

	sides      [][]*training.Run
	strides    [][]crowdStride // by side and bot
	tumbles    []tumble
	glide, age float64
}

// crowdStride is a bot's latest move, from one cell to another.
type crowdStride struct {
	from, to, moves int
	acted           bool
}

type tumble struct {
	side, bot, cell int
	age             float64
}

// NewCrowd returns the actors for each side's bots.
func NewCrowd(sides [][]*training.Run) *Crowd {
	c := &Crowd{sides: sides}
	for _, bots := range sides {
		c.strides = append(c.strides, make([]crowdStride, len(bots)))
	}
	return c
}

// Follow turns from the bots' training to one episode of each, which has yet to be
// acted out. A bot stays where that episode ends.
func (c *Crowd) Follow(episodes *training.CrowdEpisodes) {
	if episodes == c.episodes {
		return
	}
	c.episodes = episodes
	for _, strides := range c.strides {
		clear(strides)
	}
}

// latest returns a bot's latest move, and how many it has made.
func (c *Crowd) latest(bot *training.Run) (move training.PlayedMove, moves int) {
	if c.episodes == nil {
		return bot.Last(), bot.Steps()
	}
	episode := c.episodes.Of(bot)
	return episode.Last, episode.Steps
}

// Begin starts acting out, in so many seconds, the moves made since the last time.
// It returns a test of whether a bot made one.
func (c *Crowd) Begin(seconds float64) (moved func(*training.Run) bool) {
	c.glide, c.age = seconds, 0
	for side, bots := range c.sides {
		for i, bot := range bots {
			s := &c.strides[side][i]
			step, moves := c.latest(bot)
			s.acted = s.moves != moves && step.By != training.Nobody
			if !s.acted {
				continue
			}
			s.from = bot.World.CellOf(step.State)
			s.to = bot.World.Landing(step.State, step.Direction)
			s.moves = moves
			if step.Fell(bot.World) {
				c.tumbles = append(c.tumbles, tumble{side, i, s.to, -seconds})
			}
		}
	}
	return func(bot *training.Run) bool {
		side, i := c.find(bot)
		return c.strides[side][i].acted
	}
}

func (c *Crowd) find(bot *training.Run) (side, i int) {
	i = int(bot.Seed - c.sides[0][0].Seed)
	return slices.IndexFunc(c.sides, func(bots []*training.Run) bool { return bots[i] == bot }), i
}

// Skip leaves the moves made so far unacted.
func (c *Crowd) Skip() {
	c.Begin(0)
	c.tumbles = nil
}

// Advance lets time pass.
func (c *Crowd) Advance(seconds float64) {
	c.age += seconds
	for i := range c.tumbles {
		c.tumbles[i].age += seconds
	}
	c.tumbles = slices.DeleteFunc(c.tumbles, func(t tumble) bool { return t.age >= tumbleSeconds })
}

// Busy reports whether a move is still being acted out.
func (c *Crowd) Busy() bool { return c.age < c.glide }

// CrowdColor is the tint of one side's bots.
func CrowdColor(side int) ui.Color { return [...]ui.Color{0x74d0ff, 0xffa562}[side] }

// seat is a bot's own place in any cell. The golden angle spreads them evenly.
func (b Board) seat(c *Crowd, side, i, cell int) ui.Point {
	n, all := float64(i*len(c.sides)+side), float64(len(c.sides)*len(c.sides[0]))
	sin, cos := math.Sincos(n * 2.39996)
	reach := 0.36 * math.Sqrt((n+0.5)/all)
	return b.Cell(cell).At(0.5+reach*cos, 0.5+reach*sin)
}

func (b Board) placeOf(c *Crowd, side, i int) ui.Point {
	if s := c.strides[side][i]; s.acted && c.Busy() {
		t := c.age / c.glide
		return b.seat(c, side, i, s.from).Towards(b.seat(c, side, i, s.to), t).Plus(0, -b.side*0.06*math.Sin(t*math.Pi))
	}
	bot := c.sides[side][i]
	if c.episodes != nil {
		return b.seat(c, side, i, c.episodes.Of(bot).Cell())
	}
	return b.seat(c, side, i, bot.World.CellOf(bot.Bot.State))
}

func (b Board) crowdSize(c *Crowd) float64 {
	if len(c.sides[0]) > 30 {
		return max(10, b.side*0.24)
	}
	return max(13, b.side*0.38)
}

// Crowd paints every bot but one, which may be nil, at some opacity.
func (b Board) Crowd(c *Crowd, but *training.Run, opacity float64, still bool) {
	size := b.crowdSize(c)
	for i := range c.sides[0] {
		for side, bots := range c.sides {
			if bots[i] != but {
				b.Sprite(assets.Robot, ui.Around(b.placeOf(c, side, i), size, size), CrowdColor(side).Faded(opacity))
			}
		}
	}
	for _, t := range c.tumbles {
		if t.age < 0 || c.sides[t.side][t.bot] == but {
			continue
		}
		fallen, pose := t.age/tumbleSeconds, ui.Pose{Width: 1, Height: 1}
		if !still {
			pose = ui.Pose{Width: 1.2 - fallen*fallen, Height: 1.2 - fallen*fallen, Lean: 0.5 + 5*fallen}
		}
		b.Posed(assets.RobotHurt, ui.Around(b.seat(c, t.side, t.bot, t.cell), size, size), pose, CrowdColor(t.side).Faded(opacity*min(1, 4*(1-fallen))))
	}
}

// BotAt returns the bot that is nearest a point, if any is within a finger's reach.
func (b Board) BotAt(c *Crowd, p ui.Point) (nearest *training.Run) {
	reach := max(22, b.crowdSize(c))
	for side, bots := range c.sides {
		for i, bot := range bots {
			if at := b.placeOf(c, side, i); math.Hypot(at.X-p.X, at.Y-p.Y) < reach {
				nearest, reach = bot, math.Hypot(at.X-p.X, at.Y-p.Y)
			}
		}
	}
	return nearest
}
