// Package picture draws boards for slides and handouts, as SVG or PNG, on white paper, and the
// story of a run as a GIF. It needs no display: the Views that draw the screen draw them all, with a
// Pen from this package.
package picture

import (
	"bytes"
	"cmp"
	"image"
	"image/png"
	"math"
	"slices"

	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/game/view/grid"
	"github.com/qmaze/qmaze/game/view/views"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/levels/world"
)

// Picture is one board or a pair, under a title.
type Picture struct {
	Title, Caption string
	// Boards go side by side. There is at least one.
	Boards []Board
}

// Board is one moment, and a few words about it.
type Board struct {
	Caption string
	Moment  *view.Moment
}

// Sizes are in layout units, as on a screen.
const (
	margin = 14
	// narrowest leaves a small map room for its caption.
	narrowest = 360
	// A map gets cells as large as largestCell, until it would be over widestMap across. That
	// leaves a map of 32 cells a side room for a number for each move.
	largestCell = 110
	widestMap   = 1600
)

// Encode returns the picture as a file with an ending of ".svg" or ".png".
func (p Picture) Encode(ending string) ([]byte, error) {
	page := p.layOut()
	if ending == ".svg" {
		paper := newSVG(page.size)
		page.draw(newPen(paper))
		return paper.encode()
	}
	pixels := image.NewRGBA(image.Rect(0, 0, int(page.size.X)*zoom, int(page.size.Y)*zoom))
	page.draw(newPen(newRaster(page.size, zoom, func(s stamp) { s.paint(pixels, pixels.Rect) })))
	var file bytes.Buffer
	err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&file, pixels)
	return file.Bytes(), err
}

// page is where the parts of a picture go.
type page struct {
	size           ui.Point
	title, caption string
	boards         []Board
	views          []view.View
	// areas are the boards', and text is the size of a caption.
	areas []ui.Rect
	text  float64
}

func (p Picture) layOut() *page {
	pg := &page{title: p.Title, caption: p.Caption}
	var across, down float64
	for _, board := range p.Boards {
		board = board.onPaper()
		v := views.For(board.Moment.Description)
		size := sizeOf(v, board.Moment.Description, len(p.Boards))
		pg.boards = append(pg.boards, board)
		pg.views = append(pg.views, v)
		pg.areas = append(pg.areas, ui.Rect{X: across, W: size.X, H: size.Y})
		across += size.X + margin
		down = max(down, size.Y)
	}
	across -= margin
	pg.size.X = math.Ceil(max(narrowest, across) + 2*margin)
	pg.text = max(11, math.Round(pg.size.X/64)) // a wider picture is shown smaller
	top := 4.6 * pg.text
	if len(pg.boards) == 1 {
		pg.caption = clauses(pg.caption, pg.boards[0].Caption)
	} else {
		top += 1.6 * pg.text
	}
	for i := range pg.areas {
		pg.areas[i].X += math.Floor((pg.size.X - across) / 2)
		pg.areas[i].Y = math.Ceil(top)
	}
	pg.size.Y = math.Ceil(top + down + margin)
	return pg
}

// onPaper returns a copy of a board that is fit for print, with a caption that explains what it has.
func (b Board) onPaper() Board {
	m := *b.Moment
	m.Paper = true
	m.Still = true
	m.Bare = false
	m.Large = false
	if m.Predicts() && m.Overlay == view.Values {
		m.Overlay = view.StateValues // all of a state's moves have its one value
	}
	caption := clauses(b.Caption, say.Known(m.Description.LayerName(m.Layer)))
	isGold := func(route view.Route) bool { return len(route.Cells) > 1 && route.Color&ui.White == ui.Gold }
	if m.Description.HasMap() && slices.ContainsFunc(m.Routes, isGold) { // only a map draws a route
		caption = clauses(caption, say.Text("the route is in gold"))
	}
	return Board{Caption: caption, Moment: &m}
}

// clauses puts two parts of a caption together. Either may be empty.
func clauses(first, second string) string {
	if first == "" || second == "" {
		return cmp.Or(first, second)
	}
	return say.Text("%s; %s", first, second)
}

// sizeOf returns the room that one of so many boards gets.
func sizeOf(v view.View, d world.Description, boards int) ui.Point {
	if d.HasMap() {
		const edges = 36 // the rim, and the numbers of rows and columns
		cell := min(largestCell, math.Floor(widestMap/float64(max(d.Rows, d.Cols))))
		return ui.Point{X: cell*float64(d.Cols) + edges, Y: cell*float64(d.Rows) + edges + grid.AxisNameRoom}
	}
	room := ui.Point{X: 860, Y: 460}
	if boards > 1 {
		room.X = 560
	}
	return ui.Point{X: v.Size(d, room).X, Y: room.Y}
}

func (pg *page) draw(pen view.Pen) {
	pen.Fill(ui.Rect{W: pg.size.X, H: pg.size.Y}, ui.White)
	line := ui.Rect{X: margin, W: pg.size.X - 2*margin, H: 3.2 * pg.text}
	view.WriteName(pen, line, pg.title, view.Centred(1.4*pg.text).Strong())
	line.Y += 1.75 * pg.text
	view.WriteName(pen, line, pg.caption, view.Centred(pg.text))
	for i, board := range pg.boards {
		area := pg.areas[i]
		if len(pg.boards) > 1 {
			above := ui.Rect{X: area.X, Y: area.Y - 1.6*pg.text, W: area.W, H: pg.text}
			view.WriteName(pen, above, board.Caption, view.Centred(pg.text).Strong())
		}
		pg.views[i].Draw(pen, area, board.Moment)
	}
}
