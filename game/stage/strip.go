package stage

import (
	"slices"
	"strconv"
	"strings"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/teach/story"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/internal/say"
)

// StripHeight is the room for a row of dots and a row of names.
const StripHeight = 46

// Strip is the story's moments in a row. One that has been told can be gone back to.
func (n *Narrator) Strip(c *ui.Context, r ui.Rect) {
	t := n.Teller
	if t == nil {
		return
	}
	var labels []string
	for _, moment := range t.Moments {
		labels = append(labels, moment.Label())
	}
	labels = append(labels, story.FinaleLabel())
	told := len(t.Told())
	now := told - 1
	if t.Beat >= story.Finale {
		told = len(labels)
		now = told - 1
	}
	if n.Review != nil {
		now = slices.IndexFunc(t.Moments, func(m story.Moment) bool { return m.Step == n.Review.moment.Step })
	}

	if !n.Frame.Wide() { // where it lies over the busiest of the scenery
		c.Round(r, 10, ui.Panel)
		r.Y += 2
	}
	const widestStop = 130
	r = ui.Around(r.Centre(), min(r.W, widestStop*float64(len(labels))), r.H)
	pitch := r.W / float64(len(labels))
	dotAt := func(stop int) ui.Point { return ui.Point{X: r.X + pitch*(float64(stop)+0.5), Y: r.Y + 9} }
	for stop := 1; stop < len(labels); stop++ {
		c.Fill(ui.Rect{X: dotAt(stop - 1).X, Y: dotAt(stop).Y - 1.5, W: pitch, H: 3}, stopColor(stop < told))
	}
	for stop, label := range labels {
		place := ui.Rect{X: r.X + pitch*float64(stop), Y: r.Y, W: pitch, H: max(r.H, StripHeight)}
		if stop < told {
			grip := c.Control("Moment "+strconv.Itoa(stop+1), place)
			c.Describe(ui.Meaning{Label: say.Text("Go back to: %s", label), Toggle: true, Lit: stop == now})
			if grip.Tapped {
				n.Later(func() { n.goBackTo(stop) })
			}
		}
		if stop == now {
			c.Sprite(assets.Disc, ui.Around(dotAt(stop), 18, 18), ui.Ink)
		}
		c.Sprite(assets.Disc, ui.Around(dotAt(stop), 13, 13), stopColor(stop < told))
		writeStop(c, place, label, stop < told)
	}
}

func stopColor(told bool) ui.Color {
	if told {
		return ui.Gold
	}
	return ui.Outline
}

// writeStop names a stop under its dot, in two lines if need be.
func writeStop(c *ui.Context, place ui.Rect, label string, told bool) {
	const lineHeight = 11.5
	style := ui.Note().Sized(12).At(ui.Middle)
	if c.Width(label, style) > place.W-10 {
		style = style.Sized(10.5)
	}
	if told {
		style.Color = ui.Ink
	}
	lines := c.Wrap(label, place.W-6, style)
	if len(lines) > 2 || strings.Join(lines, " ") != label { // a word would be broken
		c.Label(ui.Rect{X: place.X + 1, Y: place.Y + 19, W: place.W - 2, H: 2 * lineHeight}, label, style)
		return
	}
	for i, line := range lines {
		c.Write(ui.Point{X: place.Centre().X, Y: place.Y + 25 + lineHeight*float64(i)}, line, style)
	}
}

// goBackTo shows one of the strip's stops again.
func (n *Narrator) goBackTo(stop int) {
	if n.Teller == nil {
		return
	}
	if stop < len(n.Teller.Moments) {
		n.review(n.Teller.Moments[stop])
		return
	}
	n.CloseReview()
	n.Teller.TakeUp() // with nothing left to train, that leads to the final run
	n.Playback.SetRunning(true)
}
