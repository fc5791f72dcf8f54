package game

import (
	"slices"

	"github.com/qmaze/qmaze/game/store"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/world"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/levels"
)

// stage is the level in hand and its bot, which every mode shares.
type stage struct {
	// id is a built-in name, the ID of one of the player's levels, or "".
	id string
	// level is as its file has it. The run's may differ: its ice can be changed
	// live, and it keeps the last playable version of an unfinished level.
	level levels.Level
	// unplayable is why the level cannot be won, or nil.
	unplayable error
	seed       uint64
	run        *training.Run
	referee    referee
	// past is the moment being looked back at, or nil for now.
	past *training.Mark
	// earlier is the runs that this one has replaced, latest last.
	earlier []*training.Run
	// seen is the cells that the player has found in fog.
	seen    []bool
	history edits

	// visiting is a run that came from a link, a file or flags.
	visiting, keepsBot, levelChanged bool
	stored                           progress
	storeAt                          float64
}

// progress is enough of a run to tell whether it has changed.
type progress struct {
	id                        string
	run                       *training.Run
	world                     *world.World
	settings                  learner.Settings
	moves, taught, humanMoves int
}

func (s *stage) progress() progress {
	return progress{s.id, s.run, s.run.World, s.run.Mind.Settings, s.run.Moves(), s.run.Taught, s.run.Human.Moves}
}

// guestStage holds a run from elsewhere, which never replaces a stored bot.
func guestStage(run *training.Run) *stage {
	s := &stage{id: builtinID(run.Level), seed: run.Seed, run: run, level: run.Level, visiting: true}
	s.cover()
	return s
}

func (s *stage) builtin() bool { return slices.Contains(levels.BuiltinNames(), s.id) }

// setLevel changes the level. A bot that has begun to learn keeps its table.
func (s *stage) setLevel(level levels.Level) {
	s.level, s.unplayable, s.past = level, level.Check(), nil
	s.cover()
	switch {
	case s.unplayable != nil && s.run == nil:
		standIn, _ := levels.Builtin("maze")
		s.run = must(training.Begin(standIn, levels.Recipe{}, s.seed))
	case s.unplayable != nil:
	case s.run == nil || s.run.Fresh() && !s.run.Level.Equal(level.Rules):
		s.run = must(training.Begin(level, levels.Recipe{}, s.seed))
	default:
		check(s.run.SetLevel(level))
	}
}

// cover brings the fog down, on a level that has any.
func (s *stage) cover() {
	if s.seen = nil; s.level.Fog {
		s.seen = make([]bool, len(s.level.Tiles))
	}
}

// reveal lifts the fog from where a move led, and from any wall that it met.
func (s *stage) reveal(step training.Step) {
	if s.seen == nil {
		return
	}
	s.seen[step.State], s.seen[s.run.World.Landing(step.State, step.Direction)] = true, true
	if ahead, ok := s.level.Neighbour(step.State, step.Direction); ok && s.level.Tiles[ahead] == world.Wall {
		s.seen[ahead] = true
	}
}

// maxEarlier is how many replaced runs can be brought back.
const maxEarlier = 8

// replaceRun swaps the bot for another. It keeps the old one, and says so, if
// that has played at all.
func (s *stage) replaceRun(run *training.Run) (kept bool) {
	if kept = !s.run.Fresh(); kept {
		s.earlier = append(s.earlier[max(0, len(s.earlier)+1-maxEarlier):], s.run)
	}
	s.run, s.seed = run, run.Seed
	return kept
}

// runBefore returns the run that this one replaced, or nil.
func (s *stage) runBefore() *training.Run {
	if len(s.earlier) == 0 {
		return nil
	}
	return s.earlier[len(s.earlier)-1]
}

// shown returns the table that is on screen: now, or as it was.
func (s *stage) shown() training.Snapshot {
	if s.past != nil {
		return *s.past.Snapshot
	}
	return training.Snapshot{Q: s.run.Mind.Q, Visits: s.run.Mind.Visits}
}

// storeSoon stores changes at most once a second, and less often for a large
// table, which takes longer to write.
func (s *stage) storeSoon(to *store.Store, clock float64) {
	if clock >= s.storeAt && s.store(to) {
		s.storeAt = clock + 1 + float64(len(s.level.Tiles))/500
	}
}

func (s *stage) store(to *store.Store) (wrote bool) {
	s.storeLevel(to)
	if now := s.progress(); s.keepsBot && s.id != "" && now != s.stored && (s.unplayable == nil || !s.run.Fresh()) {
		to.PutBot(s.id, s.run)
		s.stored = now
		return true
	}
	return false
}

func (s *stage) storeLevel(to *store.Store) {
	if s.levelChanged {
		s.id, s.levelChanged = to.PutLevel(s.id, s.level), false
	}
}

// check is for errors that only a bug can cause: the window offers no setting
// that is out of range, and checks each level before a run sees it.
func check(err error) {
	if err != nil {
		panic(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}
