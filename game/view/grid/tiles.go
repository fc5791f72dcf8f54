package grid

import (
	"cmp"
	"math"
	"strconv"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

// Tile paints the ground of a cell, and whatever lies on it.
func Tile(pen view.Pen, r ui.Rect, level levels.Level, look world.Look, cell int) {
	pen.Sprite(Ground(level, look, cell), r, ui.White)
	drawThings(pen, r, &look)
}

// Token paints a reward that is paid at every visit.
func Token(pen view.Pen, r ui.Rect, reward float64) {
	view.DrawToken(pen, r, reward, view.Under)
	view.DrawToken(pen, r, reward, view.Over)
}

// Ground returns a tile's picture. Ice varies from cell to cell.
func Ground(level levels.Level, look world.Look, cell int) assets.Sprite {
	return groundOf(level.Theme == levels.ThemeIce, &look, cell)
}

func groundOf(icy bool, look *world.Look, cell int) assets.Sprite {
	switch {
	case look.Road:
		return assets.Road
	case look.Kind == world.KindWall:
		return byTheme(icy, assets.Bricks, assets.Fir)
	case look.Kind == world.KindHole:
		return byTheme(icy, assets.Pit, assets.IceHole)
	case look.Kind == world.KindGoal:
		return byTheme(icy, assets.Gem, assets.Gift)
	case look.Kind == world.KindCliff:
		return assets.Chasm
	case look.Kind == world.KindFloor && look.OwnReward:
		return byTheme(icy, assets.PayingStone, assets.PayingIce)
	default:
		return byTheme(icy, assets.Flagstone, iceOf(cell))
	}
}

func byTheme[T any](icy bool, maze, ice T) T {
	if icy {
		return ice
	}
	return maze
}

// iceOf picks one of the three pictures of ice by Knuth's multiplicative hash, which leaves
// no pattern.
func iceOf(cell int) assets.Sprite {
	hash := uint32(cell) * 2654435761 >> 20
	return assets.Ice + assets.Sprite(hash%3)
}

// TileName returns what a level's theme calls a kind of tile.
func TileName(level levels.Level, kind world.Kind) string {
	return say.Known(TileInEnglish(level, kind))
}

// TileInEnglish is TileName before it is translated.
func TileInEnglish(level levels.Level, kind world.Kind) string {
	icy := level.Theme == levels.ThemeIce
	switch kind {
	case world.KindFloor:
		return byTheme(icy, say.Key("floor"), say.Key("ice"))
	case world.KindGoal:
		return byTheme(icy, say.Key("gem"), say.Key("gift"))
	case world.KindHole:
		return byTheme(icy, say.Key("pit"), say.Key("hole"))
	case world.KindWall:
		return byTheme(icy, say.Key("wall"), say.Key("tree"))
	case world.KindStart:
		return say.Key("start")
	case world.KindCliff:
		return say.Key("cliff")
	default:
		return kind.String()
	}
}

// MarkColor returns a colour that shows on a theme's floor.
func MarkColor(theme string) ui.Color {
	return byTheme(theme == levels.ThemeIce, ui.White, 0x1d5b8f)
}

// drawThings paints what lies in a cell, lowest first. Things that belong together share a
// tint, and a label for people who cannot tell colours apart.
func drawThings(pen view.Pen, r ui.Rect, look *world.Look) {
	labelled := 0 // the pair whose label the cell gets
	if look.Arrival > 0 {
		pen.Sprite(assets.PortalTarget, r, pairTint(look.Arrival))
		labelled = look.Arrival
	}
	if look.Kind == world.KindCoin && !look.Taken {
		pen.Sprite(assets.Coin, r, ui.White)
	}
	if sprite, ok := pairedThing(look); ok {
		pen.Sprite(sprite, r, pairTint(look.Pair))
		labelled = cmp.Or(look.Pair, labelled)
	}
	if look.Destination {
		pen.Sprite(assets.Destination, r, pairTint(look.Pair))
	}
	if look.Passenger {
		pen.Sprite(assets.Passenger, r, ui.White)
	}
	if labelled > 0 {
		drawPairLabel(pen, r, look.Stand, labelled)
	}
}

// pairedThing returns the thing in a cell that belongs with another, if there is one.
func pairedThing(look *world.Look) (sprite assets.Sprite, ok bool) {
	switch {
	case look.Kind == world.KindKey:
		return assets.Key, !look.Taken
	case look.Kind == world.KindDoor && look.Open:
		return assets.DoorOpen, true
	case look.Kind == world.KindDoor:
		return assets.Door, true
	case look.Kind == world.KindPortal:
		return assets.Portal, true
	default:
		return assets.Stand, look.Stand != ""
	}
}

// drawPairLabel writes a pair's number, or a taxi stand's letter. A stand is known only by
// its letter, so that stays for as long as it fits at all.
func drawPairLabel(pen view.Pen, r ui.Rect, stand string, pair int) {
	size := max(13, r.W*0.2)
	standFits := stand != "" && r.W >= size
	if r.W < labelSide && !standFits {
		return
	}
	inset := min(size*0.65, r.W/2)
	at := r.At(0, 0).Plus(inset, inset)
	view.Disc(pen, at, size, ui.Night.Faded(0.85))
	pen.Write(at, cmp.Or(stand, strconv.Itoa(pair)), view.Centred(size*0.76).Strong())
}

func pairTint(pair int) ui.Color {
	rgb := assets.PairTint(pair)
	return ui.Color(rgb.R)<<16 | ui.Color(rgb.G)<<8 | ui.Color(rgb.B)
}

// drawBadge paints a cell's things small, in the corners that its values leave.
func (p *painter) drawBadge(place ui.Rect, look world.Look) {
	if p.side < facetsSide {
		return
	}
	corner := ui.Around(place.At(0.83, 0.17), p.side*0.32, p.side*0.32)
	if p.overlay == view.Light { // which leaves more of the cell free
		corner = ui.Around(place.At(0.79, 0.21), p.side*0.42, p.side*0.42)
	}
	if look.Kind == world.KindFloor && look.OwnReward {
		p.pen.Sprite(groundOf(p.icy, &look, 0), corner.Inset(p.side*0.04, p.side*0.04), ui.White)
	}
	const roomBesideALetter = 26
	if p.overlay == view.Light && corner.W < roomBesideALetter { // so the fare takes the other corner
		fare := world.Look{Passenger: look.Passenger, Destination: look.Destination, Pair: look.Pair}
		drawThings(p.pen, ui.Around(place.At(0.21, 0.21), corner.W, corner.H), &fare)
		look.Passenger = false
		look.Destination = false
	}
	drawThings(p.pen, corner, &look)
	tag, fits := p.badgeTag(place)
	if fits && look.OwnReward && !look.Taken {
		p.drawRewardTag(tag.Centre(), tag.H, look.Reward)
	}
}

// badgeTag is about where a cell's own reward goes among its values, if it fits.
func (p *painter) badgeTag(place ui.Rect) (tag ui.Rect, fits bool) {
	size := max(9, p.side*0.11)
	crowded := p.numbering == oneAMove && (p.side < tagSide || p.m.Large)
	at := place.At(0.19, 0.87)
	if p.overlay == view.Light {
		at = place.At(0.22, 0.14)
	}
	return ui.Around(at, 3*size, size), p.side >= countSide && !crowded
}

// drawRewardTag paints a reward on a dark pill, which shows on anything.
func (p *painter) drawRewardTag(at ui.Point, size, reward float64) {
	style := view.Centred(size).Strong().In(ui.Gold)
	if reward < 0 {
		style.Color = ui.Orange
	}
	text := words.Signed(reward)
	pill := ui.Around(at, min(p.side, p.pen.Width(text, style)+size*0.6), size*1.25)
	p.pen.Round(pill, size*0.6, ui.Night.Faded(0.85))
	p.pen.Label(pill, text, style)
}

// drawReward writes what a cell with no values pays.
func (p *painter) drawReward(place ui.Rect, look world.Look) {
	// A tile's own reward may be any number, so it needs a larger cell than the usual ones do.
	const ownRewardSide = 32
	ends := look.Kind == world.KindGoal || look.Kind == world.KindHole || look.Kind == world.KindCliff
	switch {
	case look.OwnReward && (!ends || p.side < ownRewardSide):
		if !look.Taken {
			p.drawRewardTag(place.At(0.5, 0.82), max(10, p.side*0.18), look.Reward)
		}
	case ends && p.side >= countSide:
		p.drawEndReward(place, look)
	}
}

// drawEndReward writes on a goal, a hole or a cliff, in the colours of its picture.
func (p *painter) drawEndReward(place ui.Rect, look world.Look) {
	style := view.Centred(max(10, p.side*0.19)).Strong().In(ui.Orange)
	ground := ui.Color(0x080b16)
	height := 0.56
	switch {
	case look.Kind == world.KindGoal:
		style.Color = byTheme(p.icy, ui.Gold, 0x123a63)
		ground = byTheme(p.icy, ground, snow)
		height = 0.85
	case look.Kind == world.KindCliff:
		height = 0.8
	case p.icy:
		style.Color = 0xcfeaff
		ground = 0x0d2648
		height = 0.53
	}
	text := words.Signed(look.Reward)
	if look.Kind == world.KindGoal && look.Reward == p.m.Level.Rewards.Step && look.Reward < 0 {
		text = say.Text("end") // it costs what any move does, and "−1" would read as a trap
	}
	width := min(place.W, p.pen.Width(text, style)+style.Size*0.4)
	box := ui.Around(place.At(0.5, height), width, style.Size*1.1)
	p.pen.Round(box, style.Size*0.4, ground) // to be read over whoever is there
	p.pen.Label(box, text, style)
}

// drawFences paints the taxi's walls, which run between cells.
func (p *painter) drawFences() {
	width := max(2, p.side*0.08)
	gap := p.pitch - p.side
	color := ui.Color(0xe8dcc0)
	if p.m.Paper && p.overlay != view.Nothing {
		color = paperInk
	}
	for cell := range p.cellsInView {
		if p.lookOf(cell).Walls[world.Right] && !p.m.Hidden(cell) {
			middle := p.place(cell).At(1, 0.5).Plus(gap/2, 0)
			p.pen.Round(ui.Around(middle, width, p.pitch+gap), width/2, color)
		}
	}
}

// drawMarkings paints what lies on top of a tile: the start ring and the wind.
func (p *painter) drawMarkings(cell int, kind world.Kind) {
	if kind != world.KindStart && p.m.Level.Wind == nil {
		return
	}
	ink := MarkColor(p.m.Level.Theme)
	strength := 0.4
	if p.overlay != view.Nothing {
		ink = p.ink
		strength = 0.16
	}
	if kind == world.KindStart {
		p.pen.Sprite(assets.StartRing, p.place(cell), ink.Faded(strength))
	}
	if kind != world.KindWall && !p.m.Paper {
		p.drawWind(cell, ink, 0.2+strength)
	}
}

func (p *painter) drawWind(cell int, ink ui.Color, strength float64) {
	const mostGusts = 3
	place := p.place(cell)
	row, col := p.grid.RowCol(cell)
	lift := p.m.Level.WindAt(col)
	gusts := min(lift, mostGusts)
	clock := p.m.Clock
	if p.m.Still {
		clock = 0
	}
	for i := range gusts {
		_, phase := math.Modf(clock*0.35*float64(gusts) + 0.37*float64(row+2*col) + 0.45*float64(i))
		at := place.At(float64(i+1)/float64(gusts+1), 0.72-0.44*phase)
		p.pen.Sprite(assets.Gust, ui.Around(at, p.side*0.45, p.side*0.45), ink.Faded(strength*math.Sin(phase*math.Pi)))
	}
	if lift > 0 && row == p.grid.Rows-1 && p.overlay == view.Nothing && p.side >= countSide {
		p.pen.Write(place.At(0.5, 0.82), "↑"+words.Count(lift), ui.Note().In(ink).Strong().At(ui.Middle))
	}
}
