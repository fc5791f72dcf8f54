package check

import (
	"cmp"
	"time"

	"github.com/qmaze/qmaze/game/files/recording"
	"github.com/qmaze/qmaze/game/files/scene"
	"github.com/qmaze/qmaze/game/modes"
	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/picture"
	"github.com/qmaze/qmaze/game/replay"
	"github.com/qmaze/qmaze/game/stage"
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/internal/job"
	"github.com/qmaze/qmaze/internal/say"
)

// readingTime is how long a frame may read a trace for. Nothing moves meanwhile, so frames may be slow.
const readingTime = 40 * time.Millisecond

// traceReport replays a trace on the board, beside the checker's verdict.
type traceReport struct {
	report
	// reading is the trace being read, or nil.
	reading *job.Job[*recording.Recording]
	// player is nil until it has been, and so is all below.
	player *replay.Player
	tour   *replay.Tour
	// board is the recording's own, as its world need not be that of the level in hand.
	board   *stage.Board
	overlay view.Overlay
	// clipStops are the indexes of the clips, as a slider takes them.
	clipStops []float64
	// touring is whether Run goes at the tour's pace, or else at the Playback's speed.
	touring bool
}

// OpenReplay is Open for a trace that has been read already. It plays from the first move.
func OpenReplay(on *stage.Stage, source recording.Source, run *recording.Recording, behind scene.Scene) modes.Mode {
	t := &traceReport{report: report{Stage: on, Homework: traceHomework(source), behind: behind, stated: source.Stated}}
	t.show(run)
	t.overlay = t.player.OverlayToWatch(t.board.View)
	t.Playback.SetRunning(!t.Still())
	return t
}

func (t *traceReport) Leave() { t.reading.Cancel() }

func (t *traceReport) About() modes.About {
	about := t.report.About()
	if t.player != nil {
		about.Title = t.player.Level.Title()
		about.Subtitle = say.Text("Your run: %s, %s", say.Games(t.player.Episodes), say.Moves(t.player.Moves))
	}
	return about
}

func (t *traceReport) Share() modes.Share {
	share := modes.Share{LinkNote: say.Text("The level in hand. No link holds a trace.")}
	if t.player == nil {
		return share
	}
	run := t.player.Recording
	share.Picture = func() picture.Picture { return picture.OfReplay(t.player, t.overlay, t.layers.Shown()) }
	share.Film = &modes.Film{
		Level: run.Level,
		Note:  say.Text("Your run, from its first game to its last."),
		Make:  func(progress picture.Progress) ([]byte, error) { return picture.FilmReplay(run, progress) },
	}
	return share
}

func (t *traceReport) Advance(seconds float64, deadline time.Time) {
	if t.player == nil {
		t.read()
		return
	}
	p := t.player
	p.Motion.Advance(seconds)
	if !t.Playback.Going() {
		return
	}
	if t.touring {
		t.advanceTour(seconds)
	} else if t.Playback.Advance(seconds, deadline, p.Motion.Busy()) {
		t.showStep()
	}
	if p.Ended() {
		t.Playback.Halt()
		if !p.Motion.Busy() {
			t.goTo(p.At())
		}
		t.Announce(say.Join(p.Where(), p.Standing(), p.Lately()))
	}
}

// read works on the trace. Once that is done, it shows the first wrong move, or else the last.
func (t *traceReport) read() {
	if t.Work.Fog.Hides() {
		return
	}
	if t.reading == nil {
		t.trace.Stated = t.stated
		t.reading = job.New(t.trace.Read)
	}
	if !t.reading.Advance(time.Now().Add(readingTime)) {
		return
	}
	run, err := t.reading.Result, t.reading.Err
	if err != nil {
		t.ShowPaused(t.behind)
		t.Later(func() { t.Tell(panels.Sentence(err)) })
		return
	}
	t.reading = nil
	t.show(run)
	t.goTo(t.landing())
	t.Announce(run.Report.Summary())
}

// readAgain follows a change in what the author has stated.
func (t *traceReport) readAgain() {
	t.Playback.Halt()
	t.player = nil
}

func (t *traceReport) show(run *recording.Recording) {
	t.player = replay.New(run)
	t.tour = replay.NewTour(t.player)
	t.touring = true
	t.clipStops = make([]float64, len(run.Clips))
	for index := range t.clipStops {
		t.clipStops[index] = float64(index)
	}
	t.board = t.NewBoard(run.World.Description)
	t.overlay = replay.Overlays(t.board.View)[0]
	t.Playback.Load(subject{t.player})
	t.follow()
}

// landing is the place just after the first wrong move, or else after the last move.
func (t *traceReport) landing() int {
	return t.player.AfterMove(cmp.Or(t.player.Report.FirstWrong, t.player.Moves))
}

// goTo pauses just after so many of the recording's steps.
func (t *traceReport) goTo(at int) {
	t.Playback.Halt()
	t.player.GoTo(max(1, at))
	t.player.Hold()
	t.follow()
	t.Announce(t.player.Explain())
}

// goToClip pauses at the first move of a clip, or of the nearest that there is.
func (t *traceReport) goToClip(index int) {
	clips := t.player.Clips
	t.goTo(clips[max(0, min(index, len(clips)-1))].From + 1)
}

// follow brings the latest move into sight.
func (t *traceReport) follow() {
	state := t.player.Deciding()
	t.layers.Held = t.player.World.LayerOf(state)
	t.board.KeepInSight(state)
}

func (t *traceReport) advanceTour(seconds float64) {
	if t.tour.Advance(seconds) {
		t.Play(t.board.Sound(t.player.World, t.player.Motion.Move))
	}
}

// showStep acts out the latest step, unless they come too fast to be seen.
func (t *traceReport) showStep() {
	if t.Playback.Blurred() {
		t.player.Motion = view.Motion{}
		return
	}
	t.player.ActOut(t.Playback.Glide())
	if t.Playback.Audible() {
		t.Play(t.board.Sound(t.player.World, t.player.Motion.Move))
	}
}

// subject is a Player as a stage.Subject. It is never asked to jump to an age.
type subject struct{ *replay.Player }

func (s subject) Train(steps, _ int) (stopped bool) {
	s.GoTo(s.At() + steps)
	return s.Ended()
}

func (s subject) Age() int { return s.Step().Episode }

func (subject) Width() int { return 1 }
