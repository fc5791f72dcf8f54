// Package views is the one list of which world has which View.
package views

import (
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/game/view/grid"
	"github.com/qmaze/qmaze/levels/world"
)

// For returns a new View of a world. Each board needs its own, as a View remembers its
// camera and its layout.
func For(world.Description) view.View {
	return grid.New()
}
