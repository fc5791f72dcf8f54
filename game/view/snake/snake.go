// Package snake is the View of Snake: a lawn inside a hedge.
package snake

import (
	"slices"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/view/cabinet"
	"github.com/qmaze/qmaze/game/view/scenery"
	"github.com/qmaze/qmaze/game/workspace"
	"github.com/qmaze/qmaze/internal/say"
	rules "github.com/qmaze/qmaze/levels/snake"
	"github.com/qmaze/qmaze/levels/world"
)

// View is the view.View of Snake.
type View struct{ cabinet.Cabinet }

// New returns a View.
func New() *View { return &View{Cabinet: cabinet.New(art{})} }

// Scene implements view.View.
func (*View) Scene(workspace.Map) scenery.Scene { return scenery.Orchard() }

// SensesShowHeading implements view.Oriented.
func (*View) SensesShowHeading(d world.Description) bool {
	return slices.ContainsFunc(d.Sensors(), func(s world.Sensor) bool { return s.Index == rules.SenseHeading })
}

// art is the cabinet.Art of Snake.
type art struct{}

func (art) IsSolo() {}

func (art) Places(int) bool { return true }

func (art) StillGoing(going, all int) string { return say.Text("%d of %d still alive", going, all) }

// Arrange keeps everything off the lawn, as an apple may lie on any cell.
func (art) Arrange(area ui.Rect, needs cabinet.Needs) cabinet.Layout {
	const shapeOfTiles = 1.2 // thirty go six by five
	if needs.Crowd {
		return cabinet.Beside(area, needs, shapeOfTiles)
	}
	return cabinet.Beside(area, needs, 1)
}

func (art) DrawGame(s *cabinet.Stage) {
	if s.IsIcon {
		drawIcon(s)
		return
	}
	lead, tiles := s.SplitForTiles(s.Play)
	var garden ui.Rect
	if s.Lead != nil {
		garden = squareIn(lead, s.Area.Centre())
	}
	drawMeadow(s, garden)
	s.DrawTiles(tiles, 1, func(tile ui.Rect, f *cabinet.Figure) { drawTile(s, tile, f) })
	if s.Lead != nil {
		drawGarden(s, garden, s.Lead)
	}
}

// squareIn returns the largest square in some room, as near to a point as it can be.
func squareIn(room ui.Rect, near ui.Point) ui.Rect {
	side := max(0, min(room.W, room.H))
	square := ui.Around(near, side, side)
	square.X = ui.Clamp(square.X, room.X, room.Right()-side)
	square.Y = ui.Clamp(square.Y, room.Y, room.Bottom()-side)
	return square
}

func episodeOf(f *cabinet.Figure) *rules.Episode { return f.Episode.(*rules.Episode) }

// drawGarden paints one game in full, in a square.
func drawGarden(s *cabinet.Stage, garden ui.Rect, f *cabinet.Figure) {
	e := episodeOf(f)
	l := lawnIn(garden, e.Size)
	drawHedge(s, garden, l)
	l.drawGrass(s)
	for _, rock := range e.Rocks {
		s.Sprite(assets.Rock, l.place(rock), ui.White)
	}
	sight := outlook{Pen: s.Pen, readings: s.Readings, bounds: l.Rect, head: l.headOf(f), cell: l.cell, facing: e.Heading}
	if f.Ended {
		sight.readings = nil // it has no move left to choose
	}
	sight.drawRegions()
	sight.drawCells(l)
	drawApple(s, l, f)
	drawSnake(s, l, f)
	sight.drawNeighbours()
	sight.drawHeading()
	drawEffects(s, l, f)
	cabinet.DrawKey(s.Pen, ui.Rect{X: l.X, Y: l.Bottom(), W: l.W, H: garden.Bottom() - l.Bottom()}, s.Readings, senseColors)
}
