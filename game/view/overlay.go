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
func (o Overlay) Title() string { return say.Known(o.English()) }

// English is the Title before it is translated.
func (o Overlay) English() string {
	switch o {
	case Light:
		return say.Key("Light")
	case Values:
		return say.Key("Q-values")
	case Arrows:
		return say.Key("Arrows")
	case Visits:
		return say.Key("Visits")
	case TrueValues:
		return say.Key("True values")
	case StateValues:
		return say.Key("V(s)")
	case SmallTable:
		return say.Key("Small table")
	case LargeTable:
		return say.Key("Large table")
	default:
		return say.Key("Nothing")
	}
}
