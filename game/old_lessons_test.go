package game_test

import (
	"testing"

	"github.com/qmaze/qmaze/game"
	"github.com/qmaze/qmaze/game/files/scene"
	"github.com/qmaze/qmaze/game/files/store"
	"github.com/qmaze/qmaze/game/modes"
	"github.com/qmaze/qmaze/game/teach/course"
	"github.com/qmaze/qmaze/levels"
)

func TestAChapterThatWasRewrittenKeepsItsStarAndItsPlace(t *testing.T) {
	const past = `{"seed":"7","deeds":[{"moves":"3222222222221","done":true},{"picked":1,"tried":true,"done":true},` +
		`{"guessed":7,"tried":true,"done":true}],"now":{"step":3,"guessed":2,"tried":true,"done":true}}`
	key := modes.LessonKey(course.Named("cliff"))
	left := scene.Scene{Mode: scene.Learn, Lesson: "cliff", Step: 3, Past: past}
	for _, options := range []game.Options{{Mode: "learn"}, linkTo("maze", levels.Recipe{}, left)} {
		storage := store.Memory{}
		old := store.New(storage)
		old.PutScene(scene.Learn, left)
		old.PutScene(key.Name, left)
		old.AwardStars(key.Name, 1)
		old.Flush()

		s := pupil{startOpen(t, options, storage, 1280, 800), t}
		s.settle()
		wantText(t, s.Driver, "Set ε so that most take the top row")
		if s.lesson().Begun() || prize(s.Driver, key).Stars() != 1 {
			t.Errorf("%d stars, and the record %s", prize(s.Driver, key).Stars(), sceneOf(s.Driver).Past)
		}
	}
}
