package learn

import (
	"slices"

	"github.com/qmaze/qmaze/game/modes"
	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/teach/course"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/internal/say"
)

// showContents lists the course, and then the lessons that the player has opened.
func (l *learn) showContents() {
	own := modes.OwnLessons(l.Work)
	own = slices.DeleteFunc(own, func(lesson *course.Lesson) bool { return lesson.Puzzle })
	l.Dialog(say.Text("Learn"), 640, func(c *ui.Context, area *ui.Rect) (done bool) {
		for _, lesson := range course.Chapters() {
			done = l.lessonRow(c, area, lesson) || done
		}
		if len(own) > 0 {
			panels.Heading(c, area, say.Text("YOUR LESSONS"), "")
		}
		for _, lesson := range own {
			done = l.ownRow(c, area, lesson) || done
		}
		return done
	})
}

// lessonRow opens a lesson where the player left it, and reports whether it was pressed.
func (l *learn) lessonRow(c *ui.Context, area *ui.Rect, lesson *course.Lesson) (pressed bool) {
	key := modes.LessonKey(lesson)
	row := *area
	mark := row.CutRight(52)
	mark.H = c.Row
	if l.Work.Library.Stars(key.Name) > 0 {
		c.Label(mark, say.Text("done"), ui.Note().In(ui.Gold).At(ui.Middle))
	}
	button := ui.Button{Name: key.Name, Label: say.Known(lesson.Title), Lit: key == l.key}
	pressed = panels.DescribedButton(c, &row, 200, button, say.Known(lesson.About))
	area.Y = row.Y
	if !pressed {
		return false
	}
	opening := modes.LessonScene(l.Work, lesson)
	if opening.Step == len(lesson.Steps)-1 && l.Work.Library.Stars(key.Name) > 0 {
		opening.Step = 0 // a finished chapter is read from its start, with the player's work still there
	}
	l.Show(opening)
	return true
}

// ownRow is lessonRow for one that can be removed, and brought back.
func (l *learn) ownRow(c *ui.Context, area *ui.Rect, lesson *course.Lesson) (pressed bool) {
	id := modes.LessonKey(lesson).Name
	row := *area
	place := row.CutRight(84)
	place.H = c.Row
	removed := l.Work.Library.Removed(id)
	if removed {
		c.Label(row.CutTop(c.Row), say.Text("%s is removed.", lesson.Title), ui.Note())
	} else {
		pressed = l.lessonRow(c, &row, lesson)
	}
	l.RemoveButton(c, place, id, removed)
	area.Y = row.Y
	return pressed
}
