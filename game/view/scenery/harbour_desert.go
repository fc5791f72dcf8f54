package scenery

import (
	"github.com/qmaze/qmaze/game/ui"
)

// Harbour is the scene round the pole's pier.
func Harbour() Scene {
	return Scene{
		Dark:  Palette{Sky: 0x0b1533, Far: 0x172750, Near: 0x0d2c4c, Ground: 0x0a1f38, Glint: 0x25416b, Trim: 0x4f2540},
		Light: Palette{Sky: 0xd3ebfb, Far: 0xc6d8f0, Near: 0xb2e0f0, Ground: 0xf8ead0, Glint: 0xfcfdff, Trim: 0xffc9bd},
		draw:  drawHarbour,
	}
}

func drawHarbour(p painter) {
	const headlandPitch, boatPitch, wavePitch, seaHeight = 420, 230, 38, 110
	shore := p.horizon() - seaHeight
	for i, x := range p.across(headlandPitch) {
		p.peak(ui.Point{X: x, Y: shore}, 1.3*headlandPitch, 50+70*Scatter(i), p.Far)
	}
	p.Fill(ui.Rect{Y: shore, W: p.window.W, H: seaHeight}, p.Near)
	for i, x := range p.across(wavePitch) {
		p.Round(ui.Rect{X: x, Y: shore + 8 + (seaHeight-20)*Scatter(i), W: 26, H: 3}, 2, p.Glint)
	}
	for i, x := range p.across(boatPitch) {
		deck := ui.Point{X: x + 60*Scatter(i+9), Y: shore + 14 + 50*Scatter(i+5)}
		p.peak(deck.Plus(0, -4), 34, 56, p.Glint)
		p.Round(ui.Around(deck.Plus(0, 4), 52, 10), 5, p.Trim)
	}
	p.drawGround()
}

// Desert is the scene round the crawler's track.
func Desert() Scene {
	return Scene{
		Dark:  Palette{Sky: 0x191233, Far: 0x2f1c47, Near: 0x40214a, Ground: 0x1c1226, Glint: 0x463870, Trim: 0x5a2a3c},
		Light: Palette{Sky: 0xffe9d2, Far: 0xfad3bd, Near: 0xcfe3b4, Ground: 0xf6dcb0, Glint: 0xfffaf0, Trim: 0xffd88a},
		draw:  drawDesert,
	}
}

func drawDesert(p painter) {
	const starPitch, mesaPitch, cactusPitch = 31, 340, 190
	for i, x := range p.across(starPitch) {
		p.disc(ui.Point{X: x, Y: 0.7 * p.horizon() * Scatter(i)}, 3+float64(i%3), p.Glint)
	}
	p.disc(ui.Point{X: p.window.W * 0.9, Y: p.horizon() - 60}, 190, p.Trim)
	for i, x := range p.across(mesaPitch) {
		height := p.window.H * (0.12 + 0.16*Scatter(i+2))
		mesa := ui.Rect{X: x - 40, Y: p.horizon() - height, W: 90 + 80*Scatter(i), H: height}
		p.Fill(mesa, p.Far)
		p.peak(mesa.At(0, 1), height, height, p.Far)
		p.peak(mesa.At(1, 1), height, height, p.Far)
	}
	for i, x := range p.across(cactusPitch) {
		drawCactus(p, ui.Point{X: x + 70*Scatter(i+11), Y: p.horizon()}, 50+40*Scatter(i+30))
	}
	p.drawGround()
}

func drawCactus(p painter, foot ui.Point, height float64) {
	thick := height / 6
	p.Round(ui.Rect{X: foot.X - thick/2, Y: foot.Y - height, W: thick, H: height + thick}, thick/2, p.Near)
	for _, side := range []float64{-1, 1} {
		elbow := foot.Plus(side*height/4, -height*(0.45+0.08*side))
		p.Round(ui.Around(elbow.Plus(-side*height/8, 0), height/4+thick, thick), thick/2, p.Near)
		p.Round(ui.Around(elbow.Plus(0, -height/7), thick, height*2/7+thick), thick/2, p.Near)
	}
}
