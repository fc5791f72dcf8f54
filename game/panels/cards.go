// Package panels is the parts that screens are made of. Each is given data, lays
// itself out, and returns what the player asked for. None changes anything.
package panels

import (
	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/internal/say"
)

// FingerRow is the smallest target for a finger.
const FingerRow = 44

// None stands where no state or cell is meant.
const None = -1

// Slim is the height of a minor button: less than a row, unless fingers need it.
func Slim(c *ui.Context) float64 {
	if c.Row < FingerRow {
		return 28
	}
	return c.Row
}

// Heading names a card, with an aside on the right.
func Heading(c *ui.Context, inside *ui.Rect, name, aside string) {
	row := inside.CutTop(16)
	c.Label(row.CutLeft(c.Width(name, ui.Heading())+1), name, ui.Heading())
	c.Overflow(inside, row, aside, ui.Note().At(ui.End))
}

// textHeight returns the height of a text once it is wrapped to a width.
func textHeight(c *ui.Context, text string, width float64, style ui.Style) float64 {
	return float64(len(c.Wrap(text, width, style))) * style.LineHeight()
}

// DescribedButton is a row with a button, and a note on what it does.
func DescribedButton(c *ui.Context, area *ui.Rect, width float64, button ui.Button, note string) (pressed bool) {
	row := area.CutTop(c.Row)
	pressed = c.Press(row.CutLeft(min(width, row.W*0.45)), button)
	row.CutLeft(0) // one more gap
	row.Y += max(0, row.H-textHeight(c, note, row.W, ui.Note())) / 2
	c.Paragraph(&row, note, ui.Note())
	area.Y = max(area.Y, row.Y)
	return pressed
}

// roomyBanner is the width at which a Banner's button fits beside its line.
const roomyBanner = 440

// Banner is a line of advice, with a button if it has a label, and one that dismisses it.
// The name and the label are in English, as they identify buttons. The line is in the player's language.
func Banner(c *ui.Context, area *ui.Rect, name, line, label string) (pressed, dismissed bool) {
	c.Card(area, c.Mix(ui.Panel, ui.Gold, 0.14), func(inside *ui.Rect) {
		hasButton := label != ""
		size := Slim(c)
		beside := *inside
		cross := beside.CutRight(size)
		var row, button ui.Rect
		switch {
		case !hasButton:
			row = bannerLine(c, inside, beside.W, line)
		case inside.W >= roomyBanner:
			button = beside.CutRight(c.Width(say.Known(label), ui.Body().Strong()) + 20)
			row = bannerLine(c, inside, beside.W, line)
		default:
			bannerLine(c, inside, inside.W, line)
			row = inside.CutTop(size)
			button = beside
		}

		onRow := func(column ui.Rect) ui.Rect {
			return ui.Rect{X: column.X, Y: row.Centre().Y - size/2, W: column.W, H: size}
		}
		if hasButton {
			pressed = c.Press(onRow(button), ui.Button{Title: label, Lit: true})
		}
		dismissed = c.Press(onRow(cross), ui.Button{Name: "Dismiss " + name, Icon: assets.Cross})
		c.Describe(ui.Meaning{Label: say.Text("Dismiss %s", say.Known(name))})
	})
	return pressed, dismissed
}

// bannerLine writes a line at some width, in a row that is at least as tall as a button.
func bannerLine(c *ui.Context, inside *ui.Rect, width float64, line string) (row ui.Rect) {
	style := ui.Body().Sized(14)
	height := textHeight(c, line, width, style)
	row = inside.CutTop(max(height, Slim(c)))
	text := ui.Rect{X: row.X, Y: row.Centre().Y - height/2, W: width, H: height}
	c.Paragraph(&text, line, style)
	return row
}
