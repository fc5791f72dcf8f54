package tables

import (
	"errors"
	"fmt"
	"slices"

	"github.com/qmaze/qmaze/internal/pyvalue"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

// maxValues is the size of the largest level's Q-table: the most states, with an action for each
// of the four directions.
const maxValues = world.MaxStates * world.Directions

var errTooManyValues = errors.New("the table is larger than any level's: the limit is 262,144 states of 4 actions")

// arrayOfRows returns an array of two axes. There must be some rows, all of one length.
func arrayOfRows(rows [][]float64) pyvalue.Array {
	return pyvalue.Array{Shape: []int{len(rows), len(rows[0])}, Values: slices.Concat(rows...)}
}

// rowsFromArray cuts an array into one row for each state, if it has a shape that fits the world.
func (r *reader) rowsFromArray(a pyvalue.Array) ([][]float64, error) {
	for _, shape := range r.fittingShapes() {
		if a.HasShape(shape...) {
			return slices.Collect(slices.Chunk(a.Values, r.actions)), nil
		}
	}
	return nil, fmt.Errorf("the table's shape is %.60s, but %s needs (%d, %d)%s",
		a.ShapeText(), r.levelPhrase(), r.states, r.actions, r.adviceOnShape(a))
}

// fittingShapes returns the shapes that a table may have for the world, which is the level that
// it is being read for.
func (r *reader) fittingShapes() [][]int {
	shapes := [][]int{{r.states, r.actions}}
	if r.world.Layers() == 1 { // there is nothing to carry, such as a key, so a state is just a cell
		shapes = append(shapes, []int{r.world.Rows, r.world.Cols, r.actions})
	}
	if parts := r.tupleShape(); parts != nil {
		shapes = append(shapes, slices.Concat(parts, []int{r.actions}))
	}
	if r.states == 1 { // a bandit's table is one row, which numpy.savetxt writes as a column
		shapes = append(shapes, []int{r.actions}, []int{r.actions, 1})
	}
	return shapes
}

// tupleShape returns the size of each part of a state, if a table may be indexed by those parts,
// as blackjack's is in Gymnasium. Otherwise it returns nil. A map's cells have rules of their own.
func (r *reader) tupleShape() []int {
	shape := r.world.Shape()
	if r.world.HasMap() || len(shape) == 1 {
		return nil
	}
	return shape
}

// adviceOnShape returns the end of a message, with what an array that does not fit may be.
func (r *reader) adviceOnShape(a pyvalue.Array) string {
	if a.HasShape(r.actions, r.states) {
		return "; save its transpose, q.T"
	}
	if a.HasShape(r.states) || a.HasShape(r.states, 1) || a.HasShape(r.world.Rows, r.world.Cols) {
		return "; " + errOneNumberPerState.Error()
	}
	// These are the built-in levels that Gymnasium has too.
	for _, name := range []string{"lake", "lake8", "cliff", "taxi"} {
		level, _ := levels.Builtin(name)
		if a.HasShape(world.New(level.Rules).Size()) {
			return "; it would fit the level " + name + " (" + level.Name + "), on any ice"
		}
	}
	return ""
}

// levelPhrase returns what a message calls the world.
func (r *reader) levelPhrase() string {
	if !r.world.HasMap() {
		return "this game"
	}
	return fmt.Sprintf("this %d×%d level", r.world.Rows, r.world.Cols)
}
