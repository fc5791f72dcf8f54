package modes

import (
	"github.com/qmaze/qmaze/game/layout"
	"github.com/qmaze/qmaze/game/view"
)

// Embeddable is a Mode that can be a live figure in somebody else's page.
type Embeddable interface {
	Mode
	// Figure returns what may go with the board of its Screen.
	Figure() Figure
}

// Figure is a mode as a live figure.
type Figure struct {
	// Status is one short line under the board.
	Status string
	// Parts are all that an author may choose from.
	Parts []layout.Part
	// Steered is whether the reader plays on the board. Otherwise it is only watched.
	Steered bool
	// CatchingUp is whether it is still on its way to the scene that it opened from.
	CatchingUp bool
	// Moment, if set, is the board with its players, which the mode's Picture leaves out.
	Moment *view.Moment
}
