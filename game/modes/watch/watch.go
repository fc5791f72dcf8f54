// Package watch is the mode in which the level's own bot trains, in plain sight.
package watch

import (
	"time"

	"github.com/qmaze/qmaze/game/files/scene"
	"github.com/qmaze/qmaze/game/files/store"
	"github.com/qmaze/qmaze/game/modes"
	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/picture"
	"github.com/qmaze/qmaze/game/stage"
	"github.com/qmaze/qmaze/game/teach/story"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/levels/world"
)

// Kind returns the mode's entry in the window's list.
func Kind() modes.Kind {
	return modes.Kind{ID: scene.Watch, Title: say.Key("Watch"), Presents: true, Open: open}
}

const (
	// demoSeconds is how long each move of the bot's best game takes, in a world with no pace of its own.
	demoSeconds = 0.22
	// announceSeconds is the least between two reports to a screen reader.
	announceSeconds = 2
)

type watch struct {
	*stage.Lens
	narrator *stage.Narrator
	motion   view.Motion
	reaction stage.Reaction
	metric   stage.Metric
	// demo is the bot showing what it has learned, or nil.
	demo *training.TestEpisode
	// subject is what the demo, the motion and the reaction are of.
	subject subject
	// dialsHeight is the room that the dials took when they were last laid out.
	dialsHeight float64
	// picking is whether a wide screen has the senses in place of the dials.
	picking bool
	counted rowCount

	// announced is the standing that a screen reader was last told, and announcedAt is when.
	announced   string
	announcedAt float64
}

type subject struct {
	run   *training.Run
	world *world.World
	q     *learner.Table
}

func open(on *stage.Stage, s scene.Scene, paused bool) modes.Mode {
	w := &watch{Lens: on.NewLens(s), metric: stage.FirstMetric(on.Work.Run()), announcedAt: -announceSeconds}
	on.Work.ChangeSettings(func(s *store.Settings) { s.Watched = true })
	w.narrator = on.NewNarrator()
	on.Playback.Load(stage.OwnBot{Work: on.Work})
	on.Playback.SetRunning(!paused && !w.isBareTable() && !on.Work.Fog.Hides())
	return w
}

func (w *watch) Scene() scene.Scene { return scene.Scene{Mode: scene.Watch, Overlay: w.Picked()} }

func (w *watch) About() modes.About {
	about := modes.AboutLevel(scene.Watch)
	if w.Work.Level().HasSenses() {
		about.Subtitle = w.subtitle()
	}
	return about
}

func (w *watch) Share() modes.Share {
	run := w.Work.Run()
	if w.narrator.Reviewing() {
		then := w.narrator.Review.Run()
		return modes.Share{Bot: run, Picture: func() picture.Picture { return w.Picture(then, then.Episodes()) }}
	}
	episodes := run.Episodes()
	if past := w.Work.Bot.Past(); past != nil {
		episodes = past.Episodes
	}
	return modes.Share{Bot: run, Picture: func() picture.Picture { return w.Picture(run, episodes) }}
}

func (w *watch) Leave() {
	w.narrator.Stop()
	w.Work.Bot.LookBack(nil)
}

// isBareTable reports whether the bot is only a table from a file, untrained here.
func (w *watch) isBareTable() bool {
	run := w.Work.Run()
	return run.History.Imported && run.Steps() == 0
}

// followSubject drops whatever was begun on another run, world or table.
func (w *watch) followSubject() {
	run := w.Work.Run()
	now := subject{run: run, world: run.World}
	if table := w.Work.Sight().Table; table != nil {
		now.q = table.Q
	}
	if now == w.subject {
		return
	}
	if run != w.subject.run && w.subject.run != nil {
		w.Playback.EndJump() // it was for the old run
	}
	w.subject = now
	w.motion = view.Motion{}
	w.reaction = stage.Reaction{}
	if w.demo != nil {
		w.startDemo()
	}
}

func (w *watch) Advance(seconds float64, deadline time.Time) {
	w.followSubject()
	w.motion.Advance(seconds)
	if w.Playback.Going() {
		w.endDemo()
	}
	if w.demo != nil && !w.motion.Busy() {
		w.stepDemo()
	}

	w.followStory()
	if w.narrator.Tells() {
		if w.narrator.Advance(seconds, deadline) {
			w.narrator.ActOut(&w.motion)
		}
		if !w.narrator.ShowsUpdate() && w.narrator.Is(story.Holding) {
			w.motion = view.Motion{} // the last move that was shown is not this moment's
		}
		if w.narrator.Teller.HasLeft(w.motion.Move) {
			w.motion = view.Motion{}
		}
		w.Chase(w.bot())
		if w.Playback.Going() || w.narrator.Is(story.Over) {
			return // the story says how it stands
		}
	}

	if w.motion.Lingers && !w.narrator.Tells() {
		w.motion = view.Motion{} // the story was holding that move
	}
	wasJumping := w.Playback.Jumping()
	stepped := w.Playback.Advance(seconds, deadline, w.motion.Busy())
	if stepped && !wasJumping {
		w.showMove()
	}
	if w.Work.Run().Mind.RanAway {
		w.Playback.Halt()
	}
	w.Chase(w.bot())

	standing := w.Work.Referee.Standing()
	if standing != w.announced && w.Clock >= w.announcedAt+announceSeconds {
		w.announced = standing
		w.announcedAt = w.Clock
		w.Announce(standing)
	}
}

// bot returns the bot's figure.
func (w *watch) bot() view.Player {
	if w.demo != nil {
		return stage.RobotIn(w.demo.Game, &w.motion)
	}
	if w.narrator.Tells() {
		return stage.Robot(w.narrator.Teller.State(), w.narrator.Teller.Simulation(), &w.motion)
	}
	return stage.RobotIn(w.Work.Run().Bot, &w.motion)
}

// showMove acts out the bot's last move.
func (w *watch) showMove() {
	w.ActOut(w.Work.Run(), &w.motion)
	if !w.Playback.Blurred() {
		w.reaction.Notice(w.Work.Sight(), w.Clock)
	}
}

func (w *watch) transport() stage.Transport {
	return stage.Transport{Playback: w.Playback, Narrator: w.narrator, Before: w.toThePresent, Stepped: w.showStep}
}

// toThePresent prepares for anything that moves the bot on.
func (w *watch) toThePresent() {
	w.endDemo()
	w.Work.Bot.LookBack(nil)
	w.followSubject()
}

func (w *watch) showStep() {
	w.reaction = stage.Reaction{} // what it said was of the move before
	w.showMove()
	w.Announce(panels.LessonText(w.Work.Sight()))
}

func (w *watch) toggleDemo() {
	w.Playback.Halt()
	if w.demo != nil {
		w.endDemo()
		return
	}
	w.motion = view.Motion{}
	w.startDemo()
}

func (w *watch) startDemo() {
	w.demo = nil
	if w.subject.q != nil && !w.Work.Fog.Hides() {
		w.demo = w.subject.run.TestEpisode(w.subject.q)
	}
}

func (w *watch) endDemo() {
	if w.demo != nil {
		w.demo = nil
		w.motion = view.Motion{}
	}
}

// stepDemo makes the demo's next move, and begins another game after a last one.
func (w *watch) stepDemo() {
	w.demo.Step()
	move := w.demo.Last
	if move.Over() {
		w.demo.Restart()
	}
	pace, realTime := w.subject.world.Pace()
	if realTime {
		seconds := pace.StepSeconds()
		late := min(seconds, w.motion.Age-w.motion.Glide-w.motion.Finale)
		w.motion.Begin(move, w.subject.world, seconds)
		w.motion.Advance(late)
	} else {
		w.motion.Begin(move, w.subject.world, demoSeconds)
	}
	w.Play(w.Board.Sound(w.subject.world, move))
}
