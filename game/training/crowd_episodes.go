package training

import (
	"slices"

	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/learner/mdp"
	"github.com/qmaze/qmaze/levels/world"
)

// CrowdEpisodes is one episode for each of several bots. They all take a step at the
// same time, so that they can be watched on one board.
type CrowdEpisodes struct {
	// Episodes has one for each bot, in the order of the bots.
	Episodes []*BotEpisode
	// SameLuck is whether they all have the same dice.
	SameLuck bool
	// IdleSteps counts the steps since any bot got to a state that was new to it,
	// other than by slipping on ice. It grows while all stand still or go round in circles.
	IdleSteps int
}

// BotEpisode is the record of one bot's episode, as far as it has gone.
type BotEpisode struct {
	// Bot is the run whose episode this is.
	Bot *Run
	// State is where the bot stands. After the last step it stays where that led.
	State int
	// Simulation is the episode itself, in a world that is simulated. It is for reading only.
	Simulation mdp.Simulation
	// Last is the latest move. Before the first, its field By is Nobody.
	Last PlayedMove
	// Steps counts the moves made.
	Steps int
	// Return is the sum of their rewards.
	Return float64
	// Fell is whether any of them led into a hole or over a cliff.
	Fell bool
	// Landings counts, for each cell, the moves that have landed on it.
	Landings map[int]int

	// seen holds the states that the bot has been in.
	seen map[int]bool
	// move makes the bot's next move, and returns it.
	move func() PlayedMove
}

// NewTestEpisodes begins a [TestEpisode] for each bot, played greedily by that bot's own table.
// No bot explores or learns.
func NewTestEpisodes(bots []*Run) *CrowdEpisodes {
	crowd := &CrowdEpisodes{}
	for _, bot := range bots {
		crowd.addTest(bot, bot.TestEpisode(bot.Mind.Q))
	}
	return crowd
}

// NewSharedTestEpisodes is NewTestEpisodes with the same luck for every bot, so that all meet one course.
func NewSharedTestEpisodes(bots []*Run, seed uint64) *CrowdEpisodes {
	crowd := &CrowdEpisodes{SameLuck: true}
	for _, bot := range bots {
		crowd.addTest(bot, NewTestEpisode(bot.World, bot.Mind.Q, seed))
	}
	return crowd
}

// NewTestOfTable begins a single [TestEpisode] on a bot's map, played by a table that
// need not be the bot's.
func NewTestOfTable(bot *Run, q *learner.Table) *CrowdEpisodes {
	crowd := &CrowdEpisodes{}
	crowd.addTest(bot, bot.TestEpisode(q))
	return crowd
}

// NewTrainingEpisodes begins one more episode of each bot's training, in which it
// explores and learns as usual. The bots must be between episodes.
func NewTrainingEpisodes(bots []*Run) *CrowdEpisodes {
	crowd := &CrowdEpisodes{}
	for _, bot := range bots {
		// A Run's field Bot is the episode that it has in progress.
		crowd.add(bot, bot.Bot, func() PlayedMove {
			bot.Step()
			return bot.Last()
		})
	}
	return crowd
}

func (c *CrowdEpisodes) addTest(bot *Run, test *TestEpisode) {
	c.add(bot, test.Game, func() PlayedMove {
		test.Step()
		return test.Last
	})
}

func (c *CrowdEpisodes) add(bot *Run, game *mdp.Game, move func() PlayedMove) {
	c.Episodes = append(c.Episodes, &BotEpisode{
		Bot:        bot,
		State:      game.State,
		Simulation: game.Simulation,
		Landings:   map[int]int{},
		seen:       map[int]bool{game.State: true},
		move:       move,
	})
}

// Step makes the next move of each episode that is not over.
func (c *CrowdEpisodes) Step() {
	c.IdleSteps++
	for _, episode := range c.Episodes {
		if episode.Over() {
			continue
		}
		// A move in training may change the bot's map, so note the map first.
		madeIn := episode.Bot.World
		move := episode.move()
		if !episode.seen[move.Next] && !move.Slipped() {
			c.IdleSteps = 0
		}
		episode.record(move, madeIn)
	}
}

func (e *BotEpisode) record(move PlayedMove, madeIn *world.World) {
	e.Last = move
	e.State = move.Next
	e.Steps++
	e.Return += move.Reward
	// Landing is not always the cell of move.Next: a fall lands on the cliff, but leads to a start.
	e.Landings[madeIn.Landing(move.State, move.Direction)]++
	e.seen[move.Next] = true
	if move.Fell(madeIn) {
		e.Fell = true
	}
}

// Over reports whether the episode has ended.
func (e *BotEpisode) Over() bool { return e.Last.Over() }

// Cell returns the cell where the bot stands, or where its episode ended.
func (e *BotEpisode) Cell() int { return e.Bot.World.CellOf(e.State) }

// Over reports whether every episode has ended.
func (c *CrowdEpisodes) Over() bool {
	for _, episode := range c.Episodes {
		if !episode.Over() {
			return false
		}
	}
	return true
}

// StandingStill reports whether every bot that is still playing stayed where it was
// at its last move.
func (c *CrowdEpisodes) StandingStill() bool {
	for _, episode := range c.Episodes {
		moved := episode.Last.State != episode.Last.Next
		if moved && !episode.Over() {
			return false
		}
	}
	return true
}

// Of returns the episode of a bot, which must be one of these.
func (c *CrowdEpisodes) Of(bot *Run) *BotEpisode {
	i := slices.IndexFunc(c.Episodes, func(episode *BotEpisode) bool { return episode.Bot == bot })
	return c.Episodes[i]
}

// ShareThrough returns the share of the bots, from 0 to 1, that have landed on a cell.
func (c *CrowdEpisodes) ShareThrough(cell int) float64 {
	bots := 0
	for _, episode := range c.Episodes {
		if episode.Landings[cell] > 0 {
			bots++
		}
	}
	return float64(bots) / float64(len(c.Episodes))
}
