package chart

import (
	"math"
	"slices"
	"strings"

	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/levels/world"
)

// extent is the states that one chart has.
type extent struct {
	// rest numbers the values of all the parts after the first two, and restCount is how many
	// such numbers there are.
	rest, restCount int
	// rows are values of the first part, and cols of the second, which has colCount in all.
	rows, cols span
	colCount   int
}

func (e extent) stateAt(row, col int) int { return (row*e.colCount+col)*e.restCount + e.rest }

func restCount(w *world.World) int { return world.StateCount(w.Parts()[2:]) }

// travels reports whether a world's actions have directions. Its charts are then maps: the
// first row is at the top, and the cells are square.
func travels(d world.Description) bool {
	return slices.ContainsFunc(d.Actions(), func(action world.Action) bool { return action.Offset != nil })
}

// extentsOf returns a world's charts. They leave out outer rows and columns in which no move can
// be made, such as blackjack's sums over 21, unless they are maps.
func extentsOf(w *world.World) []extent {
	parts := w.Parts()
	whole := extent{
		restCount: restCount(w),
		rows:      span{high: parts[0].Size - 1},
		cols:      span{high: parts[1].Size - 1},
		colCount:  parts[1].Size,
	}
	var charts []extent
	for rest := range whole.restCount {
		whole.rest = rest
		trimmed, ok := whole.playablePart(w)
		switch {
		case ok && travels(w.Description):
			charts = append(charts, whole)
		case ok:
			charts = append(charts, trimmed)
		}
	}
	if len(charts) == 0 {
		return []extent{whole}
	}
	return charts
}

// playablePart returns the least extent that holds all of this one's playable states, if it has any.
func (e extent) playablePart(w *world.World) (part extent, ok bool) {
	part = e
	part.rows = span{low: math.MaxInt}
	part.cols = span{low: math.MaxInt}
	for row := range e.rows.count() {
		for col := range e.cols.count() {
			if w.Playable(e.stateAt(row, col)) {
				part.rows = part.rows.with(row)
				part.cols = part.cols.with(col)
				ok = true
			}
		}
	}
	return part, ok
}

// title names the values of the rest of the parts, as in "usable ace: yes".
func (e extent) title(d world.Description) string {
	values := d.PartsOf(e.stateAt(0, 0))
	var names []string
	for i, part := range d.Parts()[2:] {
		names = append(names, say.Text("%s: %s", say.Known(part.Name), part.Phrase(values[2+i])))
	}
	return strings.Join(names, " · ")
}

// shortTitle is the title without the parts' names. It is the end of a state's name, as in "(…, 0, 1)".
func (e extent) shortTitle(d world.Description) string {
	values := d.PartsOf(e.stateAt(0, 0))
	var labels []string
	for i, part := range d.Parts()[2:] {
		labels = append(labels, part.Phrase(values[2+i]))
	}
	return say.Text("(…, %s)", strings.Join(labels, ", "))
}
