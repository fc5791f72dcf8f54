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

// The icon's scene takes three rows, and as many columns as its shape then has room for.
const (
	iconRows         = 3
	leastIconColumns = 4
)

// drawIcon paints a snake on its way to an apple, close enough to be made out. It has the level's
// senses, rocks if the level has any, and a longer body if the snake grows fast.
func drawIcon(s *cabinet.Stage) {
	if s.Area.W <= 0 || s.Area.H <= 0 {
		return
	}
	columns := max(leastIconColumns, int(math.Ceil(iconRows*s.Area.W/s.Area.H)))
	l := lawn{Rect: s.Area, size: columns, cell: s.Area.W / float64(columns)}
	l.drawGrass(s)
	e := iconEpisode(columns, max(0, int(s.Area.H/l.cell)-iconRows)/2, s.Moment.Description.Rules)
	f := *s.Lead
	f.Episode = e
	for _, rock := range e.Rocks {
		s.Sprite(assets.Rock, l.place(rock), ui.White)
	}
	sight := outlook{Pen: s.Pen, readings: iconReadings(s.Readings, e), bounds: l.Rect, head: l.headOf(&f), cell: l.cell, facing: e.Heading}
	sight.drawRegions()
	sight.drawCells(l)
	drawApple(s, l, &f)
	drawSnake(s, l, &f)
	sight.drawNeighbours()
}

// iconEpisode poses a snake in the three rows from a top one. It comes up from the lowest and heads
// east along the middle, and the apple is ahead of it in the highest.
func iconEpisode(columns, top int, level world.Rules) *rules.Episode {
	head := columns / 2
	e := &rules.Episode{Size: columns, Heading: world.Right, Apple: rules.Cell{Row: top, Col: min(head+2, columns-1)}}
	bend := max(1, head-2)
	tail := bend - 1
	if level.Option("growth") > 1 {
		tail = 0
	}
	for col := tail; col <= bend; col++ {
		e.Body = append(e.Body, rules.Cell{Row: top + 2, Col: col})
	}
	for col := bend; col <= head; col++ {
		e.Body = append(e.Body, rules.Cell{Row: top + 1, Col: col})
	}
	e.Vacated = e.Body[0]
	if level.Option("rocks") > 0 {
		e.Rocks = []rules.Cell{{Row: top}, {Row: top + 2, Col: columns - 1}, {Row: top + 1, Col: head + 3}}
	}
	return e
}

// iconReadings returns what some senses tell in the pose of [iconEpisode].
func iconReadings(readings cabinet.Readings, e *rules.Episode) cabinet.Readings {
	const (
		unblocked   = 0
		aheadLeft   = 0
		behindRight = 8
		northEast   = 2
		everyWay    = 7
	)
	bins := map[int]int{
		rules.SenseAhead:   unblocked,
		rules.SenseSides:   unblocked,
		rules.SenseSmell:   aheadLeft,
		rules.SenseTail:    behindRight,
		rules.SenseCompass: northEast,
		rules.SenseHeading: e.Heading,
		rules.SenseCell:    e.Head().Row*e.Size + e.Head().Col,
		rules.SenseApple:   e.Apple.Row*e.Size + e.Apple.Col,
		rules.SenseRoom:    everyWay,
	}
	posed := slices.Clone(readings)
	for i := range posed {
		posed[i].Bin = bins[posed[i].Index]
	}
	return posed
}
