package scenery

import (
	"math"

	"github.com/qmaze/qmaze/game/ui"
)

// Orchard is the scene round Snake's lawn.
func Orchard() Scene {
	return Scene{
		Dark:  Palette{Sky: 0x0b1a22, Far: 0x102c2c, Near: 0x15392f, Ground: 0x0c211d, Glint: 0x2f2a26, Trim: 0x5a2230},
		Light: Palette{Sky: 0xe6f4e2, Far: 0xcfe9c2, Near: 0xb7e2a8, Ground: 0xd8eeb8, Glint: 0xe6d3b4, Trim: 0xffc4bb},
		draw:  drawOrchard,
	}
}

func drawOrchard(p painter) {
	const treePitch, applesATree = 170, 4
	p.hills(0.3, 260, p.Far)
	for i, x := range p.across(treePitch) {
		size := 96 + 44*Scatter(i)
		crown := ui.Point{X: x + 50*Scatter(i+20), Y: p.horizon() - size*0.85}
		p.Fill(ui.Rect{X: crown.X - 7, Y: crown.Y, W: 14, H: p.horizon() - crown.Y}, p.Glint)
		p.Stroke(crown.Plus(-size*0.15, 0), crown.Plus(size*0.15, 0), size*0.8, p.Near)
		for apple := range applesATree {
			p.disc(crown.Plus(size*0.2*(float64(apple)-1.5), size*0.5*(Scatter(9*i+apple)-0.5)), 11, p.Trim)
		}
	}
	p.drawGround()
}

// Downs is the scene round Flap's sky.
func Downs() Scene {
	return Scene{
		Dark:  Palette{Sky: 0x0c1a38, Far: 0x162b52, Near: 0x11353f, Ground: 0x0c2429, Glint: 0x1c3260, Trim: 0x27416b},
		Light: Palette{Sky: 0xd2eafc, Far: 0xc3d8f3, Near: 0xb4e2c6, Ground: 0xcdeab8, Glint: 0xf6fbff, Trim: 0xfff3c2},
		draw:  drawDowns,
	}
}

func drawDowns(p painter) {
	const cloudPitch = 310
	for i, x := range p.across(cloudPitch) {
		at := ui.Point{X: x + 120*Scatter(i), Y: p.window.H * (0.04 + 0.4*Scatter(i+7))}
		p.Stroke(at.Plus(-44, 0), at.Plus(44, 0), 30, p.Glint)
		p.disc(at.Plus(-8, -14), 52, p.Glint)
	}
	p.hills(0.32, 210, p.Far)
	p.hills(0.14, 130, p.Near)
	p.drawGround()
}

// hills paints a range of them, up to a share of the window high, and some length from a top to a valley.
func (p painter) hills(share, length float64, color ui.Color) {
	const pitch = 20
	var tops []ui.Point
	for _, x := range p.across(pitch) {
		tops = append(tops, ui.Point{X: x, Y: p.horizon() - p.window.H*share*Rolling(x/length)})
	}
	p.Ridge(tops, p.horizon(), color)
}

// Rolling returns the height of a line of hills, from 0 to 1. Along it, a top and a valley are about 1 apart.
func Rolling(along float64) float64 {
	return 0.55 + 0.28*math.Sin(2.6*along+1) + 0.17*math.Sin(4.3*along)
}
