package store

import (
	"cmp"
	"slices"
)

// A removed level keeps its records, and has this one more.
func removedKey(id string) string { return "removed-" + id + ".json" }

// Remove takes one of the player's levels off the list, until Restore.
func (s *Store) Remove(id string) { s.waiting.Removed[id] = true }

// Restore puts a level back on the list, if it has been removed.
func (s *Store) Restore(id string) {
	if s.Removed(id) {
		s.waiting.Removed[id] = false
	}
}

// Removed reports whether a level has been.
func (s *Store) Removed(id string) bool {
	if removed, waiting := s.waiting.Removed[id]; waiting {
		return removed
	}
	text, _ := s.get(removedKey(id)) // a level that cannot be asked about stays on the list
	return text != ""
}

// RemovedIDs lists the levels that can be restored.
func (s *Store) RemovedIDs() []string {
	return slices.DeleteFunc(s.allLevelIDs(), func(id string) bool { return !s.Removed(id) })
}

// Erase deletes a removed level and its bot for good, which makes room.
func (s *Store) Erase(id string) error {
	if !s.Removed(id) {
		return nil // another window has restored it
	}
	if err := cmp.Or(s.storage.Delete(botKey(id)), s.storage.Delete(levelKey(id))); err != nil {
		return err
	}
	delete(s.waiting.Desks, id)
	delete(s.known, botKey(id))
	delete(s.known, levelKey(id))
	s.waiting.Removed[id] = false
	return nil
}

func (s *Store) flushRemovals() error {
	return flushEach(s.waiting.Removed, func(id string, removed bool) error {
		if removed {
			return s.putJSON(removedKey(id), struct{}{})
		}
		return s.storage.Delete(removedKey(id))
	})
}
