// Command screenshots plays the real game from a script, and writes the
// still pictures in docs/images. It needs a display; xvfb-run will do.
package main

import (
	"bytes"
	"image"
	"image/png"
	"iter"
	"log"
	"os"
	"path/filepath"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/qmaze/qmaze/game/gametest"
	"github.com/qmaze/qmaze/game/ui"
)

// studio renders a driver's frames off screen, which only works in a game loop.
type studio struct {
	renderer ui.Renderer
	screen   *ebiten.Image
	// pause returns to the loop, so that the engine can flush its commands.
	pause  func(struct{}) bool
	resume func() (struct{}, bool)
}

func main() {
	log.SetFlags(0)
	ebiten.SetWindowSize(64, 64)
	if err := ebiten.RunGame(&studio{}); err != nil {
		log.Fatal(err)
	}
}

func (s *studio) Update() error {
	if s.resume == nil {
		s.resume, _ = iter.Pull(func(yield func(struct{}) bool) {
			s.pause = yield
			s.shoot()
		})
	}
	if _, more := s.resume(); !more {
		return ebiten.Termination
	}
	return nil
}

func (*studio) Draw(*ebiten.Image)         {}
func (*studio) Layout(int, int) (int, int) { return 64, 64 }

func (s *studio) capture(d *gametest.Driver) *image.RGBA {
	bounds := image.Rect(0, 0, int(d.UI.Screen.W*d.UI.Scale+0.5), int(d.UI.Screen.H*d.UI.Scale+0.5))
	if s.screen == nil || s.screen.Bounds() != bounds {
		s.screen = ebiten.NewImage(bounds.Dx(), bounds.Dy())
	}
	s.renderer.Draw(s.screen, &d.UI.Canvas)
	picture := image.NewRGBA(bounds)
	s.screen.ReadPixels(picture.Pix)
	s.pause(struct{}{})
	return picture
}

func (s *studio) still(name string, d *gametest.Driver) {
	var out bytes.Buffer
	err := (&png.Encoder{CompressionLevel: png.BestCompression}).Encode(&out, s.capture(d))
	path := filepath.Join("docs", "images", name+".png")
	if err == nil {
		err = os.WriteFile(path, out.Bytes(), 0o644)
	}
	if err != nil {
		log.Fatal(err)
	}
	log.Println(path)
}
