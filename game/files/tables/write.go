package tables

import (
	"strconv"
	"strings"

	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/internal/sheet"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/levels/world"
)

// TableCSV returns a Q-table as CSV: a header of the actions' names, and then a line for each state.
// The view is the part of a level that knows those names.
func TableCSV(view world.Description, q *learner.Table) []byte {
	var rows [][]string
	for _, row := range q.Rows() {
		rows = append(rows, sheet.Numbers(row...))
	}
	return append([]byte(TableHeader(view)+"\n"), sheet.CSV(rows)...)
}

// TableHeader returns the first line of what [TableCSV] writes.
func TableHeader(view world.Description) string {
	var header []string
	for _, name := range view.ActionNames() {
		header = append(header, columnName(name))
	}
	return strings.TrimSuffix(string(sheet.CSV([][]string{header})), "\n")
}

// columnName returns an action's name as a header has it: "Pick up" is "pick_up". sheet.Text
// keeps a spreadsheet from running a name as a formula.
func columnName(name string) string {
	return sheet.Text(strings.ReplaceAll(strings.ToLower(name), " ", "_"))
}

// curveColumns are those that every learning curve begins with.
const curveColumns = "games,win_rate,return,moves,epsilon"

// CurveHeader returns the first line of what [CurveCSV] writes.
func CurveHeader(rules world.Rules) string {
	if _, hasUnit := rules.Unit(); hasUnit {
		return curveColumns + ",score"
	}
	return curveColumns
}

// CurveCSV returns a learning curve as CSV. Each line is the mean of the episodes since the
// line before. The header has the player's words: "games" is the episodes played so far, and
// "moves" is the steps in an episode. A world with a count of its own has that too, as "score".
func CurveCSV(rules world.Rules, points []training.Point) []byte {
	_, hasUnit := rules.Unit()
	rows := [][]string{strings.Split(CurveHeader(rules), ",")}
	for _, point := range points {
		means := sheet.Numbers(point.WinRate, point.Return, point.Steps, point.Epsilon)
		if hasUnit {
			means = append(means, sheet.Numbers(point.Score)...)
		}
		rows = append(rows, append([]string{strconv.Itoa(point.Episodes)}, means...))
	}
	return sheet.CSV(rows)
}
