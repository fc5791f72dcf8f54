// Package tables reads Q-tables as people have them, and writes tables, curves and rules.
package tables

import (
	"bytes"
	"encoding/csv"
	"strconv"
	"strings"

	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/levels/world"
)

// CSV encodes rows of cells.
func CSV(rows [][]string) []byte {
	var out bytes.Buffer
	_ = csv.NewWriter(&out).WriteAll(rows) // a Buffer cannot fail
	return out.Bytes()
}

// Numbers writes values at full precision.
func Numbers(values ...float64) []string {
	cells := make([]string, len(values))
	for i, value := range values {
		cells[i] = strconv.FormatFloat(value, 'g', -1, 64)
	}
	return cells
}

// Text keeps a spreadsheet from running a cell as a formula.
func Text(cell string) string {
	if strings.IndexAny(cell, "=+-@") == 0 {
		return "'" + cell
	}
	return cell
}

// Q returns a table with a header, and then one line a state.
func Q(view world.View, q *learner.Table) []byte {
	var rows [][]string
	for _, row := range q.Rows() {
		rows = append(rows, Numbers(row...))
	}
	return append([]byte(QHeader(view)+"\n"), CSV(rows)...)
}

// QHeader is the first line of a table's CSV.
func QHeader(view world.View) string {
	var header []string
	for _, name := range view.ActionNames() {
		header = append(header, Text(strings.ReplaceAll(strings.ToLower(name), " ", "_")))
	}
	return strings.TrimSuffix(string(CSV([][]string{header})), "\n")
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
		rows = append(rows, append([]string{strconv.Itoa(p.Games)}, Numbers(p.WinRate, p.Return, p.Moves, p.Epsilon)...))
	}
	return CSV(rows)
}
