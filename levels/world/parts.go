package world

import (
	"strconv"

	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/internal/words"
)

// Part is one of the numbers that make up a state, such as a row, or the dealer's card.
type Part struct {
	// Name says what the part is, as in "dealer's card".
	Name string
	// Size is how many values it can have. They count from 0.
	Size int
	// Labels has a name for each value. If it is nil, the values go by their numbers.
	Labels []string
	// Binned is whether those are the edges of bins, written as English writes numbers.
	Binned bool
}

// Label returns what one of the part's values is called.
func (p Part) Label(value int) string {
	if p.Labels == nil {
		return strconv.Itoa(value)
	}
	return p.Labels[value]
}

// Phrase is Label, in the player's language.
func (p Part) Phrase(value int) string {
	if p.Binned {
		return words.WithDecimalMark(p.Label(value))
	}
	return say.Known(p.Label(value))
}

// StateCount returns how many states some parts make.
func StateCount(parts []Part) int {
	count := 1
	for _, part := range parts {
		count *= part.Size
	}
	return count
}

// NumberOf returns the state, of a world with no map, whose parts have these values. Each must be
// in range.
func NumberOf(parts []Part, values ...int) int {
	number := 0
	for i, part := range parts {
		number = number*part.Size + values[i]
	}
	return number
}

// Parts returns what a state is made of. There is at least one part. On a map they are the row,
// the column, and then those of the layer. The caller must not change the list.
func (d Description) Parts() []Part { return d.layout.Parts() }

// Counts returns how many states and actions there are, without the work of making a [World].
func (d Description) Counts() (states, actions int) { return StateCount(d.Parts()), len(d.Actions()) }

// Shape returns the size of each of the Parts.
func (d Description) Shape() []int {
	var shape []int
	for _, part := range d.Parts() {
		shape = append(shape, part.Size)
	}
	return shape
}

// PartsOf returns the value that each of the Parts has in a state.
func (d Description) PartsOf(state int) []int {
	// A state's parts are the digits of this number, the first the most significant. With no map
	// there is one layer, and it is the state's own number.
	number := d.CellOf(state)*d.Layers() + d.LayerOf(state)
	parts := d.Parts()
	values := make([]int, len(parts))
	for i := len(parts) - 1; i >= 0; i-- {
		values[i] = number % parts[i].Size
		number /= parts[i].Size
	}
	return values
}

// StateOf is the inverse of PartsOf. It reports false unless there is one value for each part,
// and each is in range.
func (d Description) StateOf(values []int) (state int, ok bool) {
	parts := d.Parts()
	if len(values) != len(parts) {
		return 0, false
	}
	for i, value := range values {
		if value < 0 || value >= parts[i].Size {
			return 0, false
		}
	}
	number := NumberOf(parts, values...)
	return d.StateAt(number/d.Layers(), number%d.Layers()), true
}

// CellParts returns the row and the column, which the parts of a state on a map begin with.
func (g Grid) CellParts() []Part {
	return []Part{{Name: "row", Size: g.Rows}, {Name: "column", Size: g.Cols}}
}
