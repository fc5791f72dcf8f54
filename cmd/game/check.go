package main

import (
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
	"github.com/qmaze/qmaze/levels/world"
)

type checkCmd struct {
	Level   string   `arg:"" help:"A built-in name or a file."`
	Files   []string `arg:"" optional:"" name:"file" help:"Q-tables: NumPy, text, CSV, JSON or pickles."`
	Gamma   *float64 `placeholder:"G" help:"The γ that they were trained with. Left out, it says which γ each fits."`
	Initial *float64 `placeholder:"Q" help:"The value that the table began with. Left out, it is read from the rows where games end; for a trace it is 0."`
	CSV     fileName `name:"csv" placeholder:"FILE" help:"Write one row for each table."`
	Trace   fileName `placeholder:"FILE" help:"Replay a log of updates instead, up to the first wrong one. It needs --alpha and --gamma."`
	Alpha   *float64 `placeholder:"A" help:"The trace's learning rate α."`
	worldFlags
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
	level, err := c.open(c.Level)
	if err != nil {
		return err
	}
	stated := levels.Values{}
	for name, value := range map[string]*float64{"alpha": c.Alpha, "gamma": c.Gamma, "initial": c.Initial} {
		if value != nil {
			stated[name] = *value
		}
	}
	switch err = (levels.Recipe{Values: stated}).Check(); {
	case err != nil:
		return err
	case c.Trace != "":
		return c.replay(level)
	case len(c.Files) == 0:
		return errors.New("name a table to check after the level, or give --trace")
	case c.Alpha != nil:
		return errors.New("--alpha is only for --trace; a table is checked without it")
	}
	grades := output{"--csv", c.CSV, map[string]kind{"": csvKind("a list of checked tables", gradebookHeader)}}
	if err = checkOutputs([]output{grades}, append([]string{c.Level}, c.Files...)...); err != nil {
		return err
	}

	w := world.New(level.Rules)
	judge := checker.New(w, checker.Stated{Gamma: c.Gamma, Initial: c.Initial}, nil)
	results, _ := batch.Map(len(c.Files), func(i int) (checked, error) { return checkFile(judge, w, c.Files[i]), nil })
	if c.JSON {
		printChecksJSON(level, judge, results)
	} else {
		printChecks(level, results)
	}
	return errors.Join(writeOutput(c.CSV, func() ([]byte, error) { return gradebook(results), nil }), unread(results))
}

func checkFile(judge *checker.Checker, w *world.World, name string) checked {
	file, err := os.Open(name)
	if err != nil {
		return checked{file: name, err: err}
	}
	defer file.Close()
	table, err := tables.Read(name, file, w)
	if err != nil {
		return checked{file: name, err: err}
	}
	return checked{file: name, rows: table.Rows, Report: judge.Check(checker.Table(table))}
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

const gradebookHeader = "file,win_rate,return,perfect_win_rate,perfect_return,gamma,max_error,wrong_states,findings,error"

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
