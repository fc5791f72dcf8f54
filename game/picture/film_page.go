package picture

import (
	"math"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/teach/story"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/levels/world"
)

// A film has one pixel to a layout unit.
const (
	filmWidth    = 720
	filmMargin   = 12
	headerHeight = 30
	tallestBoard = 400
	// narrowestColumn is the least width in which a caption reads well beside the board.
	narrowestColumn = 250
	// A caption and a strip have these heights under a board, and a caption the last beside one.
	lowCaption  = 72
	lowStrip    = 40
	tallCaption = 170
)

// filmPage is where the parts of a film's frames go.
type filmPage struct {
	size                          ui.Point
	header, board, caption, strip ui.Rect
	// beside is whether the caption and the strip are in a column beside the board, or else under it.
	beside bool
}

// layOutFilm is given the height that the strip needs if it goes under the board.
func layOutFilm(v view.View, d world.Description, stripHeight float64) filmPage {
	area := ui.Rect{X: filmMargin, Y: filmMargin / 2, W: filmWidth - 2*filmMargin}
	page := filmPage{header: area.CutTop(headerHeight)}
	board := v.Size(d, ui.Point{X: area.W, Y: tallestBoard})
	page.beside = area.W-board.X >= narrowestColumn
	if page.beside {
		area.H = tallestBoard
		page.board = area.CutLeft(max(math.Ceil(board.X), area.W/2))
		area.CutLeft(0)
		page.caption = area.CutTop(tallCaption)
		page.strip = area
	} else {
		page.board = area.CutTop(min(math.Ceil(board.Y), tallestBoard-lowStrip))
		page.caption = area.CutTop(lowCaption)
		page.strip = area.CutTop(stripHeight)
	}
	page.size = ui.Point{X: filmWidth, Y: page.strip.Bottom() + filmMargin}
	return page
}

// drawAround paints all but the board.
func (p filmPage) drawAround(pen filmPen, teller *story.Teller) {
	drawHeader(pen, p.header, teller.Lead().Level.Title(), gameCount(teller), teller.Beat == story.Hurrying)
	drawCaption(pen, p.caption, teller.Caption())
	if p.beside {
		drawTallStrip(pen, p.strip, stopsOf(teller))
	} else {
		drawWideStrip(pen, p.strip, stopsOf(teller))
	}
}

// drawHeader paints a level's name, and a count of games that is gold while they hurry by.
func drawHeader(pen filmPen, row ui.Rect, name, count string, hurrying bool) {
	const countWidth = 270
	style := ui.Body().Strong().In(ui.Muted).At(ui.End)
	if hurrying {
		style.Color = ui.Gold
	}
	pen.Label(row.CutRight(countWidth), count, style)
	view.WriteName(pen, row, name, ui.Title().Sized(20))
}

// gameCount says which game a story has reached.
func gameCount(teller *story.Teller) string {
	run := teller.Lead()
	game := run.Episodes() + 1
	last := run.Last()
	if run.Steps() > teller.First && last.Over() { // the game that has just ended is still on show
		game--
	}
	switch teller.Beat {
	case story.Hurrying:
		return say.Text("Fast forward: game %d", game)
	case story.Finale, story.Over:
		return say.Plural(run.Episodes(), "After %d game", "After %d games")
	default:
		return say.Text("Game %d", game)
	}
}

// drawCaption paints the bot, and what it says in a bubble. A long caption gets smaller type.
func drawCaption(pen filmPen, area ui.Rect, caption story.Caption) {
	const faceSize, largestType = 44, 17
	face := area.CutLeft(faceSize)
	pen.Sprite(assets.Robot, ui.Rect{X: face.X, Y: face.Y + 12, W: faceSize, H: faceSize}, ui.White)
	pen.Round(area, 12, ui.White)
	mouth := ui.Point{X: area.X, Y: area.Y + 30}
	pen.sheet.polygon(ui.White, mouth.Plus(1, -8), mouth.Plus(1, 8), mouth.Plus(-8, 0))

	area = area.Inset(12, 5)
	style := ui.Body().Sized(largestType).In(ui.Night)
	var title, lines []string
	var height float64
	for {
		title = pen.Wrap(caption.Title, area.W, style.Strong())
		lines = pen.Wrap(caption.Line, area.W, style)
		height = float64(len(title)+len(lines)) * style.LineHeight()
		if height <= area.H || style.Size <= view.SmallestText {
			break
		}
		style.Size--
	}
	at := ui.Point{X: area.X, Y: area.Centre().Y - height/2 + style.LineHeight()/2}
	for i, line := range append(title, lines...) {
		style.Bold = i < len(title)
		pen.Write(at, line, style)
		at.Y += style.LineHeight()
	}
}

// stop is a moment on the strip.
type stop struct {
	label string
	// current is whether it is the latest that the story has reached.
	reached, current bool
}

// stopsOf returns a story's moments, and its final run if it has one.
func stopsOf(teller *story.Teller) []stop {
	reached := len(teller.Told())
	var labels []string
	for _, moment := range teller.Moments {
		labels = append(labels, moment.Label())
	}
	if !teller.Lead().Kind.Predicts {
		labels = append(labels, story.FinaleLabel())
	}
	if teller.Final != nil {
		reached++
	}
	stops := make([]stop, len(labels))
	for i, label := range labels {
		stops[i] = stop{label: label, reached: i < reached, current: i == reached-1}
	}
	return stops
}

func (s stop) style() ui.Style {
	switch {
	case s.current:
		return ui.Note().In(ui.Gold).Strong()
	case s.reached:
		return ui.Note().In(ui.Ink)
	default:
		return ui.Note()
	}
}

func drawWideStrip(pen view.Pen, area ui.Rect, stops []stop) {
	var dots []ui.Point
	for i, column := range area.Split(len(stops)) {
		dots = append(dots, column.CutTop(18).Centre())
		pen.Label(column, stops[i].label, stops[i].style().At(ui.Middle))
	}
	drawTrack(pen, dots, stops)
}

func drawTallStrip(pen view.Pen, area ui.Rect, stops []stop) {
	const dotWidth = 44 // as wide as the bot above it
	height := area.H / float64(len(stops))
	var dots []ui.Point
	for i, s := range stops {
		row := ui.Rect{X: area.X, Y: area.Y + float64(i)*height, W: area.W, H: height}
		dots = append(dots, row.CutLeft(dotWidth).Centre())
		pen.Label(row, s.label, s.style().Sized(16))
	}
	drawTrack(pen, dots, stops)
}

// drawTrack paints a dot for each stop, on a line that is gold as far as the story has come.
func drawTrack(pen view.Pen, dots []ui.Point, stops []stop) {
	for i := len(stops) - 1; i >= 0; i-- { // backwards, so that each dot covers the line from it
		color := ui.Outline
		if stops[i].reached {
			color = ui.Gold
		}
		if i > 0 {
			pen.Line(dots[i-1], dots[i], 4, color)
		}
		if stops[i].current {
			view.Disc(pen, dots[i], 18, ui.White)
		}
		view.Disc(pen, dots[i], 14, color)
	}
}
