//go:build !js

package cli

import (
	"errors"
	"fmt"
	"os"
	"slices"

	"github.com/qmaze/qmaze/game"
	"github.com/qmaze/qmaze/game/files/recording"
	"github.com/qmaze/qmaze/game/picture"
	"github.com/qmaze/qmaze/game/replay"
	"github.com/qmaze/qmaze/game/view/views"
	"github.com/qmaze/qmaze/game/workspace"
	"github.com/qmaze/qmaze/levels"
)

// openReplay is `game [LEVEL] --trace FILE`. The trace is read here, so that a bad one is reported in
// the terminal. Its file stays open, as the window reads it again if a setting is stated.
func (c *windowCmd) openReplay() (game.Options, error) {
	if c.Mode != "" || c.Present || c.Load != "" || c.Untuned || !c.recipe().Empty() {
		return game.Options{}, errors.New("--trace replays another program's run, so it takes no --mode, --present or flags for a bot")
	}
	flags := seededFlags{worldFlags: c.worldFlags}
	if c.Seed != nil {
		flags.Seed = *c.Seed
	}
	level, err := flags.openReplayLevel(c.Level)
	if err != nil {
		return game.Options{}, err
	}
	if level != nil {
		if err := workspace.CheckSize(*level); err != nil {
			return game.Options{}, err
		}
	}
	file, err := os.Open(string(c.Trace))
	if err != nil {
		return game.Options{}, err
	}
	source := recording.Source{Name: string(c.Trace), File: file, Level: level}
	run, err := source.Read(withoutPauses)
	return game.Options{Level: level, Trace: source, Replay: run}, err
}

// openReplayLevel returns nil if no level is named.
func (f seededFlags) openReplayLevel(name string) (*levels.Level, error) {
	if name == "" {
		return nil, f.refuseLegendAndSenses("a trace with no level")
	}
	level, err := f.open(name)
	if err != nil {
		return nil, err
	}
	return &level, requireModel(name, level)
}

// drawTrace is `game check --picture`. It checks one trace, and writes a film of its run or a picture
// of its last table.
func (c *checkCmd) drawTrace() error {
	levelName, traceName, err := c.levelAndOneTrace()
	if err != nil {
		return err
	}
	out := pictureOutput(c.Picture)
	out.kinds[filmEnding] = gifKind
	if err := checkOutputs([]output{out}, levelName, traceName); err != nil {
		return err
	}
	level, err := c.openReplayLevel(levelName)
	if err != nil {
		return err
	}
	if ending(c.Picture) == filmEnding && level != nil {
		if err := checkFilm(c.Picture, *level); err != nil {
			return err
		}
	}
	file, err := os.Open(traceName)
	if err != nil {
		return err
	}
	defer file.Close()
	run, err := recording.Source{Name: traceName, File: file, Level: level, Stated: c.stated()}.Read(withoutPauses)
	if err != nil {
		return err
	}

	if c.JSON {
		printJSON(newReplayJSON(traceName, run.Report))
	} else {
		printf("%s\n", replayText(run.Report))
	}
	if ending(c.Picture) == filmEnding {
		return writeReplayFilm(c.Picture, run)
	}
	return writePicture(c.Picture, lastTableOf(run))
}

// levelAndOneTrace returns what the command line names. The level's name is "" if only a file is given.
func (c *checkCmd) levelAndOneTrace() (levelName, traceName string, err error) {
	const mostNames = 2
	names := slices.Concat([]string{c.Level}, c.Files, []string{string(c.Trace)})
	names = slices.DeleteFunc(names, func(name string) bool { return name == "" })
	switch {
	case len(names) == 0 || len(names) > mostNames || c.CSV != "":
		return "", "", fmt.Errorf("--picture draws one trace, with no --csv, as in %s check lake trace.csv --picture run.gif", commandName())
	case len(names) == 1:
		return "", names[0], nil
	default:
		return names[0], names[1], nil
	}
}

func writeReplayFilm(name fileName, run *recording.Recording) error {
	ctx, stopCatchingSignals := untilInterrupted()
	defer stopCatchingSignals()
	shoot := func(progress picture.Progress) ([]byte, error) { return picture.FilmReplay(run, progress) }
	return writeOutput(name, func() ([]byte, error) { return film(ctx, shoot) })
}

func lastTableOf(run *recording.Recording) picture.Picture {
	player := replay.New(run)
	player.GoTo(len(run.Steps))
	overlay := replay.Overlays(views.For(run.World.Description))[0]
	return picture.OfReplay(player, overlay, run.World.LayerOf(run.Steps[0].State))
}
