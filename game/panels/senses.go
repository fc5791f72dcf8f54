package panels

import (
	"cmp"
	"slices"

	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/levels/world"
)

// usualBinStops has small numbers one by one, as there an odd or an even number matters.
var usualBinStops = []int{2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64}

// SensePicker has a chip for each sense, which turns it on or off. That of a range which is on
// also has buttons that cut it more or less finely.
type SensePicker struct {
	// Senses are those on offer.
	Senses []world.Sense
	Picks  world.Picks
	// BinStops are the numbers of bins on offer, in rising order. With nil they are the usual ones.
	BinStops []int
	// Pointed, if not nil, is set to a sense whose chip is pressed, has the focus or is under the mouse.
	Pointed *world.Sense
}

// SenseChange is what the player asked of a SensePicker. The caller checks that the table fits.
type SenseChange struct {
	// Sense is the one that was pressed.
	Sense world.Sense
	// Picks are all of them, as they would now be.
	Picks world.Picks
}

// chipHeight has room for a title and a size, and is enough for a finger.
const chipHeight = 44

// Layout takes the chips off the top of an area, and reports whether one was pressed.
func (p SensePicker) Layout(c *ui.Context, area *ui.Rect) (change SenseChange, pressed bool) {
	columns := p.columns(c, area.W)
	var row []ui.Rect
	for i, sense := range p.Senses {
		if i%columns == 0 {
			row = area.CutTop(chipHeight).Split(columns)
		}
		picks, chipPressed := p.chip(c, row[i%columns], sense)
		if chipPressed {
			change = SenseChange{Sense: sense, Picks: picks}
			pressed = true
		}
	}
	return change, pressed
}

// columns returns how many chips go in a row. One with buttons needs more room.
func (p SensePicker) columns(c *ui.Context, width float64) int {
	const narrowest, narrowestTitle = 104, 84
	least := float64(narrowest)
	if slices.ContainsFunc(p.Senses, p.canBeCut) {
		least = narrowestTitle + 2*Slim(c)
	}
	most := ui.Clamp(int(width/least), 1, 3)
	rows := (len(p.Senses) + most - 1) / most
	return (len(p.Senses) + rows - 1) / max(rows, 1) // so that four go two and two
}

func (p SensePicker) stops() []int {
	if p.BinStops == nil {
		return usualBinStops
	}
	return p.BinStops
}

func (p SensePicker) canBeCut(sense world.Sense) bool { return sense.IsRange() && len(p.stops()) > 1 }

// size returns how many values a sense has, or would have if it were turned on.
func (p SensePicker) size(sense world.Sense) int {
	if !sense.IsRange() {
		return sense.Size
	}
	index := p.Picks.Index(sense.Name)
	if index >= 0 {
		return cmp.Or(p.Picks[index].Bins, sense.Bins)
	}
	return cmp.Or(p.stopBelow(sense.Bins+1), p.stops()[0])
}

// stopBelow and stopAbove return the next number of bins on offer, or 0 if there is none.
func (p SensePicker) stopBelow(bins int) int {
	for _, stop := range slices.Backward(p.stops()) {
		if stop < bins {
			return stop
		}
	}
	return 0
}

func (p SensePicker) stopAbove(bins int) int {
	for _, stop := range p.stops() {
		if stop > bins {
			return stop
		}
	}
	return 0
}

// chip lays out one sense, and returns the picks that a press of it asks for.
func (p SensePicker) chip(c *ui.Context, r ui.Rect, sense world.Sense) (picks world.Picks, pressed bool) {
	on := p.Picks.Index(sense.Name) >= 0
	size := p.size(sense)
	title := say.Known(sense.Title)

	var fewer, more ui.Rect
	middle := r
	if p.canBeCut(sense) && on {
		fewer = middle.CutLeft(Slim(c))
		more = middle.CutRight(Slim(c))
		middle = middle.Inset(-ui.Gap, 0)
	}
	grip := c.Control("Sense "+sense.Name, middle)
	label := say.Plural(size, "%[2]s, %[1]d value. %[3]s", "%[2]s, %[1]d values. %[3]s", title, say.Known(sense.About))
	c.Describe(ui.Meaning{Label: label, Toggle: true, Lit: on})
	if p.Pointed != nil && (grip.Hover || grip.Focused || grip.Tapped) {
		*p.Pointed = sense
	}
	drawChip(c, r, grip, on)
	drawChipText(c, middle, title, size, on)

	switch {
	case grip.Tapped && on:
		return p.without(sense), true
	case grip.Tapped:
		return p.with(sense, size), true
	case fewer.W == 0:
		return nil, false
	}
	coarser := binButton(c, fewer, "Fewer "+sense.Name, "−", say.Text("%s: fewer bins", title), p.stopBelow(size) > 0)
	finer := binButton(c, more, "More "+sense.Name, "+", say.Text("%s: more bins", title), p.stopAbove(size) > 0)
	switch {
	case coarser:
		return p.with(sense, p.stopBelow(size)), true
	case finer:
		return p.with(sense, p.stopAbove(size)), true
	default:
		return nil, false
	}
}

func drawChip(c *ui.Context, r ui.Rect, grip ui.Grip, on bool) {
	fill := c.Mix(ui.Panel, ui.Raised, 0.45)
	if on {
		fill = c.Mix(ui.Raised, ui.Gold, 0.1)
	}
	if grip.Hover || grip.Held {
		fill = c.Mix(fill, ui.Ink, 0.08)
	}
	c.Round(r, 10, fill)
	if on {
		c.Border(r, 10, 2, ui.Gold)
	} else {
		c.Border(r, 10, 1, ui.Outline)
	}
}

func drawChipText(c *ui.Context, r ui.Rect, title string, size int, on bool) {
	titleStyle := ui.Note().Sized(14).At(ui.Middle)
	sizeStyle := ui.Note().Sized(13).At(ui.Middle)
	if on {
		titleStyle = titleStyle.In(ui.Ink).Strong()
		sizeStyle = sizeStyle.In(ui.Ink).Strong()
	}
	lines := r.Inset(3, 5)
	lines.H /= 2
	c.Label(lines, title, titleStyle)
	lines.Y += lines.H
	c.Label(lines, say.Text("× %s", words.Count(size)), sizeStyle)
}

// binButton is the − or the + at one end of a chip.
func binButton(c *ui.Context, r ui.Rect, name, sign, label string, enabled bool) (pressed bool) {
	style := ui.Title().Sized(20).At(ui.Middle)
	if !enabled {
		c.Label(r, sign, style.In(ui.Muted.Faded(0.35)))
		return false
	}
	grip := c.Control(name, r)
	c.Describe(ui.Meaning{Label: label})
	fill := ui.Outline
	if grip.Hover || grip.Held {
		fill = c.Mix(fill, ui.Ink, 0.15)
	}
	c.Round(ui.Around(r.Centre(), r.W*0.7, 28), 7, fill)
	c.Label(r, sign, style)
	return grip.Tapped
}

func (p SensePicker) without(sense world.Sense) world.Picks {
	isIt := func(pick world.Pick) bool { return pick.Name == sense.Name }
	return slices.DeleteFunc(slices.Clone(p.Picks), isIt)
}

// with returns the picks with one added or recut. They are put in the order of the chips, so that
// the same choice always makes the same table.
func (p SensePicker) with(sense world.Sense, size int) world.Picks {
	pick := world.Pick{Name: sense.Name}
	if sense.IsRange() {
		pick.Bins = size
	}
	unordered := append(p.without(sense), pick)
	var picks world.Picks
	for _, offered := range p.Senses {
		if index := unordered.Index(offered.Name); index >= 0 {
			picks = append(picks, unordered[index])
		}
	}
	return picks
}
