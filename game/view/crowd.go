package view

import (
	"math"
	"slices"

	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/learner/mdp"
)

// finaleSeconds is long enough to catch the eye among sixty bots.
const finaleSeconds = 1.1

// GoldenAngle is the turn, in radians, that scatters any number of things evenly round a point.
const GoldenAngle = 2.39996

// Crowd acts out the moves of many bots at once. Like a Motion, it decides nothing.
type Crowd struct {
	// Names, if set, tell the sides apart in a key. Otherwise each goes by its agent.
	Names []string

	// Finished is whether its episodes are at an end, even those of bots that are still wandering.
	Finished bool

	// episodes, once set, are acted out in place of the bots' training.
	episodes *training.CrowdEpisodes

	// actors has each side's first bot, then each side's second, and so on. That is the order
	// of drawing, so no side covers another.
	actors  []Actor
	indexOf map[*training.Run]int
	sides   int

	// votes counts bots by action. It is kept only to save allocating it.
	votes []int

	finales []finale
	// glide is the seconds that the latest moves take, and age how many have passed.
	glide, age float64
}

// Actor is one bot of a crowd.
type Actor struct {
	Run  *training.Run
	Side int
	// Move is the latest that was acted out, and Landing the cell that it led to.
	Move    training.PlayedMove
	Landing int

	// before is the move that was acted out before that one.
	before training.PlayedMove
	// episode is the one that it acts out, or nil while it trains.
	episode *training.BotEpisode
	// moves is how many it had made by its Move, and moving whether that one is new.
	moves  int
	moving bool
	// age is the seconds since that move began to be acted out, and glide how many it takes.
	age, glide float64
	// seat is its own spot in any place, as shares of the place's width and height.
	seat ui.Point
}

// finale is a fall or a win that is being acted out, while its bot has gone back to the start.
type finale struct {
	actor, cell int
	won         bool
	age         float64
}

// NewCrowd returns the actors for each side's bots. The sides are of one size.
func NewCrowd(sides [][]*training.Run) *Crowd {
	c := &Crowd{sides: len(sides), indexOf: map[*training.Run]int{}}
	if len(sides) == 0 {
		return c
	}
	total := len(sides) * len(sides[0])
	for i := range total {
		side := i % len(sides)
		bot := sides[side][i/len(sides)]
		c.indexOf[bot] = i
		c.actors = append(c.actors, Actor{Run: bot, Side: side, seat: seatOf(i, total)})
	}
	return c
}

func seatOf(index, total int) ui.Point {
	sin, cos := math.Sincos(float64(index) * GoldenAngle)
	reach := 0.36 * math.Sqrt((float64(index)+0.5)/float64(total))
	return ui.Point{X: 0.5 + reach*cos, Y: 0.5 + reach*sin}
}

// Actors returns every bot of every side. The caller must not change them.
func (c *Crowd) Actors() []Actor { return c.actors }

// Sides returns how many sides there are.
func (c *Crowd) Sides() int { return c.sides }

// Follow turns from the bots' training to one episode of each, which has yet to be
// acted out. A bot stays where that episode ends.
func (c *Crowd) Follow(episodes *training.CrowdEpisodes) {
	if episodes == c.episodes {
		return
	}
	c.episodes = episodes
	for i := range c.actors {
		old := c.actors[i]
		c.actors[i] = Actor{Run: old.Run, Side: old.Side, seat: old.seat}
		if episodes != nil {
			c.actors[i].episode = episodes.Of(old.Run)
		}
	}
}

// SameLuck reports whether the bots are playing episodes that all have the same dice.
func (c *Crowd) SameLuck() bool { return c.episodes != nil && c.episodes.SameLuck }

// PlaysOnce reports whether each bot plays one episode and stays where it ends. Otherwise they train.
func (c *Crowd) PlaysOnce() bool { return c.episodes != nil }

// Motion returns the clock of a bot's latest move. One that was never begun is long past.
func (a *Actor) Motion() Motion {
	move, moves := a.Latest()
	motion := Motion{Move: move, World: a.Run.World, Glide: a.glide, Age: a.age}
	if moves != a.moves || !a.moving {
		motion.Age = max(a.age, a.glide)
	}
	if moves != a.moves {
		motion.Age += finaleSeconds
	}
	return motion
}

// State returns where a bot stands between moves.
func (a *Actor) State() int {
	if a.episode != nil {
		return a.episode.State
	}
	return a.Run.Bot.State
}

// Simulation returns the episode that a bot is in, in a world that is simulated.
func (a *Actor) Simulation() mdp.Simulation {
	if a.episode != nil {
		return a.episode.Simulation
	}
	return a.Run.Bot.Simulation
}

// Latest returns a bot's latest move, acted out or not, and how many it has made.
func (a *Actor) Latest() (move training.PlayedMove, moves int) {
	if a.episode != nil {
		return a.episode.Last, a.episode.Steps
	}
	return a.Run.Last(), a.Run.Steps()
}

// Begin starts acting out, in so many seconds, the moves made since the last time.
// It returns a test of whether a bot made one.
func (c *Crowd) Begin(seconds float64) (moved func(*training.Run) bool) {
	c.glide = seconds
	c.age = 0
	for i := range c.actors {
		actor := &c.actors[i]
		move, moves := actor.Latest()
		actor.moving = moves != actor.moves && move.By != training.Nobody
		if !actor.moving {
			continue
		}
		actor.before = actor.Move
		actor.Move = move
		actor.moves = moves
		actor.age = 0
		actor.glide = seconds
		actor.Landing = actor.Run.World.Landing(move.State, move.Direction)
		staysThere := actor.episode != nil && move.Over()
		if !staysThere && actor.Run.World.HasMap() && (move.Won || move.Fell(actor.Run.World)) {
			c.finales = append(c.finales, finale{actor: i, cell: actor.Landing, won: move.Won, age: -seconds})
		}
	}
	return func(bot *training.Run) bool {
		i, ok := c.indexOf[bot]
		return ok && c.actors[i].moving
	}
}

// Skip leaves the moves made so far unacted.
func (c *Crowd) Skip() {
	c.Begin(0)
	c.finales = nil
}

// Advance lets time pass.
func (c *Crowd) Advance(seconds float64) {
	c.age += seconds
	for i := range c.actors {
		c.actors[i].age += seconds
	}
	for i := range c.finales {
		c.finales[i].age += seconds
	}
	c.finales = slices.DeleteFunc(c.finales, func(t finale) bool { return t.age >= finaleSeconds })
}

// Busy reports whether a move is still being acted out.
func (c *Crowd) Busy() bool { return c.age < c.glide }

// CrowdColor is the tint of one side's bots. A crowd has at most three sides.
func CrowdColor(side int) ui.Color { return [...]ui.Color{0x74d0ff, 0xffa562, 0xc9a4ff}[side] }
