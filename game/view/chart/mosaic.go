package chart

import (
	"math"
	"slices"
	"strings"

	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/levels/world"
)

// Mosaic is the map of a whole table in one block, for a View to show beside its game. The first
// parts of a state go up it, and the rest across. Where there are more states than there is room
// for, a tile stands for several, and shows the one of them that has been tried most.
type Mosaic struct {
	// rows and cols count the states up and across, and upParts the parts that go up.
	rows, cols, upParts int
	// rowStride and colStride are how many of those one tile stands for.
	rowStride, colStride int
	tiles                []mosaicTile
	// tried counts the states that a move has been made in.
	tried int
}

// mosaicTile is the state that a tile shows, and how often that has been tried.
type mosaicTile struct{ state, visits int }

const (
	// leastTile is the side of the smallest tile that can be seen, and mostTiles how many may
	// go along a side, so that the map is quick to draw.
	leastTile = 3
	mostTiles = 64
)

// Draw paints the table or the plan of a moment, and tells a Base where each state is.
func (z *Mosaic) Draw(pen view.Pen, area ui.Rect, m *view.Moment, base *view.Base) {
	text := ui.Clamp(math.Floor(min(area.W/17, area.H/12)), view.SmallestText, 15)
	area = area.Inset(text*0.7, text*0.6)
	head := cutLine(&area, text, 0)
	key := cutLine(&area, text, 1)
	var names ui.Rect
	const linesForNames = 7 // a lower map needs all its room for tiles
	if area.H > linesForNames*text {
		names = cutLine(&area, text, 1)
	}
	z.fold(m.Description.Parts(), area)
	z.pickStates(m)
	base.SharePlaces(z.standIn)

	p := newPainter(nil, pen, m)
	z.drawTiles(p, area, base)
	style := ui.Note().Sized(text)
	z.drawHead(pen, head, m, style)
	if !view.DrawKeyLine(pen, key, style, z.keys(p, view.ActionName)) {
		view.DrawKeyLine(pen, key, style, z.keys(p, world.Description.ShownSymbol))
	}
	if names.H > 0 {
		z.drawNames(pen, names, m.Description, style)
	}
}

// cutLine takes a line of text off the top (0) or the bottom (1) of an area.
func cutLine(area *ui.Rect, text, side float64) ui.Rect {
	pitch := 1.4 * text
	line := ui.Rect{X: area.X, Y: area.Y + side*(area.H-text), W: area.W, H: text}
	area.Y += (1 - side) * pitch
	area.H -= pitch
	return line
}

// fold chooses the parts that go up so that the tiles are as nearly square as can be. With two
// parts or more, at least one goes each way.
func (z *Mosaic) fold(parts []world.Part, area ui.Rect) {
	states := world.StateCount(parts)
	least := math.Inf(1)
	for up := min(1, len(parts)-1); up < len(parts); up++ {
		rows := world.StateCount(parts[:up])
		cols := states / rows
		stretch := math.Abs(math.Log(max(1, area.W) / float64(cols) / (max(1, area.H) / float64(rows))))
		if stretch < least {
			least = stretch
			z.rows = rows
			z.cols = cols
			z.upParts = up
		}
	}
	z.rowStride = groups(z.rows, ui.Clamp(int(area.H/leastTile), 1, mostTiles))
	z.colStride = groups(z.cols, ui.Clamp(int(area.W/leastTile), 1, mostTiles))
}

// groups returns a count over a size, rounded up.
func groups(count, size int) int { return (count + size - 1) / size }

func (z *Mosaic) across() int { return groups(z.cols, z.colStride) }

// pickStates finds the state that each tile shows.
func (z *Mosaic) pickStates(m *view.Moment) {
	z.tiles = z.tiles[:0]
	for row := 0; row < z.rows; row += z.rowStride {
		for col := 0; col < z.cols; col += z.colStride {
			z.tiles = append(z.tiles, mosaicTile{state: row*z.cols + col})
		}
	}
	z.tried = 0
	if m.Table == nil {
		return
	}
	last := view.None
	for entry, visits := range m.Table.Visits {
		if visits == 0 {
			continue
		}
		state := entry / m.Table.Q.Actions()
		if state == last {
			continue
		}
		last = state
		z.tried++
		own := mosaicTile{state: state, visits: m.Visits(state)}
		if tile := z.tileOf(state); own.visits > tile.visits {
			*tile = own
		}
	}
}

func (z *Mosaic) tileOf(state int) *mosaicTile {
	row := state / z.cols / z.rowStride
	col := state % z.cols / z.colStride
	return &z.tiles[row*z.across()+col]
}

// standIn returns the state that is shown for another.
func (z *Mosaic) standIn(state int) int {
	if state >= z.rows*z.cols {
		return view.None
	}
	return z.tileOf(state).state
}

func (z *Mosaic) drawTiles(p *painter, area ui.Rect, base *view.Base) {
	const roomForGap = 5
	across := z.across()
	width := area.W / float64(across)
	height := area.H / float64(len(z.tiles)/across)
	p.side = min(width, height)
	z.findRange(p)
	gap := 0.0
	if p.side >= roomForGap {
		gap = ui.Clamp(p.side*0.05, 0.5, 2)
	} else {
		p.pen.Fill(area, ui.Raised) // in place of each blank tile
	}
	for i, tile := range z.tiles {
		place := ui.Rect{X: area.X + width*float64(i%across), Y: area.Bottom() - height*float64(i/across+1), W: width, H: height}
		base.Place(tile.state, place)
		color := tileColor(p, tile)
		switch {
		case gap > 0.5:
			p.pen.Round(place.Inset(gap, gap), min(4, 2*gap), color)
			writeAmount(p, place, tile, color)
		case gap > 0 || color != ui.Raised:
			p.pen.Fill(place.Inset(gap, gap), color)
		}
	}
}

func (z *Mosaic) findRange(p *painter) {
	if p.shading == byChoice {
		return
	}
	for _, tile := range z.tiles {
		if amount := p.amount(p.opinions[0], tile.state); view.IsFinite(amount) {
			p.low = min(p.low, amount)
			p.high = max(p.high, amount)
		}
	}
}

// tileColor is that of the best move, or of an amount. A state with nothing to show is Raised.
func tileColor(p *painter, tile mosaicTile) ui.Color {
	opinion := p.opinions[0]
	if p.shading != byChoice {
		if p.shading == byValue && view.IsBlank(opinion, tile.state) {
			return ui.Raised
		}
		return p.amountColor(p.amount(opinion, tile.state))
	}
	choice, _ := view.Choice(opinion, p.m.World, tile.state)
	switch {
	case choice != view.None:
		return choiceColors[choice]
	case tile.visits > 0:
		return undecidedColor(p.pen)
	default:
		return ui.Raised
	}
}

// undecidedColor is that of a state that has been tried, and in which all moves still tie.
func undecidedColor(pen view.Pen) ui.Color { return pen.Mix(ui.Raised, ui.Muted, 0.45) }

// HoldsANumber reports whether a tile of a Mosaic is large enough for one.
func HoldsANumber(tile ui.Rect) bool {
	const leastWidth, leastHeight = 40, 20
	return tile.W >= leastWidth && tile.H >= leastHeight
}

// writeAmount puts a state's value or its visits on a tile that is large enough.
func writeAmount(p *painter, place ui.Rect, tile mosaicTile, ground ui.Color) {
	if ground == ui.Raised || !HoldsANumber(place) || p.m.Shown() == view.SmallTable {
		return
	}
	style := view.Centred(math.Floor(ui.Clamp(min(place.H*0.5, place.W/3.6), 10, 18)))
	switch {
	case ground == ui.Blue || ground == ui.Orange: // which are dark in the light theme
		style = style.Strong().In(ui.Night)
	case slices.Contains(choiceColors[:], ground):
		style = style.Strong().In(ui.OnGold)
	}
	view.WriteIfFits(p.pen, place.Centre(), p.numberFor(p.amount(p.opinions[0], tile.state), place), style, place.W-4)
}

// drawHead says whose table it is and, if there is room, how much of it has been tried.
func (z *Mosaic) drawHead(pen view.Pen, line ui.Rect, m *view.Moment, style ui.Style) {
	title := say.Text("ITS TABLE")
	states := z.rows * z.cols
	count := say.Plural(states, "%d row", "%d rows")
	switch {
	case m.Plan != nil:
		title = say.Text("THE PLAN")
	case m.Shown() == view.TrueValues && m.Truth != nil:
		title = say.Text("TRUE VALUES")
	case m.Table.Visits != nil && !m.Imported:
		count = say.Text("%s of %s tried", say.Grouped(z.tried), say.Grouped(states))
	}
	room := line.W - pen.Width(title, style.Strong()) - ui.Gap
	if _, fits := view.Fitted(pen, count, style, room); fits {
		pen.Write(line.At(0, 0.5), title, style.Strong().In(ui.Ink))
	} else {
		room = line.W
	}
	view.WriteIfFits(pen, line.At(1, 0.5), count, style.At(ui.End), room)
}

// keys say what the colours mean, with some way to name an action.
func (z *Mosaic) keys(p *painter, name func(world.Description, int) string) []view.Key {
	switch p.shading {
	case byChoice:
		var keys []view.Key
		for action := range p.actions {
			keys = append(keys, view.Key{Color: choiceColors[action], Text: name(p.m.Description, action)})
		}
		return keys
	case byVisits:
		return []view.Key{{Color: p.amountColor(p.high), Text: say.Text("%s visits (log scale)", words.Short(int(p.high)))}}
	default:
		return []view.Key{
			{Color: p.amountColor(p.low), Text: say.Text("value %s", words.Value(p.low))},
			{Color: p.amountColor(p.high), Text: say.Text("value %s", words.Value(p.high))},
		}
	}
}

// drawNames says which parts go up, and which across.
func (z *Mosaic) drawNames(pen view.Pen, line ui.Rect, d world.Description, style ui.Style) {
	var names []string
	for _, sensor := range d.Sensors() {
		names = append(names, say.Known(sensor.Title))
	}
	if len(names) == 0 {
		return
	}
	text := "→ " + strings.Join(names[z.upParts:], " × ")
	if z.upParts > 0 {
		text = "↑ " + strings.Join(names[:z.upParts], " × ") + " · " + text
	}
	view.WriteIfFits(pen, line.At(0, 0.5), text, style, line.W)
}
