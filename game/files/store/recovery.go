package store

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"
)

// This file saves the work of a browser page that is closing. Flush reads each record
// before it writes, and a closing page may be gone before the answer comes. But it can
// start one write. So it writes all of its pending changes as one new "recovery record",
// and the next window to open makes those changes for it. (A record is a text under a key in
// the storage, and a change is pending until it has been written. A window is one running game,
// such as a browser tab.)

// The key of a recovery record is a new ID between these. They must not change.
const (
	recoveryKeyPrefix = "parting-"
	recoveryKeySuffix = ".json"
)

// recoveryRecord is all that is needed to finish another window's Flush.
type recoveryRecord struct {
	changes
	// Expected is that window's Store.expected: by key, fingerprints (hashes) of the texts that it
	// knew to be stored. Any other text there is a conflict: another window has changed it.
	Expected map[string][]string `json:"known"`
}

// asRecoveryRecord returns the store's pending changes. It shares their maps.
func (s *Store) asRecoveryRecord() recoveryRecord {
	return recoveryRecord{changes: s.pending, Expected: s.expected}
}

// FlushBeforeClosing is Flush for a page that may be gone at any moment. It first writes
// a recovery record, which is deleted again if the page lives to finish the Flush.
func (s *Store) FlushBeforeClosing() {
	if s.recoveryKey == "" {
		s.recoveryKey = recoveryKeyPrefix + NewID() + recoveryKeySuffix
	}
	err := s.putJSON(s.recoveryKey, s.asRecoveryRecord())
	if err == nil { // if not, Flush meets the same failure and reports it
		s.deleteRecovered()
	}
	s.Flush()
}

// deleteOwnRecoveryRecord is called when nothing is pending. If it fails, the next Flush
// tries again.
func (s *Store) deleteOwnRecoveryRecord() {
	if s.recoveryKey == "" {
		return
	}
	if err := s.storage.Delete(s.recoveryKey); err == nil {
		s.recoveryKey = ""
	}
}

// deleteRecovered deletes the other windows' recovery records whose changes this window
// took over. It is called once those changes are safe in other records. Whatever fails
// is tried again at the next call.
func (s *Store) deleteRecovered() {
	for key, whenRecovered := range s.recovered {
		text, err := s.get(key)
		if err != nil {
			continue
		}
		// If the text has changed, its window is still open and has put newer work there.
		if fingerprint(text) == whenRecovered {
			err = s.storage.Delete(key)
		}
		if err == nil {
			delete(s.recovered, key)
		}
	}
}

// recoverClosedWindows makes the changes in every recovery record, the oldest first.
func (s *Store) recoverClosedWindows() {
	keys, _ := s.storage.Keys() // any that are missed wait for the next start
	slices.Sort(keys)           // an ID begins with the time
	for _, key := range keys {
		if strings.HasPrefix(key, recoveryKeyPrefix) && strings.HasSuffix(key, recoveryKeySuffix) {
			s.recoverFrom(key)
		}
	}
}

// recoverFrom makes the changes in one recovery record.
func (s *Store) recoverFrom(key string) {
	var saved recoveryRecord
	text, _ := s.read(key, func(text string) error { return json.Unmarshal([]byte(text), &saved) })
	if text == "" { // it is gone, damaged, or cannot be read just now
		return
	}
	// A damaged record may hold a null.
	maps.DeleteFunc(saved.Entries, func(_ string, entry *entryText) bool { return entry == nil })

	// A store of its own stands in for the closed window, so that its conflicts are found
	// by what that window had seen.
	closed := newStore(s.storage)
	closed.takeOver(saved)
	closed.recovered[key] = fingerprint(text) // so that a Flush which succeeds deletes the record
	closed.Flush()
	s.notices = append(s.notices, closed.notices...)
	if closed.flushErr == nil {
		return
	}
	// What could not be written becomes this window's, so that the player can see it.
	s.takeOver(closed.asRecoveryRecord())
	s.recovered[key] = closed.recovered[key]
	s.flushErr = closed.flushErr
}

// takeOver adds a closed window's changes to the pending ones. If two closed windows have
// changed one level, the later becomes a copy.
func (s *Store) takeOver(saved recoveryRecord) {
	maps.Copy(s.pending.Puzzles, saved.Puzzles)
	maps.Copy(s.pending.Scenes, saved.Scenes)
	maps.Copy(s.pending.Removed, saved.Removed)
	if saved.Place != nil { // where the player was
		s.pending.Place = saved.Place
	}
	for id, stars := range saved.Stars {
		s.AwardStars(id, stars)
	}
	for id, score := range saved.BestScores {
		s.RecordScore(id, score)
	}
	for id, fog := range saved.Fog {
		s.PutFog(id, fog)
	}
	for id, entry := range saved.Entries { // each is a level and its bot
		if earlier := s.pending.Entries[id]; earlier != nil && *earlier != *entry {
			copyID := s.turnIntoCopy(id, entry)
			s.pending.Entries[copyID] = entry
			continue
		}
		s.pending.Entries[id] = entry
		for _, key := range []string{levelKey(id), botKey(id)} {
			if expected, ok := saved.Expected[key]; ok {
				s.expected[key] = expected
			}
		}
	}
}
