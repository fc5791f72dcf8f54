// Package cabinet is what the Views of the arcade's worlds share. A world supplies its [Art], and a
// [Cabinet] makes a View of it: it finds the episodes to draw, and adds the score, the gauges and
// the map of the table.
package cabinet

import (
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/game/view/chart"
	"github.com/qmaze/qmaze/game/workspace"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/levels/world"
)

// Art is how one world looks. It draws in the dark theme's palette, and is clipped to its Area.
type Art interface {
	// Arrange shares out an area. [Grounded] and [Beside] are two ways to.
	Arrange(area ui.Rect, needs Needs) Layout
	// DrawGame paints the scene, the figures in it, and the stage's Readings, if it has any.
	DrawGame(s *Stage)
	// DrawSenses paints some readings and nothing else, on a ground that is already dark. It is
	// given no episode, so it cannot give one away.
	DrawSenses(s *Blindfold)
	// Places reports whether it draws a sense, by its index in the world's list. Any other gets a gauge.
	Places(sense int) bool
	// StillGoing says how many of a crowd are still playing, as in "18 of 30 still flying".
	StillGoing(going, all int) string
}

// Solo is implemented by the Art of a world in which each player has a course of their own. Two
// players then get a stage each.
type Solo interface {
	// IsSolo only marks the Art.
	IsSolo()
}

// Cabinet is the part of a View that is the same for every world with senses. A View embeds it,
// and adds Scene, Sound and Narrate.
type Cabinet struct {
	view.Base
	art    Art
	mosaic chart.Mosaic
	sample sample
	spare  ui.Rect
	// figures is kept only to save allocating it.
	figures []Figure
}

// New returns the Cabinet for some art.
func New(art Art) Cabinet { return Cabinet{art: art} }

// Size implements view.View. A scene fills any room.
func (*Cabinet) Size(_ world.Description, room ui.Point) ui.Point { return room }

// Overlays implements view.View.
func (*Cabinet) Overlays() []view.Overlay {
	return []view.Overlay{view.SmallTable, view.LargeTable, view.Visits, view.TrueValues, view.Nothing}
}

// Spare implements view.Roomy.
func (c *Cabinet) Spare() ui.Rect { return c.spare }

// Icon implements view.View with the start of a game, and the level's senses.
func (c *Cabinet) Icon(pen view.Pen, area ui.Rect, level workspace.Map) {
	m := &view.Moment{Sight: workspace.Sight{Map: level}, Senses: view.SensesOver, Still: true}
	s := c.newStage(pen, m)
	s.Area = area
	s.Play = area
	s.IsIcon = true
	paintIn(pen, area, func() { c.art.DrawGame(s) })
}

// smallestSide is that of the least area in which anything could be made out.
const smallestSide = 40

// Draw implements view.View.
func (c *Cabinet) Draw(pen view.Pen, area ui.Rect, m *view.Moment) {
	c.Begin(area)
	c.Packed = true
	if min(area.W, area.H) < smallestSide {
		return
	}
	if _, isSolo := c.art.(Solo); !isSolo || len(m.Players) < 2 {
		c.drawStage(pen, area, m)
		return
	}
	for i, part := range splitEvenly(area, len(m.Players)) {
		own := *m
		own.Players = m.Players[i : i+1]
		own.Overlay = view.Nothing
		c.drawStage(pen, part, &own)
	}
}

// splitEvenly cuts an area across its longer side.
func splitEvenly(area ui.Rect, count int) []ui.Rect {
	if area.W >= area.H {
		return area.Split(count)
	}
	height := (area.H - ui.Gap*float64(count-1)) / float64(count)
	var parts []ui.Rect
	for range count {
		parts = append(parts, area.CutTop(height))
	}
	return parts
}

func (c *Cabinet) drawStage(pen view.Pen, area ui.Rect, m *view.Moment) {
	s := c.newStage(pen, m)
	blind := m.Senses == view.SensesOnly && s.Lead != nil && !s.Lead.Ended
	hasTable := m.Shown() != view.Nothing && m.World != nil && !blind
	if hasTable && wantsLargeTable(m) {
		var table ui.Rect
		area, table = splitForTable(area)
		c.drawTable(s, table, ui.Panel)
		hasTable = false
	}
	gauges := c.gaugesOf(s.Readings)
	s.Area = area
	hasCrowd := len(s.Crowd) > 0 && !blind
	s.Layout = c.art.Arrange(area, Needs{Table: hasTable, Gauges: len(gauges), Crowd: hasCrowd, OwnCourses: hasCrowd && !s.SameCourse, Blind: blind})
	c.spare = s.Spare
	paintIn(pen, area, func() {
		if blind {
			c.drawBlind(s)
		} else {
			c.art.DrawGame(s)
		}
		drawLackOfSenses(s)
		c.drawScore(s, blind)
		drawGauges(pen, s.Gauges, gauges)
		if hasTable {
			c.drawTable(s, s.Table, plateColor)
		}
	})
}

func paintIn(pen view.Pen, area ui.Rect, draw func()) {
	pen.Clip(area, func() { pen.InTheDark(draw) })
}

// Darkness is the ground of a stage that shows only senses.
const Darkness ui.Color = 0x090d18

func (c *Cabinet) drawBlind(s *Stage) {
	s.Fill(s.Area, Darkness)
	c.art.DrawSenses(&Blindfold{Pen: s.Pen, Area: s.Area, Play: s.Play, Rules: s.Moment.Description.Rules, Readings: s.Readings, Human: s.Lead.Human})
}

// drawLackOfSenses says so, where senses would be drawn and the bot has none.
func drawLackOfSenses(s *Stage) {
	if s.Lead == nil || s.Moment.Senses == view.SensesHidden || len(s.Readings) > 0 {
		return
	}
	line := ui.Around(s.Play.At(0.5, 0.8), s.Play.W*0.9, ui.Clamp(s.Play.W/12, 20, 34))
	drawPlate(s.Pen, line, ui.Middle, say.Text("It senses nothing at all."), "")
}

// wantsLargeTable reports whether the table matters more than the game.
func wantsLargeTable(m *view.Moment) bool {
	switch m.Shown() {
	case view.LargeTable, view.Visits, view.TrueValues, view.StateValues:
		return true
	default:
		return m.Paper && len(m.Players) == 0
	}
}

// splitForTable gives the larger part of an area to the table, and the rest to the game.
func splitForTable(area ui.Rect) (game, table ui.Rect) {
	const gameShare = 0.4
	if area.W > area.H {
		game = area.CutLeft(area.W * gameShare)
	} else {
		game = area.CutTop(area.H * gameShare)
	}
	return game, area
}

// drawTable paints the map of the table on a plate, with the marks and a dot for now.
func (c *Cabinet) drawTable(s *Stage, area ui.Rect, plate ui.Color) {
	if min(area.W, area.H) < smallestSide {
		return
	}
	s.Round(area, plateRadius, plate)
	c.mosaic.Draw(s.Pen, area, s.Moment, &c.Base)
	c.DrawMarks(s.Pen, s.Moment, view.Under)
	for _, player := range s.Players {
		place, ok := c.PlaceOf(player.State)
		if ok {
			drawNow(s.Pen, place)
		}
	}
	c.DrawMarks(s.Pen, s.Moment, view.Over)
}

// drawNow paints a dot on a tile of the map. On a tile that may hold a number, it keeps to the corner.
func drawNow(pen view.Pen, tile ui.Rect) {
	at := tile.Centre()
	if chart.HoldsANumber(tile) {
		at = tile.At(1, 0).Plus(-4, 4)
		view.Outline(pen, tile, ui.Ink)
	}
	size := ui.Clamp(0.5*min(tile.W, tile.H), 6, 14)
	Dot(pen, at, size+3, Darkness)
	Dot(pen, at, size, ui.White)
}
