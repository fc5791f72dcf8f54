package play

import (
	"github.com/qmaze/qmaze/game/files/figure"
	"github.com/qmaze/qmaze/game/layout"
	"github.com/qmaze/qmaze/game/modes"
	"github.com/qmaze/qmaze/game/stage"
	"github.com/qmaze/qmaze/internal/say"
)

// Figure implements modes.Embeddable.
func (p *play) Figure() modes.Figure {
	parts := []layout.Part{stage.ResetPart(p.againButton(), p.again), keysPart(), p.UpdatePart()}
	status := p.slideNote()
	if p.flows() && p.result == nil && p.round.run().Human.Steps == 0 {
		status = say.Text("Press an arrow, or tap a cell next to you.") // a swipe scrolls the page
	}
	return modes.Figure{Status: status, Parts: append(parts, p.OverlayParts()...), Steered: true, Moment: p.Moment}
}

// Figure implements modes.Embeddable. The score is on the board.
func (l *live) Figure() modes.Figure {
	var parts []layout.Part
	for _, control := range l.joystick.Controls() {
		switch control.ID() {
		case "Restart":
			parts = append(parts, stage.ResetPart(control.Button, control.Do))
		case "Pause":
			parts = append(parts, stage.ButtonPart(figure.Run, control.Button, control.Do))
		case "Slower":
			parts = append(parts, stage.ButtonPart(figure.Speed, control.Button, control.Do))
		case "Only what it senses":
			parts = append(parts, stage.ButtonPart(figure.Senses, control.Button, control.Do))
		}
	}
	return modes.Figure{Parts: append(parts, keysPart()), Steered: true, Moment: l.Moment}
}

// keysPart lets the reader steer by the keyboard, once they have pressed the figure.
func keysPart() layout.Part {
	return layout.Part{ID: figure.Keys, Title: say.Text("Arrow keys"), Usual: true}
}
