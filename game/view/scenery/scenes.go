package scenery

import (
	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/ui"
)

// Mountains is the scene round a frozen lake.
func Mountains() Scene {
	return Scene{
		Dark:  Palette{Sky: 0x0a1730, Far: 0x16305a, Near: 0x0c3540, Ground: 0x0f2140, Glint: 0x27416b, Trim: 0x124650},
		Light: Palette{Sky: 0xc6e4fa, Far: 0xc5d5f0, Near: 0xaadfd0, Ground: 0xeef6fd, Glint: 0xfcfdff, Trim: 0xfff3c2},
		draw:  drawMountains,
	}
}

func drawMountains(p painter) {
	const flakePitch, mountainPitch, firPitch = 24, 300, 74
	p.disc(p.window.At(0.04, 0.2), 110, p.Trim)
	for i, x := range p.across(flakePitch) {
		p.disc(ui.Point{X: x, Y: p.horizon() * Scatter(i)}, 4+2*float64(i%3), p.Glint)
	}
	for i, x := range p.across(mountainPitch) {
		const snowShare = 0.3
		height := p.window.H * (0.3 + 0.28*Scatter(i+3))
		width := 1.5 * mountainPitch
		foot := ui.Point{X: x + 30, Y: p.horizon()}
		p.peak(foot, width, height, p.Far)
		snowLine := foot.Plus(0, -height*(1-snowShare))
		snowWidth := width * snowShare
		p.peak(snowLine, snowWidth, height*snowShare, p.Glint)
		for tooth := -1.0; tooth <= 1; tooth++ {
			p.peak(snowLine.Plus(tooth*snowWidth/3, 0), snowWidth/3, -height*0.06, p.Glint)
		}
	}
	for i, x := range p.across(firPitch) {
		drawFir(p, ui.Point{X: x + 30*Scatter(i) - 10, Y: p.horizon()}, 70+70*Scatter(i+40))
	}
	p.drawGround()
	p.Fill(ui.Rect{Y: p.horizon(), W: p.window.W, H: 4}, p.Glint)
}

func drawFir(p painter, foot ui.Point, height float64) {
	for tier := range 3 {
		up := float64(tier) / 4
		p.peak(foot.Plus(0, -height*up), height*0.55*(1-up), height/2, p.Near)
	}
	p.peak(foot.Plus(0, -height*0.82), height*0.1, height*0.18, p.Glint)
}

// Castle is the scene round a maze.
func Castle() Scene {
	return Scene{
		Dark:  Palette{Sky: 0x1a152e, Far: 0x272042, Near: 0x33294f, Ground: 0x110e20, Glint: 0x5c3a22, Trim: 0x5e2140},
		Light: Palette{Sky: 0xdfdcf6, Far: 0xd0cef0, Near: 0xf1effd, Ground: 0xb9e3a4, Glint: 0xffd070, Trim: 0xffc4bb},
		draw:  drawCastle,
	}
}

func drawCastle(p painter) {
	const brickWidth, brickHeight, pillarPitch = 76, 36, 316
	// Only some bricks are drawn. The eye supplies the rest of the wall.
	const shareOfBricks = 0.26
	for row := range int(p.horizon() / brickHeight) {
		for col, x := range p.across(brickWidth) {
			if Scatter(100*row+col) < shareOfBricks {
				x -= brickWidth / 2 * float64(row%2)
				p.Round(ui.Rect{X: x, Y: brickHeight * float64(row), W: brickWidth - 5, H: brickHeight - 5}, 5, p.Far)
			}
		}
	}
	for _, x := range p.across(pillarPitch) {
		drawPillar(p, x+8)
		if p.window.W > 3*pillarPitch { // on a phone they would only lie behind words
			drawBanner(p, ui.Point{X: x + 8 + pillarPitch/2, Y: p.window.H * 0.1})
			drawTorch(p, ui.Point{X: x + 8 + pillarPitch/2, Y: p.window.H * 0.66})
		}
	}
	p.drawGround()
	p.Fill(ui.Rect{Y: p.horizon(), W: p.window.W, H: 4}, p.Near)
}

func drawPillar(p painter, x float64) {
	const width, top = 40, 62
	p.Fill(ui.Rect{X: x - width/2, Y: top, W: width, H: p.horizon() - top}, p.Near)
	p.Fill(ui.Rect{X: x + width/4, Y: top, W: 4, H: p.horizon() - top}, p.Far)
	p.Round(ui.Around(ui.Point{X: x, Y: top + 6}, width+20, 16), 5, p.Near)
	p.Round(ui.Around(ui.Point{X: x, Y: p.horizon() - 6}, width+20, 20), 5, p.Near)
}

func drawBanner(p painter, top ui.Point) {
	const width, height = 56, 96
	p.Fill(ui.Rect{X: top.X - width/2, Y: top.Y, W: width, H: height}, p.Trim)
	p.peak(top.Plus(0, height), width-2, -28, p.Trim)
	p.Round(ui.Around(top, width+16, 6), 3, p.Glint)
	p.Sprite(assets.Star, ui.Around(top.Plus(0, height*0.55), 32, 32), p.Glint)
}

func drawTorch(p painter, flame ui.Point) {
	p.disc(flame, 76, p.Near)
	p.peak(flame.Plus(0, 10), 18, -44, p.Trim)
	p.disc(flame, 24, p.Glint)
	p.peak(flame.Plus(0, -5), 20, 24, p.Glint)
}

// City is the scene round the taxi's streets.
func City() Scene {
	return Scene{
		Dark:  Palette{Sky: 0x1e1436, Far: 0x31204f, Near: 0x120e26, Ground: 0x15151c, Glint: 0x503d16, Trim: 0x56284e},
		Light: Palette{Sky: 0xffe3c4, Far: 0xf5cfc6, Near: 0xd2d3ee, Ground: 0xd4d6dc, Glint: 0xfffbe0, Trim: 0xffd27a},
		draw:  drawCity,
	}
}

func drawCity(p painter) {
	const towerPitch, housePitch, dashPitch = 150, 112, 70
	p.disc(p.window.At(0.04, 0.22), 130, p.Trim)
	for i, x := range p.across(towerPitch) {
		height := p.window.H * (0.34 + 0.3*Scatter(i+7))
		tower := ui.Rect{X: x - 20, Y: p.horizon() - height, W: 70, H: height}
		p.Fill(tower, p.Far)
		p.peak(tower.At(0.5, 0), 30, 60*Scatter(i), p.Far)
	}
	for i, x := range p.across(housePitch) {
		height := p.window.H * (0.12 + 0.2*Scatter(i+20))
		drawHouse(p, ui.Rect{X: x - 6, Y: p.horizon() - height, W: 92, H: height}, i)
	}
	p.drawGround()
	for _, x := range p.across(dashPitch) {
		p.Fill(ui.Rect{X: x, Y: p.horizon() + 4, W: dashPitch / 2, H: 4}, p.Glint)
	}
}

func drawHouse(p painter, house ui.Rect, number int) {
	const storey, windows, shareLit = 26, 4, 0.5
	p.Fill(house, p.Near)
	const darkStoreys = 2 // at the foot, behind the board's key
	for floor := range int(house.H/storey) - darkStoreys {
		for i := range windows {
			if Scatter(100*number+windows*floor+i) < shareLit {
				at := house.At(float64(i+1)/(windows+1), 0).Plus(0, storey*(float64(floor)+0.8))
				p.Fill(ui.Around(at, 9, 13), p.Glint)
			}
		}
	}
}

// Parlour is the scene for games with no map: a room with cards on its wallpaper.
func Parlour() Scene {
	return Scene{
		Dark:  Palette{Sky: 0x0b2426, Far: 0x143a3a, Near: 0x33201a, Ground: 0x1e130f, Glint: 0x513c16, Trim: 0x5a2236},
		Light: Palette{Sky: 0xd6eedd, Far: 0xbbe0c8, Near: 0xefd6b0, Ground: 0xf8ead0, Glint: 0xffd970, Trim: 0xffc6c6},
		draw:  drawParlour,
	}
}

func drawParlour(p painter) {
	const patternPitch, suits, flagPitch, panelPitch, panelHeight = 84, 4, 44, 120, 84
	rail := p.horizon() - panelHeight
	for row := range int(rail/patternPitch) + 1 {
		for col, x := range p.across(patternPitch) {
			at := ui.Point{X: x + patternPitch/2*float64(row%2), Y: patternPitch * (float64(row) + 0.3)}
			p.Sprite(assets.Spade+assets.Sprite((row+col)%suits), ui.Around(at, 28, 28), p.Far)
		}
	}
	flags := [...]ui.Color{p.Trim, p.Glint}
	for i, x := range p.across(flagPitch) {
		p.peak(ui.Point{X: x}, flagPitch-8, -18, flags[i%len(flags)])
	}
	for _, x := range p.across(panelPitch) {
		p.Fill(ui.Rect{X: x, Y: rail, W: panelPitch - 4, H: panelHeight}, p.Near)
		p.Border(ui.Rect{X: x + 14, Y: rail + 18, W: panelPitch - 32, H: panelHeight - 32}, 4, 2, p.Ground)
	}
	p.Fill(ui.Rect{Y: rail - 4, W: p.window.W, H: 6}, p.Glint)
	p.drawGround()
}
