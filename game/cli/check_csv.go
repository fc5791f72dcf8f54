//go:build !js

package cli

import (
	"strconv"
	"strings"

	"github.com/qmaze/qmaze/internal/sheet"
	"github.com/qmaze/qmaze/internal/words"
)

// The first line of the list of marks that `game check --csv` writes: a spreadsheet with a row
// of results for each table or trace that was checked, such as a teacher keeps for a class.
const (
	// Earlier releases wrote these two. A file that has either is still recognised as a list of
	// marks, which --force may replace.
	firstMarksHeader  = "file,win_rate,return,perfect_win_rate,perfect_return,gamma,max_error,wrong_states,findings,error"
	secondMarksHeader = firstMarksHeader + ",verdict"

	marksHeader = secondMarksHeader + ",kind,agent,alpha,moves,first_wrong_move,same_as"
)

// marksKind recognises an existing list of marks, so that --csv overwrites no other file.
var marksKind = csvKind("a list of checked tables", marksHeader, secondMarksHeader, firstMarksHeader)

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
// and are empty where it prints null. A finding is a proved mistake.
func marksCells(result checkedFile) map[string]string {
	if result.err != nil {
		return map[string]string{
			"file":  textCell(result.name),
			"error": textCell(result.err.Error()),
		}
	}
	var cells map[string]string
	if result.isTrace {
		cells = traceCells(result.trace)
	} else {
		cells = tableCells(newCheckedTableJSON(result))
	}
	cells["file"] = textCell(result.name)
	cells["kind"] = result.kind()
	cells["verdict"] = string(result.judgement().Verdict)
	cells["findings"] = result.findingIDs()
	cells["same_as"] = textCell(result.sameAs)
	return cells
}

func tableCells(table checkedTableJSON) map[string]string {
	return map[string]string{
		"win_rate":         numberCell(table.WinRate),
		"return":           numberCell(table.Return),
		"perfect_win_rate": numberCell(table.PerfectWinRate),
		"perfect_return":   numberCell(table.PerfectReturn),
		"gamma":            numberCell(&table.Gamma),
		"max_error":        numberCell(table.MaxError),
		"wrong_states":     countCell(table.WrongStates),
	}
}

func traceCells(trace replayJSON) map[string]string {
	cells := map[string]string{
		"moves":            countCell(&trace.Moves),
		"first_wrong_move": countCell(trace.FirstWrongMove),
	}
	if trace.Rule == nil {
		return cells
	}
	cells["alpha"] = numberCell(trace.Rule.Alpha)
	cells["gamma"] = numberCell(trace.Rule.Gamma)
	if trace.Rule.Agent != nil {
		cells["agent"] = *trace.Rule.Agent
	}
	return cells
}

func countCell(count *int) string {
	if count == nil {
		return ""
	}
	return strconv.Itoa(*count)
}

// textCell keeps a text on one line, and keeps a spreadsheet from running it as a formula.
func textCell(text string) string { return sheet.Text(words.OneLine(text)) }

func numberCell(number *float64) string {
	if number == nil {
		return ""
	}
	return sheet.Numbers(*number)[0]
}
