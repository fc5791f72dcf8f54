package workspace

import (
	"cmp"
	"strings"
	"time"

	"github.com/qmaze/qmaze/game/files/store"
	"github.com/qmaze/qmaze/game/teach/course"
	"github.com/qmaze/qmaze/game/teach/practice"
)

// Lesson returns the lesson being gone through, or nil.
func (w *Workspace) Lesson() *course.Session { return w.lesson }

// OpenLesson takes up a lesson at a step. Its bot is the one in hand, and is stored
// only if it is kept.
func (w *Workspace) OpenLesson(lesson *course.Lesson, step int) { w.reopenLesson(lesson, step, "") }

// StepBack goes to the lesson's step before, as the player left it. It clears the first step.
func (w *Workspace) StepBack() {
	step, past := w.lesson.Bookmark()
	if step == 0 {
		_, past = w.lesson.Restart().Bookmark()
	}
	w.reopenLesson(w.lesson.Lesson, step-1, past)
}

func (w *Workspace) reopenLesson(lesson *course.Lesson, step int, past string) {
	w.endLesson()
	w.before = cmp.Or(w.id, w.before)
	w.lesson = course.Begin(lesson, step, course.ReadRecord(past, w.PickSeed()))
	w.take(desk{level: w.lesson.Run.Level, run: w.lesson.Run}, modeOf(lesson), false)
	w.followLesson()
}

// modeOf returns where a lesson is played.
func modeOf(lesson *course.Lesson) Mode {
	if lesson.Puzzle {
		return Puzzles
	}
	return Learn
}

func (w *Workspace) resumeLesson() {
	if lesson := course.Named(w.settings.Lesson); lesson != nil && !lesson.Puzzle {
		w.reopenLesson(lesson, w.settings.Step, w.settings.Past)
	} else {
		w.OpenLesson(course.Chapters()[0], 0)
	}
}

// borrowed reports whether the level in hand is a lesson's or a puzzle's.
func (w *Workspace) borrowed() bool { return w.lesson != nil || w.solving != nil }

// HandBack leaves a lesson's or a puzzle's level, whose map may be a secret, for the
// one that was in hand before.
func (w *Workspace) HandBack() {
	if w.borrowed() && !w.Open(w.before, Play) {
		w.Open("maze", Play)
	}
}

func (w *Workspace) endLesson() {
	if w.lesson != nil {
		w.lesson.Stop()
		w.lesson = nil
	}
}

// Study gives the lesson a command.
func (w *Workspace) Study(command func(*course.Session)) {
	if w.lesson != nil {
		command(w.lesson)
		w.followLesson()
	}
}

// AdvanceLesson lets the lesson's bots train, and its facts be worked out.
func (w *Workspace) AdvanceLesson(seconds float64, deadline time.Time) {
	if w.lesson.Advance(seconds, deadline) {
		w.followLesson()
	}
}

// followLesson keeps the lesson's bot in hand, and records the player's progress.
func (w *Workspace) followLesson() {
	p := w.lesson
	if w.run != p.Run {
		w.desk = desk{level: p.Run.Level, run: p.Run, fog: newFog(p.Run.Level, store.Fog{})}
	}
	for i := 0; i < len(p.Moves) && w.Fogged(); i++ { // some were made again, out of sight
		w.fog.see(p.Run.World.Description, p.Moves[i])
	}
	if show := p.Display(); w.Fogged() && show != course.Fog && show != course.Dark {
		w.Reveal()
	}
	w.changed()
	if p.Lesson.ID == "" || p.Busy() {
		return
	}
	lesson := p.Lesson
	step, past := p.Bookmark()
	if lesson.Puzzle && p.Help() > practice.NoHelp {
		w.store.AwardStars(helpID(lessonID(lesson)), p.Help().Cost())
	}
	if p.Ended() {
		lesson, step, past = cmp.Or(lesson.Next(), course.Chapters()[0]), 0, ""
		if stars := w.LessonStarsNow(); stars > 0 {
			w.store.AwardStars(lessonID(p.Lesson), stars)
		}
	}
	if !lesson.Puzzle {
		w.ChangeSettings(func(s *store.Settings) { s.Lesson, s.Step, s.Past = lesson.ID, step, past })
	}
}

// LessonStarsNow rates the lesson in hand, once it has ended, by all the help that
// it has ever taken.
func (w *Workspace) LessonStarsNow() int {
	return w.lesson.Stars(practice.HelpCosting(w.store.Stars(helpID(lessonID(w.lesson.Lesson)))))
}

func lessonID(lesson *course.Lesson) string { return "lesson-" + lesson.ID }

// LessonStars returns the most stars earned on a puzzle, or 1 for a finished chapter.
func (l *Library) LessonStars(lesson *course.Lesson) int { return l.w.store.Stars(lessonID(lesson)) }

// lessonFor reads what a Scene holds: a built-in lesson's ID, or any other's text.
func lessonFor(text string) (*course.Lesson, error) {
	if lesson := course.Named(text); lesson != nil {
		return lesson, nil
	}
	return course.Read("its lesson", strings.NewReader(text))
}

// LessonFile returns the file of the lesson in hand.
func (w *Workspace) LessonFile() store.File {
	return store.File{Level: w.lesson.Lesson.Title, Ending: "-lesson.toml", Data: []byte(w.lesson.Lesson.Text)}
}
