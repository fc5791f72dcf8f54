package picture

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"slices"
	"testing"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/internal/testkit"
)

func goOn(float64) bool { return true }

// slidingSquare has a frame for each place of a gold square.
func slidingSquare(places ...float64) *reel {
	r := newReel(ui.Point{X: 200, Y: 100})
	for _, x := range places {
		r.shoot(10, func(pen filmPen) { pen.Fill(ui.Rect{X: x, Y: 5, W: 20, H: 20}, ui.Gold) })
	}
	return r
}

// lastPicture plays a film to its end.
func lastPicture(film *gif.GIF) *image.RGBA {
	screen := image.NewRGBA(film.Image[0].Rect)
	for _, frame := range film.Image {
		draw.Draw(screen, frame.Rect, frame, frame.Rect.Min, draw.Over)
	}
	return screen
}

func decoded(data []byte) *gif.GIF { return testkit.Must(gif.DecodeAll(bytes.NewReader(data))) }

func rgba(c ui.Color) color.RGBA {
	return color.RGBA{R: uint8(c >> 16), G: uint8(c >> 8), B: uint8(c), A: solid}
}

func TestAReelHoldsAFrameThatRepeatsAndStoresOnlyWhatChanges(t *testing.T) {
	film := decoded(testkit.Must(slidingSquare(0, 0, 0, 40).encode(LargestFilm, goOn)))
	if !slices.Equal(film.Delay, []int{30, 10}) {
		t.Fatalf("the delays are %v", film.Delay)
	}
	if area := film.Image[1].Rect; area != image.Rect(0, 0, 2*tileSide, tileSide) {
		t.Errorf("the second frame covers %v", area)
	}
	end := lastPicture(film)
	if end.At(10, 10) != rgba(ui.Night) || end.At(50, 10) != rgba(ui.Gold) || end.At(30, 10) != rgba(ui.Night) {
		t.Error("the square has not moved")
	}
}

func TestAReelThatIsTooLargeLosesFramesButNotItsLengthOrItsEnd(t *testing.T) {
	var places []float64
	for x := range 150 {
		places = append(places, float64(x))
	}
	r := slidingSquare(places...)
	whole := testkit.Must(r.encode(LargestFilm, goOn))
	limit := len(whole) / 3
	small := testkit.Must(r.encode(limit, goOn))
	length := 0
	for _, delay := range decoded(small).Delay {
		length += delay
	}
	if len(small) >= limit || length != 10*len(places) {
		t.Errorf("it has %d bytes of %d, and a length of %d", len(small), limit, length)
	}
	if !bytes.Equal(lastPicture(decoded(small)).Pix, lastPicture(decoded(whole)).Pix) {
		t.Error("it ends on another picture")
	}
}

func TestAFilmsPenStretchesTurnsAndClips(t *testing.T) {
	r := newReel(ui.Point{X: 100, Y: 100})
	r.shoot(10, func(pen filmPen) {
		pen.Clip(ui.Rect{W: 100, H: 70}, func() {
			upended := ui.Pose{Width: 2, Height: 0.5, Lean: turned(1).Lean}
			pen.Posed(assets.Disc, ui.Rect{X: 30, Y: 30, W: 40, H: 40}, upended, ui.Gold)
		})
	})
	screen := newProjector(r.bounds)
	screen.paint(r.frames[0].stamps)
	for at, want := range map[image.Point]ui.Color{{50, 15}: ui.Gold, {50, 65}: ui.Gold, {35, 50}: ui.Night, {50, 75}: ui.Night} {
		if got := screen.pixels.At(at.X, at.Y); got != rgba(want) {
			t.Errorf("%v is %v", at, got)
		}
	}
}
