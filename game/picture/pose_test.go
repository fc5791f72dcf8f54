package picture

import (
	"image"
	"math"
	"testing"

	"golang.org/x/image/draw"
	"golang.org/x/image/math/f64"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/ui"
)

func TestAPoseIsDrawnAsTheImageLibraryWouldDrawIt(t *testing.T) {
	const half = 20
	upright := assets.Draw(assets.AppIcon, 2*half)
	for _, pose := range []ui.Pose{
		{Width: 1, Height: 1},
		{Width: -1, Height: 1},
		{Width: 1.3, Height: 0.7, Lean: 0.4},
		{Width: -0.5, Height: 1.1, Lean: -2},
	} {
		got := inPose(upright, pose)

		sin, cos := math.Sincos(pose.Lean)
		across := ui.Point{X: pose.Width * cos, Y: pose.Width * sin}
		down := ui.Point{X: -pose.Height * sin, Y: pose.Height * cos}
		transform := f64.Aff3{
			across.X, down.X, half * (1 - across.X - down.X),
			across.Y, down.Y, half * (1 - across.Y - down.Y),
		}
		want := image.NewRGBA(got.Rect)
		draw.ApproxBiLinear.Transform(want, transform, upright, upright.Rect, draw.Src, nil)

		const rounding = 1
		for i := range want.Pix {
			if math.Abs(float64(got.Pix[i])-float64(want.Pix[i])) > rounding {
				t.Fatalf("%+v: byte %d is %d, want %d", pose, i, got.Pix[i], want.Pix[i])
			}
		}
	}
}
