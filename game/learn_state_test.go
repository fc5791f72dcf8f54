package game_test

import (
	"testing"

	"github.com/qmaze/qmaze/game"
	"github.com/qmaze/qmaze/game/files/scene"
	"github.com/qmaze/qmaze/game/teach/course"
	"github.com/qmaze/qmaze/levels/snake"
	"github.com/qmaze/qmaze/levels/world"
)

// steerSnake plays until a step's task is done. It turns towards any smell of the apple, and
// with none it runs into the hedge.
func (s pupil) steerSnake() {
	const frame, mostFrames = 0.16, 600 // a frame is just under one move
	p := s.lesson()
	hasNose := p.Run.Level.Senses.Index("smell") >= 0
	for frames := 0; p.AwaitsMoves() && frames < mostFrames; frames++ {
		smell := int(world.EpisodeOf(p.Run.Human.Simulation).Read(snake.SenseSmell))
		isAhead := smell/3 == 0
		isToTheLeft := smell%3 == 0
		switch {
		case p.Run.Human.Steps == 0:
			s.Frame(1, nil) // the last game's score must have been read
			s.Activate("Move Up")
		case !hasNose || isAhead:
		case isToTheLeft:
			s.Activate("Move Left")
		default:
			s.Activate("Move Right")
		}
		s.Frame(frame, nil)
	}
}

func TestALessonsSnakeWaitsForAKeyAndThenGoesOnAndAReloadPausesIt(t *testing.T) {
	storage := stillStorage()
	s := pupil{startOpen(t, game.Options{Lesson: course.Named("state")}, storage, 1280, 800), t}
	s.settle()
	if len(s.lesson().Moves) > 0 {
		t.Fatal("it began by itself")
	}
	s.Keys("ArrowRight")
	s.Until("two moves", func() bool { return len(s.lesson().Moves) >= 2 })
	s.Press("Pause")
	moves := len(s.lesson().Moves)
	s.Driver = reload(t, s.Driver, storage)
	s.settle()
	if len(s.lesson().Moves) != moves || !s.Sees("Paused") {
		t.Errorf("it has %d moves of %d: %s", len(s.lesson().Moves), moves, s.Text())
	}
}

func TestTheCourseEndsInTheArcade(t *testing.T) {
	chapters := course.Chapters()
	s := pupil{startOpen(t, game.Options{Lesson: chapters[len(chapters)-1]}, stillStorage(), 1280, 800), t}
	for s.settle(); !s.lesson().Ended(); s.settle() {
		s.Keys("PageDown")
		s.Frame(0.25, nil)
		if s.lesson().Watching() {
			s.Press("Skip")
		}
	}
	wantText(t, s.Driver, "To the Arcade")
	s.Press("Next")
	if mode := sceneOf(s.Driver).Mode; mode != scene.Arcade {
		t.Error("it ends in", mode)
	}
}
