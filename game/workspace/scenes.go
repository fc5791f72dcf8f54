package workspace

import (
	"reflect"
	"slices"
	"strings"

	"github.com/qmaze/qmaze/game/files/scene"
	"github.com/qmaze/qmaze/game/files/store"
	"github.com/qmaze/qmaze/levels"
)

// Scenes keeps what the player was doing in each mode, so that leaving a mode or reloading
// loses nothing. It does not look inside them.
type Scenes struct {
	w *Workspace
	// onLevel has the scenes of the level in hand, and free has those that belong to no level,
	// such as a lesson's. Both are by name, and hold what this window has read or kept.
	onLevel, free map[string]scene.Scene
	// place is the last one that was given to the store.
	place store.Place
}

// SceneKey is what a scene is kept under.
type SceneKey struct {
	Name string
	// OnLevel is whether each level has a scene of this name.
	OnLevel bool
}

// Get returns a scene that has been kept, if there is one. It reads the store, as another window
// may have gone further.
func (s *Scenes) Get(key SceneKey) (kept scene.Scene, ok bool) {
	known, storedName := s.locate(key)
	if storedName != "" {
		if stored, ok := s.w.store.Scene(storedName); ok {
			known[key.Name] = stored
		}
	}
	kept, ok = known[key.Name]
	return kept, ok
}

// followID stores the level's scenes again, once it has another ID.
func (s *Scenes) followID() {
	for name, kept := range s.onLevel {
		if _, storedName := s.locate(SceneKey{Name: name, OnLevel: true}); storedName != "" {
			s.w.store.PutScene(storedName, kept)
		}
	}
}

// Keep keeps a scene, which the caller must not change afterwards.
func (s *Scenes) Keep(key SceneKey, kept scene.Scene) {
	known, storedName := s.locate(key)
	old, ok := known[key.Name]
	if !ok {
		old, ok = s.Get(key)
	}
	if ok && reflect.DeepEqual(old, kept) {
		return
	}
	known[key.Name] = kept
	nothingToKeep := !ok && kept == scene.Scene{Mode: key.Name}
	if storedName != "" && !nothingToKeep {
		s.w.store.PutScene(storedName, kept)
		s.w.revision++
	}
}

// locate returns the map that a key belongs in, and its name in the store. That is "" if it
// goes with a bot that is not stored.
func (s *Scenes) locate(key SceneKey) (known map[string]scene.Scene, storedName string) {
	switch {
	case !key.OnLevel:
		return s.free, key.Name
	case s.w.Bot.Stored():
		return s.onLevel, key.Name + "-on-" + s.w.id
	default:
		return s.onLevel, ""
	}
}

// Names lists the kept scenes whose names begin alike.
func (s *Scenes) Names(prefix string) []string {
	return slices.DeleteFunc(s.w.store.SceneNames(), func(name string) bool { return !strings.HasPrefix(name, prefix) })
}

// SetPlace records what is on screen, for a restart to go back to. onLevel is whether it is
// a scene of the level in hand. Nothing is recorded that a restart could not bring back.
func (s *Scenes) SetPlace(shown scene.Scene, onLevel bool) {
	w := s.w
	place := store.Place{Level: w.id, Scene: shown}
	switch {
	case w.Bot.Stored():
	case onLevel || w.seed != nil:
		return
	default:
		place.Level = levels.First()
	}
	if !reflect.DeepEqual(place, s.place) {
		s.place = place
		w.store.PutPlace(place)
		w.revision++
	}
}
