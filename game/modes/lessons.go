package modes

import (
	"cmp"
	"strings"

	"github.com/qmaze/qmaze/game/files/scene"
	"github.com/qmaze/qmaze/game/files/store"
	"github.com/qmaze/qmaze/game/teach/course"
	"github.com/qmaze/qmaze/game/teach/puzzle"
	"github.com/qmaze/qmaze/game/workspace"
)

// This file names lessons and puzzles in scenes and in the store. Several modes lead to them.

// The beginnings of the names under which their scenes are kept.
const (
	puzzlePrefix = "puzzle-"
	// DraftPrefix is for a puzzle that its author has yet to solve.
	DraftPrefix = "draft-"
)

// LessonKey is what the player's work on a lesson is kept under. Its name is that of the lesson's stars too.
func LessonKey(lesson *course.Lesson) workspace.SceneKey {
	return workspace.SceneKey{Name: store.LessonSceneName(cmp.Or(lesson.ID, lesson.Text))}
}

// PuzzleKey is the same for a puzzle, by its ID.
func PuzzleKey(id string) workspace.SceneKey { return workspace.SceneKey{Name: puzzlePrefix + id} }

// DraftKey is what a draft is kept under. A level has one, by its ID.
func DraftKey(id string) workspace.SceneKey { return workspace.SceneKey{Name: DraftPrefix + id} }

// LessonScene returns the scene of a lesson as the player left it, or else at its start.
func LessonScene(work *workspace.Workspace, lesson *course.Lesson) scene.Scene {
	kept, _ := work.Scenes.Get(LessonKey(lesson))
	return scene.Scene{Mode: scene.Learn, Lesson: cmp.Or(lesson.ID, lesson.Text), Step: kept.Step, Past: kept.Past}
}

// PuzzleScene returns the scene of a puzzle. It opens with the pieces as the player left them.
func PuzzleScene(p *puzzle.Puzzle) scene.Scene {
	return scene.Scene{Mode: scene.Puzzle, Puzzle: cmp.Or(p.ID, p.Text())}
}

// ReadLesson returns the lesson that a scene names. With none named it is the first chapter.
func ReadLesson(s scene.Scene) (*course.Lesson, error) {
	if s.Lesson == "" {
		return course.Chapters()[0], nil
	}
	if lesson := course.Named(s.Lesson); lesson != nil {
		return lesson, nil
	}
	return course.Read("its lesson", strings.NewReader(s.Lesson))
}

// ReadPuzzle returns the puzzle that a scene names.
func ReadPuzzle(s scene.Scene) (*puzzle.Puzzle, error) {
	if p := puzzle.Named(s.Puzzle); p != nil {
		return p, nil
	}
	return puzzle.Read("its puzzle", strings.NewReader(s.Puzzle))
}

// OwnLessons lists the lessons that the player has opened from files and links, the removed ones too.
func OwnLessons(work *workspace.Workspace) []*course.Lesson {
	var own []*course.Lesson
	for _, name := range work.Scenes.Names(store.LessonPrefix) {
		kept, _ := work.Scenes.Get(workspace.SceneKey{Name: name})
		if lesson, err := ReadLesson(kept); err == nil && lesson.ID == "" {
			own = append(own, lesson)
		}
	}
	return own
}
