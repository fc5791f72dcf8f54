package picture

import (
	"errors"
	"time"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/teach/coach"
	"github.com/qmaze/qmaze/game/teach/story"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/game/view/views"
	"github.com/qmaze/qmaze/internal/job"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

// Delays are in hundredths of a second, as in a GIF.
const (
	frameDelay = 10
	// tickDelay is how often the story moves on. Some of its moves are over in less than a frame.
	tickDelay = 2
	// endDelay lets the summary be read before the film begins again.
	endDelay = 400
)

// LongestFilmedSide is the most cells that a filmed map may have a side. Beyond it, a cell would be
// under 7 pixels across.
const LongestFilmedSide = 48

// ErrTooLargeToFilm is the error for a map with a side over LongestFilmedSide.
var ErrTooLargeToFilm = errors.New("this map is too large to film")

// CheckFilm returns why a level cannot be filmed, or nil.
func CheckFilm(level levels.Level) error {
	if level.HasMap() && max(level.Rows, level.Cols) > LongestFilmedSide {
		return ErrTooLargeToFilm
	}
	return nil
}

// Progress is told very often what share of a film has been made. Like a job.Pause, it may
// suspend the work, and stops it by returning false.
type Progress func(share float64) (goOn bool)

// The shares of the work that are done once the story has been outlined, and once it has been
// told. The rest is painting and encoding.
const (
	outlinedShare = 0.2
	toldShare     = 0.4
)

// Film tells the story of a bot from its origin to the end of its training, as a GIF. It trains only
// copies. The same origin always gives the same film.
func Film(origin story.Origin, progress Progress) ([]byte, error) {
	run, err := origin()
	if err != nil {
		return nil, err
	}
	if err := CheckFilm(run.Level); err != nil {
		return nil, err
	}
	s := &shooting{run: run, view: views.For(run.World.Description), progress: progress}
	s.teller = story.Tell(s.cast(), origin)
	defer s.teller.Cancel()

	// The whole outline comes first, so that the pace does not depend on the machine's speed.
	for !s.teller.Done() && s.pause() {
		s.teller.Outline.Advance(time.Now().Add(time.Millisecond))
	}
	frames := s.shoot()
	if s.stopped {
		return nil, job.ErrStopped
	}
	return frames.encode(LargestFilm, progress.ofEncoding)
}

// ofEncoding is told what share of the encoding is done.
func (p Progress) ofEncoding(share float64) (goOn bool) { return p(toldShare + share*(1-toldShare)) }

// shooting is a story that is being told to a reel.
type shooting struct {
	run    *training.Run
	teller *story.Teller
	view   view.View
	motion view.Motion
	// truth is the true values of the map solved, or nil if they cannot be found.
	truth  *coach.TrueValues
	solved *world.World

	progress Progress
	stopped  bool
}

// pause is the job.Pause of all work up to the encoding.
func (s *shooting) pause() bool {
	share := 0.0
	if s.teller.Done() {
		told := float64(len(s.teller.Told())) / float64(len(s.teller.Moments)+1)
		share = outlinedShare + told*(toldShare-outlinedShare)
	}
	s.stopped = s.stopped || !s.progress(share)
	return !s.stopped
}

// cast is the bot alone. It pauses as it trains, as one frame may stand for a million steps.
func (s *shooting) cast() story.Cast {
	cast := story.Solo(s.run)
	train := cast.Train
	cast.Train = func(steps int) (ended bool) { return !s.pause() || train(steps) }
	return cast
}

// shoot draws the story to its end.
func (s *shooting) shoot() *reel {
	page := layOutFilm(s.view, s.run.World.Description, lowStrip)
	frames := newReel(page.size)
	for s.pause() {
		moment := s.moment()
		frames.shoot(frameDelay, func(pen filmPen) {
			page.drawAround(pen, s.teller)
			s.view.Draw(pen, page.board, moment)
		})
		if s.teller.Beat == story.Over {
			frames.hold(endDelay)
			break
		}
		for range frameDelay / tickDelay {
			s.advance(tickDelay / 100.0)
		}
	}
	return frames
}

func (s *shooting) advance(seconds float64) {
	const noDeadline = 24 * time.Hour
	teller := s.teller
	s.motion.Advance(seconds)
	wasTraining := teller.Final == nil
	moved := teller.Advance(seconds, time.Now().Add(noDeadline))
	if wasTraining && teller.Final != nil || teller.HasLeft(s.motion.Move) {
		s.motion = view.Motion{}
	}
	if moved {
		s.motion.Begin(teller.Move, s.run.World, teller.MoveSeconds)
		s.motion.Advance(teller.Late)
	}
	if teller.Beat == story.Hurrying {
		s.motion.Earlier = nil // rewards would float in heaps, and hide the board
	}
	s.motion.Lingers = teller.Beat == story.Holding || teller.Final != nil
}

// moment returns what is now on the board.
func (s *shooting) moment() *view.Moment {
	run := s.run
	if s.solved != run.World {
		s.solved = run.World
		s.truth, _ = coach.YardsticksOf(run).FindTrue(s.pause) // a board can do without them
	}
	state := s.teller.State()
	sight := sightOf(run.Level, run.World)
	sight.Table = &training.Snapshot{Q: run.Mind.Q, Visits: run.Mind.Visits}
	sight.Truth = s.truth
	sight.Kind = run.Kind
	sight.Settings = run.Mind.Settings
	sight.RanAway = run.Mind.RanAway
	sight.Imported = run.History.Imported

	m := view.NewMoment(sight, s.view.Overlays()[0], run.World.LayerOf(s.motion.Deciding(state)))
	m.Players = []view.Player{{Sprite: assets.Robot, State: state, Simulation: s.teller.Simulation(), Motion: &s.motion}}
	if held, ok := s.teller.Held(); ok && held.Kind < story.KnowsTheWay { // the others are no one move's
		move := held.Move
		m.Mark(view.Mark{Kind: view.OutlineEntry, State: move.State, Action: move.Action, Color: ui.Gold})
	}
	return m
}
