package view

import (
	"slices"

	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
)

// tumbleSeconds is long enough to catch the eye among sixty bots.
const tumbleSeconds = 0.9

// Crowd acts out the moves of many bots at once. Like a Motion, it decides nothing.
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
