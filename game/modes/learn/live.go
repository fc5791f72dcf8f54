package learn

import (
	"slices"

	"github.com/qmaze/qmaze/game/layout"
	"github.com/qmaze/qmaze/game/stage"
	"github.com/qmaze/qmaze/game/teach/course"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
)

// This file is a step in which the player plays a world that moves in real time.

// playsLive reports whether the step is such a one. To write notes, or to read numbers in the
// dark, the player needs a world that waits.
func (l *learn) playsLive() bool {
	p := l.session
	_, realTime := p.Run.World.Pace()
	return realTime && p.Step().Until != "" && !p.Step().Notes && p.Display() != course.Dark
}

// followJoystick gives a step its joystick, once the moves that were on record have been made again.
func (l *learn) followJoystick() {
	p := l.session
	isStale := l.joystickStep != p.StepIndex || p.AnswerShown()
	if isStale {
		l.joystick = nil
	}
	if l.joystick == nil && p.AwaitsMoves() && l.playsLive() {
		// A lesson's record has only moves, so to give a game up is to begin the step again.
		live := stage.LiveGame{Level: p.Run.Level, World: p.Run.World, Game: p.Run.Human, Move: l.moveLive, GiveUp: l.again}
		l.joystick = l.NewJoystick(l.board, live)
		l.joystick.SensesOver = true
		l.joystickStep = p.StepIndex
	}
	if l.joystick != nil {
		l.joystick.SensesOnly = p.Display() == course.Senses
	}
}

// steers reports whether the joystick takes the player's keys now.
func (l *learn) steers() bool { return l.joystick != nil && l.session.AwaitsMoves() }

func (l *learn) advanceJoystick(seconds float64) {
	if l.steers() {
		l.joystick.Advance(seconds)
		l.follow()
	} else {
		l.joystick.Motion.Advance(seconds) // the last move is acted out to its end
	}
}

func (l *learn) moveLive(action int) training.PlayedMove {
	p := l.session
	p.Move(action)
	move := p.Run.Last()
	if !p.AwaitsMoves() && !move.Over() {
		l.joystick.Pause() // or a second move might fall due in this frame
	}
	return move
}

// steeringRow has the buttons that steer, with Slower beside them, and Pause if there is room.
func (l *learn) steeringRow(c *ui.Context, row ui.Rect) {
	const roomForPause = 520
	names := []string{"Slower"}
	if row.W >= roomForPause {
		names = append(names, "Pause")
	}
	var controls []layout.Control
	width := 0.0
	for _, control := range l.joystick.Controls() {
		if slices.Contains(names, control.ID()) {
			controls = append(controls, control)
			width += c.ButtonRoom(control.Width, control.Button) + ui.Gap
		}
	}
	layout.PlaceRow(c, row.CutRight(width), controls)
	l.joystick.Buttons(c, row)
}
