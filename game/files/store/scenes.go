package store

import (
	"maps"
	"slices"
	"strings"

	"github.com/qmaze/qmaze/game/files/scene"
)

// This file keeps what the player was doing in a mode that they have left, such as a match or
// a lesson, so that they find it again. Of several windows, the last to write wins.

// Scene returns the scene that is kept under a name, if there is one.
func (s *Store) Scene(name string) (kept scene.Scene, ok bool) {
	if pending, ok := s.pending.Scenes[name]; ok {
		return pending, true
	}
	kept, _ = readJSON[scene.Scene](s, sceneKey(name)) // one that cannot be read counts as missing
	return kept, kept.Mode != ""
}

// PutScene keeps a scene under a name.
func (s *Store) PutScene(name string, kept scene.Scene) { s.pending.Scenes[name] = kept }

// SceneNames lists the names under which scenes are kept.
func (s *Store) SceneNames() []string {
	pendingNames := slices.Collect(maps.Keys(s.pending.Scenes))
	return sortedUnique(s.storedIDs(sceneKey), pendingNames)
}

// LessonPrefix begins the name that a lesson's scene is kept under.
const LessonPrefix = "lesson-"

// LessonSceneName returns that name for a scene's Lesson, which is an ID or a whole file.
func LessonSceneName(lesson string) string {
	if strings.Contains(lesson, "=") {
		return LessonPrefix + OpenedID([]byte(lesson))
	}
	return LessonPrefix + lesson
}

func (s *Store) flushScenes() error {
	return flushEach(s.pending.Scenes, func(name string, kept scene.Scene) error {
		return s.putJSON(sceneKey(name), kept)
	})
}

// migrateCourseProgress upgrades the player's place in the course, which earlier releases
// kept among the settings, under the keys that a Scene has.
func (s *Store) migrateCourseProgress() {
	old, _ := readJSON[scene.Scene](s, settingsKey)
	if old.Lesson == "" {
		return
	}
	if _, migrated := s.Scene(scene.Learn); migrated {
		return
	}
	progress := scene.Scene{Mode: scene.Learn, Lesson: old.Lesson, Step: old.Step, Past: old.Past}
	s.PutScene(scene.Learn, progress)
	s.PutScene(LessonSceneName(old.Lesson), progress)
}

// migratePlace brings up to date a place from an earlier release. One in Learn named no lesson,
// as that was among the settings.
func (s *Store) migratePlace(place Place) Place {
	place.Migrate()
	if place.Mode != scene.Learn || place.Lesson != "" {
		return place
	}
	if progress, ok := s.Scene(scene.Learn); ok {
		progress.Present = place.Present
		place.Scene = progress
	}
	return place
}
