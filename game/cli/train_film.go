//go:build !js

package cli

import (
	"context"
	"errors"
	"fmt"

	"github.com/qmaze/qmaze/game/picture"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/internal/job"
)

const filmEnding = ".gif"

// keepForFilm returns a copy of a bot that is about to train, from which its story can be told
// afterwards. It is nil if no film is asked for.
func (c *trainCmd) keepForFilm(run *training.Run) (*training.Run, error) {
	if ending(c.Picture) != filmEnding {
		return nil, nil
	}
	if err := picture.CheckFilm(run.Level); err != nil {
		return nil, fmt.Errorf("--picture %s: %w: the most is %d cells a side; a .png or an .svg can show it",
			c.Picture, err, picture.LongestFilmedSide)
	}
	return run.Clone()
}

// film trains a bot over again, from how it was before to the very step at which it stopped.
func film(ctx context.Context, before, after *training.Run) ([]byte, error) {
	origin := func() (*training.Run, error) {
		run, err := before.Clone()
		if err != nil {
			return nil, err
		}
		run.EndAt(after.Steps())
		return run, nil
	}
	bar := newProgressBar("filming")
	defer bar.clear()
	pauses := 0
	data, err := picture.Film(origin, func(share float64) bool {
		pauses++
		if pauses%pausesPerCheck == 0 {
			bar.set(share)
		}
		return ctx.Err() == nil
	})
	if errors.Is(err, job.ErrStopped) {
		return nil, errors.New("interrupted before the film was made")
	}
	return data, err
}
