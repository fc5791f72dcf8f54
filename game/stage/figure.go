package stage

import (
	"github.com/qmaze/qmaze/game/files/figure"
	"github.com/qmaze/qmaze/game/layout"
	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/internal/say"
)

// This file has the parts that the live figures of several modes share.

// In a figure no button is narrower than narrowestButton, and two sliders fit in the narrowest row.
const narrowestButton, sliderWidth = 60, 146

// ButtonPart returns a plain button, which its label names to the author too.
func ButtonPart(id figure.Control, button ui.Button, do func()) layout.Part {
	return layout.Part{ID: id, Title: button.Words(), Control: layout.Control{Button: button, Do: do, Width: narrowestButton}}
}

// ResetPart returns the button that begins again.
func ResetPart(button ui.Button, do func()) layout.Part {
	part := ButtonPart(figure.Reset, button, do)
	part.Usual = true
	return part
}

// Parts returns Run and Step, then some buttons of a mode's own, and then the speed.
func (t Transport) Parts(more ...layout.Part) []layout.Part {
	step := t.stepControl()
	parts := []layout.Part{
		{ID: figure.Run, Title: say.Text("Run"), Usual: true, Control: t.runControl()},
		{ID: figure.Step, Title: step.Label, Usual: true, Control: step},
	}
	speed := layout.Part{ID: figure.Speed, Title: say.Text("Speed"), Control: layout.Control{Layout: t.SpeedSlider, Width: sliderWidth}}
	return append(append(parts, more...), speed)
}

// JumpPart returns the button that jumps some episodes ahead.
func (t Transport) JumpPart() layout.Part {
	const episodes = 50
	control := t.JumpButton(episodes)
	control.Name = "Jump"
	return ButtonPart(figure.Jump, control.Button, control.Do)
}

// OverlayParts returns the button that goes through the overlays, if there is more than one.
func (l *Lens) OverlayParts() []layout.Part {
	if len(l.overlays()) < 2 {
		return nil
	}
	return []layout.Part{{ID: figure.Show, Title: say.Text("Choice of view"), Control: l.OverlayControl()}}
}

// DialParts returns a slider for each of the main dials among some.
func DialParts(dials []panels.Dial, set func(name string, value float64)) (parts []layout.Part) {
	for _, dial := range dials {
		if !dial.Main() {
			continue
		}
		slider := func(c *ui.Context, r ui.Rect) {
			value, changed := c.Slider(r.Inset(4, 0), dial.Label, dial.Shown, dial.Value, dial.Stops)
			if changed {
				set(dial.Name, value)
			}
		}
		control := layout.Control{Layout: slider, Width: sliderWidth}
		parts = append(parts, layout.Part{ID: figure.Control(dial.Name), Title: say.Known(dial.Label), Control: control})
	}
	return parts
}

// StoryPart returns what the bot says as its story is told. A figure with it goes at the story's pace.
func (n *Narrator) StoryPart() layout.Part {
	strip := func(c *ui.Context, area *ui.Rect) {
		line := say.Text("The story waits while the bots go at a speed of your own.")
		if n.On() && n.Teller != nil {
			caption := n.Caption()
			line = say.Join(caption.Title, caption.Line)
		}
		c.Lines(area, line, ui.Body().Sized(14), 2)
	}
	return layout.Part{ID: figure.Story, Title: say.Text("Story"), Usual: n.On(), Strip: strip, StripHeight: 80}
}

// SumPart returns the latest update, written out.
func SumPart(strip func(c *ui.Context, area *ui.Rect)) layout.Part {
	return layout.Part{ID: figure.Sum, Title: say.Text("The update, written out"), Strip: strip, StripHeight: 170}
}

// UpdatePart is SumPart for the bot that the lens looks at.
func (l *Lens) UpdatePart() layout.Part {
	return SumPart(func(c *ui.Context, area *ui.Rect) { panels.LastUpdate(c, area, l.Moment.Sight) })
}

// ChartPart returns a chart under its title.
func ChartPart(chart func() (title string, chart *panels.Chart)) layout.Part {
	const chartHeight, withItsWords = 84, 170
	strip := func(c *ui.Context, area *ui.Rect) {
		title, drawn := chart()
		c.Label(area.CutTop(14), title, ui.Note())
		drawn.Draw(c, area.CutTop(chartHeight))
		drawn.Legend(c, area)
	}
	return layout.Part{ID: figure.Chart, Title: say.Text("Chart"), Strip: strip, StripHeight: withItsWords}
}
