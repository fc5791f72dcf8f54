package store

import (
	"crypto/rand"
	"crypto/sha256"
	"fmt"
	"hash/crc64"
	"io"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/levels"
)

func botKey(id string) string   { return "bot-" + id + ".json" }
func levelKey(id string) string { return "level-" + id + ".toml" }

// Entry is a level and its bot, which are stored, and copied, together.
type Entry struct {
	Level levels.Level
	// Own is whether the level is one of the player's, with a record of its own.
	Own bool
	// Run is nil where there is no bot.
	Run *training.Run
	// Saved is the Run's file, if that has been made already.
	Saved string
}

// desk is a Desk that is waiting, as the text of its two files.
type desk struct {
	Level string `json:"level"`
	Own   bool   `json:"own"`
	Bot   string `json:"bot"`
}

// NewID returns an ID that no level has. It begins with the time, so that
// levels list oldest first.
func NewID() string {
	return fmt.Sprintf("%d-%s", time.Now().UnixMilli(), strings.ToLower(rand.Text()[:6]))
}

// The IDs of bots from elsewhere begin with one of these. The second is only read.
const openedPrefix, visitorPrefix = "opened-", "visitor-"

// OpenedID is the ID of a bot from elsewhere. It is made from the saved bot, so the
// same one always gets the same ID.
func OpenedID(saved []byte) string {
	sum := sha256.Sum256(saved)
	return fmt.Sprintf("%s%x", openedPrefix, sum[:10])
}

// IsOpened reports whether an ID is that of a bot from elsewhere.
func IsOpened(id string) bool {
	return strings.HasPrefix(id, openedPrefix) || strings.HasPrefix(id, visitorPrefix)
}

// CopyName is what the copy of a level is called.
func CopyName(name, why string) string {
	ending := " (" + why + ")"
	stem := []rune(strings.TrimSuffix(name, ending))
	return levels.CleanName(string(stem[:min(len(stem), levels.MaxName-len(ending))]) + ending)
}

func fingerprint(text string) string {
	sum := crc64.New(crc64.MakeTable(crc64.ECMA))
	// In pieces, as a copy of a large bot would set the garbage collector off.
	_, _ = io.Copy(sum, io.LimitReader(strings.NewReader(text), int64(len(text))))
	return fmt.Sprintf("%d-%x", len(text), sum.Sum64())
}

// LevelIDs lists the player's own levels, oldest first, and then those that came
// with a bot. It leaves out any that have been removed.
func (s *Store) LevelIDs() []string { return slices.DeleteFunc(s.allLevelIDs(), s.Removed) }

func (s *Store) allLevelIDs() []string {
	ids := s.idsOf(levelKey)
	for id, waiting := range s.waiting.Desks {
		if waiting.Own {
			ids = append(ids, id)
		}
	}
	slices.Sort(ids)
	return slices.Compact(ids)
}

// idsOf lists the IDs that have a record of some kind on the storage.
func (s *Store) idsOf(keyOf func(id string) string) (ids []string) {
	keys, _ := s.storage.Keys() // a storage that cannot be listed shows up when it is written to
	prefix, suffix, _ := strings.Cut(keyOf("*"), "*")
	for _, key := range keys {
		if id := strings.TrimSuffix(strings.TrimPrefix(key, prefix), suffix); keyOf(id) == key {
			ids = append(ids, id)
		}
	}
	return ids
}

// adoptVisitors migrates the bots that were stored with no level of their own,
// under an ID that begins "visitor-". Each gets its level.
func (s *Store) adoptVisitors() {
	for _, id := range s.idsOf(botKey) {
		if !strings.HasPrefix(id, visitorPrefix) || slices.Contains(s.allLevelIDs(), id) {
			continue
		}
		if d, err := s.Open(id); err == nil && d.Run != nil {
			s.Put(id, Entry{Level: d.Run.Level, Own: true})
		}
	}
}

// Level returns one of the player's own levels, which may be unfinished.
func (s *Store) Level(id string) (level levels.Level, ok bool) {
	level, text := s.readLevel(id)
	return level, text != ""
}

func (s *Store) readLevel(id string) (level levels.Level, text string) {
	parse := func(stored string) error {
		text, err := levels.ReadText(strings.NewReader(stored), levels.MaxFileSize)
		if err == nil {
			level, err = levels.ParseDraft(text, id)
		}
		return err
	}
	if waiting := s.waiting.Desks[id]; waiting != nil && waiting.Own && parse(waiting.Level) == nil {
		return level, waiting.Level
	}
	text, _ = s.read(levelKey(id), parse)
	return level, text
}

// Open returns what is stored under an ID, to work on. From now on, a change by
// another window clashes with this one's. An error means that there is a bot
// which cannot be read, and which Put will leave alone.
func (s *Store) Open(id string) (d Entry, err error) {
	var levelText, botText string
	d.Level, levelText = s.readLevel(id)
	d.Own = levelText != ""
	parse := func(text string) (err error) {
		d.Run, err = training.Load(botKey(id), strings.NewReader(text))
		return err
	}
	waiting := s.waiting.Desks[id]
	if waiting != nil && waiting.Bot != "" {
		return d, parse(waiting.Bot)
	}
	botText, err = s.read(botKey(id), parse)
	s.known[botKey(id)] = []string{fingerprint(botText)}
	if waiting == nil {
		s.known[levelKey(id)] = []string{fingerprint(levelText)}
	}
	return d, err
}

// Put replaces what is stored under an ID. With no Run, any stored bot stays.
func (s *Store) Put(id string, d Entry) {
	waiting := &desk{Level: d.Level.Text(), Own: d.Own}
	if before := s.waiting.Desks[id]; before != nil {
		waiting.Bot = before.Bot
	}
	if d.Saved != "" {
		waiting.Bot = d.Saved
	} else if d.Run != nil {
		text, err := d.Run.Save()
		if err != nil {
			s.notices = append(s.notices, fmt.Sprintf("This bot cannot be saved (%v).", err))
		} else {
			waiting.Bot = string(text)
		}
	}
	s.waiting.Desks[id] = waiting
	if d.Own {
		s.Restore(id) // another window may have removed it
	}
}

// Moved returns, once, the new ID of a level that has had to go on as a copy.
func (s *Store) Moved(id string) (copyID string, moved bool) {
	copyID, moved = s.moved[id]
	delete(s.moved, id)
	return copyID, moved
}

func (s *Store) flushDesks() error {
	copies := map[string]*desk{}
	err := flushEach(s.waiting.Desks, func(id string, d *desk) error {
		clashed, err := s.write(id, d)
		if clashed {
			copies[s.copyDesk(id, d)] = d
		}
		return err
	})
	if len(copies) == 0 {
		return err
	}
	maps.Copy(s.waiting.Desks, copies)
	return s.flushDesks()
}

// write stores a desk, unless that would overwrite another window's work.
func (s *Store) write(id string, d *desk) (clashed bool, err error) {
	type record struct{ key, text string }
	var records, stale []record
	if d.Own {
		records = append(records, record{levelKey(id), d.Level})
	}
	if d.Bot != "" {
		records = append(records, record{botKey(id), d.Bot})
	}
	for _, r := range records {
		stored, err := s.get(r.key)
		if err != nil {
			return false, err
		}
		found := fingerprint(stored)
		if stored != r.text {
			if known := s.known[r.key]; !slices.Contains(known, found) && (stored != "" || known != nil) {
				return true, nil
			}
			stale = append(stale, r)
		}
		s.known[r.key] = []string{found}
	}
	for _, r := range stale {
		// A write that reports failure may have landed all the same.
		s.known[r.key] = append(s.known[r.key], fingerprint(r.text))
		if err := s.storage.Put(r.key, r.text); err != nil {
			return false, err
		}
		s.known[r.key] = s.known[r.key][1:]
	}
	return false, nil
}

// copyDesk makes a desk a new level of the player's, and returns its ID.
func (s *Store) copyDesk(id string, d *desk) string {
	copyID := NewID()
	if level, err := levels.ParseDraft(d.Level, id); err == nil {
		level.Name = CopyName(level.Name, "second window")
		d.Level = level.Text()
		s.notices = append(s.notices, "Another window has worked on this level too. Both are kept: this one is now "+level.Name+", under Levels.")
	}
	d.Own, s.moved[id] = true, copyID
	if fog, ok := s.waiting.Fog[id]; ok {
		s.PutFog(copyID, fog)
	}
	if place := s.waiting.Place; place != nil && place.Level == id {
		place.Level = copyID
	}
	return copyID
}

// File is something for the player to download.
type File struct {
	// Level is the name of the level that it belongs to, and Ending the rest of
	// the file's name.
	Level, Ending string
	Data          []byte
}

// Unsaved returns the levels and bots that are waiting.
func (s *Store) Unsaved() (files []File) {
	for _, id := range slices.Sorted(maps.Keys(s.waiting.Desks)) {
		d := s.waiting.Desks[id]
		level, _ := levels.ParseDraft(d.Level, id) // Put wrote it
		if d.Own {
			files = append(files, File{level.Name, ".toml", []byte(d.Level)})
		}
		if d.Bot != "" {
			files = append(files, File{level.Name, "-bot.json", []byte(d.Bot)})
		}
	}
	for _, id := range slices.Sorted(maps.Keys(s.waiting.Puzzles)) {
		files = append(files, File{id, "-puzzle.toml", []byte(s.waiting.Puzzles[id])})
	}
	return files
}
