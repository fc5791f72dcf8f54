//go:build !js

package cli

import (
	"context"
	"errors"
	"fmt"

	"github.com/qmaze/qmaze/game/picture"
	"github.com/qmaze/qmaze/game/teach/story"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/internal/job"
	"github.com/qmaze/qmaze/levels"
)

const filmEnding = ".gif"

// keepForFilm returns a copy of a bot that is about to train, from which its story can be told
// afterwards. It is nil if no film is asked for.
func (c *trainCmd) keepForFilm(run *training.Run) (*training.Run, error) {
	if ending(c.Picture) != filmEnding {
		return nil, nil
	}
	if err := checkFilm(c.Picture, run.Level); err != nil {
		return nil, err
	}
	return run.Clone()
}

// checkFilm refuses a level that cannot be filmed.
func checkFilm(name fileName, level levels.Level) error {
	if err := picture.CheckFilm(level); err != nil {
		return fmt.Errorf("--picture %s: %w: the most is %d cells a side; a .png or an .svg can show it",
			name, err, picture.LongestFilmedSide)
	}
	return nil
}

// replayOf returns the origin of a run that goes from how a bot was before to the very step at
// which it stopped.
func replayOf(before, after *training.Run) story.Origin {
	return func() (*training.Run, error) {
		run, err := before.Clone()
		if err != nil {
			return nil, err
		}
		run.EndAt(after.Steps())
		return run, nil
	}
}

// film makes one, with a progress bar, unless the context ends first.
func film(ctx context.Context, shoot func(picture.Progress) ([]byte, error)) ([]byte, error) {
	bar := newProgressBar("filming")
	defer bar.clear()
	shown := 0.0
	data, err := shoot(func(share float64) bool {
		if share != shown {
			bar.set(share)
			shown = share
		}
		return ctx.Err() == nil
	})
	if errors.Is(err, job.ErrStopped) {
		return nil, errors.New("interrupted before the film was made")
	}
	return data, err
}
