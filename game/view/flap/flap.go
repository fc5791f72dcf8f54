// Package flap is the View of Flap: a sky full of walls, over rolling hills.
package flap

import (
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/view/cabinet"
	"github.com/qmaze/qmaze/game/view/scenery"
	"github.com/qmaze/qmaze/game/workspace"
	"github.com/qmaze/qmaze/internal/say"
	rules "github.com/qmaze/qmaze/levels/flap"
)

// View is the view.View of Flap.
type View struct{ cabinet.Cabinet }

// New returns a View.
func New() *View { return &View{Cabinet: cabinet.New(art{})} }

// Scene implements view.View.
func (*View) Scene(workspace.Map) scenery.Scene { return scenery.Downs() }

// art is the cabinet.Art of Flap.
type art struct{}

func (art) IsSolo() {}

func (art) Places(sense int) bool { return sense < len(senseColors) }

func (art) StillGoing(going, all int) string { return say.Text("%d of %d still flying", going, all) }

// Arrange floats everything over the sky that the bird has left behind, and above the ground.
func (art) Arrange(area ui.Rect, needs cabinet.Needs) cabinet.Layout {
	if needs.OwnCourses {
		return cabinet.Beside(area, needs, tileShape)
	}
	margin := cabinet.Margin(area)
	inside := area.Inset(margin, margin)
	inside.H -= groundHeight(area)
	column := inside.CutLeft(cabinet.ColumnWidth(area))
	l := cabinet.Layout{Play: area}
	l.Score = column.CutTop(cabinet.ScoreHeight(area, needs))
	l.Gauges, l.Table = cabinet.Stack(area, column, needs)
	if needs.Table || needs.Gauges > 0 || needs.Crowd {
		l.Play.CutLeft(margin + column.W)
		l.Spare = inside.CutBottom(inside.H / 3) // under the bird, which begins halfway up
	}
	return l
}

func episodeOf(f *cabinet.Figure) *rules.Episode { return f.Episode.(*rules.Episode) }

func (art) DrawGame(s *cabinet.Stage) {
	switch {
	case s.IsIcon:
		drawIcon(s)
	case len(s.Crowd) == 0 || s.SameCourse:
		drawFlight(s, s.Area, s.Play, s.Crowd)
	default:
		s.Round(s.Area, cabinet.Margin(s.Area), weatherOf(s).dusk)
		lead, tiles := s.SplitForTiles(s.Play)
		s.DrawTiles(tiles, tileShape, func(tile ui.Rect, f *cabinet.Figure) { drawTile(s, tile, f) })
		if s.Lead != nil {
			s.Clip(lead, func() { drawFlight(s, lead, lead, nil) })
		}
	}
}

// drawFlight paints one course with the Lead on it, and a flock that shares it. The camera keeps up
// with whoever has got furthest.
func drawFlight(s *cabinet.Stage, area, play ui.Rect, flock []cabinet.Figure) {
	front := s.Lead
	for i := range flock {
		if front == nil || isAhead(&flock[i], front) {
			front = &flock[i]
		}
	}
	c := newCamera(area, play)
	c.now = stepsOf(front)
	e := episodeOf(front)
	drawCountry(s, c)
	drawWind(s, c, e)
	drawWalls(s.Pen, c, e)
	drawGround(s, c)
	if s.Lead != nil && !s.Lead.Ended {
		drawRulers(s.Pen, c, s.Readings, e)
	}
	drawFlock(s, c, flock, front)
	if s.Lead != nil {
		drawLead(s, c, s.Lead)
	}
	cabinet.DrawKey(s.Pen, c.keyLine(), s.Readings, senseColors)
}

// isAhead reports whether one bird has got further than another, or as far and is still flying.
func isAhead(f, other *cabinet.Figure) bool {
	lead := episodeOf(f).Steps() - episodeOf(other).Steps()
	return lead > 0 || lead == 0 && other.Ended && !f.Ended
}

// stepsOf returns how far a bird has flown at this instant.
func stepsOf(f *cabinet.Figure) float64 { return max(0, float64(episodeOf(f).Steps())+f.Share-1) }

// tileShape is how many times as wide as high the small board of a bot is.
const tileShape = 1.3

// drawTile paints one flight of a crowd. There may be hundreds, so it is plain rectangles.
func drawTile(s *cabinet.Stage, tile ui.Rect, f *cabinet.Figure) {
	const (
		stepsAcross = 22
		leastForArt = 5 // the width of a head whose face can be made out
	)
	e := episodeOf(f)
	c := fitCamera(tile, tile, tile.X+tile.W/4, tile.W/stepsAcross)
	c.now = stepsOf(f)
	colors := weatherOf(s)
	s.Gradient(tile, colors.zenith, colors.sky.Towards(colors.haze, 0.4))
	s.Fill(ui.Rect{X: tile.X, Y: tile.Y + tile.H*0.88, W: tile.W, H: tile.H * 0.12}, colors.hills[1])
	for wall := range c.walls(e) {
		s.Fill(ui.Rect{X: wall.X, Y: tile.Y, W: wall.W, H: wall.Y - tile.Y}.Intersect(tile), shadeColor)
		s.Fill(ui.Rect{X: wall.X, Y: wall.Bottom(), W: wall.W, H: tile.Bottom() - wall.Bottom()}.Intersect(tile), shadeColor)
	}
	b := birdAt(c, f, c.now)
	if c.birdWidth < leastForArt {
		s.Fill(ui.Around(b.at, max(3, c.birdWidth), max(3, c.birdHeight)), ui.White)
		return
	}
	b.tint = ui.White // the tile's edge has its side's colour
	b.draw(s.Pen)
}
