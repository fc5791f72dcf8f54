package tables

import (
	"errors"
	"fmt"
	"slices"

	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

// array is a NumPy array of numbers.
type array struct {
	// shape has the length of each axis.
	shape []int
	// values are in C's order: the last index changes fastest.
	values []float64
}

// maxValues is the size of the largest level's Q-table: the most states, with an action for each
// of the four directions.
const maxValues = world.MaxStates * world.Directions

var errTooManyValues = errors.New("the table is larger than any level's: the limit is 262,144 states of 4 actions")

// arrayOfRows returns an array of two axes. There must be some rows, all of one length.
func arrayOfRows(rows [][]float64) array {
	return array{shape: []int{len(rows), len(rows[0])}, values: slices.Concat(rows...)}
}

func (a array) hasShape(lengths ...int) bool { return slices.Equal(a.shape, lengths) }

// items returns the array's parts along its first axis, as iterating over it in Python does.
func (a array) items() list {
	if len(a.values) == 0 {
		return nil
	}
	var items list
	for part := range slices.Chunk(a.values, len(a.values)/a.shape[0]) {
		if len(a.shape) == 1 {
			items = append(items, part[0])
		} else {
			items = append(items, array{shape: a.shape[1:], values: part})
		}
	}
	return items
}

// transposed is numpy.transpose: axis i of the result is axis order[i] of a.
func (a array) transposed(order []int) array {
	// An axis's stride is how far apart in a.values two neighbours along it are.
	strides := make([]int, len(a.shape))
	stride := 1
	for axis, length := range slices.Backward(a.shape) {
		strides[axis] = stride
		stride *= length
	}

	result := array{values: make([]float64, len(a.values))}
	for _, axis := range order {
		result.shape = append(result.shape, a.shape[axis])
	}
	for target := range result.values {
		// Take the target's indices off it one by one, the last first, to find its source.
		source := 0
		rest := target
		for _, axis := range slices.Backward(order) {
			index := rest % a.shape[axis]
			source += index * strides[axis]
			rest /= a.shape[axis]
		}
		result.values[target] = a.values[source]
	}
	return result
}

// rowsFromArray cuts an array into one row for each state, if it has a shape that fits the world.
func (r *reader) rowsFromArray(a array) ([][]float64, error) {
	for _, shape := range r.fittingShapes() {
		if a.hasShape(shape...) {
			return slices.Collect(slices.Chunk(a.values, r.actions)), nil
		}
	}
	return nil, fmt.Errorf("the table's shape is (%.60s), but %s needs (%d, %d)%s",
		joinNumbers(a.shape), r.levelPhrase(), r.states, r.actions, r.adviceOnShape(a))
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
func (r *reader) adviceOnShape(a array) string {
	if a.hasShape(r.actions, r.states) {
		return "; save its transpose, q.T"
	}
	if a.hasShape(r.states) || a.hasShape(r.states, 1) || a.hasShape(r.world.Rows, r.world.Cols) {
		return "; " + errOneNumberPerState.Error()
	}
	// These are the built-in levels that Gymnasium has too.
	for _, name := range []string{"lake", "lake8", "cliff", "taxi"} {
		level, _ := levels.Builtin(name)
		if a.hasShape(world.New(level.Rules).Size()) {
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
