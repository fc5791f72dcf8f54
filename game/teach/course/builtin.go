package course

import (
	"embed"
	"path"
	"slices"
	"strings"
	"sync"
)

// lessonFiles are the built-in lessons. The file 04-explore.toml is sorted by its
// number, and has the ID explore.
//
//go:embed lessons/*.toml
var lessonFiles embed.FS

// Builtin returns the built-in lessons in order: the chapters of the course, and then the
// puzzles, which are lessons played for stars. Callers must not change them.
var Builtin = sync.OnceValue(readBuiltin)

func readBuiltin() []*Lesson {
	var lessons []*Lesson
	// The files are compiled in, so they can be read, and the tests check each of them.
	entries, _ := lessonFiles.ReadDir("lessons")
	for _, entry := range entries {
		text, _ := lessonFiles.ReadFile(path.Join("lessons", entry.Name()))
		lesson, err := decode(string(text))
		if err != nil {
			panic(err)
		}
		_, id, _ := strings.Cut(strings.TrimSuffix(entry.Name(), ".toml"), "-")
		lesson.ID = id
		lessons = append(lessons, lesson)
	}
	return lessons
}

// Named returns the built-in lesson with an ID, or nil.
func Named(id string) *Lesson {
	for _, lesson := range Builtin() {
		if lesson.ID == id {
			return lesson
		}
	}
	return nil
}

// IDs lists the IDs of the built-in lessons, for an error message.
func IDs() string {
	var ids []string
	for _, lesson := range Builtin() {
		ids = append(ids, lesson.ID)
	}
	return strings.Join(ids, ", ")
}

// Chapters returns the built-in lessons that make up the course, in order.
func Chapters() []*Lesson {
	return slices.DeleteFunc(slices.Clone(Builtin()), func(l *Lesson) bool { return l.Puzzle })
}

// Puzzles returns the built-in lessons that are puzzles, in order.
func Puzzles() []*Lesson {
	return slices.DeleteFunc(slices.Clone(Builtin()), func(l *Lesson) bool { return !l.Puzzle })
}

// Next returns the chapter after a built-in chapter, or the puzzle after a built-in
// puzzle. It is nil after the last, and for a lesson that is not built in.
func (l *Lesson) Next() *Lesson {
	series := Chapters()
	if l.Puzzle {
		series = Puzzles()
	}
	i := slices.Index(series, l)
	if i < 0 || i == len(series)-1 {
		return nil
	}
	return series[i+1]
}
