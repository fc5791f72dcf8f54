package workspace

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/qmaze/qmaze/game/files/store"
	"github.com/qmaze/qmaze/game/teach/practice"
	"github.com/qmaze/qmaze/game/teach/puzzle"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/levels/world"
)

var errUnsolved = errors.New("a puzzle can be shared once you have solved it")

// Solving is a puzzle in hand.
type Solving struct {
	Puzzle  *puzzle.Puzzle
	Placing puzzle.Placing
	Help    practice.Help
	// Attempt is the crowd on the level with the pieces placed. It is new after every
	// change, until it is let out.
	Attempt *puzzle.Attempt
	// Walked is the cells of the player's walk, from the start.
	Walked []int

	w *Workspace
	// name is the puzzle as a Scene has it.
	name string
	// id is what its stars are stored under. It is "" for a draft.
	id string
}

func puzzleID(id string) string { return "puzzle-" + id }

// helpID is a record of the stars that help has cost on something. Like any record of
// stars, it only ever rises.
func helpID(id string) string { return "help-" + id }

// puzzleFor reads what a Scene holds: a campaign puzzle's ID, or any other's text.
func puzzleFor(text string) (*puzzle.Puzzle, error) {
	if p := puzzle.Named(text); p != nil {
		return p, nil
	}
	return puzzle.Read("its puzzle", strings.NewReader(text))
}

// OpenPuzzle takes up a puzzle, with its pieces as they were left.
func (w *Workspace) OpenPuzzle(p *puzzle.Puzzle) {
	w.before = cmp.Or(w.id, w.before)
	w.take(desk{level: p.Level}, Puzzles, false)
	s := &Solving{Puzzle: p, w: w, name: p.ID, id: p.ID}
	if p.ID == "" {
		// An answer that fails is kept all the same. It may have passed when it was stored,
		// and the puzzle's stars are filed under a text that includes it.
		p.AnswerFails = p.Answer != nil && !p.AcceptsAsAnswer(*p.Answer)
		s.keep()
	}
	s.Help = practice.HelpCosting(w.store.Stars(helpID(puzzleID(s.id))))
	w.solving = s
	check(s.Set(w.placings[s.name]))
}

// Solving returns the puzzle in hand, or nil. Without one, Puzzles shows its map.
func (w *Workspace) Solving() *Solving { return w.solving }

// keep stores a puzzle that is not the campaign's, once it has an answer.
func (s *Solving) keep() {
	if s.name = s.Puzzle.Text(); s.Puzzle.Answer != nil {
		s.id = s.w.store.PutPuzzle(s.name)
	}
}

// PuzzleEntry is a puzzle as the map lists it.
type PuzzleEntry struct {
	ID      string
	Puzzle  *puzzle.Puzzle
	Stars   int
	Removed bool
}

// PuzzleStars returns the most stars earned on a puzzle, by its ID.
func (l *Library) PuzzleStars(id string) int { return l.w.store.Stars(puzzleID(id)) }

// OwnPuzzles lists those that the player has made or opened.
func (l *Library) OwnPuzzles() (entries []PuzzleEntry) {
	for _, id := range l.w.store.PuzzleIDs() {
		if p, err := puzzleFor(l.w.store.Puzzle(id)); err == nil {
			entries = append(entries, PuzzleEntry{id, p, l.PuzzleStars(id), l.w.store.Removed(id)})
		}
	}
	return entries
}

// Set places the pieces anew, for a new crowd. After an error nothing has changed.
func (s *Solving) Set(placing puzzle.Placing) error {
	attempt, err := s.Puzzle.NewAttempt(placing, puzzle.Seed)
	if err == nil {
		s.Placing, s.Attempt, s.w.placings[s.name] = placing, attempt, placing
		s.Walked, _ = puzzle.FollowWalk(s.ground(), placing.Walk)
		s.w.revision++
	}
	return err
}

// Put places a piece on a cell, or takes back whatever is there. If none of the kind
// is left, the one that was placed first moves.
func (s *Solving) Put(kind puzzle.Kind, cell int) error {
	placing := s.Placing
	row, col := s.Puzzle.Level.RowCol(cell)
	placing.Pieces = slices.DeleteFunc(slices.Clone(placing.Pieces), func(p puzzle.Piece) bool { return p.At == [2]int{row, col} })
	if len(placing.Pieces) < len(s.Placing.Pieces) {
		return s.Set(placing)
	}
	if first := slices.IndexFunc(placing.Pieces, func(p puzzle.Piece) bool { return p.Kind == kind }); first >= 0 && placing.Count(kind) == *s.Puzzle.Stock.Of(kind) {
		placing.Pieces = slices.Delete(placing.Pieces, first, first+1)
	}
	placing.Pieces = append(placing.Pieces, puzzle.Piece{Kind: kind, At: [2]int{row, col}})
	return s.Set(placing)
}

// ground is the first map, with the pieces on it.
func (s *Solving) ground() *world.World {
	return world.New(s.Attempt.Sides[0][0].Level.OnMap(world.FirstMap))
}

// Walk adds some moves in one direction to the walk, as far as a wall or the game's end.
func (s *Solving) Walk(direction, moves int) (err error) {
	w, placing := s.ground(), s.Placing
	placing.Walk = placing.Walk[:len(s.Walked)-1]
	for range moves {
		cells, over := puzzle.FollowWalk(w, placing.Walk)
		longer := placing.Walk + string(world.DirectionLetters[direction])
		if further, _ := puzzle.FollowWalk(w, longer); over || further[len(cells)] == cells[len(cells)-1] {
			break
		}
		if len(longer) > s.Puzzle.Stock.Walk {
			err = fmt.Errorf("your walk can be %s at most", words.Plural(s.Puzzle.Stock.Walk, "move"))
			break
		}
		placing.Walk = longer
	}
	return cmp.Or(s.Set(placing), err)
}

// AskForHelp takes the next kind, if the puzzle has any more to give. That is remembered.
func (s *Solving) AskForHelp() {
	if s.Help >= s.Puzzle.MostHelp() {
		return
	}
	s.Help++
	if s.id != "" {
		s.w.store.AwardStars(helpID(puzzleID(s.id)), int(s.Help))
	}
	s.w.revision++
}

// Conclude rates an Attempt that is over, and records its stars. A draft takes the
// placing for its answer, unless it needed no pieces.
func (s *Solving) Conclude() (stars int) {
	p := s.Puzzle
	stars = p.Stars(s.Placing, s.Attempt.BotsHome(), s.Help)
	if stars > 0 && p.Answer == nil && p.AcceptsAsAnswer(s.Placing) {
		p.Answer = new(s.Placing)
		s.keep()
	}
	if stars > 0 && s.id != "" {
		s.w.store.AwardStars(puzzleID(s.id), stars)
	}
	s.w.revision++
	return stars
}

// Earned returns the most stars that the puzzle has had.
func (s *Solving) Earned() int { return s.w.Library.PuzzleStars(s.id) }

// knownSolvable reports whether the puzzle has an answer that works, or one that fails
// but has been solved here all the same. No other is passed on to friends.
func (s *Solving) knownSolvable() bool {
	return s.Puzzle.WorkingAnswer() != nil || s.Puzzle.AnswerFails && s.Earned() > 0
}

// File returns the puzzle's file, once it is known that it can be solved.
func (s *Solving) File() (store.File, error) {
	if !s.knownSolvable() {
		return store.File{}, errUnsolved
	}
	return s.w.file("-puzzle.toml", []byte(s.Puzzle.Text())), nil
}
