package training

import (
	"sync"

	"github.com/qmaze/qmaze/internal/batch"
	"github.com/qmaze/qmaze/internal/job"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

// Crowd is one plan run on many seeds. Its bots share the level's maps, and keep
// no past tables. A [Trial] advances them together, and [Measure] takes each on
// its own.
type Crowd struct {
	// Bot i has Seed + i.
	Seed uint64
	Size int

	level levels.Level
	maps  []func() *world.World
	begin func(seed uint64) *Run
	bots  []*Run
}

// NewCrowd returns new bots on a level that passes Check.
func NewCrowd(level levels.Level, plan Plan, seed uint64, size int) (*Crowd, error) {
	return (&Crowd{Seed: seed, Size: size, level: level, maps: shareMaps(level)}).WithPlan(plan)
}

func shareMaps(level levels.Level) (maps []func() *world.World) {
	for index := range level.Maps() {
		maps = append(maps, sync.OnceValue(func() *world.World { return world.New(level.OnMap(index)) }))
	}
	return maps
}

// WithPlan returns new bots on the same level and seeds, with another plan.
func (c *Crowd) WithPlan(plan Plan) (*Crowd, error) {
	other := c.Slice(0, c.Size)
	other.begin = func(seed uint64) *Run { return start(c.level, c.maps[0](), plan, seed) }
	return other, plan.Check()
}

// Copies returns a crowd of this bot as it now is, each on other dice from here on.
func (r *Run) Copies(seed uint64, size int) (*Crowd, error) {
	file, err := r.file(r.agent)
	level, now := r.Level, r.World
	c := &Crowd{Seed: seed, Size: size, level: level, maps: shareMaps(level)}
	c.begin = func(seed uint64) *Run {
		bot, err := file.resume(level, now)
		if err != nil {
			panic(err) // the file is a sound run's own
		}
		bot.reseed(seed)
		return bot
	}
	return c, err
}

// Slice returns some of the crowd's seeds, before their first move.
func (c *Crowd) Slice(first, size int) *Crowd {
	return &Crowd{Seed: c.Seed + uint64(first), Size: size, level: c.level, maps: c.maps, begin: c.begin}
}

// NewBot returns the bot of one seed, before its first move and apart from the crowd.
func (c *Crowd) NewBot(seed uint64) *Run {
	bot := c.begin(seed)
	bot.maps = c.maps
	bot.History.keepNoSnapshots()
	return bot
}

// Bots returns the bots, which are the same at every call.
func (c *Crowd) Bots() []*Run {
	for i := len(c.bots); i < c.Size; i++ {
		c.bots = append(c.bots, c.NewBot(c.Seed+uint64(i)))
	}
	return c.bots
}

// Measure begins each of a crowd's seeds afresh, and returns what some work makes
// of each. With no pause that is on all cores. With one it is a bot at a time,
// so that a caller can spread it over frames.
func Measure[T any](c *Crowd, pause job.Pause, work func(bot *Run) (T, error)) ([]T, error) {
	one := func(i int) (T, error) { return work(c.NewBot(c.Seed + uint64(i))) }
	if pause == nil {
		return batch.Map(c.Size, one)
	}
	results := make([]T, c.Size)
	for i := range results {
		var err error
		if results[i], err = one(i); err != nil {
			return nil, err
		}
		if !pause() {
			return nil, job.ErrStopped
		}
	}
	return results, nil
}
