package tables

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// maxCells leaves room for notes beside a table.
const maxCells = 64

// readColumns reads a line a state or an entry, as savetxt, pandas and spreadsheets write it.
func (in *importer) readColumns(text string) ([][]float64, error) {
	var records []record
	for r, err := range recordsOf(text) {
		if err != nil {
			return nil, err
		}
		if records = append(records, r); len(records) > maxValues+100 { // which leaves room for titles
			return nil, errTooManyValues
		}
	}
	if entries := in.asEntries(records); entries != nil {
		return in.fromDict(entries)
	}
	header, body := in.headerAndBody(records)
	if len(body) == 0 {
		return nil, errors.New("it has no rows of numbers; a table has a line for each state, and a number for each action")
	}
	for _, r := range body {
		if slices.Contains(r.cells, "...") {
			return nil, fmt.Errorf("line %d: %w", r.line, errRowsLeftOut)
		}
		if len(r.cells) != len(body[0].cells) {
			return nil, fmt.Errorf("line %d has %d cells, but line %d has %d", r.line, len(r.cells), body[0].line, len(body[0].cells))
		}
	}
	dropMargin(body)
	columns, index, err := in.layOut(header, body)
	if err != nil {
		return nil, err
	}
	rows, err := readCells(body, columns)
	if err != nil {
		return nil, err
	}
	if len(index) > 0 {
		return in.byIndex(body, rows, index)
	}
	return array{[]int{len(rows), len(columns)}, slices.Concat(rows...)}.rows(in.w)
}

// asEntries turns lines of a state, an action and a value, under a header that says so,
// into a dict. It returns nil for any other table.
func (in *importer) asEntries(records []record) (entries dict) {
	header := slices.IndexFunc(records[:min(len(records), 10)], func(r record) bool { return r.column("action") > 0 && len(r.cells) == r.column("action")+2 })
	if header < 0 || len(records[header].cells) > maxCells || in.columnsNamed(records[header].cells) != nil {
		return nil
	}
	names := records[header].cells
	first := 0
	if names[0] == "" { // pandas's own index
		first = 1
	}
	for _, r := range records[header+1:] {
		key, last := list{}, len(r.cells)-1
		for _, cell := range r.cells[min(first, last):last] {
			key = append(key, cell)
		}
		value, ok := number(r.cells[last])
		if entries = append(entries, entry{key, value}); !ok || len(r.cells) != len(names) {
			entries[len(entries)-1].value = fmt.Errorf("line %d needs %d cells, and a number in the last", r.line, len(names))
		}
	}
	return entries
}

// headerAndBody drops titles, comments and closing words.
func (in *importer) headerAndBody(records []record) (header record, body []record) {
	first := slices.IndexFunc(records, func(r record) bool { return r.isData() && len(r.cells) > 1 })
	if first < 0 {
		first = slices.IndexFunc(records, record.isData)
	}
	if first < 0 {
		return record{}, nil
	}
	body = slices.DeleteFunc(records[first:], func(r record) bool {
		return strings.HasPrefix(r.cells[0], "#") || r.numbers() == 0 && len(r.cells) == 1 && r.cells[0] != "..."
	})
	for !body[len(body)-1].isData() {
		body = body[:len(body)-1]
	}
	if in.isNumberedHeader(body) {
		return record{}, body[1:]
	}
	// A ruled line, or the name of pandas's index, may come between.
	for _, r := range slices.Backward(records[:first]) {
		if len(r.cells) >= in.actions && strings.Trim(strings.Join(r.cells, ""), "-:=") != "" {
			return r, body
		}
	}
	return record{}, body
}

// isNumberedHeader reports whether the first row is pandas's 0, 1, 2, 3.
func (in *importer) isNumberedHeader(body []record) bool {
	cells := body[0].cells
	if len(cells) < in.actions || len(body) == 1 {
		return false
	}
	for action, cell := range cells[len(cells)-in.actions:] {
		if value, ok := number(cell); !ok || value != float64(action) {
			return false
		}
	}
	_, isState := wholeNumbers(cells[0])
	return len(body) > in.states || len(cells) < len(body[1].cells) || !isState
}

// dropMargin drops the empty columns before a table.
func dropMargin(body []record) {
	for !slices.ContainsFunc(body, func(r record) bool { return r.cells[0] != "" }) {
		for i := range body {
			body[i].cells = body[i].cells[1:]
		}
	}
}

// layOut returns the column of each action, and those that give the state.
func (in *importer) layOut(header record, body []record) (columns, index []int, err error) {
	width := len(body[0].cells)
	// A header may lack a cell over the index, or begin with savetxt's #.
	names := append(make([]string, width), header.cells...)[len(header.cells):]
	if len(header.cells) > width && strings.Trim(strings.Join(header.cells[:len(header.cells)-width], ""), "#") != "" {
		if width <= maxCells && len(header.cells) <= maxCells && in.columnsNamed(header.cells) != nil {
			return nil, nil, fmt.Errorf("line %d names %d columns, but line %d has %d", header.line, len(header.cells), body[0].line, width)
		}
		names = make([]string, width) // it was a title
	}
	if width <= maxCells {
		columns = in.columnsNamed(names)
	}
	if columns != nil {
		return columns, indexColumns(names, columns, body[0]), nil
	}
	first := 0
	if _, isState := wholeNumbers(body[len(body)-1].cells[0]); width == in.actions+1 && isState {
		first, index = 1, []int{0}
	}
	for column := first; column < width; column++ {
		columns = append(columns, column)
	}
	if len(columns) != in.actions {
		return columns, nil, nil // the shape is refused later
	}
	if err := in.checkDefaultOrder(names[first:]); err != nil {
		return nil, nil, fmt.Errorf("line %d: %w", header.line, err)
	}
	return columns, index, nil
}

// indexColumns finds the state among the columns that are not actions.
func indexColumns(names []string, actions []int, first record) (index []int) {
	find := func(wanted ...string) int {
		for column, name := range names {
			if slices.Contains(wanted, bareName(name)) && !slices.Contains(actions, column) {
				return column
			}
		}
		return -1
	}
	state, row, col := find("state", "s", "obs", "observation"), find("row", "y"), find("col", "column", "x")
	switch {
	case state >= 0:
		return []int{state}
	case row >= 0 && col >= 0:
		return []int{row, col}
	case find("", "index", "unnamed") == 0:
		return []int{0}
	}
	// Whole numbers before the values are a label by any name, and must not be dropped.
	for column, cell := range first.cells[:slices.Min(actions)] {
		if _, whole := wholeNumbers(cell); whole && len(index) < 2 {
			index = append(index, column)
		}
	}
	return index
}

func readCells(body []record, columns []int) ([][]float64, error) {
	rows := make([][]float64, len(body))
	var points, commas bool
	for i, r := range body {
		for _, column := range columns {
			cell := r.cells[column]
			value, ok := number(cell)
			if !ok {
				return nil, fmt.Errorf("line %d, cell %d: %.20q is not a number", r.line, column+1, cell)
			}
			points, commas = points || strings.Contains(cell, "."), commas || strings.Contains(cell, ",")
			if points && commas {
				return nil, fmt.Errorf("line %d, cell %d: %.20q has another decimal mark than the numbers before it; use one, and none for thousands", r.line, column+1, cell)
			}
			rows[i] = append(rows[i], value)
		}
	}
	return rows, nil
}

// byIndex puts rows in the order of their states.
func (in *importer) byIndex(body []record, rows [][]float64, index []int) ([][]float64, error) {
	keys := make([]string, len(body))
	first, _ := wholeNumbers(body[0].cells[index[0]])
	// Rows that just count up, from 0 or as R does from 1, must be all of them.
	counts := len(first) == 1 && first[0] <= 1
	for i, r := range body {
		if keys[i] = r.cells[index[0]]; len(index) == 2 {
			keys[i] += ", " + r.cells[index[1]]
		}
		numbers, _ := wholeNumbers(keys[i])
		counts = counts && slices.Equal(numbers, []int{first[0] + i})
	}
	if counts {
		return array{[]int{len(rows), in.actions}, slices.Concat(rows...)}.rows(in.w)
	}
	return in.byKeys(func(placed [][]float64) error {
		for i, r := range body {
			if err := in.putRow(placed, keys[i], rows[i]); err != nil {
				return fmt.Errorf("line %d: %w", r.line, err)
			}
		}
		return nil
	})
}
