package training

// An [Experiment] has one group of bots, or two that it compares. Each group is a side,
// numbered 0 or 1. This file counts how often each side falls, to show which plays safer.

// Falls returns how often one side's bots fell into a hole or over a cliff in the last
// [RecentEpisodes] episodes that the side finished, whichever bots played them.
//
// Until the side has finished that many, soFar is true, and the count is of all its
// falls, those of unfinished episodes included.
func (e *Experiment) Falls(side int) (falls int, soFar bool) {
	counter := &e.falls[side]
	for _, inEpisode := range counter.recent {
		falls += inEpisode
	}
	if counter.episodes >= RecentEpisodes {
		return falls, false
	}
	for _, bot := range counter.bots {
		falls += bot.falls
	}
	return falls, true
}

// fallCounter counts the falls of one side of an [Experiment].
type fallCounter struct {
	// bots has the count for the episode that each bot is playing.
	bots []botFalls
	// recent has the falls of the latest finished episodes. It is a ring: episode n
	// is at n mod RecentEpisodes.
	recent [RecentEpisodes]int
	// episodes is how many the side's bots have finished in all.
	episodes int
}

type botFalls struct {
	// falls is the count in the bot's present episode.
	falls int
	// stepsSeen is how many steps the bot had taken when it was last observed.
	stepsSeen int
}

func newFallCounter(bots int) fallCounter {
	return fallCounter{bots: make([]botFalls, bots)}
}

// observe counts the latest move of the side's i-th bot, unless it has been counted.
func (c *fallCounter) observe(i int, bot *Run) {
	count := &c.bots[i]
	if count.stepsSeen == bot.Steps() {
		return // it has not moved, as it waits for the other side's bot of its seed
	}
	count.stepsSeen = bot.Steps()

	move := bot.Last()
	if move.Fell(bot.World) {
		count.falls++
	}
	if move.Over() {
		c.recent[c.episodes%RecentEpisodes] = count.falls
		c.episodes++
		count.falls = 0
	}
}
