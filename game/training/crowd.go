package training

import (
	"sync"

	"github.com/qmaze/qmaze/internal/batch"
	"github.com/qmaze/qmaze/internal/job"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

// Crowd is many bots that follow one plan (an agent and its settings) and differ only in
// their seeds. Each bot is a [Run]. To save memory they share the level's maps, and keep no
// snapshots of their past tables.
//
// An [Experiment] advances a crowd's bots together, and [Measure] takes each on its own.
type Crowd struct {
	// Seed is the first bot's. Bot i has Seed + i.
	Seed uint64
	// Size is the number of bots.
	Size int

	level levels.Level
	// maps has a function for each of the level's maps (some levels change map during a run). It
	// builds that map's world on first use, and returns the same one after that.
	maps []func() *world.World
	// newRun makes the bot of one seed.
	newRun func(seed uint64) *Run
	// bots is filled by the first call of Bots.
	bots []*Run
}

// NewCrowd returns a crowd of untrained bots. The level must pass its Check.
func NewCrowd(level levels.Level, plan Plan, seed uint64, size int) (*Crowd, error) {
	crowd := &Crowd{Seed: seed, Size: size, level: level, maps: sharedMaps(level)}
	return crowd.WithPlan(plan)
}

func sharedMaps(level levels.Level) []func() *world.World {
	var maps []func() *world.World
	for index := range level.MapCount() {
		build := func() *world.World { return world.New(level.OnMap(index)) }
		maps = append(maps, sync.OnceValue(build))
	}
	return maps
}

// firstMap returns the world in which the level begins.
func (c *Crowd) firstMap() *world.World {
	build := c.maps[0]
	return build()
}

// WithPlan returns a crowd of untrained bots on the same level and seeds, with
// another plan.
func (c *Crowd) WithPlan(plan Plan) (*Crowd, error) {
	if err := plan.Check(); err != nil {
		return nil, err
	}
	other := c.Slice(0, c.Size)
	other.newRun = func(seed uint64) *Run {
		return start(c.level, c.firstMap(), plan, seed)
	}
	return other, nil
}

// Copies returns a crowd whose bots all begin as this run now is. From here on each
// has random numbers of its own, so together they show how else the run might go.
func (r *Run) Copies(seed uint64, size int) (*Crowd, error) {
	saved, err := r.file()
	if err != nil {
		return nil, err
	}
	// The copies are made later, by when the run may have another level or map.
	level := r.Level
	presentMap := r.World

	crowd := &Crowd{Seed: seed, Size: size, level: level, maps: sharedMaps(level)}
	crowd.newRun = func(seed uint64) *Run {
		bot, err := saved.resume(level, presentMap)
		if err != nil {
			panic(err) // what a working run has just saved can always be resumed
		}
		bot.reseed(seed)
		return bot
	}
	return crowd, nil
}

// Slice returns a crowd of size new bots, whose seeds count up from that of this crowd's bot
// at the index first.
func (c *Crowd) Slice(first, size int) *Crowd {
	return &Crowd{
		Seed:   c.Seed + uint64(first),
		Size:   size,
		level:  c.level,
		maps:   c.maps,
		newRun: c.newRun,
	}
}

// NewBot returns a new bot for one seed. The crowd does not keep it.
func (c *Crowd) NewBot(seed uint64) *Run {
	bot := c.newRun(seed)
	bot.maps = c.maps
	bot.History.keepNoSnapshots()
	return bot
}

// Bots returns the crowd's bots, which are the same at every call.
func (c *Crowd) Bots() []*Run {
	for i := len(c.bots); i < c.Size; i++ {
		c.bots = append(c.bots, c.NewBot(c.Seed+uint64(i)))
	}
	return c.bots
}

// Measure calls work on a new bot for each of a crowd's seeds, and returns the results
// in the order of the seeds.
//
// If pause is nil, it uses all cores. Otherwise it takes one bot at a time and calls
// pause after each, so that the window can spread the work over its frames.
func Measure[T any](c *Crowd, pause job.Pause, work func(bot *Run) (T, error)) ([]T, error) {
	measureBot := func(i int) (T, error) {
		return work(c.NewBot(c.Seed + uint64(i)))
	}
	if pause == nil {
		return batch.Map(c.Size, measureBot)
	}
	results := make([]T, c.Size)
	for i := range results {
		result, err := measureBot(i)
		if err != nil {
			return nil, err
		}
		results[i] = result
		if !pause() {
			return nil, job.ErrStopped
		}
	}
	return results, nil
}

// TrainEach lets each bot take up to so many steps, stopping any that has finished so
// many episodes. It reports whether all have finished them.
func TrainEach(bots []*Run, steps, episodes int) bool {
	allFinished := true
	for _, bot := range bots {
		finished := bot.Train(steps, bot.HasPlayed(episodes))
		if !finished {
			allFinished = false
		}
	}
	return allFinished
}

// MeanEpisodes returns how many episodes the bots have finished on average, counting
// no more than limit for any one of them.
func MeanEpisodes(bots []*Run, limit int) float64 {
	total := 0
	for _, bot := range bots {
		total += min(bot.Episodes(), limit)
	}
	return float64(total) / float64(len(bots))
}

// ShareExpectingReward returns the share of the bots, from 0 to 1, whose table has a value
// above 0 for some action in a cell. It shows how far back a reward has spread.
func ShareExpectingReward(bots []*Run, cell int) float64 {
	expecting := 0
	for _, bot := range bots {
		if expectsReward(bot, cell) {
			expecting++
		}
	}
	return float64(expecting) / float64(len(bots))
}

// expectsReward looks at all of a cell's states. It has one in each layer, that is,
// for each set of keys and coins that the bot may be holding.
func expectsReward(bot *Run, cell int) bool {
	for layer := range bot.World.Layers() {
		state := bot.World.StateAt(cell, layer)
		if bot.Mind.Q.Max(state) > 0 {
			return true
		}
	}
	return false
}
