package picture

import (
	"image"
	"math"

	"github.com/qmaze/qmaze/game/ui"
)

// inPose returns a square image after it has been stretched and leant about its centre.
// golang.org/x/image/draw could do it, but would add its code for every kind of image to the browser's download.
func inPose(upright *image.RGBA, pose ui.Pose) *image.RGBA {
	half := float64(upright.Rect.Dx()) / 2
	if math.Abs(pose.Width*half) < 0.5 || math.Abs(pose.Height*half) < 0.5 {
		return &image.RGBA{} // it is thinner than a pixel
	}
	sin, cos := math.Sincos(pose.Lean)
	growthX := int(math.Ceil(half * (math.Abs(pose.Width*cos) + math.Abs(pose.Height*sin) - 1)))
	growthY := int(math.Ceil(half * (math.Abs(pose.Width*sin) + math.Abs(pose.Height*cos) - 1)))
	posed := image.NewRGBA(image.Rect(-growthX, -growthY, upright.Rect.Dx()+growthX, upright.Rect.Dy()+growthY))
	for y := posed.Rect.Min.Y; y < posed.Rect.Max.Y; y++ {
		for x := posed.Rect.Min.X; x < posed.Rect.Max.X; x++ {
			// Undoing the lean and then the stretch finds where the middle of this pixel came from.
			right := float64(x) + 0.5 - half
			down := float64(y) + 0.5 - half
			source := ui.Point{
				X: half + (right*cos+down*sin)/pose.Width,
				Y: half + (down*cos-right*sin)/pose.Height,
			}
			blend := bilinear(upright, source)
			copy(posed.Pix[posed.PixOffset(x, y):], blend[:])
		}
	}
	return posed
}

// bilinear returns a square image's red, green, blue and alpha at a point, blended from the four
// nearest pixels. Outside the image they are 0.
func bilinear(square *image.RGBA, at ui.Point) (blend [4]uint8) {
	size := square.Rect.Dx()
	if min(at.X, at.Y) < 0 || max(at.X, at.Y) >= float64(size) {
		return blend
	}
	left, right, rightShare := nearestTwo(at.X, size)
	top, bottom, bottomShare := nearestTwo(at.Y, size)
	for channel := range blend {
		value := func(x, y int) float64 { return float64(square.Pix[square.PixOffset(x, y)+channel]) }
		above := value(left, top)*(1-rightShare) + value(right, top)*rightShare
		below := value(left, bottom)*(1-rightShare) + value(right, bottom)*rightShare
		blend[channel] = uint8(math.Round(above*(1-bottomShare) + below*bottomShare))
	}
	return blend
}

// nearestTwo returns the pixels of a row or column whose middles are on either side of a
// position, and how far it is from the first towards the second, from 0 to 1.
func nearestTwo(position float64, size int) (first, second int, share float64) {
	whole, share := math.Modf(max(0, position-0.5))
	first = int(whole)
	return first, min(first+1, size-1), share
}
