package snake

import (
	"math"
	"slices"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/view/cabinet"
	rules "github.com/qmaze/qmaze/levels/snake"
	"github.com/qmaze/qmaze/levels/world"
)

// This file draws the senses alone. Some are told from the snake's own point of view, and some as
// on a map. Only a snake that knows its heading can put the two together, so any other gets a
// panel for each.

// sightCells is how many cells the snake's own view has on a side.
const sightCells = 7

func (art) DrawSenses(b *cabinet.Blindfold) {
	has := func(senses ...int) bool {
		return slices.ContainsFunc(b.Readings, func(r cabinet.Reading) bool { return slices.Contains(senses, r.Index) })
	}
	knowsItsPlace := has(rules.SenseCell) && has(rules.SenseHeading)
	hasOwnSenses := has(rules.SenseAhead, rules.SenseSides, rules.SenseSmell, rules.SenseTail, rules.SenseRoom, rules.SenseHeading)

	var panels []func(b *cabinet.Blindfold, square ui.Rect)
	if !has(rules.SenseCell) || hasOwnSenses && !knowsItsPlace {
		panels = append(panels, drawOwnView)
	}
	if has(rules.SenseCell, rules.SenseApple) {
		panels = append(panels, drawMap)
	}
	if compass, ok := b.Readings.Of(rules.SenseCompass); ok && !has(rules.SenseCell, rules.SenseHeading) {
		panels = append(panels, func(b *cabinet.Blindfold, square ui.Rect) { drawCompass(b.Pen, square, compass) })
	}

	room := b.Play
	key := room.CutBottom(ui.Clamp(room.H*0.04, 12, 24))
	squares := cabinet.Tiles(room, len(panels), 1)
	if len(panels) == 1 {
		squares[0] = squareIn(room.Inset(3, 3), b.Area.Centre())
	}
	for i, draw := range panels {
		draw(b, squares[i])
	}
	key.W = key.Right() - squares[0].X
	key.X = squares[0].X
	cabinet.DrawKey(b.Pen, key, b.Readings, senseColors)
}

// without returns some readings, less those of some senses.
func without(readings cabinet.Readings, senses ...int) cabinet.Readings {
	return slices.DeleteFunc(slices.Clone(readings), func(r cabinet.Reading) bool { return slices.Contains(senses, r.Index) })
}

// drawOwnView has the head in the middle. It faces up, unless it knows its heading.
func drawOwnView(b *cabinet.Blindfold, square ui.Rect) {
	l := lawnOn(square, sightCells)
	drawDarkLawn(b, l)
	sight := outlook{Pen: b.Pen, readings: b.Readings, bounds: square, head: square.Centre(), cell: l.cell, facing: world.Up}
	if heading, ok := b.Readings.Of(rules.SenseHeading); ok {
		sight.facing = heading.Bin
	} else {
		sight.readings = without(b.Readings, rules.SenseCompass)
	}
	sight.drawRegions()
	neck := ahead(sight.head, sight.facing, -l.cell*0.8)
	b.Stroke(sight.head, neck, l.cell*0.55, ui.Outline)
	drawKnownHead(b, sight)
}

// drawMap has the whole field, with north at its top.
func drawMap(b *cabinet.Blindfold, square ui.Rect) {
	cell, knowsCell := b.Readings.Of(rules.SenseCell)
	apple, knowsApple := b.Readings.Of(rules.SenseApple)
	numbered := cell
	if !knowsCell {
		numbered = apple
	}
	l := lawnOn(square, int(math.Sqrt(float64(numbered.Values))))
	drawDarkLawn(b, l)
	sight := outlook{Pen: b.Pen, readings: b.Readings, bounds: square, head: l.centre(l.cellAt(cell.Bin)), cell: l.cell}
	if heading, ok := b.Readings.Of(rules.SenseHeading); ok {
		sight.facing = heading.Bin
	} else {
		sight.readings = without(b.Readings, rules.SenseAhead, rules.SenseSides, rules.SenseSmell, rules.SenseTail, rules.SenseRoom)
	}
	if knowsCell {
		sight.drawRegions()
	}
	sight.drawCells(l)
	if knowsApple {
		b.Sprite(assets.Apple, l.place(l.cellAt(apple.Bin)), ui.White)
	}
	if knowsCell {
		drawKnownHead(b, sight)
	}
}

func drawDarkLawn(b *cabinet.Blindfold, l lawn) {
	b.Fill(l.Rect, ui.Night)
	l.drawChecks(b.Pen, 0x161d2e)
	b.Border(l.Inset(-2, -2), 3, 2, ui.Outline)
}

func drawKnownHead(b *cabinet.Blindfold, sight outlook) {
	size := sight.cell * headCells
	b.Sprite(b.Head(), ui.Around(sight.head, size, size), ui.White)
	sight.drawNeighbours()
	sight.drawHeading()
}
