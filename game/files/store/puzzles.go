package store

import (
	"maps"
	"slices"
)

// PutPuzzle keeps the file of a puzzle that the player has opened, and returns its ID.
// The ID is made from the text, so the same puzzle is kept only once. Like every change,
// it waits in s.pending until Flush writes it to the storage.
func (s *Store) PutPuzzle(text string) (id string) {
	id = OpenedID([]byte(text))
	s.Restore(id) // if the player had removed it from the list, opening it brings it back
	if s.Puzzle(id) != text {
		s.pending.Puzzles[id] = text
	}
	return id
}

// Puzzle returns the text of a puzzle's file, or "" if there is none.
func (s *Store) Puzzle(id string) string {
	if text, ok := s.pending.Puzzles[id]; ok {
		return text
	}
	text, _ := s.get(puzzleKey(id)) // one that cannot be read just now counts as missing
	return text
}

// PuzzleIDs lists the puzzles that are kept, including any that have been removed.
func (s *Store) PuzzleIDs() []string {
	pendingIDs := slices.Collect(maps.Keys(s.pending.Puzzles))
	return sortedUnique(s.storedIDs(puzzleKey), pendingIDs)
}

func (s *Store) flushPuzzles() error {
	return flushEach(s.pending.Puzzles, func(id, text string) error {
		return s.storage.Put(puzzleKey(id), text)
	})
}
