package learn

import (
	"fmt"
	"slices"

	"github.com/qmaze/qmaze/game/layout"
	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/stage"
	"github.com/qmaze/qmaze/game/teach/course"
	"github.com/qmaze/qmaze/game/ui"
)

// page is where the parts of a step go. They stay put until the next step.
type page struct {
	speech, board, task, navigation ui.Rect
	// readouts has a place for each of the step's large numbers.
	readouts           []ui.Rect
	faceSize, textSize float64
}

const (
	// readoutWidth is what a large number needs beside the board.
	readoutWidth = 250
	// equationHeight is the room for an update, written out.
	equationHeight = 124
)

func (l *learn) Screen(*ui.Context) layout.Screen { return layout.Screen{Page: l.layoutPage} }

func (l *learn) layoutPage(c *ui.Context, body layout.Body) {
	p := l.session
	places := l.arrange(c, body)
	l.onwardKeys(c)

	firstOfTask := len(c.Controls)
	if p.Display() == course.Dark {
		l.layoutDark(c, places.board)
	} else {
		l.layoutBoard(c, places.board)
	}
	face, bubble := l.speech()
	bubble.Size = places.textSize
	c.Scroll(fmt.Sprint("Learn", p.StepIndex, p.Phase), places.speech, func(area *ui.Rect) {
		panels.SayBeside(c, area, places.faceSize, face, bubble)
	})
	l.layoutReadouts(c, places.readouts)
	l.layoutTask(c, places.task)
	task := slices.Clone(c.Controls[firstOfTask:])

	l.navigation(c, places.navigation)
	if l.steers() {
		l.joystick.Listen(c)
	}
	l.keys(c, task)
}

// column returns the middle of a rectangle, no wider than some width.
func column(r ui.Rect, width float64) ui.Rect { return ui.Around(r.Centre(), min(r.W, width), r.H) }

func (l *learn) arrange(c *ui.Context, body layout.Body) page {
	wide := l.Frame.Wide()
	sideways := body.Side.W > 0
	places := page{faceSize: 52, textSize: 15}
	area := body.Main
	if sideways {
		area = body.Side
	}
	places.navigation = area.CutBottom(max(c.Row, panels.FingerRow))
	const widestTask = 1000
	places.task = column(area.CutBottom(l.taskHeight(min(area.W, widestTask))), widestTask)

	readouts := len(l.readouts())
	readoutHeight := 62.0
	switch {
	case wide:
		places.faceSize = 112
		places.textSize = 20
		places.speech = column(area.CutTop(132), 1080)
		readoutHeight = 104
	case sideways:
		places.speech = area
		area = body.Main
	case l.playsLive():
		places.speech = area.CutTop(142) // a game that moves needs all the room it can get
	default:
		// A low board leaves the speech more.
		spare := area.H - l.boardSize(area).Y - float64(min(1, readouts))*readoutHeight - 2*ui.Gap
		places.speech = area.CutTop(max(ui.Clamp(area.H*0.34, 120, 190), min(spare, 230)))
	}

	width := l.boardSize(area).X
	if l.run.Level.HasSenses() { // such a scene fills any room, and needs height more than width
		width = min(width, area.W-2*readoutWidth)
	}
	if side := min((area.W-width)/2, 360); wide && side >= readoutWidth {
		area = column(area, width+2*side)
		places.readouts = []ui.Rect{area.CutRight(side), area.CutLeft(side)}
	} else if readouts > 0 {
		places.readouts = column(area.CutBottom(readoutHeight), 420*float64(readouts)).Split(readouts)
	}
	places.board = area

	// Under a low board, what belongs to it comes up to meet it.
	if rise := 0.6 * (area.H - l.boardSize(area).Y); wide && rise > 0 && l.session.Display() != course.Dark {
		places.board.H -= rise
		places.task.Y -= rise
		for i := range places.readouts {
			places.readouts[i].Y -= rise
		}
	}
	return places
}

func (l *learn) boardSize(room ui.Rect) ui.Point {
	return l.board.View.Size(l.run.World.Description, ui.Point{X: room.W, Y: room.H})
}

func (l *learn) taskHeight(width float64) float64 {
	step := l.session.Step()
	wide := l.Frame.Wide()
	height := float64(panels.FingerRow)
	if wide {
		height = 52
	}
	if step.Until != "" && !l.board.HasSpots() && !l.playsLive() {
		height = max(height, stage.ButtonsHeight(l.run.World.Description, width))
	}
	_, hasWorking := l.session.Working()
	switch {
	case step.Build != "":
		return panels.RuleHeight(width)
	case hasWorking:
		return height + l.workingHeight() + ui.Gap
	case step.Equation:
		return height + equationHeight + ui.Gap
	case step.Notes && !wide, l.hasCoin(), dialsFillRow(step, width):
		return height + panels.FingerRow + ui.Gap
	default:
		return height
	}
}
