package store

import "github.com/qmaze/qmaze/game/files/scene"

// Settings are the player's preferences.
type Settings struct {
	Muted         bool `json:"muted"`
	ReducedMotion bool `json:"reduced_motion"`
	// Theme is "light", "dark", or "" for the system's.
	Theme string `json:"theme,omitempty"`
	// Language is the tag of the one that the player has chosen, or "" for the system's.
	Language string `json:"language,omitempty"`
	// Speed is the moves a second that the player has chosen for Watch, or 0 for the story's pace.
	Speed float64 `json:"speed,omitempty"`
	// Rule is the update rule that the player last put together, or "".
	Rule string `json:"rule,omitempty"`
	// Watched is whether the player has found the mode Watch, and needs no more prompts.
	Watched bool `json:"watched"`
	// NotesOpen is whether the mode Play shows the bot's Q-values, which it calls its notes.
	NotesOpen bool `json:"notes,omitempty"`
	// SlowPace is whether a world that moves in real time does so more slowly, when a person plays it.
	SlowPace bool `json:"slow_pace,omitempty"`
	// ViewsOpen is whether the mode Watch shows its choice of ways to draw the Q-table.
	ViewsOpen bool `json:"views,omitempty"`
	// MoreDialsOpen is whether the mode Watch shows its further dials: controls for settings.
	MoreDialsOpen bool `json:"more_dials,omitempty"`
}

// Settings returns the stored settings, with the changes that Flush has yet to write.
func (s *Store) Settings() Settings {
	settings, _ := readJSON[Settings](s, settingsKey) // if they cannot be read, the defaults will do
	s.applyPendingSettings(&settings)
	return settings
}

// ChangeSettings changes the settings. It takes a function and not a value, so that the
// change can be made on top of what other windows have stored meanwhile.
func (s *Store) ChangeSettings(change func(*Settings)) {
	s.pendingSettings = append(s.pendingSettings, change)
}

func (s *Store) applyPendingSettings(settings *Settings) {
	for _, change := range s.pendingSettings {
		change(settings)
	}
}

func (s *Store) flushSettings() error {
	if len(s.pendingSettings) == 0 {
		return nil
	}
	if err := changeJSON(s, settingsKey, s.applyPendingSettings); err != nil {
		return err
	}
	s.pendingSettings = nil
	return nil
}

// Place is where the player is, which a restart goes back to.
type Place struct {
	// Level is the ID of the level that is open.
	Level string `json:"level"`
	// Scene is what is on screen there.
	scene.Scene
}

// Place returns where the player last was, or the zero Place.
func (s *Store) Place() Place {
	if s.pending.Place != nil {
		return s.migratePlace(*s.pending.Place) // it may come from an older release's recovery record
	}
	place, _ := readJSON[Place](s, placeKey)
	if place.Level != "" {
		return s.migratePlace(place)
	}
	// Early releases stored no place, but their settings name a level left open in the editor.
	type earlySettings struct{ Editing string }
	settings, _ := readJSON[earlySettings](s, settingsKey)
	if settings.Editing != "" {
		return Place{Level: settings.Editing, Scene: scene.Scene{Mode: scene.Edit}}
	}
	return Place{}
}

// PutPlace records where the player is. Of several windows, the last to write wins.
func (s *Store) PutPlace(place Place) { s.pending.Place = &place }

func (s *Store) flushPlace() error {
	if s.pending.Place == nil {
		return nil
	}
	if err := s.putJSON(placeKey, s.pending.Place); err != nil {
		return err
	}
	s.pending.Place = nil
	return nil
}
