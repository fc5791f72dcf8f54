//go:build !js

package cli

import (
	"strconv"
	"strings"

	"github.com/qmaze/qmaze/internal/sheet"
	"github.com/qmaze/qmaze/internal/words"
)

// The first line of the list of marks that `game check --csv` writes: a spreadsheet with a row
// of results for each Q-table that was checked, such as a teacher keeps for a class.
const (
	// olderMarksHeader is what earlier releases wrote. It is never written now, but a file
	// that has it is still recognised as a list of marks, which --force may replace.
	olderMarksHeader = "file,win_rate,return,perfect_win_rate,perfect_return,gamma,max_error,wrong_states,findings,error"
	marksHeader      = olderMarksHeader + ",verdict"
)

// marksKind recognises an existing list of marks, so that --csv overwrites no other file.
var marksKind = csvKind("a list of checked tables", marksHeader, olderMarksHeader)

// marksCSV returns the list of marks, with a row for each file.
func marksCSV(results []checkedFile) []byte {
	columns := strings.Split(marksHeader, ",")
	rows := [][]string{columns}
	for _, result := range results {
		cells := marksCells(result)
		var row []string
		for _, column := range columns {
			row = append(row, cells[column])
		}
		rows = append(rows, row)
	}
	return sheet.CSV(rows)
}

// marksCells returns one file's cells, by column. They hold the figures that --json prints,
// and are empty where it prints null. A finding is a bug that the checker suspects.
func marksCells(result checkedFile) map[string]string {
	if result.err != nil {
		return map[string]string{
			"file":  textCell(result.name),
			"error": textCell(result.err.Error()),
		}
	}
	table := newCheckedTableJSON(result)
	var findings []string
	for _, finding := range table.Findings {
		findings = append(findings, finding.ID)
	}
	cells := map[string]string{
		"file":             textCell(table.File),
		"win_rate":         numberCell(table.WinRate),
		"return":           numberCell(table.Return),
		"perfect_win_rate": numberCell(table.PerfectWinRate),
		"perfect_return":   numberCell(table.PerfectReturn),
		"gamma":            numberCell(&table.Gamma),
		"max_error":        numberCell(table.MaxError),
		"findings":         strings.Join(findings, " "),
		"verdict":          string(table.Verdict),
	}
	if table.WrongStates != nil {
		cells["wrong_states"] = strconv.Itoa(*table.WrongStates)
	}
	return cells
}

// textCell keeps a text on one line, and keeps a spreadsheet from running it as a formula.
func textCell(text string) string { return sheet.Text(words.OneLine(text)) }

func numberCell(number *float64) string {
	if number == nil {
		return ""
	}
	return sheet.Numbers(*number)[0]
}
