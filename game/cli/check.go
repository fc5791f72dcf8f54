//go:build !js

package cli

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/qmaze/qmaze/game/files/tables"
	"github.com/qmaze/qmaze/game/teach/checker"
	"github.com/qmaze/qmaze/internal/english"
	"github.com/qmaze/qmaze/levels"
)

// checkCmd is `game check`, which judges Q-tables that were trained elsewhere, and
// traces: logs of the updates that other programs made to their tables.
type checkCmd struct {
	Level   string   `arg:"" optional:"" help:"A built-in name, Gymnasium's name for one, or a file. Traces can do without."`
	Files   []string `arg:"" optional:"" name:"file" help:"Traces, and Q-tables: NumPy, text, CSV, JSON or pickles. Several, or a folder of them, get a line each."`
	Gamma   *float64 `placeholder:"G" help:"The γ that you meant to train with. Left out, it is read from the file."`
	Initial *float64 `placeholder:"Q" help:"The value that the table began with. Left out, it is read from a trace."`
	CSV     fileName `name:"csv" placeholder:"FILE" help:"Write one row for each file."`
	Force   bool     `help:"Let --csv replace a list of marks that is already there."`
	Trace   fileName `placeholder:"FILE" help:"Read the rule off this log of updates, whatever it looks like."`
	Alpha   *float64 `placeholder:"A" help:"The learning rate α that a trace was meant to have."`
	Agent   string   `placeholder:"NAME" help:"What a trace's program was meant to be: ${agents}. One that is proved to be something else fails."`
	Picture fileName `placeholder:"FILE" help:"Write a film of one trace's run (.gif), or a picture of its last table (.svg or .png)."`
	seededFlags
	SameOrder bool `help:"A table's columns are the level's actions, in order: try no other order."`
	JSON      bool `name:"json" help:"Print one JSON object."`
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
	return c.checkFiles()
}

// stated returns the settings that the user says were meant.
func (c *checkCmd) stated() checker.Stated {
	return checker.Stated{Agent: c.Agent, Alpha: c.Alpha, Gamma: c.Gamma, Initial: c.Initial}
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

// checkFiles checks every file. One that cannot be read does not stop the others, but makes the
// command fail at the end.
func (c *checkCmd) checkFiles() error {
	if err := c.findLevel(); err != nil {
		return err
	}
	files, err := filesIn(c.Files)
	if err != nil {
		return err
	}
	c.Files = files
	task, err := c.openAssignment()
	if errors.Is(err, levels.ErrUnknownKind) && slices.ContainsFunc(c.Files, holdsTrace) {
		c.takeLevelAsFile() // a stray file has come first among the traces
		task, err = c.openAssignment()
	}
	if err != nil {
		return err
	}
	// The list of marks is the file of --csv, with a row of results for each file.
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

	results := c.checkEach(task)
	if c.JSON {
		printJSON(newChecksJSON(task, results))
	} else {
		printChecks(task, results)
	}
	hasTrace := slices.ContainsFunc(results, func(result checkedFile) bool { return result.isTrace })
	if c.Agent != "" && !hasTrace {
		warnf("--agent was not checked, as only a trace shows its agent")
	}
	writeErr := writeOutput(c.CSV, func() ([]byte, error) { return marksCSV(results), nil })
	return errors.Join(writeErr, readError(results))
}

// findLevel settles whether the first argument is a level. A trace or a folder is the first of the files.
func (c *checkCmd) findLevel() error {
	isPath := !isBuiltinLevel(c.Level)
	isTrace := isPath && holdsTrace(c.Level)
	isSwapped := len(c.Files) == 1 && isBuiltinLevel(c.Files[0]) // as in game check q.npy lake
	switch {
	case isSwapped && (isTrace || tables.IsTable(c.Level, readSmallFile(c.Level))):
		return fmt.Errorf("the level comes first: %s check %s %s", commandName(), c.Files[0], c.Level)
	case isTrace || isPath && isFolder(c.Level):
		c.takeLevelAsFile()
	case len(c.Files) == 0:
		return fmt.Errorf("name a table or a trace after its level, as in %s check lake q.npy", commandName())
	}
	return nil
}

func (c *checkCmd) takeLevelAsFile() {
	c.Files = append([]string{c.Level}, c.Files...)
	c.Level = ""
}

func holdsTrace(path string) bool { return tables.IsTrace(readHead(path, levels.HeadSize)) }

func isBuiltinLevel(name string) bool {
	// GymnasiumLevel turns a name such as FrozenLake-v1 into ours, and any other text into "".
	_, isBuiltin := levels.Builtin(cmp.Or(levels.GymnasiumLevel(name), name))
	return isBuiltin
}

// openAssignment opens the level, if one is named.
func (c *checkCmd) openAssignment() (assignment, error) {
	if c.Level == "" {
		return assignment{}, c.refuseLegendAndSenses("a trace with no level")
	}
	level, err := c.open(c.Level)
	if err != nil {
		return assignment{}, err
	}
	if err := requireModel(c.Level, level); err != nil {
		return assignment{}, err
	}
	return assignment{level: level, judge: checker.New(level, c.stated(), withoutPauses), worlds: checker.Worlds(level)}, nil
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
		return fmt.Errorf("%d of %s could not be read; the first: %w", len(errs), english.Plural(len(results), "file"), errs[0])
	}
}
