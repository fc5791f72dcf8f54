package board

import (
	"math"
	"slices"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/workspace"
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

// ViewNamed returns the view of some name, or else the usual one.
func ViewNamed(name string, usual View) View {
	if i := slices.Index(ViewNames(), name); i >= 0 {
		return View(i)
	}
	return usual
}

// The smallest cells, in layout units, that have room for each detail.
const (
	numbersSide = 48
	roomySide   = 108
	tagSide     = 84
	countSide   = 26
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
	// Handwritten leaves out zeros and decimals, for notes of +1 and −1.
	Handwritten bool
	// MostVisits is the visits of the most visited cell.
	MostVisits int
}

// NewOverlay returns a view of what is in sight, on one layer.
func NewOverlay(view View, sight workspace.Sight, layer int) Overlay {
	o := Overlay{View: view, Sight: sight, Colors: ColorsFor(sight.Level, sight.Truth)}
	o.Colors.Low, o.Colors.High = min(o.Colors.Low, sight.Settings.Initial), max(o.Colors.High, sight.Settings.Initial)
	for cell := 0; view == Visits && sight.Table != nil && cell < len(sight.Level.Tiles); cell++ {
		o.MostVisits = max(o.MostVisits, o.Visits(o.Description.StateAt(cell, layer)))
	}
	return o
}

// OverlayOf returns a view of what a workspace has on show. A planning method has
// only the one view.
func OverlayOf(w *workspace.Workspace, view View, layer int) Overlay {
	o := NewOverlay(view, w.Sight(), layer)
	if p := w.Planning(); p != nil && !w.Fogged() {
		o.View, o.Plan, o.Colors.Low, o.Colors.High = StateValues, p.Sweeper, p.Lowest, p.Highest
	}
	return o
}

// Visits returns how many moves have been made from a state.
func (o *Overlay) Visits(state int) (sum int) {
	actions := o.Table.Q.Actions()
	for _, n := range o.Table.Visits[state*actions:][:actions] {
		sum += n
	}
	return sum
}

func (o *Overlay) colorOfVisits(state int) ui.Color {
	return o.Colors.OfVisits(math.Log1p(float64(o.Visits(state))) / math.Log1p(float64(max(1, o.MostVisits))))
}

// Worth is a cell's best value: the true one in that view, which is not known
// until the level has been solved, and otherwise the bot's.
func (o *Overlay) Worth(state int) (value float64, known bool) {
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

// HasArrow reports whether the view marks a move as a best one.
func (o *Overlay) HasArrow(state, action int) bool {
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
	value, _ := o.Worth(state)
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
		b.Sprite(assets.Slab, cell, o.colorOfVisits(state))
	default:
		b.Sprite(assets.Slab, cell, o.Colors.Of(value))
	}
	if b.icy() && b.side >= countSide && !b.Large {
		b.Sprite(assets.Frost, ui.Around(cell.At(0.84, 0.16), b.side*0.26, b.side*0.26), ui.White)
	}
}

func (b Board) drawArrows(state int, cell ui.Rect, o *Overlay) {
	if o.View == Visits || o.Handwritten || b.side < arrowsSide {
		return
	}
	if o.View == TrueValues && o.Worse(state) {
		b.Border(cell, b.side*0.07, max(1, b.side*0.035), ui.Orange)
		if b.side >= countSide {
			b.Arrow(state, o.Table.Q.Best(state), 0.34, 0.2, ui.Orange)
		}
	}
	ties := 0
	for action := range o.Table.Q.Actions() {
		if o.HasArrow(state, action) {
			ties++
		}
	}
	offset, size := 0.0, 0.4
	switch numbers := b.numbering(o.View); {
	case numbers == oneInTheMiddle && b.side < numbersSide*0.8:
		return
	case numbers == oneInTheMiddle:
		offset, size = 0.41, 0.15
	case numbers == oneAMove && ties > 1:
		offset, size = 0.05, 0.09 // between the numbers
	case numbers == oneAMove:
		size = 0.16
	case ties > 1:
		offset, size = 0.15, 0.26
	case b.side < countSide:
		size = 0.7
	}
	for action := range o.Table.Q.Actions() {
		if o.HasArrow(state, action) && (o.View != Values || b.direction(action) != world.Nowhere) {
			b.Arrow(state, action, offset, size, ui.White)
		}
	}
}
