package store

import (
	"cmp"
	"maps"
	"slices"

	"github.com/qmaze/qmaze/game/files/scene"
)

const settingsKey, placeKey = "settings.json", "place.json"

func starsKey(id string) string { return "stars-" + id + ".json" }
func fogKey(id string) string   { return "fog-" + id + ".json" }

// Settings are the player's preferences.
type Settings struct {
	Muted         bool `json:"muted"`
	ReducedMotion bool `json:"reduced_motion"`
	// Theme is "light", "dark", or "" for the system's.
	Theme string `json:"theme,omitempty"`
	// Lesson and Step are where Learn goes on from. Steps count from 0.
	Lesson string `json:"lesson,omitempty"`
	Step   int    `json:"step,omitempty"`
	// Past is what the player did in the steps before.
	Past string `json:"past,omitempty"`
	// Watched is whether the player has found Watch, and needs no more prompts.
	Watched bool `json:"watched"`
	// These are open or shut: the bot's notes in Play, and in Watch the views and
	// the further dials.
	Notes     bool `json:"notes,omitempty"`
	Views     bool `json:"views,omitempty"`
	MoreDials bool `json:"more_dials,omitempty"`
}

// Settings returns the preferences.
func (s *Store) Settings() Settings {
	settings, _ := readJSON[Settings](s, settingsKey)
	s.applySettings(&settings)
	return settings
}

// ChangeSettings applies a change to the preferences.
func (s *Store) ChangeSettings(change func(*Settings)) { s.settings = append(s.settings, change) }

func (s *Store) applySettings(settings *Settings) {
	for _, change := range s.settings {
		change(settings)
	}
}

func (s *Store) flushSettings() (err error) {
	if len(s.settings) > 0 {
		err = changeJSON(s, settingsKey, s.applySettings)
	}
	if err == nil {
		s.settings = nil
	}
	return err
}

// Place is the level in use, and what is on screen there.
type Place struct {
	Level string `json:"level"`
	scene.Scene
}

// Place returns where the player last was, or the zero Place.
func (s *Store) Place() Place {
	if s.waiting.Place != nil {
		return *s.waiting.Place
	}
	place, _ := readJSON[Place](s, placeKey)
	if place.Level != "" {
		return place
	}
	// A store without that record names only a level left open in the editor.
	settings, _ := readJSON[struct{ Editing string }](s, settingsKey)
	if settings.Editing != "" {
		return Place{settings.Editing, scene.Scene{Mode: "edit"}}
	}
	return Place{}
}

// PutPlace records where the player is.
func (s *Store) PutPlace(place Place) { s.waiting.Place = &place }

func (s *Store) flushPlace() (err error) {
	if s.waiting.Place != nil {
		err = s.putJSON(placeKey, s.waiting.Place)
	}
	if err == nil {
		s.waiting.Place = nil
	}
	return err
}

type starRecord struct {
	Stars int `json:"stars"`
}

// Stars returns the most stars earned on a level.
func (s *Store) Stars(id string) int {
	record, _ := readJSON[starRecord](s, starsKey(id))
	return max(record.Stars, s.waiting.Stars[id])
}

// AwardStars records stars, unless more have been earned already.
func (s *Store) AwardStars(id string, stars int) {
	s.waiting.Stars[id] = max(stars, s.waiting.Stars[id])
}

func (s *Store) flushStars() error {
	return flushEach(s.waiting.Stars, func(id string, stars int) error {
		return changeJSON(s, starsKey(id), func(r *starRecord) { r.Stars = max(r.Stars, stars) })
	})
}

// Fog is what the player has seen of a foggy map.
type Fog struct {
	// Seen has the cells that have been found, in order.
	Seen []int `json:"seen"`
	// Revealed is whether the whole map has ever been shown, and Lifted whether it
	// is on show now.
	Revealed bool `json:"revealed"`
	Lifted   bool `json:"lifted"`
}

// add takes in a later record. What has been seen cannot be unseen.
func (f *Fog) add(later Fog) {
	f.Seen = slices.Compact(slices.Sorted(slices.Values(slices.Concat(f.Seen, later.Seen))))
	f.Revealed, f.Lifted = f.Revealed || later.Revealed, later.Lifted
}

// Fog returns what has been seen of a level.
func (s *Store) Fog(id string) Fog {
	fog, _ := readJSON[Fog](s, fogKey(id))
	if waiting, ok := s.waiting.Fog[id]; ok {
		fog.add(waiting)
	}
	return fog
}

// PutFog adds to what has been seen of a level.
func (s *Store) PutFog(id string, fog Fog) {
	all := s.waiting.Fog[id]
	all.add(fog)
	s.waiting.Fog[id] = all
}

func (s *Store) flushFog() error {
	return flushEach(s.waiting.Fog, func(id string, fog Fog) error {
		return changeJSON(s, fogKey(id), func(f *Fog) { f.add(fog) })
	})
}

// flushEach tries every one, and leaves waiting those that fail.
func flushEach[T any](waiting map[string]T, flush func(id string, change T) error) (first error) {
	for _, id := range slices.Sorted(maps.Keys(waiting)) {
		err := flush(id, waiting[id])
		if err == nil {
			delete(waiting, id)
		}
		first = cmp.Or(first, err)
	}
	return first
}
