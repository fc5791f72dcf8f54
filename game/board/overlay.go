package board

import (
	"math"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/workspace"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/learner/exact"
	"github.com/qmaze/qmaze/levels/world"
)

// View is what the board shows of the bot's knowledge.
type View int

// The views.
const (
	Values View = iota
	Arrows
	Visits
	TrueValues
	StateValues
	Nothing
)

// ViewNames returns each view's name, in order.
func ViewNames() []string {
	return []string{"Q-values", "Arrows", "Visits", "True values", "V(s)", "Nothing"}
}

// The smallest cells, in layout units, that have room for each detail.
const (
	numbersSide = 48
	roomySide   = 62
	countSide   = 28
	facetsSide  = 14
	arrowsSide  = 8
)

// Overlay is a view and the data for it.
type Overlay struct {
	View View
	workspace.Sight
	Colors Colors
	// Plan, if set, gives the StateValues view its values and arrows.
	Plan *exact.Sweeper
	// Route is some cells to join, under the rewards.
	Route []int
	// MostVisits is the visits of the most visited cell.
	MostVisits int
}

// NewOverlay returns a view of what is in sight, on one layer.
func NewOverlay(view View, sight workspace.Sight, layer int) Overlay {
	o := Overlay{View: view, Sight: sight, Colors: ColorsFor(sight.Level, sight.Truth)}
	for cell := 0; view == Visits && sight.Table != nil && cell < len(sight.Level.Tiles); cell++ {
		o.MostVisits = max(o.MostVisits, o.visits(o.Scene.StateAt(cell, layer)))
	}
	return o
}

// visits returns how many moves have been made from a state.
func (o *Overlay) visits(state int) (sum int) {
	actions := o.Table.Q.Actions()
	for _, n := range o.Table.Visits[state*actions:][:actions] {
		sum += n
	}
	return sum
}

// worth is a cell's best value: the true one in that view, which is not known
// until the level has been solved, and otherwise the bot's.
func (o *Overlay) worth(state int) (value float64, known bool) {
	switch {
	case o.Plan != nil:
		return o.Plan.V[state], true
	case o.View != TrueValues:
		return o.Table.Q.Max(state), true
	case o.Truth != nil:
		return o.Truth.Q.Max(state), true
	default:
		return 0, false
	}
}

// Favours reports whether a move is one of the bot's best. Where all tie, none is.
func (o *Overlay) Favours(state, action int) bool {
	return o.Table != nil && o.Table.Q.At(state, action) == o.Table.Q.Max(state) && o.Table.Q.Prefers(state)
}

func (o *Overlay) hasArrow(state, action int) bool {
	if o.Plan != nil {
		return o.Plan.Chooses(state, action)
	}
	if o.View == TrueValues {
		return o.Truth != nil && o.Truth.Optimal(state, action)
	}
	return o.Favours(state, action)
}

// Worse reports whether the bot has a choice in a cell, and a better exists.
func (o *Overlay) Worse(state int) bool {
	return o.Truth != nil && o.Table.Q.Prefers(state) && !o.Truth.Optimal(state, o.Table.Q.Best(state))
}

func (b Board) drawGround(state int, cell ui.Rect, o *Overlay) {
	value, _ := o.worth(state)
	switch {
	case o.View == Values && b.side >= facetsSide:
		var colors [4]ui.Color
		for action, q := range o.Table.Q.Row(state) {
			if direction := b.direction(action); direction != world.Nowhere {
				colors[quarters(direction)] = o.Colors.Of(q)
			}
		}
		b.Facets(cell, colors)
	case o.View == Visits:
		b.Sprite(assets.Slab, cell, o.Colors.OfVisits(math.Log1p(float64(o.visits(state)))/math.Log1p(float64(max(1, o.MostVisits)))))
	default:
		b.Sprite(assets.Slab, cell, o.Colors.Of(value))
	}
	if b.icy() && b.side >= countSide && !b.Large {
		b.Sprite(assets.Frost, ui.Around(cell.At(0.84, 0.16), b.side*0.26, b.side*0.26), ui.White)
	}
}

func (b Board) drawKnowledge(state int, cell ui.Rect, o *Overlay) {
	if o.View == Visits {
		if b.side >= countSide {
			b.Label(cell, words.Short(o.visits(state)), ui.Body().Sized(max(11, b.side*0.2)).At(ui.Middle))
		}
		return
	}
	if o.View == StateValues && b.side >= countSide {
		b.drawStateValue(state, cell, o)
		return
	}
	if o.View == TrueValues && o.Worse(state) {
		b.Border(cell, b.side*0.07, max(1, b.side*0.035), ui.Orange)
		if b.side >= countSide {
			b.Arrow(state, o.Table.Q.Best(state), 0.34, 0.2, ui.Orange)
		}
	}
	numbers := o.View == Values && b.side >= numbersSide
	ties := 0
	for action := range o.Table.Q.Actions() {
		if o.hasArrow(state, action) {
			ties++
		}
	}
	offset, size := 0.0, 0.4
	switch {
	case numbers && ties > 1 && b.Large:
		offset, size = 0.045, 0.08 // between the rows of numbers
	case numbers && ties > 1:
		offset, size = 0.075, 0.13
	case numbers && (b.side < roomySide || b.Large):
		size = 0.16
	case numbers:
		size = 0.2
	case ties > 1:
		offset, size = 0.15, 0.26
	case b.side < countSide:
		size = 0.7
	}
	for action, q := range o.Table.Q.Row(state) {
		isBest := o.hasArrow(state, action)
		if o.View == Values && b.direction(action) == world.Nowhere {
			b.drawStop(cell, action, q, isBest, o.Colors)
			continue
		}
		if isBest && b.side >= arrowsSide {
			b.Arrow(state, action, offset, size, ui.White)
		}
		if numbers {
			b.drawNumber(cell, b.direction(action), q, isBest)
		}
	}
	if value, known := o.worth(state); known && !numbers && b.side >= worthSide(o.View) {
		b.Write(cell.At(0.05, 0).Plus(0, max(7, b.side*0.13)), words.Value(value), ui.Body().Sized(max(min(11, b.side/3), b.side*0.125)))
	}
}

// drawStateValue paints one number, with arrows around it.
func (b Board) drawStateValue(state int, cell ui.Rect, o *Overlay) {
	value, _ := o.worth(state)
	b.Label(cell.Inset(1, 0), words.Value(value), ui.Body().Sized(max(10, b.side*0.24)).Strong().At(ui.Middle))
	for action := range o.Table.Q.Actions() {
		if o.hasArrow(state, action) && b.side >= numbersSide*0.8 {
			b.Arrow(state, action, 0.4, 0.16, ui.White)
		}
	}
}

// worthSide is the smallest cell that shows its best value. The Q-values view
// does so as long as it can, since numbers are what it is for.
func worthSide(view View) float64 {
	if view == Values {
		return countSide
	}
	return numbersSide
}

func (b Board) drawNumber(cell ui.Rect, direction int, value float64, best bool) {
	rows, cols := world.Offset(direction)
	style := ui.Style{Size: max(10, b.side*0.125), Color: NumberColor, Bold: best, Align: ui.Align(1+cols) / 2}
	if best {
		style.Color = ui.White
	}
	// In a small cell the side numbers sit off the middle, clear of the arrow.
	y := 0.5 + 0.375*float64(rows)
	if b.side < 84 || b.Large {
		y += 0.16 * float64(cols)
	}
	if b.Large && len(b.Scene.Actions()) == world.Actions {
		style.Size = b.side * 0.225
	}
	b.Write(cell.At(0.5+0.46*float64(cols), y), words.Value(value), style)
}

// drawStop paints the value of an action that does not travel, and so has no triangle.
func (b Board) drawStop(cell ui.Rect, action int, value float64, best bool, colors Colors) {
	r, style := b.stop(cell, action), ui.Style{Size: max(9, b.side*0.1), Color: ui.White, Bold: best, Align: ui.Middle}
	b.Round(r, 4, colors.Of(value))
	if best {
		b.Border(r, 4, 1.5, ui.White)
	} else {
		b.Border(r, 4, 1, ui.Night)
	}
	if b.side >= 100 {
		b.Label(r.CutBottom(r.H/2), words.Value(value), style)
		r.H += ui.Gap + 2
	}
	b.Write(r.Centre(), b.Scene.ActionArrow(action), style)
}
