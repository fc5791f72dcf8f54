// Package tables reads Q-tables as people have them, and writes tables and curves.
package tables

import (
	"bytes"
	"strconv"
	"strings"

	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/internal/sheet"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/levels/world"
)

// Q returns a table with a header, and then one line a state.
func Q(view world.View, q *learner.Table) []byte {
	var rows [][]string
	for _, row := range q.Rows() {
		rows = append(rows, sheet.Numbers(row...))
	}
	return append([]byte(QHeader(view)+"\n"), sheet.CSV(rows)...)
}

// QHeader is the first line of a table's CSV.
func QHeader(view world.View) string {
	var header []string
	for _, name := range view.ActionNames() {
		header = append(header, sheet.Text(strings.ReplaceAll(strings.ToLower(name), " ", "_")))
	}
	return strings.TrimSuffix(string(sheet.CSV([][]string{header})), "\n")
}

// CurveHeader is the first line of a learning curve.
const CurveHeader = "games,win_rate,return,moves,epsilon"

// IsCurve reports whether a file is one that Curve wrote.
func IsCurve(data []byte) bool { return bytes.HasPrefix(data, []byte(CurveHeader)) }

// Curve returns a run's learning curve. Each line is the mean of the games
// since the line before.
func Curve(run *training.Run) []byte {
	rows := [][]string{strings.Split(CurveHeader, ",")}
	for _, p := range run.Curve(1) {
		rows = append(rows, append([]string{strconv.Itoa(p.Episodes)}, sheet.Numbers(p.WinRate, p.Return, p.Steps, p.Epsilon)...))
	}
	return sheet.CSV(rows)
}
