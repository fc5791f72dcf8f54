package grid

import (
	"github.com/qmaze/qmaze/game/ui"
)

// camera is how closely a map is looked at, and where. The zero value shows all of it.
type camera struct {
	// closer is the zoom, less 1.
	closer float64
	// centre is the point in the middle of the view, in cells.
	centre ui.Point
}

// leastZoom is the zoom below which only rounding keeps the camera from the whole map.
const leastZoom = 1e-6

// drawn reports whether there has been a drawing. Until then, the camera has nothing to move over.
func (v *View) drawn() bool { return v.pitch > 0 }

// Zoomed implements view.Zoomable.
func (v *View) Zoomed() bool { return v.camera.closer > 0 }

// ZoomOut implements view.Zoomable.
func (v *View) ZoomOut() { v.camera = camera{} }

// Zoom implements view.Zoomable.
func (v *View) Zoom(ratio float64, about ui.Point) {
	if !v.drawn() {
		return
	}
	zoom := 1 + v.camera.closer
	ratio = ui.Clamp(ratio, 1/zoom, max(1, closestPitch/v.pitch))
	middle := v.window.Centre()
	share := (1 - 1/ratio) / v.pitch
	v.camera.centre = v.camera.centre.Plus((about.X-middle.X)*share, (about.Y-middle.Y)*share)
	v.camera.closer = zoom*ratio - 1
	if v.camera.closer < leastZoom {
		v.camera.closer = 0
	}
	v.layOut()
}

// Pan implements view.Zoomable.
func (v *View) Pan(x, y float64) {
	if !v.drawn() {
		return
	}
	v.camera.centre = v.camera.centre.Plus(-x/v.pitch, -y/v.pitch)
	v.layOut()
}

// PanTo implements view.Zoomable. It brings some of the state's neighbours into sight too.
func (v *View) PanTo(state int) {
	place, ok := v.PlaceOf(state)
	if !ok {
		return
	}
	margin := ui.Clamp((min(v.window.W, v.window.H)-v.pitch)/2, 0, v.pitch)
	wanted := place.Inset(-margin, -margin)
	x := max(0, v.window.X-wanted.X) - max(0, wanted.Right()-v.window.Right())
	y := max(0, v.window.Y-wanted.Y) - max(0, wanted.Bottom()-v.window.Bottom())
	v.Pan(x, y)
}
