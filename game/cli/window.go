//go:build !js

package cli

import (
	"bytes"
	"cmp"
	"fmt"
	"os"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/qmaze/qmaze/game"
	"github.com/qmaze/qmaze/game/files/link"
	"github.com/qmaze/qmaze/game/teach/course"
	"github.com/qmaze/qmaze/game/teach/puzzle"
	"github.com/qmaze/qmaze/game/workspace"
	"github.com/qmaze/qmaze/levels"
)

type windowCmd struct {
	Level   string `arg:"" optional:"" help:"A built-in name, a file, a lesson, or a shared link in quotes."`
	Mode    string `enum:",play,watch,race,edit,learn,puzzles" default:"" placeholder:"MODE" help:"play, watch, race, edit, learn or puzzles."`
	Site    string `default:"http://127.0.0.1:8080/" placeholder:"URL" help:"Where your browser build is, for the links that Share makes."`
	Present bool   `help:"Open in large type, for a projector: in Watch and paused, unless --mode is play."`
	worldFlags
	botFlags
}

func (c *windowCmd) Run() error {
	options, err := c.options()
	if err != nil {
		return err
	}
	ctx, stop := untilInterrupted()
	defer stop()
	if err = game.Run(ctx, options, c.Site); err != nil && ebiten.Monitor() == nil {
		return fmt.Errorf("there is no display to open a window on; use `game train maze` here, or `go run ./web` for the browser build (%w)", err)
	}
	return err
}

func (c *windowCmd) options() (options game.Options, err error) {
	switch data := smallFile(c.Level); {
	case puzzle.Is(data):
		options.Puzzle, err = puzzle.Read(c.Level, bytes.NewReader(data))
	case c.Mode == "puzzles" && c.Level != "" && !link.Is(c.Level):
		if options.Puzzle, options.Lesson = puzzle.Named(c.Level), course.Named(c.Level); options.Puzzle == nil && options.Lesson == nil {
			err = fmt.Errorf("%.80q is no puzzle; give a puzzle's file or its name, such as %s", c.Level, puzzle.All()[0].ID)
		}
	case course.Is(data):
		options.Lesson, err = course.Read(c.Level, bytes.NewReader(data))
	case c.Mode == "learn" && c.Level != "" && !link.Is(c.Level):
		if options.Lesson = course.Named(c.Level); options.Lesson == nil {
			err = fmt.Errorf("%.80q is no lesson; give a lesson's file, or one of %s", c.Level, course.IDs())
		}
	case link.Is(c.Level):
		options.Link = c.Level
		_, err = link.Parse(c.Level)
	case c.Load != "":
		options.Run, err = c.start(c.Level, c.worldFlags)
		options.Mode, options.Paused = "watch", c.Mode == ""
	case c.Untuned || !c.recipe().Empty() || c.worldFlags != worldFlags{}:
		options.Run, err = c.start(cmp.Or(c.Level, "maze"), c.worldFlags)
	case c.Level != "" || c.Seed != nil:
		options.Level, err = c.openDraft(cmp.Or(c.Level, "maze"), data)
	}
	if options.Run != nil {
		err = cmp.Or(err, workspace.CheckSize(options.Run.Level))
	} else if options.Level != nil {
		err = cmp.Or(err, workspace.CheckSize(*options.Level))
	}
	options.Mode, options.Seed = cmp.Or(c.Mode, options.Mode), c.Seed
	if options.Present = c.Present; c.Present && options.Link == "" && options.Lesson == nil && options.Puzzle == nil {
		options.Mode = cmp.Or(options.Mode, "watch")
	}
	return options, err
}

// smallFile returns a file that is small enough to be a lesson or a level, or nothing.
func smallFile(name string) []byte {
	if info, err := os.Stat(name); err != nil || !info.Mode().IsRegular() || info.Size() > levels.MaxFileSize {
		return nil
	}
	data, _ := os.ReadFile(name) // if it cannot be read, opening it as a level says so
	return data
}

// openDraft takes a level that cannot be won yet too, which opens in the editor.
func (c *windowCmd) openDraft(name string, data []byte) (*levels.Level, error) {
	level, refusal := c.open(name)
	if refusal == nil {
		return &level, nil
	}
	level, err := levels.Spelling(nil).ReadDraft(name, bytes.NewReader(data))
	if err != nil {
		return nil, refusal
	}
	return &level, nil
}
