package cabinet

import (
	"math"

	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/levels/world"
)

// SplitForTiles shares an area between the Lead's board and the crowd's tiles. One that is not
// needed gets nothing.
func (s *Stage) SplitForTiles(area ui.Rect) (lead, tiles ui.Rect) {
	const leadShare = 0.55
	switch {
	case s.Lead == nil:
	case len(s.Crowd) == 0:
		return area, ui.Rect{}
	case area.W >= area.H:
		lead = area.CutLeft(area.W * leadShare)
	default:
		lead = area.CutTop(area.H * leadShare)
	}
	return lead, area
}

// DrawTiles gives each bot of the crowd a small board of its own, some times as wide as high. It
// dims those whose games have ended, and writes each one's score.
func (s *Stage) DrawTiles(area ui.Rect, shape float64, draw func(tile ui.Rect, f *Figure)) {
	for i, tile := range Tiles(area, len(s.Crowd), shape) {
		f := &s.Crowd[i]
		s.Seat(f, tile.Centre(), math.Hypot(tile.W, tile.H)/2)
		draw(tile, f)
		s.finishTile(tile, f)
	}
}

// Tiles lays out so many equal tiles in the middle of an area, each some times as wide as high.
func Tiles(area ui.Rect, count int, shape float64) []ui.Rect {
	columns, width := bestColumns(area, count, shape)
	rows := (count + columns - 1) / columns
	height := width / shape
	all := ui.Around(area.Centre(), width*float64(columns), height*float64(rows))
	gap := ui.Clamp(width*0.025, 0.5, 4)
	tiles := make([]ui.Rect, count)
	for i := range tiles {
		tile := ui.Rect{X: all.X + width*float64(i%columns), Y: all.Y + height*float64(i/columns), W: width, H: height}
		tiles[i] = tile.Inset(gap, gap)
	}
	return tiles
}

// bestColumns returns the columns in which so many tiles are largest, and how wide each then is.
func bestColumns(area ui.Rect, count int, shape float64) (columns int, width float64) {
	columns = 1
	for across := 1; across <= count; across++ {
		down := (count + across - 1) / across
		fits := min(area.W/float64(across), shape*area.H/float64(down))
		if fits > width {
			columns = across
			width = fits
		}
	}
	return columns, width
}

func (s *Stage) finishTile(tile ui.Rect, f *Figure) {
	const (
		dimSeconds = 0.4
		// leastForScore is the side of the least tile on which a score leaves the game in sight.
		leastForScore = 44
	)
	side := min(tile.W, tile.H)
	score := world.ScoreText(f.Episode.Score())
	switch {
	case f.Ended && s.Moment.Crowd.PlaysOnce():
		s.Fill(tile, Darkness.Faded(0.66*min(1, f.Rested/dimSeconds)))
		if side > 2*view.SmallestText {
			view.WriteIfFits(s.Pen, tile.Centre(), score, view.Centred(math.Floor(max(view.SmallestText, side*0.36))).Strong(), tile.W)
		}
	case side >= leastForScore:
		style := view.Centred(math.Floor(ui.Clamp(side*0.15, 9, 16))).Strong()
		plate := ui.Rect{X: tile.X, Y: tile.Y, W: s.Width(score, style) + 7, H: style.Size + 4}
		s.Fill(plate, Darkness.Faded(0.6))
		s.Write(plate.Centre(), score, style)
	}
	switch {
	case s.IsFollowed(f):
		s.Border(tile.Inset(-1, -1), 2, 2.5, ui.Gold)
	case f.Tint != ui.White:
		s.Border(tile, 1, ui.Clamp(side*0.025, 1, 3), f.Tint)
	}
}
