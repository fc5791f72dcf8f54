package learn

import (
	"github.com/qmaze/qmaze/game/modes"
	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/teach/course"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/internal/say"
)

// contents is the dialog that lists the course, and then the lessons that the player has opened.
type contents struct {
	*learn
	chapters, own []listed
	// revision is the workspace's when the lists were read.
	revision int
}

// listed is a lesson, and what is stored about it.
type listed struct {
	*course.Lesson
	id            string
	done, removed bool
}

func (l *learn) showContents() {
	list := &contents{learn: l}
	list.read()
	l.Dialog(say.Text("Learn"), 640, list.layout)
}

func (t *contents) read() {
	list := func(lessons []*course.Lesson) []listed {
		var all []listed
		for _, lesson := range lessons {
			id := modes.LessonKey(lesson).Name
			if !lesson.Puzzle {
				all = append(all, listed{Lesson: lesson, id: id, done: t.Work.Library.Stars(id) > 0, removed: t.Work.Library.Removed(id)})
			}
		}
		return all
	}
	t.chapters = list(course.Chapters())
	t.own = list(modes.OwnLessons(t.Work))
	t.revision = t.Work.Revision()
}

func (t *contents) layout(c *ui.Context, area *ui.Rect) (done bool) {
	if t.revision != t.Work.Revision() {
		t.read()
	}
	for _, lesson := range t.chapters {
		done = t.lessonRow(c, area, lesson) || done
	}
	if len(t.own) > 0 {
		panels.Heading(c, area, say.Text("YOUR LESSONS"), "")
	}
	for _, lesson := range t.own {
		done = t.ownRow(c, area, lesson) || done
	}
	return done
}

// lessonRow opens a lesson where the player left it, and reports whether it was pressed.
func (t *contents) lessonRow(c *ui.Context, area *ui.Rect, lesson listed) (pressed bool) {
	row := *area
	mark := row.CutRight(52)
	mark.H = c.Row
	if lesson.done {
		c.Label(mark, say.Text("finished"), ui.Note().In(ui.Gold).At(ui.Middle))
	}
	button := ui.Button{Name: lesson.id, Label: say.Known(lesson.Title), Lit: lesson.id == t.key.Name}
	pressed = panels.DescribedButton(c, &row, 200, button, say.Known(lesson.About))
	area.Y = row.Y
	if !pressed {
		return false
	}
	opening := modes.LessonScene(t.Work, lesson.Lesson)
	if lesson.done && opening.Step == len(lesson.Steps)-1 {
		opening.Step = 0 // a finished chapter is read from its start, with the player's work still there
	}
	t.Show(opening)
	return true
}

// ownRow is lessonRow for one that can be removed, and brought back.
func (t *contents) ownRow(c *ui.Context, area *ui.Rect, lesson listed) (pressed bool) {
	row := *area
	place := row.CutRight(84)
	place.H = c.Row
	if lesson.removed {
		c.Label(row.CutTop(c.Row), say.Text("%s is removed.", lesson.Title), ui.Note())
	} else {
		pressed = t.lessonRow(c, &row, lesson)
	}
	t.RemoveButton(c, place, lesson.id, lesson.removed)
	area.Y = row.Y
	return pressed
}
