//go:build !js

package cli

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/qmaze/qmaze/game/files/tables"
	"github.com/qmaze/qmaze/game/teach/checker"
	"github.com/qmaze/qmaze/internal/batch"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/levels"
)

// checkCmd is `game check`, which judges Q-tables that were trained elsewhere, or a
// trace: a log of the updates that another program made to its table.
type checkCmd struct {
	Level   string   `arg:"" optional:"" help:"A built-in name, Gymnasium's name for one, or a file. A trace can do without."`
	Files   []string `arg:"" optional:"" name:"file" help:"Q-tables: NumPy, text, CSV, JSON or pickles."`
	Gamma   *float64 `placeholder:"G" help:"The γ that you meant to train with. Left out, it is read from the file."`
	Initial *float64 `placeholder:"Q" help:"The value that the table began with. Left out, it is read from a trace."`
	CSV     fileName `name:"csv" placeholder:"FILE" help:"Write one row for each table."`
	Force   bool     `help:"Let --csv replace a list of marks that is already there."`
	Trace   fileName `placeholder:"FILE" help:"Read the rule off a log of updates instead."`
	Alpha   *float64 `placeholder:"A" help:"The learning rate α that a trace was meant to have."`
	Agent   string   `placeholder:"NAME" help:"What a trace's program was meant to be: ${agents}. One that is proved to be something else fails."`
	Picture fileName `placeholder:"FILE" help:"Write a film of one trace's run (.gif), or a picture of its last table (.svg or .png)."`
	seededFlags
	SameOrder bool `help:"A table's columns are the level's actions, in order: try no other order."`
	JSON      bool `name:"json" help:"Print one JSON object."`
}

// checkedFile is the outcome of checking one file.
type checkedFile struct {
	name string
	// err is why the file could not be read. The fields below are then empty.
	err error
	// rows are the table as it was read.
	rows   [][]float64
	report checker.Report
}

func (c *checkCmd) Run() error {
	if err := c.checkStatedSettings(); err != nil {
		return err
	}
	if c.Picture != "" {
		return c.drawTrace()
	}
	if c.Trace != "" {
		return c.checkTrace()
	}
	return c.checkTables()
}

// stated returns the settings that the user says were meant.
func (c *checkCmd) stated() checker.Stated {
	return checker.Stated{Agent: c.Agent, Alpha: c.Alpha, Gamma: c.Gamma, Initial: c.Initial, SameOrder: c.SameOrder}
}

// checkStatedSettings refuses a setting that is out of range.
func (c *checkCmd) checkStatedSettings() error {
	// A Recipe is a partial set of a bot's settings, and knows the range of each.
	recipe := levels.Recipe{Agent: c.Agent, Values: levels.Values{}}
	if c.Alpha != nil {
		recipe.Values["alpha"] = *c.Alpha
	}
	if c.Gamma != nil {
		recipe.Values["gamma"] = *c.Gamma
	}
	if c.Initial != nil {
		recipe.Values["initial"] = *c.Initial
	}
	return recipe.Check()
}

// checkTables checks every file, on all cores. One that cannot be read does not stop the
// others, but makes the command fail at the end.
func (c *checkCmd) checkTables() error {
	switch {
	case len(c.Files) == 0:
		return errors.New("name a table to check after the level, as in game check lake q.npy, or give --trace")
	case c.Alpha != nil:
		return errors.New("--alpha is only for --trace; a table is checked without it")
	case c.levelAndTableAreSwapped():
		return fmt.Errorf("the level comes first: game check %s %s", c.Files[0], c.Level)
	}
	level, err := c.open(c.Level)
	if err != nil {
		return err
	}
	if err := requireModel(c.Level, level); err != nil {
		return err
	}
	// The list of marks is the file of --csv, with a row of results for each table.
	marks := output{
		flag:       "--csv",
		name:       c.CSV,
		kinds:      map[string]fileKind{anyEnding: marksKind},
		needsForce: !c.Force,
	}
	inputs := append([]string{c.Level}, c.Files...)
	if err := checkOutputs([]output{marks}, inputs...); err != nil {
		return err
	}

	judge := checker.New(level, c.stated(), withoutPauses)
	// There is no error to return here, as each file's is kept in its result.
	results, _ := batch.Map(len(c.Files), func(i int) (checkedFile, error) {
		return c.checkFile(judge, c.Files[i]), nil
	})
	if c.JSON {
		printJSON(newChecksJSON(level, judge, results))
	} else {
		printChecks(level, results)
	}
	writeErr := writeOutput(c.CSV, func() ([]byte, error) { return marksCSV(results), nil })
	return errors.Join(writeErr, readError(results))
}

// levelAndTableAreSwapped recognises `game check q.npy lake`.
func (c *checkCmd) levelAndTableAreSwapped() bool {
	if len(c.Files) != 1 {
		return false
	}
	second := c.Files[0]
	// GymnasiumLevel turns a name such as FrozenLake-v1 into ours, and any other text into "".
	_, secondIsLevel := levels.Builtin(cmp.Or(levels.GymnasiumLevel(second), second))
	return secondIsLevel && tables.IsTable(c.Level, readSmallFile(c.Level))
}

// checkFile checks the table in one file.
func (c *checkCmd) checkFile(judge *checker.Checker, name string) checkedFile {
	result, levelInFile := checkOnLevel(judge, name)
	if !c.fileChoosesLake(levelInFile) {
		return result
	}
	level, err := c.open(levelInFile)
	if err != nil {
		return checkedFile{name: name, err: err}
	}
	result, _ = checkOnLevel(checker.New(level, c.stated(), withoutPauses), name)
	result.report.Notes = append(result.report.Notes, "It is checked on the level "+levelInFile+", which its file names.")
	return result
}

// checkOnLevel reads a table and checks it on the judge's level. It also returns the
// built-in level that the file says it is for, if any, even if the table does not fit.
func checkOnLevel(judge *checker.Checker, name string) (result checkedFile, levelInFile string) {
	file, err := os.Open(name)
	if err != nil {
		return checkedFile{name: name, err: err}, ""
	}
	defer file.Close()
	table, err := tables.Read(name, file, judge.World())
	if err != nil {
		return checkedFile{name: name, err: err}, table.Level
	}
	return checkedFile{name: name, rows: table.Rows, report: judge.Check(table)}, table.Level
}

// fileChoosesLake reports whether a table is to be checked on the level that its file names.
// Gymnasium's name FrozenLake-v1 says neither which map is meant nor whether the ice is
// slippery. So if the user gave that name, and the file names one of the built-in lakes
// ("lake", "lake8-slippery" and so on), the file is believed.
func (c *checkCmd) fileChoosesLake(levelInFile string) bool {
	if c.SuccessRate != nil {
		return false // the user has said which ice is meant
	}
	gymnasiumLevel := levels.GymnasiumLevel(c.Level)
	bothAreLakes := strings.HasPrefix(gymnasiumLevel, "lake") && strings.HasPrefix(levelInFile, "lake")
	return bothAreLakes && levelInFile != gymnasiumLevel
}

// readError sums up the files that could not be read. It is nil if there are none.
func readError(results []checkedFile) error {
	var errs []error
	for _, result := range results {
		if result.err != nil {
			errs = append(errs, result.err)
		}
	}
	switch {
	case len(errs) == 0:
		return nil
	case len(results) == 1:
		return errs[0]
	default:
		return fmt.Errorf("%d of %s could not be read; the first: %w", len(errs), words.Plural(len(results), "file"), errs[0])
	}
}
