package layout

import (
	"slices"

	"github.com/qmaze/qmaze/game/ui"
)

// Control is one of a mode's main controls. On a wide screen they make a bar across the foot,
// on a phone a row under the board, and on a projector a column.
type Control struct {
	ui.Button
	// Do is what a press of the button does.
	Do func()
	// Layout, if set, lays out something else in the button's place, such as a slider.
	Layout func(c *ui.Context, r ui.Rect)
	// Width is what it takes in a bar, unless its words need more. With 0 it takes what the others leave.
	Width float64
	// AtRight puts it at that end of a bar.
	AtRight bool
	// On is the screens that have it.
	On Screens
	// Tab, if set, names the tab at whose top a phone has it, in place of the row.
	Tab string
}

// Screens is a set of kinds of screen.
type Screens int

// The kinds, to be joined with |.
const (
	OnWide Screens = 1 << iota
	OnPhone
	OnProjector

	OnAll = OnWide | OnPhone | OnProjector
)

func (control Control) place(c *ui.Context, r ui.Rect) {
	switch {
	case control.Layout != nil:
		control.Layout(c, r)
	case c.Press(r, control.Button):
		control.Do()
	}
}

// room returns a usual width, or more if a control's words need it.
func (control Control) room(c *ui.Context, usual float64) float64 {
	if control.Layout != nil {
		return usual
	}
	return c.ButtonRoom(usual, control.Button)
}

func shownOn(controls []Control, kind Screens) []Control {
	return slices.DeleteFunc(slices.Clone(controls), func(control Control) bool { return control.On&kind == 0 })
}

// onTab returns the controls that a phone has on a tab, or with "" in its row.
func onTab(controls []Control, tab string) []Control {
	return slices.DeleteFunc(shownOn(controls, OnPhone), func(control Control) bool { return control.Tab != tab })
}

// placeWideBar gives each control its width, from either end. Tab visits them in their order.
func placeWideBar(c *ui.Context, bar ui.Rect, controls []Control) {
	places := make([]ui.Rect, len(controls))
	for i, control := range controls {
		if control.Width > 0 && !control.AtRight {
			places[i] = bar.CutLeft(control.room(c, control.Width))
		}
	}
	for i, control := range slices.Backward(controls) {
		if control.Width > 0 && control.AtRight {
			places[i] = bar.CutRight(control.room(c, control.Width))
		}
	}
	for i, control := range controls {
		if control.Width == 0 {
			places[i] = bar
		}
		control.place(c, places[i])
	}
}

// PlaceRow fills a row with controls, in proportion to their widths.
func PlaceRow(c *ui.Context, row ui.Rect, controls []Control) {
	for i, place := range share(c, row, controls) {
		controls[i].place(c, place)
	}
}

// share divides a row among controls, in proportion to their widths, and then by what their words need.
func share(c *ui.Context, row ui.Rect, controls []Control) []ui.Rect {
	weights := make([]float64, len(controls))
	needs := make([]float64, len(controls))
	for i, control := range controls {
		weights[i] = control.Width
		needs[i] = c.ButtonRoom(0, control.Button)
		if control.Layout != nil { // whose words are not known
			needs[i] = min(control.Width, row.W/float64(len(controls)))
		}
	}
	return row.Divide(weights, needs)
}
