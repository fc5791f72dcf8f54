//go:build !js

package cli

import (
	"errors"
	"fmt"
	"os"

	"github.com/qmaze/qmaze/game"
	"github.com/qmaze/qmaze/game/files/recording"
	"github.com/qmaze/qmaze/game/files/tables"
	"github.com/qmaze/qmaze/game/picture"
	"github.com/qmaze/qmaze/game/replay"
	"github.com/qmaze/qmaze/game/teach/checker"
	"github.com/qmaze/qmaze/game/view/views"
	"github.com/qmaze/qmaze/game/workspace"
	"github.com/qmaze/qmaze/levels"
)

// openReplay is `game [LEVEL] --trace FILE`. The trace is read here, so that a bad one is reported in
// the terminal. Its file stays open, as the window reads it again if a setting is stated.
func (c *windowCmd) openReplay() (game.Options, error) {
	if c.Mode != "" || c.Present || c.Load != "" || c.Untuned {
		return game.Options{}, errors.New("--trace replays another program's run, so it takes no --mode, --present, --load or --untuned")
	}
	stated, err := statedBy(c.recipe())
	if err != nil {
		return game.Options{}, err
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
	source := recording.Source{Name: string(c.Trace), File: file, Level: level, Stated: stated}
	run, err := source.Read(withoutPauses)
	return game.Options{Level: level, Replay: &game.Replay{Source: source, Run: run}}, err
}

// statedBy reads the flags for a bot as what a trace's program was meant to be.
func statedBy(recipe levels.Recipe) (checker.Stated, error) {
	stated := checker.Stated{Agent: recipe.Agent}
	errOtherFlag := errors.New("of the flags for a bot, --trace takes only --agent, --alpha, --gamma and --initial, which say what you meant")
	if recipe.Rule != "" {
		return stated, errOtherFlag
	}
	for name, value := range recipe.Values {
		switch name {
		case "alpha":
			stated.Alpha = &value
		case "gamma":
			stated.Gamma = &value
		case "initial":
			stated.Initial = &value
		default:
			return stated, errOtherFlag
		}
	}
	return stated, recipe.Check()
}

// openReplayLevel returns nil if no level is named.
func (f seededFlags) openReplayLevel(name string) (*levels.Level, error) {
	if name == "" {
		return nil, f.refuseLegendAndSenses("a trace with no level")
	}
	level, err := f.worldFlags.open(name)
	if err != nil {
		return nil, err
	}
	level.Rules = level.ForSeed(f.Seed)
	return &level, requireModel(name, level)
}

// drawTrace is `game check --picture`. It checks one trace, and writes a film of its run or a picture
// of its last table.
func (c *checkCmd) drawTrace() error {
	traceName, err := c.oneTrace()
	if err != nil {
		return err
	}
	out := pictureOutput(c.Picture)
	out.kinds[filmEnding] = gifKind
	if err := checkOutputs([]output{out}, c.Level, traceName); err != nil {
		return err
	}
	level, err := c.openReplayLevel(c.Level)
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

// oneTrace returns the name of the trace that the command line gives, and leaves the Level only a level's.
func (c *checkCmd) oneTrace() (string, error) {
	if c.Trace != "" {
		c.Files = append(c.Files, string(c.Trace))
	} else if err := c.findLevel(); err != nil {
		return "", err
	}
	if len(c.Files) > 1 || c.CSV != "" {
		return "", fmt.Errorf("--picture draws one trace, with no --csv, as in %s check lake trace.csv --picture run.gif", commandName())
	}
	name := c.Files[0]
	if c.Trace == "" && exists(name) && !tables.IsTrace(readHead(name, levels.HeadSize)) {
		return "", fmt.Errorf("--picture draws a trace, and %s is none; to draw a table, use %s train LEVEL --load %[1]s --picture q.svg", name, commandName())
	}
	return name, nil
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
