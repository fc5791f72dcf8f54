package world

// View is how a world looks: where each state is on its grid, and what the
// actions are called.
type View struct{ Rules }

// CellOf returns the cell that a state is drawn in.
func (View) CellOf(state int) int { return state }

// StateAt returns the state of standing in a cell.
func (View) StateAt(cell int) int { return cell }

// TileOf returns what fills a state's cell.
func (v View) TileOf(state int) Tile { return v.Tiles[v.CellOf(state)] }

// StateName returns a state as people read it: "(row, column)".
func (v View) StateName(state int) string { return v.CellName(v.CellOf(state)) }

// ActionNames returns what each action is called.
func (View) ActionNames() []string { return []string{"Left", "Down", "Right", "Up"} }

// ActionArrow returns an action's sign: "←", "↓", "→" or "↑".
func (View) ActionArrow(action int) string {
	return [Actions]string{"←", "↓", "→", "↑"}[action]
}

// Landing returns the cell that going in a direction leads to. For a cliff that
// is the cliff itself, though the game goes on from a start.
//
// It follows the move and the wind together: first across, then up or down,
// stopping at walls and edges and flying over all else.
func (v View) Landing(state, direction int) int {
	row, col := v.Cell(v.CellOf(state))
	down, across := Offset(direction)
	down -= v.Lift(col)
	open := func(row, col int) bool {
		cell, ok := v.At(row, col)
		return ok && v.Tiles[cell] != Wall
	}
	if open(row, col+across) {
		col += across
	}
	if down > 0 && open(row+1, col) {
		row++
	}
	for ; down < 0 && open(row-1, col); down++ {
		row--
	}
	return row*v.Cols + col
}

// NumbersLike reports whether each state is in the same place as in another view.
func (v View) NumbersLike(other View) bool { return v.Rows == other.Rows && v.Cols == other.Cols }

// Counterpart returns the state that is in the same place in another view, if
// there is one.
func (v View) Counterpart(state int, other View) (int, bool) {
	cell, ok := other.At(v.Cell(v.CellOf(state)))
	return other.StateAt(cell), ok
}
