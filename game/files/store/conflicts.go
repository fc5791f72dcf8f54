package store

import (
	"errors"
	"fmt"
	"hash/crc64"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/levels"
)

// This file writes levels and bots without overwriting another window's work. A window
// remembers a fingerprint of each record that it has read or written. If it finds any
// other text there when it comes to write, that is a conflict. The stored version is then
// left alone, and this window's is written under a new ID, as a copy.
//
// A record is a text under a key in the storage. An entry is a level and its bot: two records
// that share an ID. A change is "pending" until it has been written.

// errConflict means that another window has changed a record since this one last saw it.
var errConflict = errors.New("another window has changed the record")

// fingerprint returns a short text that tells one record's text from another. Its format
// is stored in recovery records, and must not change.
func fingerprint(text string) string {
	hash := crc64.New(crc64.MakeTable(crc64.ECMA))
	// The LimitReader makes io.Copy work in small pieces. Without it the whole text is
	// copied at once, and for a large bot that sets the garbage collector off.
	pieces := io.LimitReader(strings.NewReader(text), int64(len(text)))
	_, _ = io.Copy(hash, pieces) // neither end can fail
	return fmt.Sprintf("%d-%x", len(text), hash.Sum64())
}

// expect notes the text that a record is known to hold, which is "" if it is missing.
func (s *Store) expect(key, text string) {
	s.expected[key] = []string{fingerprint(text)}
}

// isExpected reports whether a record's text is one that this window knows of. A record
// that it has never looked at is expected to be missing.
func (s *Store) isExpected(key, text string) bool {
	expected := s.expected[key]
	if expected == nil {
		return text == ""
	}
	return slices.Contains(expected, fingerprint(text))
}

// flushEntries writes the pending levels and bots, each under its own ID or as a copy.
func (s *Store) flushEntries() error {
	copies := map[string]*entryText{}
	err := flushEach(s.pending.Entries, func(id string, entry *entryText) error {
		err := s.writeEntry(id, entry)
		if errors.Is(err, errConflict) {
			copyID := s.turnIntoCopy(id, entry)
			s.copyIDs[id] = copyID
			copies[copyID] = entry
			return nil
		}
		return err
	})
	if len(copies) == 0 {
		return err
	}
	// Go round again for the copies. Their IDs are new, so they meet no conflict, and the recursion
	// ends. Whatever failed is still pending, and is tried again too.
	maps.Copy(s.pending.Entries, copies)
	return s.flushEntries()
}

// record is a text to be stored under a key.
type record struct{ key, text string }

// writeEntry writes an entry's level and bot. If either has a conflict it writes neither,
// and returns errConflict.
func (s *Store) writeEntry(id string, entry *entryText) error {
	var records []record
	if entry.Own { // the player's own level; a built-in one is not stored
		records = append(records, record{key: levelKey(id), text: entry.Level})
	}
	if entry.Bot != "" {
		records = append(records, record{key: botKey(id), text: entry.Bot})
	}

	var changed []record
	for _, r := range records {
		stored, err := s.get(r.key)
		if err != nil {
			return err
		}
		if stored != r.text { // the same text is no conflict, whoever wrote it
			if !s.isExpected(r.key, stored) {
				return errConflict
			}
			changed = append(changed, r)
		}
		s.expect(r.key, stored)
	}

	for _, r := range changed {
		written := fingerprint(r.text)
		// A write that reports failure may have happened all the same, so until it has
		// succeeded both the old text and the new are expected.
		s.expected[r.key] = append(s.expected[r.key], written)
		if err := s.storage.Put(r.key, r.text); err != nil {
			return err
		}
		s.expected[r.key] = []string{written}
	}
	return nil
}

// turnIntoCopy changes an entry into a new level of the player's, with a name that says
// why, and returns its ID. What else is pending for the level goes with it: its fog (which
// cells the player has found), and the note that it is the level which is open.
func (s *Store) turnIntoCopy(id string, entry *entryText) (copyID string) {
	copyID = NewID()
	entry.Own = true
	if level, err := levels.ParseDraft(entry.Level, id); err == nil {
		level.Name = levels.CopyName(level.Name, levels.CopiedByWindows)
		entry.Level = level.Text()
		s.notify(say.Text("Another window has worked on this level too. Both are kept: this one is now %s, under Levels.", level.Title()))
	}
	if fog, ok := s.pending.Fog[id]; ok {
		s.PutFog(copyID, fog)
	}
	if place := s.pending.Place; place != nil && place.Level == id {
		place.Level = copyID
	}
	return copyID
}

// CopiedTo reports whether a conflict has made Flush write a level as a copy, and returns
// the ID that the caller must use from now on. It reports each conflict only once.
func (s *Store) CopiedTo(id string) (copyID string, moved bool) {
	copyID, moved = s.copyIDs[id]
	delete(s.copyIDs, id)
	return copyID, moved
}
