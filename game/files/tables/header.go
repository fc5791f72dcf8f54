package tables

import (
	"fmt"
	"slices"
	"strings"

	"github.com/qmaze/qmaze/game/teach/checker"
	"github.com/qmaze/qmaze/internal/sheet"
)

// This file works out what the columns of a Q-table in text hold:
//
//	state,left,down,right,up  the header
//	0,0.53,0.59,0.53,0.48     the body; the 0 is a label, which says which state the row is for
//
// A record is one such line, cut into cells. A name is compared in its bare form: only its
// letters, in lower case.

// columnLayout says what the columns of a table in text hold. Any that it leaves out are ignored.
type columnLayout struct {
	// actionColumns has the column of each action's values.
	actionColumns []int
	// labelColumns say which state a row is for: one column, or two for a place on the map.
	// With none, the rows are in the order of their states.
	labelColumns []int
}

// findLayout works out what the body's columns hold, from the header if that names the actions.
func (r *reader) findLayout(header sheet.Record, body []sheet.Record) (columnLayout, error) {
	names, err := r.namesOverColumns(header, body[0])
	if err != nil {
		return columnLayout{}, err
	}
	actionColumns := r.columnsOfActions(names)
	if actionColumns == nil {
		return r.defaultLayout(names, header.Line, body)
	}
	r.table.Order = checker.OrderNamed
	if !slices.IsSorted(actionColumns) {
		r.note("Its actions were put in order by their names.")
	}
	labelColumns := r.findLabelColumns(names, actionColumns, body)
	return columnLayout{actionColumns: actionColumns, labelColumns: labelColumns}, nil
}

// namesOverColumns returns the header's name for each of a row's columns, or "" where it has none.
// The two are lined up at their right ends, as a header may lack a cell over the labels, or begin
// with the # of numpy.savetxt.
func (r *reader) namesOverColumns(header, row sheet.Record) ([]string, error) {
	width := len(row.Cells)
	surplus := len(header.Cells) - width
	if surplus <= 0 {
		return append(make([]string, -surplus), header.Cells...), nil
	}
	if strings.Trim(strings.Join(header.Cells[:surplus], ""), "#") == "" {
		return header.Cells[surplus:], nil
	}
	if r.columnsOfActions(header.Cells) != nil {
		return nil, fmt.Errorf("line %d names %d columns, but line %d has %d", header.Line, len(header.Cells), row.Line, width)
	}
	return make([]string, width), nil // it is a title, and no header
}

// defaultLayout is for a table that does not name every action. Its columns are the actions in
// order, perhaps after one of labels.
func (r *reader) defaultLayout(names []string, headerLine int, body []sheet.Record) (columnLayout, error) {
	var layout columnLayout
	lastRow := body[len(body)-1]
	if len(names) == r.actions+1 && r.isStateLabel(lastRow.Cells[0]) {
		layout.labelColumns = []int{0}
	}
	firstAction := len(layout.labelColumns)
	for column := firstAction; column < len(names); column++ {
		layout.actionColumns = append(layout.actionColumns, column)
	}
	if len(layout.actionColumns) != r.actions {
		return layout, nil // the caller finds that the shape is wrong, and can say more
	}

	actionNames := names[firstAction:]
	if err := r.checkDefaultOrder(actionNames); err != nil {
		return columnLayout{}, fmt.Errorf("line %d: %w", headerLine, err)
	}
	// If the header has words, they are not our actions' names, so the order is in doubt.
	hasWords := slices.ContainsFunc(actionNames, func(name string) bool { return bareName(name) != "" })
	if hasWords && r.table.Order == checker.OrderAssumed {
		r.table.Order = checker.OrderInDoubt
	}
	return layout, nil
}

// isStateLabel reports whether a cell could say which state a row is for.
func (r *reader) isStateLabel(cell string) bool {
	return wholeNumbers(cell) != nil || r.stateNames.has(cell)
}

// findLabelColumns finds the columns that give the state, among those that are not actions.
func (r *reader) findLabelColumns(names []string, actionColumns []int, body []sheet.Record) []int {
	columnCalled := func(wanted ...string) int {
		for column, name := range names {
			if slices.Contains(wanted, bareName(name)) && !slices.Contains(actionColumns, column) {
				return column
			}
		}
		return sheet.NoColumn
	}
	if state := columnCalled("state", "s", "obs", "observation"); state != sheet.NoColumn {
		return []int{state}
	}
	row := columnCalled("row", "y")
	col := columnCalled("col", "column", "x")
	if row != sheet.NoColumn && col != sheet.NoColumn {
		return []int{row, col}
	}

	// Names of states or whole numbers before the values are labels under any heading. To ignore
	// them would be to misread rows that are out of order.
	beforeValues := body[0].Cells[:slices.Min(actionColumns)]
	for column, cell := range beforeValues {
		if !isNumeric(cell) && r.stateNames.has(cell) {
			return []int{column}
		}
	}
	if columnCalled("", "index", "unnamed") == 0 { // as pandas heads its index
		return []int{0}
	}
	const maxLabelColumns = 2 // a row and a column of the map
	var labelColumns []int
	for column, cell := range beforeValues {
		if r.isStateLabel(cell) && len(labelColumns) < maxLabelColumns {
			labelColumns = append(labelColumns, column)
		}
	}
	return labelColumns
}
