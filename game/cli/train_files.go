//go:build !js

package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/qmaze/qmaze/game/files/tables"
	"github.com/qmaze/qmaze/game/files/tables/npy"
	"github.com/qmaze/qmaze/game/picture"
	"github.com/qmaze/qmaze/game/teach/coach"
	"github.com/qmaze/qmaze/game/training"
)

// A learning curve (CSV) or a saved bot (JSON) may have any name, except one with these endings.
// They show that the user expects another format than the one that would be written.
var (
	refusedCurveEndings = []string{".png", ".svg", ".gif", ".jpg", ".pdf", ".npy", ".json", ".toml"}
	refusedBotEndings   = []string{".npy", ".csv", ".png", ".svg", ".gif", ".toml"}
)

// checkFiles finds out, before training, whether every file that is asked for can be written.
func (c *trainCmd) checkFiles(run *training.Run) error {
	if slices.Contains(refusedCurveEndings, ending(c.Curve)) {
		return fmt.Errorf("--curve %s: the curve is CSV, so end the name in .csv; for a picture, use %s compare --plot", c.Curve, commandName())
	}
	if slices.Contains(refusedBotEndings, ending(c.Save)) {
		return fmt.Errorf("--save %s: a saved bot is JSON; for the table alone, use --export", c.Save)
	}

	outputs := c.outputs(run)
	// No output may replace an input. The exception is a loaded bot or table that is written
	// back to its own file.
	inputs := []string{c.Level}
	loadedIsUpdated := slices.ContainsFunc(outputs, func(out output) bool { return out.updatesLoaded })
	if !loadedIsUpdated {
		inputs = append(inputs, string(c.Load))
	}
	return checkOutputs(outputs, inputs...)
}

// outputs describes the files that train may write.
func (c *trainCmd) outputs(run *training.Run) []output {
	loadsTable := c.loadsTable()
	save := output{
		flag:          "--save",
		name:          c.Save,
		kinds:         map[string]fileKind{anyEnding: botKind},
		needsForce:    !c.Force && !c.isLoaded(c.Save),
		updatesLoaded: !loadsTable && c.isLoaded(c.Save),
	}
	curve := output{
		flag:  "--curve",
		name:  c.Curve,
		kinds: map[string]fileKind{anyEnding: csvKind("a curve", tables.CurveHeader(run.Level.Rules))},
	}
	pictureOrFilm := pictureOutput(c.Picture)
	pictureOrFilm.kinds[filmEnding] = gifKind
	outputs := []output{save, curve, pictureOrFilm}

	tableKinds := map[string]fileKind{
		".npy": npyKind(run.Mind.Q),
		".csv": csvKind("a table with this level's actions for its header", tables.TableHeader(run.World.Description)),
	}
	for _, name := range c.Export {
		outputs = append(outputs, output{
			flag:          "--export",
			name:          name,
			kinds:         tableKinds,
			needsForce:    !c.Force && !c.isLoadedAsItIs(run, name),
			updatesLoaded: loadsTable && c.isLoaded(name),
		})
	}
	return outputs
}

// isLoaded reports whether a file is the one that --load names.
func (c *trainCmd) isLoaded(name fileName) bool {
	return c.Load != "" && sameFile(string(c.Load), string(name))
}

// isLoadedAsItIs reports whether a file is the table that --load names, and was taken just
// as it stands. One whose columns had to be put in order would be written back in our order,
// and the program that made it would then play it wrongly.
func (c *trainCmd) isLoadedAsItIs(run *training.Run, name fileName) bool {
	if !c.isLoaded(name) {
		return false
	}
	table, err := readTable(run.World, string(name))
	return err == nil && len(table.Notes) == 0 // the notes say what had to be reordered, guessed or filled in
}

// writeFiles tries every file that is asked for, so that one failure does not lose the others.
// Only a film needs the bot as it was before it trained.
func (c *trainCmd) writeFiles(ctx context.Context, untrained, run *training.Run, curve *curveRecorder) error {
	saveErr := writeOutput(c.Save, run.Save)
	curveErr := writeOutput(c.Curve, func() ([]byte, error) { return curve.csv(), nil })

	errs := []error{saveErr, curveErr}
	for _, name := range c.Export {
		err := writeOutput(name, func() ([]byte, error) { return encodeTable(run, ending(name)) })
		errs = append(errs, err)
	}
	switch { // last, as it may have to solve the level
	case ending(c.Picture) == filmEnding:
		shoot := func(progress picture.Progress) ([]byte, error) {
			return picture.Film(replayOf(untrained, run), progress)
		}
		err := writeOutput(c.Picture, func() ([]byte, error) { return film(ctx, shoot) })
		errs = append(errs, err)
	case c.Picture != "":
		board := picture.OfRun(run, truthToDraw(ctx, run))
		errs = append(errs, writePicture(c.Picture, board))
	}
	return errors.Join(errs...)
}

// truthToDraw returns the true values that a picture sets a table against. It is nil for a map,
// whose cells have no room for them, if they cannot be found, and after Ctrl-C.
func truthToDraw(ctx context.Context, run *training.Run) *coach.TrueValues {
	if run.World.HasMap() {
		return nil
	}
	truth, err := coach.YardsticksOf(run).FindTrue(func() bool { return ctx.Err() == nil })
	if err != nil {
		return nil // the scores that follow say why
	}
	return truth
}

// encodeTable returns a run's Q-table as a file with the ending ".npy" or ".csv".
func encodeTable(run *training.Run, ending string) ([]byte, error) {
	if ending == ".npy" {
		return npy.Encode(run.Mind.Q)
	}
	return tables.TableCSV(run.World.Description, run.Mind.Q), nil
}
