package board

import (
	"cmp"
	"math"
	"strconv"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

// Tile paints the ground of a cell, and whatever lies on it.
func Tile(c *ui.Canvas, r ui.Rect, level levels.Level, look world.Look, cell int) {
	c.Sprite(Ground(level, look, cell), r, ui.White)
	drawThings(c, r, look)
}

// Ground returns a tile's picture. Ice varies from cell to cell.
func Ground(level levels.Level, look world.Look, cell int) assets.Sprite {
	pick := func(maze, ice assets.Sprite) assets.Sprite {
		if level.Theme == levels.ThemeIce {
			return ice
		}
		return maze
	}
	switch kind := look.Kind; {
	case look.Road:
		return assets.Road
	case kind == world.KindWall:
		return pick(assets.Bricks, assets.Fir)
	case kind == world.KindHole:
		return pick(assets.Pit, assets.IceHole)
	case kind == world.KindGoal:
		return pick(assets.Gem, assets.Gift)
	case kind == world.KindCliff:
		return assets.Chasm
	case kind == world.KindFloor && look.OwnReward:
		return pick(assets.PayingStone, assets.PayingIce)
	default:
		return pick(assets.Flagstone, assets.Ice+assets.Sprite(uint32(cell)*2654435761>>20%3))
	}
}

// Thing is something that lies on the ground. Those that belong together share a
// tint, and a label for people who cannot tell colours apart.
type Thing struct {
	Sprite assets.Sprite
	Tint   ui.Color
	Label  string
}

// AppendThings appends what lies in a cell, lowest first.
func AppendThings(to []Thing, look world.Look) []Thing {
	paired := func(sprite assets.Sprite, pair int, labelled bool) {
		t := Thing{Sprite: sprite, Tint: tint(pair)}
		if labelled && pair > 0 {
			t.Label = cmp.Or(look.Stand, strconv.Itoa(pair))
		}
		to = append(to, t)
	}
	if look.Arrival > 0 {
		paired(assets.PortalTarget, look.Arrival, look.Pair == 0)
	}
	switch kind := look.Kind; {
	case look.Taken:
	case kind == world.KindCoin:
		to = append(to, Thing{Sprite: assets.Coin, Tint: ui.White})
	case kind == world.KindKey:
		paired(assets.Key, look.Pair, true)
	case kind == world.KindDoor && look.Open:
		paired(assets.DoorOpen, look.Pair, true)
	case kind == world.KindDoor:
		paired(assets.Door, look.Pair, true)
	case kind == world.KindPortal:
		paired(assets.Portal, look.Pair, true)
	case look.Stand != "":
		paired(assets.Stand, look.Pair, true)
	}
	if look.Destination {
		paired(assets.Destination, look.Pair, false)
	}
	if look.Passenger {
		to = append(to, Thing{Sprite: assets.Passenger, Tint: ui.White})
	}
	return to
}

func drawThings(c *ui.Canvas, r ui.Rect, look world.Look) {
	things, size := AppendThings(nil, look), max(13, r.W*0.2)
	for _, t := range things {
		c.Sprite(t.Sprite, r, t.Tint)
	}
	for _, t := range things {
		// A stand is known only by its letter, so that stays however small it gets.
		if t.Label != "" && (r.W >= 22 || look.Stand != "" && r.W >= size) {
			at := r.At(0, 0).Plus(min(size*0.65, r.W/2), min(size*0.65, r.W/2))
			c.Sprite(assets.Disc, ui.Around(at, size, size), ui.Night.Faded(0.85))
			c.Write(at, t.Label, ui.Body().Sized(size*0.76).Strong().At(ui.Middle))
		}
	}
}

func tint(pair int) ui.Color {
	rgb := assets.PairTint(pair)
	return ui.Color(rgb.R)<<16 | ui.Color(rgb.G)<<8 | ui.Color(rgb.B)
}

// drawBadge paints a cell's things small, in the corners that its values leave.
func (b Board) drawBadge(r ui.Rect, look world.Look, view View) {
	if b.side < facetsSide {
		return
	}
	corner := ui.Around(r.At(0.83, 0.17), b.side*0.32, b.side*0.32)
	if look.Kind == world.KindFloor && look.OwnReward {
		b.Sprite(Ground(b.Level, look, 0), corner.Inset(b.side*0.04, b.side*0.04), ui.White)
	}
	drawThings(b.Canvas, corner, look)
	if tag, fits := b.badgeTag(r, view); fits && look.OwnReward && !look.Taken {
		b.rewardTag(tag.Centre(), tag.H, look.Reward)
	}
}

// badgeTag is about where a cell's own reward goes among its values, if it fits.
func (b Board) badgeTag(cell ui.Rect, view View) (tag ui.Rect, fits bool) {
	size, crowded := max(9, b.side*0.11), b.numbering(view) == oneAMove && (b.side < tagSide || b.Large)
	return ui.Around(cell.At(0.19, 0.87), 3*size, size), b.side >= countSide && !crowded
}

// rewardTag paints a reward on a dark pill, which shows on anything.
func (b Board) rewardTag(at ui.Point, size, reward float64) {
	style, text := ui.Style{Size: size, Color: ui.Gold, Bold: true, Align: ui.Middle}, words.Signed(reward)
	if reward < 0 {
		style.Color = ui.Orange
	}
	pill := ui.Around(at, min(b.side, b.Width(text, style)+size*0.6), size*1.25)
	b.Round(pill, size*0.6, ui.Night.Faded(0.85))
	b.Label(pill, text, style)
}

func (b Board) drawReward(r ui.Rect, look world.Look) {
	ends := look.Kind == world.KindGoal || look.Kind == world.KindHole || look.Kind == world.KindCliff
	if look.OwnReward && !look.Taken && b.side >= 22 && (!ends || b.side < 32) {
		b.rewardTag(r.At(0.5, 0.82), max(10, b.side*0.18), look.Reward)
	}
	if !ends || b.side < countSide || look.OwnReward && b.side < 32 {
		return
	}
	style, y := ui.Style{Size: max(10, b.side*0.19), Color: ui.Orange, Bold: true, Align: ui.Middle}, 0.56
	ground := ui.Color(0x080b16)
	switch {
	case look.Kind == world.KindGoal && b.icy():
		style.Color, y, ground = 0x123a63, 0.85, 0xe9f5fd
	case look.Kind == world.KindGoal:
		style.Color, y = ui.Gold, 0.85
	case look.Kind == world.KindCliff:
		y = 0.8
	case b.icy():
		style.Color, y, ground = 0xcfeaff, 0.53, 0x0d2648
	}
	text := RewardLabel(b.Level, look)
	box := ui.Around(r.At(0.5, y), min(r.W, b.Width(text, style)+style.Size*0.4), style.Size*1.1)
	b.Round(box, style.Size*0.4, ground) // to be read over whoever is there
	b.Label(box, text, style)
}

// RewardLabel is what is written on a cell that pays.
func RewardLabel(level levels.Level, look world.Look) string {
	if look.Kind == world.KindGoal && look.Reward == level.Rewards.Step && look.Reward < 0 {
		return "end" // it costs what any move does, and "−1" would read as a trap
	}
	return words.Signed(look.Reward)
}

// drawFences paints the taxi's walls, which run between cells.
func (b Board) drawFences() {
	width := max(2, b.side*0.08)
	for cell := range b.inView {
		if r := b.Cell(cell); b.Description.Look(cell, b.Layer).Walls[world.Right] && !b.Hidden(cell) {
			gap := b.pitch - b.side
			b.Round(ui.Around(r.At(1, 0.5).Plus(gap/2, 0), width, b.pitch+gap), width/2, 0xe8dcc0)
		}
	}
}

// MarkColor returns a colour that shows on a theme's floor.
func MarkColor(theme string) ui.Color {
	if theme == levels.ThemeIce {
		return 0x1d5b8f
	}
	return ui.White
}

// drawMarkings paints what lies on top of a tile: the start ring and the wind.
func (b Board) drawMarkings(cell int, look world.Look, view View) {
	r, ink, strength := b.Cell(cell), MarkColor(b.Level.Theme), 0.4
	if view != Nothing {
		ink, strength = ui.White, 0.16
	}
	if look.Kind == world.KindStart {
		b.Sprite(assets.StartRing, r, ink.Faded(strength))
	}
	row, col := b.Level.RowCol(cell)
	lift := b.Level.WindAt(col)
	if lift == 0 || look.Kind == world.KindWall {
		return
	}
	gusts := min(lift, 3)
	for i := range gusts {
		_, phase := math.Modf(b.Clock*0.35*float64(gusts) + 0.37*float64(row+2*col) + 0.45*float64(i))
		at := r.At((float64(i)+1)/float64(gusts+1), 0.72-0.44*phase)
		b.Sprite(assets.Gust, ui.Around(at, b.side*0.45, b.side*0.45), ink.Faded((0.2+strength)*math.Sin(phase*math.Pi)))
	}
	if row == b.Level.Rows-1 && view == Nothing && b.side >= 26 {
		b.Write(r.At(0.5, 0.82), "↑"+words.Count(lift), ui.Note().In(ink).Strong().At(ui.Middle))
	}
}
