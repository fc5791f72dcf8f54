package picture

import (
	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/view"
)

// filmPen is the view.Pen for a film. It draws as the screen does: in the dark theme, and with
// sprites that move.
type filmPen struct {
	*pen
	raster *raster
}

func newFilmPen(r *raster) filmPen {
	return filmPen{pen: &pen{screenStyle: &ui.Canvas{Scale: r.scale}, sheet: r}, raster: r}
}

func (p filmPen) Sprite(sprite assets.Sprite, r ui.Rect, tint ui.Color) {
	p.Posed(sprite, r, view.Upright(), tint)
}

func (p filmPen) Turned(sprite assets.Sprite, r ui.Rect, quarters int, tint ui.Color) {
	p.Posed(sprite, r, turned(quarters), tint)
}

func (p filmPen) Posed(sprite assets.Sprite, r ui.Rect, pose ui.Pose, tint ui.Color) {
	switch {
	case r.W*p.raster.scale < 1:
	case pose == view.Upright():
		p.raster.sprite(r, sprite, tint)
	default:
		p.raster.posed(r, sprite, pose, tint)
	}
}
