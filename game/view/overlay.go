package view

import "github.com/qmaze/qmaze/internal/say"

// Overlay is a way to show a table over a world. Its text is what links and records hold.
type Overlay string

// The overlays.
const (
	Light       Overlay = "light"
	Values      Overlay = "q"
	Arrows      Overlay = "arrows"
	Visits      Overlay = "visits"
	TrueValues  Overlay = "true"
	StateValues Overlay = "v"
	SmallTable  Overlay = "small"
	LargeTable  Overlay = "large"
	Nothing     Overlay = "none"
)

// Title is what the player reads for an overlay.
func (o Overlay) Title() string {
	switch o {
	case Light:
		return say.Text("Light")
	case Values:
		return say.Text("Q-values")
	case Arrows:
		return say.Text("Arrows")
	case Visits:
		return say.Text("Visits")
	case TrueValues:
		return say.Text("True values")
	case StateValues:
		return say.Text("V(s)")
	case SmallTable:
		return say.Text("Small table")
	case LargeTable:
		return say.Text("Large table")
	default:
		return say.Text("Nothing")
	}
}
