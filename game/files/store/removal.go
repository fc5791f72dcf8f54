package store

import "slices"

// Removing a level or a puzzle deletes nothing, so that it can be undone. It adds an
// empty record (the text "{}" under a key of its own) that marks the ID as removed. Only Erase
// deletes. Until Flush, s.pending.Removed holds true for a mark to add, and false for one to delete.

// Remove takes one of the player's levels or puzzles off its list, until Restore.
func (s *Store) Remove(id string) { s.pending.Removed[id] = true }

// Restore puts a level or a puzzle back on its list, if it has been removed.
func (s *Store) Restore(id string) {
	if s.Removed(id) {
		s.pending.Removed[id] = false
	}
}

// Removed reports whether a level or a puzzle has been removed.
func (s *Store) Removed(id string) bool {
	if removed, ok := s.pending.Removed[id]; ok {
		return removed
	}
	mark, _ := s.get(removedKey(id)) // if the storage does not answer, it stays on the list
	return mark != ""
}

// RemovedIDs lists the levels that can be restored.
func (s *Store) RemovedIDs() []string {
	return slices.DeleteFunc(s.allLevelIDs(), func(id string) bool { return !s.Removed(id) })
}

// Erase deletes a removed level and its bot for good. It does so at once, and does not
// wait for Flush, because its purpose is to make room on a full storage.
func (s *Store) Erase(id string) error {
	if !s.Removed(id) {
		return nil // another window has restored it
	}
	botErr := s.storage.Delete(botKey(id))
	levelErr := s.storage.Delete(levelKey(id))
	if botErr != nil {
		return botErr
	}
	if levelErr != nil {
		return levelErr
	}
	// Forget any unwritten change to them, and what this window last saw of them.
	delete(s.pending.Entries, id)
	delete(s.expected, botKey(id))
	delete(s.expected, levelKey(id))
	s.pending.Removed[id] = false // the next Flush deletes the mark
	return nil
}

func (s *Store) flushRemovals() error {
	return flushEach(s.pending.Removed, func(id string, removed bool) error {
		if removed {
			return s.putJSON(removedKey(id), struct{}{})
		}
		return s.storage.Delete(removedKey(id))
	})
}
