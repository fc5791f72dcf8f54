package screens

import (
	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/teach/course"
	"github.com/qmaze/qmaze/game/ui"
)

// lessonStage is where the parts of a step go. They stay put until the next step.
type lessonStage struct {
	speech, board, task, nav ui.Rect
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

func (l *learn) arrange(c *ui.Context, f Frame, p *course.Session) lessonStage {
	s, area := lessonStage{faceSize: 52, textSize: 15}, f.Panel
	upright := !f.Wide && f.Board.X == f.Panel.X
	if f.Wide {
		s.faceSize, s.textSize, area = 112, 20, f.body
	} else if upright {
		area.Y, area.H = f.Board.Y, f.Panel.Bottom()-f.Board.Y
	}
	s.nav = area.CutBottom(max(c.Row, panels.FingerRow))
	column := func(r ui.Rect, width float64) ui.Rect { return ui.Around(r.Centre(), min(r.W, width), r.H) }
	s.task = column(area.CutBottom(taskHeight(p, min(area.W, 1000), f.Wide)), 1000)
	readouts, row := len(readoutsOf(p)), 62.0
	switch {
	case f.Wide:
		s.speech, row = column(area.CutTop(132), 1080), 104
	case upright:
		// A low board leaves it more.
		spare := area.H - heightOf(l.ws.Sight().Description, area.W) - float64(min(1, readouts))*row - 2*ui.Gap
		s.speech = area.CutTop(max(ui.Clamp(area.H*0.34, 120, 190), min(spare, 230)))
	default:
		s.speech, area = area, f.Board
	}
	scene := l.ws.Sight().Description
	if side := (area.W - min(area.W, widthOf(scene, area.H))) / 2; f.Wide && side >= readoutWidth {
		side = min(side, 360)
		area = column(area, widthOf(scene, area.H)+2*side)
		s.readouts = []ui.Rect{area.CutRight(side), area.CutLeft(side)}
	} else if readouts > 0 {
		s.readouts = column(area.CutBottom(row), 420*float64(readouts)).Split(readouts)
	}
	s.board = area
	// Under a low board, what belongs to it comes up to meet it.
	if spare := area.H - heightOf(scene, area.W); f.Wide && spare > 0 && p.Display() != course.Dark {
		s.board.H, s.task.Y = area.H-spare*0.6, s.task.Y-spare*0.6
		for i := range s.readouts {
			s.readouts[i].Y -= spare * 0.6
		}
	}
	return s
}

func taskHeight(p *course.Session, width float64, wide bool) float64 {
	height := float64(panels.FingerRow)
	if wide {
		height = 52
	}
	switch step := p.Step(); {
	case step.Build != "":
		return panels.RuleHeight(width)
	case step.Equation:
		return height + equationHeight + ui.Gap
	case step.Notes && !wide:
		return 2*height + ui.Gap
	default:
		return height
	}
}
