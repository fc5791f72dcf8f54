package store

import (
	"maps"
	"slices"
)

func puzzleKey(id string) string { return "puzzle-" + id + ".toml" }

// PutPuzzle keeps a puzzle's file, and returns its ID. That is made from the text, so
// the same puzzle is kept once.
func (s *Store) PutPuzzle(text string) (id string) {
	id = OpenedID([]byte(text))
	if s.Restore(id); s.Puzzle(id) != text {
		s.waiting.Puzzles[id] = text
	}
	return id
}

// Puzzle returns a puzzle's file, or "".
func (s *Store) Puzzle(id string) string {
	if text, waiting := s.waiting.Puzzles[id]; waiting {
		return text
	}
	text, _ := s.get(puzzleKey(id)) // one that cannot be read now is left off the list
	return text
}

// PuzzleIDs lists the puzzles that are kept, with any that have been removed.
func (s *Store) PuzzleIDs() []string {
	return slices.Compact(slices.Sorted(slices.Values(slices.AppendSeq(s.idsOf(puzzleKey), maps.Keys(s.waiting.Puzzles)))))
}

func (s *Store) flushPuzzles() error {
	return flushEach(s.waiting.Puzzles, func(id, text string) error { return s.storage.Put(puzzleKey(id), text) })
}
