package workspace

import (
	"reflect"
	"slices"
	"strings"

	"github.com/qmaze/qmaze/game/files/scene"
	"github.com/qmaze/qmaze/game/files/store"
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

// Get returns a scene that has been kept, if there is one.
func (s *Scenes) Get(key SceneKey) (kept scene.Scene, ok bool) {
	known, storedName := s.locate(key)
	kept, ok = known[key.Name]
	if ok || storedName == "" {
		return kept, ok
	}
	kept, ok = s.w.store.Scene(storedName)
	if ok {
		known[key.Name] = kept
	}
	return kept, ok
}

// Keep keeps a scene, which the caller must not change afterwards.
func (s *Scenes) Keep(key SceneKey, kept scene.Scene) {
	old, ok := s.Get(key)
	if ok && reflect.DeepEqual(old, kept) {
		return
	}
	known, storedName := s.locate(key)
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
		place.Level = FirstLevel
	}
	if !reflect.DeepEqual(place, s.place) {
		s.place = place
		w.store.PutPlace(place)
		w.revision++
	}
}
