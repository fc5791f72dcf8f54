package panels

import (
	"math"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/teach/coach"
	"github.com/qmaze/qmaze/game/ui"
)

// StarPace is the seconds from one star's landing to the next.
const StarPace = 0.3

// Stars draws a rating, in grey if it will not be kept.
func Stars(c *ui.Context, r ui.Rect, stars int, kept bool) { LandStars(c, r, stars, kept, math.Inf(1)) }

// LandStars is Stars some seconds after they began to fall into their places.
func LandStars(c *ui.Context, r ui.Rect, stars int, kept bool, seconds float64) {
	color := ui.Muted
	if kept {
		color = ui.Gold
	}
	for i, column := range r.Split(coach.MaxStars) {
		slot := ui.Around(column.Centre(), r.H, r.H)
		c.Sprite(assets.Star, slot, ui.Outline)

		// The star is 1 away before it begins to fall, and 0 away once it has landed.
		away := ui.Clamp(float64(i+1)-seconds/StarPace, 0, 1)
		if i < stars && away < 1 {
			size := 1 + 2*away*away
			c.Posed(assets.Star, slot, ui.Pose{Width: size, Height: size, Lean: -away}, color.Faded(1-away))
		}
	}
}
