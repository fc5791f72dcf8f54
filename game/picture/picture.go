// Package picture draws a board for slides and handouts, as SVG or PNG, on white
// and with no display.
package picture

import (
	"math"
	"strings"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/board"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/levels/world"
)

// Encode returns the picture as a file with an ending of ".svg" or ".png".
func (p Picture) Encode(ending string) ([]byte, error) {
	newSheet := func(size ui.Point) sheet { return newPNG(size) }
	if ending == ".svg" {
		newSheet = func(size ui.Point) sheet { return newSVG(size) }
	}
	if !p.World.HasMap() {
		return p.drawWorld(newSheet).encode()
	}
	side := ui.Clamp(math.Floor(widest/float64(max(p.World.Rows, p.World.Cols))), 1, largestCell)
	size := ui.Point{X: max(narrowest, side*float64(p.World.Cols)) + 2*margin, Y: side*float64(p.World.Rows) + heading + margin}
	page := newSheet(size)
	d := mapDrawing{Picture: p, sheet: page, side: side, left: math.Floor((size.X - side*float64(p.World.Cols)) / 2)}
	d.draw(size)
	return page.encode()
}

// Sizes are in pixels.
const (
	widest, narrowest = 3072, 640
	largestCell       = 160
	margin, heading   = 24, 100
	// fourNumbers and oneNumber are the smallest cells with room for them.
	fourNumbers, oneNumber = 96, 40
)

// The colours, on all of which ink can be read.
const (
	paper, ink, rule ui.Color = 0xffffff, 0x151b2c, 0xaab3c6
	gain, loss, gold ui.Color = 0x7cc4f0, 0xffab70, 0xf5b000
)

// sheet is a kind of file being drawn on.
type sheet interface {
	fill(r ui.Rect, color ui.Color)
	polygon(color ui.Color, points ...ui.Point)
	// write centres a text on a point.
	write(at ui.Point, text string, style ui.Style)
	sprite(r ui.Rect, sprite assets.Sprite, tint ui.Color)
	encode() ([]byte, error)
}

type mapDrawing struct {
	Picture
	sheet
	side, left float64
	// most is the largest size of a value in view.
	most float64
}

func (d *mapDrawing) draw(size ui.Point) {
	w := d.World
	about := d.About
	if w.Layers() > 1 {
		about = strings.TrimPrefix(about+"; "+w.LayerName(d.Layer), "; ")
	}
	if d.Route != nil {
		about += "; the route is in gold"
	}
	drawHeading(d.sheet, size, d.Level.Name, about)
	for cell := 0; cell < len(w.Tiles) && d.V != nil; cell++ {
		if value := d.V(w.StateAt(cell, d.Layer)); !math.IsNaN(value) { // NaN is a value with no limit
			d.most = max(d.most, math.Abs(value))
		}
	}
	for cell := range w.Tiles {
		d.cell(cell, d.place(cell))
	}
	d.route()
	for col := 0; col < w.Cols && d.side >= oneNumber; col++ {
		if lift := w.WindAt(col); lift > 0 {
			d.text(d.place(len(w.Tiles)-w.Cols+col).At(0.5, 1).Plus(0, margin/2), ui.Clamp(d.side/4, 10, 17), true, "wind ↑"+words.Count(lift))
		}
	}
}

func drawHeading(page sheet, size ui.Point, name, about string) {
	page.fill(ui.Rect{W: size.X, H: size.Y}, paper)
	for i, line := range []string{name, about} {
		fits := 1.5 * size.X / float64(len([]rune(line))+1)
		page.write(ui.Point{X: size.X / 2, Y: 34 + 38*float64(i)}, line, ui.Style{Size: min(30-8*float64(i), fits), Color: ink, Bold: i == 0})
	}
}

func (d *mapDrawing) text(at ui.Point, size float64, bold bool, text string) {
	d.write(at, text, ui.Style{Size: size, Color: ink, Bold: bold})
}

func (d *mapDrawing) place(cell int) ui.Rect {
	row, col := d.World.RowCol(cell)
	return ui.Rect{X: d.left + d.side*float64(col), Y: heading + d.side*float64(row), W: d.side, H: d.side}
}

// route frames each cell that it passes, as a line would cross the numbers.
func (d *mapDrawing) route() {
	width := max(1, math.Round(d.side*0.03))
	for _, cell := range d.Route {
		r := d.place(cell)
		for _, edge := range []ui.Rect{{X: r.X, Y: r.Y, W: r.W, H: width}, {X: r.X, Y: r.Bottom() - width, W: r.W, H: width}, {X: r.X, Y: r.Y, W: width, H: r.H}, {X: r.Right() - width, Y: r.Y, W: width, H: r.H}} {
			d.fill(edge, gold)
		}
	}
}

func (d *mapDrawing) color(value float64) ui.Color {
	if value < 0 {
		return paper.Towards(loss, min(1, -value/d.most))
	} else if value > 0 {
		return paper.Towards(gain, min(1, value/d.most))
	}
	return paper
}

func (d *mapDrawing) cell(cell int, r ui.Rect) {
	look, state := d.World.Look(cell, d.Layer), d.World.StateAt(cell, d.Layer)
	d.fill(r, rule)
	r = r.Inset(1, 1)
	things, tag := r, r.At(0.5, 0.86)
	if look.Standable {
		d.values(state, r)
		things, tag = ui.Around(r.At(0.85, 0.15), r.W*0.28, r.W*0.28), r.At(0.17, 0.1)
	} else {
		d.sprite(r, board.Ground(d.Level, look, 0), ui.White)
	}
	label := ""
	for _, thing := range board.AppendThings(nil, look) {
		d.sprite(things, thing.Sprite, thing.Tint)
		label += thing.Label
	}
	switch kind := look.Kind; {
	case look.OwnReward && !look.Taken || kind == world.KindGoal || kind == world.KindHole || kind == world.KindCliff:
		label = board.RewardLabel(d.Level, look)
	case kind == world.KindStart && len(d.World.Starts()) == 1:
		label = "start"
	}
	if size := max(11, r.W*0.11); label != "" && d.side >= oneNumber {
		d.fill(ui.Around(tag, size*(0.3+0.55*float64(len([]rune(label)))), size*1.2), paper)
		d.text(tag, size, true, label)
	}
	if look.Walls[world.Left] {
		d.fill(ui.Around(r.At(0, 0.5), r.W*0.05, d.side), ink)
	}
}

func (d *mapDrawing) values(state int, r ui.Rect) {
	if d.V == nil {
		d.fill(r, paper)
		return
	}
	four, actions := d.Q != nil && d.side >= fourNumbers, d.World.Actions()
	d.fill(r, d.color(d.V(state)))
	for action := 0; four && action < len(actions); action++ {
		if direction := actions[action].Direction; direction != world.Nowhere {
			d.polygon(d.color(d.Q.At(state, action)), r.Centre(), along(r, direction, 0.5, 0.5), along(r, direction, 0.5, -0.5))
		}
	}
	for action, a := range actions {
		chosen := d.Arrow != nil && d.Arrow(state, action)
		if a.Direction == world.Nowhere {
			at := r.At(0.18+0.64*float64(action-world.Directions), 0.74)
			if four {
				d.text(at, r.W*0.09, chosen, a.Symbol+" "+words.Value(d.Q.At(state, action)))
			} else if chosen {
				d.text(at, r.W*0.16, true, a.Symbol)
			}
			continue
		}
		base, tip := 0.34, 0.46
		switch {
		case four:
			base, tip = 0.05, 0.15
			d.text(along(r, a.Direction, 0.33+0.04*float64(a.Direction%2), 0), r.W*0.115, chosen, words.Value(d.Q.At(state, action)))
		case d.side < oneNumber:
			base, tip = 0.05, 0.45
		}
		if half := (tip - base) / 2; chosen {
			d.polygon(ink, along(r, a.Direction, tip, 0), along(r, a.Direction, base, half), along(r, a.Direction, base, -half))
		}
	}
	if !four && d.side >= oneNumber {
		text := words.Value(d.V(state))
		if d.Counts {
			text = words.Short(int(d.V(state)))
		}
		d.text(r.Centre(), r.W*0.22, true, text)
	}
}

// along returns a point in a cell: some share of it from the middle in a
// direction, and some aside.
func along(r ui.Rect, direction int, ahead, aside float64) ui.Point {
	rows, cols := world.Offset(direction)
	return r.At(0.5+ahead*float64(cols)+aside*float64(rows), 0.5+ahead*float64(rows)+aside*float64(cols))
}
