package snake

import (
	"math"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/game/view/cabinet"
	"github.com/qmaze/qmaze/game/view/scenery"
	rules "github.com/qmaze/qmaze/levels/snake"
)

const (
	grassColor ui.Color = 0x7cc464
	mownColor  ui.Color = 0x70b95a
	tuftColor  ui.Color = 0x57a046
	hedgeColor ui.Color = 0x1f5230
	leafColor  ui.Color = 0x2d6c3c
	rockColor  ui.Color = 0x59627a
	appleColor ui.Color = 0xee2f48
)

// lawn is where the cells of a field are.
type lawn struct {
	ui.Rect
	// size is the cells on a side, and cell how wide each is.
	size int
	cell float64
}

// lawnIn leaves room in a square for a hedge.
func lawnIn(garden ui.Rect, size int) lawn {
	hedge := min(ui.Clamp(garden.W*0.036, 12, 26), garden.W/10)
	return lawnOn(garden.Inset(hedge, hedge), size)
}

func lawnOn(square ui.Rect, size int) lawn {
	return lawn{Rect: square, size: size, cell: square.W / float64(size)}
}

func (l lawn) place(c rules.Cell) ui.Rect {
	return ui.Rect{X: l.X + l.cell*float64(c.Col), Y: l.Y + l.cell*float64(c.Row), W: l.cell, H: l.cell}
}

func (l lawn) centre(c rules.Cell) ui.Point { return l.place(c).Centre() }

// cellAt returns the cell with a number. They count row by row.
func (l lawn) cellAt(index int) rules.Cell {
	return rules.Cell{Row: index / l.size, Col: index % l.size}
}

// drawChecks paints every other cell.
func (l lawn) drawChecks(pen view.Pen, color ui.Color) {
	for index := range l.size * l.size {
		if c := l.cellAt(index); (c.Row+c.Col)%2 == 1 {
			pen.Fill(l.place(c), color)
		}
	}
}

func (l lawn) drawGrass(pen view.Pen) {
	const shareWithTufts, leastForTufts = 0.14, 16
	pen.Fill(l.Rect, grassColor)
	l.drawChecks(pen, mownColor)
	if l.cell < leastForTufts {
		return
	}
	for index := range l.size * l.size {
		if scenery.Scatter(index) < shareWithTufts {
			foot := l.place(l.cellAt(index)).At(0.25+0.5*scenery.Scatter(index+300), 0.4+0.4*scenery.Scatter(index+600))
			drawTuft(pen, foot, l.cell*0.15, tuftColor)
		}
	}
	shade := hedgeColor.Faded(0.3)
	pen.Gradient(ui.Rect{X: l.X, Y: l.Y, W: l.W, H: l.cell * 0.25}, shade, shade.Faded(0))
}

func drawTuft(pen view.Pen, foot ui.Point, height float64, color ui.Color) {
	for blade := -1.0; blade <= 1; blade++ {
		tip := foot.Plus(blade*height*0.6, -height*(1-0.25*math.Abs(blade)))
		pen.Line(foot.Plus(blade*height*0.15, 0), tip, max(1, height*0.17), color)
	}
}

// drawHedge paints what lies between a lawn and the edge of its garden.
func drawHedge(pen view.Pen, garden ui.Rect, l lawn) {
	width := l.X - garden.X
	pen.Border(garden, width*0.8, width+1, hedgeColor)
	middle := garden.Inset(width/2, width/2)
	clumps := 2 * l.size
	for i := range clumps + 1 {
		along := float64(i) / float64(clumps)
		// The lowest side is left plain, for the key.
		for side, at := range [...]ui.Point{middle.At(along, 0), middle.At(0, along), middle.At(1, along)} {
			size := width * (0.5 + 0.12*float64((i+side)%3))
			view.Disc(pen, at.Plus(0, -width*0.04), size, leafColor)
		}
	}
}

// drawMeadow fills the stage with long grass and flowers, all but a part that a garden will cover.
func drawMeadow(s *cabinet.Stage, garden ui.Rect) {
	const pitch = 58
	ground := ui.Color(0x143527)
	tuft := ui.Color(0x1f4c35)
	petals := [...]ui.Color{0x587a8c, 0x8c7f4a, 0x7d5470}
	if s.Daylight {
		ground = 0x4f9d52
		tuft = 0x3f8846
		petals = [...]ui.Color{0xffffff, 0xffe27a, 0xffb3c7}
	}
	s.Round(s.Area, cabinet.Margin(s.Area), ground)
	if len(s.Crowd) > 0 {
		return // its many boards are busy enough
	}
	columns := int(s.Area.W/pitch) + 1
	for i := range columns * (int(s.Area.H/pitch) + 1) {
		at := ui.Point{X: s.Area.X + pitch*(float64(i%columns)+scenery.Scatter(i)), Y: s.Area.Y + pitch*(float64(i/columns)+scenery.Scatter(i+999))}
		switch {
		case garden.Inset(-8, -8).Contains(at) || !s.Area.Inset(10, 12).Contains(at):
		case i%4 == 0:
			drawFlower(s.Pen, at, petals[i/4%len(petals)])
		default:
			drawTuft(s.Pen, at, 11, tuft)
		}
	}
}

func drawFlower(pen view.Pen, at ui.Point, color ui.Color) {
	const petals = 5
	for i := range petals {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / petals)
		view.Disc(pen, at.Plus(4*sin, -4*cos), 5, color)
	}
	view.Disc(pen, at, 4, 0xd9a028)
}

// drawTile paints one game of a crowd. There may be hundreds, so it is plain rectangles.
func drawTile(s *cabinet.Stage, tile ui.Rect, f *cabinet.Figure) {
	const leastForArt = 7 // the side of a cell on which a face can be made out, in pixels or in units
	e := episodeOf(f)
	l := lawnOn(tile, e.Size)
	// A presented screen is enlarged. A large crowd stays plain even then, for speed.
	hasArt := l.cell >= leastForArt || len(s.Crowd) <= cabinet.MostGhosts && l.cell*s.PixelsPerUnit() >= leastForArt
	s.Fill(tile, grassColor)
	if hasArt {
		l.drawChecks(s.Pen, mownColor)
	}
	for _, rock := range e.Rocks {
		s.Fill(l.place(rock), rockColor)
	}
	path := l.pathOf(f)
	drawRuns := func(width float64, color ui.Color) {
		for i := 1; i < len(path); i++ {
			from, to := path[i-1], path[i]
			s.Fill(ui.Around(from.Towards(to, 0.5), math.Abs(to.X-from.X)+width, math.Abs(to.Y-from.Y)+width), color)
		}
	}
	head := path[len(path)-1]
	if !hasArt {
		drawRuns(max(1, l.cell*0.75), ui.White)
		s.Fill(ui.Around(head, l.cell, l.cell), edgeColor)
		s.Fill(l.place(e.Apple), appleColor)
		return
	}
	drawRuns(l.cell*0.86, edgeColor)
	drawRuns(l.cell*0.86-min(2, l.cell*0.3), skinOf(f).body)
	s.Sprite(assets.Apple, ui.Around(l.centre(e.Apple), l.cell*1.3, l.cell*1.3), ui.White)
	s.Sprite(f.Head(), ui.Around(head, l.cell*1.8, l.cell*1.8), ui.White)
}
