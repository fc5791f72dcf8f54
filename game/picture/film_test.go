package picture_test

import (
	"bytes"
	"errors"
	"image/gif"
	"testing"

	"github.com/qmaze/qmaze/game/picture"
	"github.com/qmaze/qmaze/game/teach/story"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/internal/job"
	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/levels"
)

func originOf(level levels.Level, recipe levels.Recipe) story.Origin {
	return story.OriginOf(testkit.Must(training.Begin(level, recipe, 1)))
}

func neverStop(float64) bool { return true }

func TestEveryBuiltinLevelHasASmallFilmOfItsWholeStory(t *testing.T) {
	for _, name := range levels.BuiltinNames() {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			var recipe levels.Recipe
			if name == "gambler" { // whose usual training takes many seconds
				recipe.Episodes = new(2000)
			}
			data := testkit.Must(picture.Film(originOf(testkit.Builtin(name), recipe), neverStop))
			film := testkit.Must(gif.DecodeAll(bytes.NewReader(data)))
			seconds := 0.0
			for _, delay := range film.Delay {
				seconds += float64(delay) / 100
			}
			if len(data) >= 3_000_000 || len(film.Image) < 40 || seconds < 20 || seconds > 55 || film.LoopCount != 0 {
				t.Errorf("it has %d bytes, %d frames, %.1f s and %d loops", len(data), len(film.Image), seconds, film.LoopCount)
			}
		})
	}
}

func TestAWorldWithNoModelIsFilmedTheSameEveryTime(t *testing.T) {
	origin := originOf(testkit.NoModel(), levels.Recipe{Episodes: new(50)})
	first := testkit.Must(picture.Film(origin, neverStop))
	if !bytes.Equal(first, testkit.Must(picture.Film(origin, neverStop))) {
		t.Error("the two films differ")
	}
}

func TestAFilmStopsAtOnceAtAnyStage(t *testing.T) {
	for _, stopAt := range []float64{0, 0.3, 0.4, 0.9} {
		stopped := false
		_, err := picture.Film(originOf(testkit.Builtin("maze"), levels.Recipe{}), func(share float64) bool {
			if stopped {
				t.Errorf("it went on after %v", stopAt)
			}
			stopped = share >= stopAt
			return !stopped
		})
		if !errors.Is(err, job.ErrStopped) {
			t.Errorf("at %v the error is %v", stopAt, err)
		}
	}
}

func TestAHugeMapIsRefused(t *testing.T) {
	level := testkit.Must(levels.RandomLake(4, picture.LongestFilmedSide+1, 0, 1))
	_, err := picture.Film(originOf(level, levels.Recipe{}), neverStop)
	if !errors.Is(err, picture.ErrTooLargeToFilm) {
		t.Errorf("the error is %v", err)
	}
}

func BenchmarkFilm(b *testing.B) {
	for _, name := range levels.BuiltinNames() {
		origin := originOf(testkit.Builtin(name), levels.Recipe{})
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				b.ReportMetric(float64(len(testkit.Must(picture.Film(origin, neverStop))))/1e6, "MB")
			}
		})
	}
}
