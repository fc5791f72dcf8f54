//go:build !js

package cli

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"strconv"
	"strings"

	"github.com/qmaze/qmaze/game/files/tables"
	"github.com/qmaze/qmaze/game/teach/checker"
	"github.com/qmaze/qmaze/internal/batch"
	"github.com/qmaze/qmaze/internal/sheet"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/levels"
)

type checkCmd struct {
	Level   string   `arg:"" optional:"" help:"A built-in name, Gymnasium's name for one, or a file. A trace can do without."`
	Files   []string `arg:"" optional:"" name:"file" help:"Q-tables: NumPy, text, CSV, JSON or pickles."`
	Gamma   *float64 `placeholder:"G" help:"The γ that you meant to train with. Left out, it is read from the file."`
	Initial *float64 `placeholder:"Q" help:"The value that the table began with. Left out, it is read from a trace."`
	CSV     fileName `name:"csv" placeholder:"FILE" help:"Write one row for each table."`
	Trace   fileName `placeholder:"FILE" help:"Read the rule off a log of updates instead."`
	Alpha   *float64 `placeholder:"A" help:"The learning rate α that a trace was meant to have."`
	seededFlags
	JSON bool `name:"json" help:"Print one JSON object."`
}

// checked is one file's report, or why it has none.
type checked struct {
	file string
	rows [][]float64
	checker.Report
	err error
}

func (c *checkCmd) Run() error {
	stated := levels.Values{}
	for name, value := range map[string]*float64{"alpha": c.Alpha, "gamma": c.Gamma, "initial": c.Initial} {
		if value != nil {
			stated[name] = *value
		}
	}
	switch err := (levels.Recipe{Values: stated}).Check(); {
	case err != nil:
		return err
	case c.Trace != "":
		return c.replay()
	case len(c.Files) == 0:
		return errors.New("name a table to check after the level, as in game check lake q.npy, or give --trace")
	case c.Alpha != nil:
		return errors.New("--alpha is only for --trace; a table is checked without it")
	}
	if _, named := levels.Builtin(cmp.Or(levels.GymnasiumLevel(c.Files[0]), c.Files[0])); named && len(c.Files) == 1 && tables.IsTable(c.Level, smallFile(c.Level)) {
		return fmt.Errorf("the level comes first: game check %s %s", c.Files[0], c.Level)
	}
	level, err := c.open(c.Level)
	grades := output{"--csv", c.CSV, map[string]kind{"": csvKind("a list of checked tables", gradebookHeader, strings.TrimSuffix(gradebookHeader, ",verdict"))}}
	if err = cmp.Or(err, checkOutputs([]output{grades}, append([]string{c.Level}, c.Files...)...)); err != nil {
		return err
	}

	judge := checker.New(level, c.stated(), nil)
	results, _ := batch.Map(len(c.Files), func(i int) (checked, error) { return c.checkFile(judge, c.Files[i], true), nil })
	if c.JSON {
		printChecksJSON(level, judge, results)
	} else {
		printChecks(level, results)
	}
	return errors.Join(writeOutput(c.CSV, func() ([]byte, error) { return gradebook(results), nil }), unread(results))
}

func (c *checkCmd) stated() checker.Stated {
	return checker.Stated{Alpha: c.Alpha, Gamma: c.Gamma, Initial: c.Initial}
}

// checkFile checks one table. Gymnasium's name leaves the map and the ice open, so
// there the file may say which.
func (c *checkCmd) checkFile(judge *checker.Checker, name string, mayMove bool) checked {
	file, err := os.Open(name)
	if err != nil {
		return checked{file: name, err: err}
	}
	defer file.Close()
	table, err := tables.Read(name, file, judge.World())
	if named := levels.GymnasiumLevel(c.Level); mayMove && strings.HasPrefix(named, "lake") && strings.HasPrefix(table.Level, "lake") && table.Level != named && c.SuccessRate == nil {
		level, _ := c.open(table.Level) // with flags that have opened a lake already
		result := c.checkFile(checker.New(level, c.stated(), nil), name, false)
		result.Notes = append(result.Notes, "It is checked on the level "+table.Level+", which its file names.")
		return result
	}
	if err != nil {
		return checked{file: name, err: err}
	}
	return checked{file: name, rows: table.Rows, Report: judge.Check(table)}
}

func unread(results []checked) error {
	var failed []error
	for _, r := range results {
		if r.err != nil {
			failed = append(failed, r.err)
		}
	}
	switch {
	case len(failed) == 0:
		return nil
	case len(results) == 1:
		return failed[0]
	default:
		return fmt.Errorf("%d of %s could not be read; the first: %w", len(failed), words.Plural(len(results), "file"), failed[0])
	}
}

const gradebookHeader = "file,win_rate,return,perfect_win_rate,perfect_return,gamma,max_error,wrong_states,findings,error,verdict"

// gradebook leaves a cell empty where the JSON has null.
func gradebook(results []checked) []byte {
	rows := [][]string{strings.Split(gradebookHeader, ",")}
	for _, r := range results {
		figures, row := r.figures(), []string{}
		for _, key := range rows[0] {
			cell := ""
			switch value := figures[key].(type) {
			case string:
				cell = sheet.Text(words.OneLine(value))
			case float64:
				cell = sheet.Numbers(value)[0]
			case int:
				cell = strconv.Itoa(value)
			case []checker.Finding:
				for _, finding := range value {
					cell = strings.TrimSpace(cell + " " + finding.ID)
				}
			}
			row = append(row, cell)
		}
		rows = append(rows, row)
	}
	return sheet.CSV(rows)
}
