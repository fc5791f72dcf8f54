package store

import (
	"crypto/rand"
	"fmt"
	"strings"
	"time"

	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/levels"
)

// Settings are the player's preferences.
type Settings struct {
	Muted         bool `json:"muted"`
	ReducedMotion bool `json:"reduced_motion"`
	// Watched is whether the player has found Watch, and needs no more prompts.
	Watched bool `json:"watched"`
	// Editing is the ID of the level that was left open in the editor.
	Editing string `json:"editing"`
}

// Settings returns the stored preferences.
func (s *Store) Settings() Settings { return readJSON[Settings](s, "settings.json") }

// ChangeSettings applies a change to the stored preferences.
func (s *Store) ChangeSettings(change func(*Settings)) {
	settings := s.Settings()
	change(&settings)
	s.writeJSON("settings.json", settings)
}

type starRecord struct {
	Stars int `json:"stars"`
}

func starsKey(id string) string { return "stars-" + id + ".json" }
func botKey(id string) string   { return "bot-" + id + ".json" }
func levelKey(id string) string { return "level-" + id + ".toml" }

// Stars returns the most stars earned on a level.
func (s *Store) Stars(id string) int { return readJSON[starRecord](s, starsKey(id)).Stars }

// AwardStars records stars, unless more have been earned already.
func (s *Store) AwardStars(id string, stars int) {
	if stars > s.Stars(id) {
		s.writeJSON(starsKey(id), starRecord{stars})
	}
}

// Bot returns a level's stored bot, or nil.
func (s *Store) Bot(id string) (run *training.Run) {
	s.read(botKey(id), func(text string) (err error) {
		run, err = training.Load(botKey(id), strings.NewReader(text))
		return err
	})
	return run
}

// PutBot stores a level's bot.
func (s *Store) PutBot(id string, run *training.Run) {
	text, err := run.Save()
	if err != nil {
		s.Warn(err)
		return
	}
	s.write(botKey(id), string(text))
}

// LevelIDs lists the player's own levels, oldest first.
func (s *Store) LevelIDs() (ids []string) {
	for _, key := range s.keys() {
		if id := strings.TrimSuffix(strings.TrimPrefix(key, "level-"), ".toml"); levelKey(id) == key {
			ids = append(ids, id)
		}
	}
	return ids
}

// Level opens one of the player's own levels, which may be unfinished. Later
// changes by another window count as clashing with this one's.
func (s *Store) Level(id string) (level levels.Level, ok bool) {
	if level, ok = s.Peek(id); ok {
		s.seen[id] = level.Text()
	}
	return level, ok
}

// Peek is Level for a level that is only being looked at.
func (s *Store) Peek(id string) (level levels.Level, ok bool) {
	ok = id != "" && s.read(levelKey(id), func(stored string) error {
		text, err := levels.ReadText(strings.NewReader(stored), levels.MaxFileSize)
		if err == nil {
			level, err = levels.ParseDraft(text, id)
		}
		return err
	})
	return level, ok
}

// PutLevel stores a level and returns its ID. That is a new one if id is "",
// or if another window has changed the level meanwhile, so both versions live.
func (s *Store) PutLevel(id string, level levels.Level) string {
	if stored, ok := s.Peek(id); ok && stored.Text() != s.seen[id] {
		s.notices = append(s.notices, "Another window changed this level too, so yours goes on as a copy.")
		id = ""
	}
	if id == "" {
		id = fmt.Sprintf("%d-%s", time.Now().UnixMilli(), strings.ToLower(rand.Text()[:6]))
	}
	s.seen[id] = level.Text()
	s.write(levelKey(id), s.seen[id])
	return id
}

// RemoveLevel takes a level off the list. Its file is kept under another name,
// and its bot, which can be large, is not.
func (s *Store) RemoveLevel(id string) {
	s.setAside(levelKey(id), "removed")
	delete(s.held, botKey(id))
	if err := s.shelf.Delete(botKey(id)); err != nil {
		s.Warn(err)
	}
}
