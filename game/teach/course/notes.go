package course

import (
	"fmt"
	"slices"
	"strings"

	"github.com/qmaze/qmaze/game/teach/coach"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/internal/words"
)

// In a lesson's step with Notes, the player fills in a Q-table by hand. After a move they
// may give it a value, called a note, of −1, 0 or +1. The step ends when its condition Until
// holds. Notes are judged against the optimal values Q*, which are in s.truth.

// WriteNote puts a note of −1, 0 or +1 on the player's last move.
func (s *Session) WriteNote(note int) {
	if !s.AwaitsMoves() || !s.Step().Notes {
		return
	}
	written := s.noteLastMove(note)
	if written {
		s.concludeIfTaskDone()
	}
}

// noteLastMove writes a note and reports true, unless the player has yet to move.
func (s *Session) noteLastMove(note int) bool {
	last := s.Run.Last()
	if last.By != training.Human {
		return false
	}
	s.Notes.Set(last.State, last.Action, float64(note))
	s.stepRecord.addNote(note)
	return true
}

// MisleadingNote is a +1 on a move that is not optimal, or a −1 on one that is.
type MisleadingNote struct {
	State  int
	Action int
	// Why explains it to the player.
	Why string
}

// MisleadingNote returns one such note, or nil if there is none.
func (s *Session) MisleadingNote() *MisleadingNote {
	if s.truth == nil {
		return nil // the step does not judge notes
	}
	// Look first where the player has just been, as that note is fresh in their mind.
	states := append([]int{s.Run.Last().State}, s.Run.World.Reachable()...)
	for _, state := range states {
		for action, note := range s.Notes.Row(state) {
			if s.misleads(state, action, note) {
				return &MisleadingNote{State: state, Action: action, Why: s.whyMisleading(state, action, note)}
			}
		}
	}
	return nil
}

func (s *Session) misleads(state, action int, note float64) bool {
	switch {
	case note > 0:
		return !s.truth.Optimal(state, action)
	case note < 0:
		return s.truth.Optimal(state, action)
	default:
		return false
	}
}

func (s *Session) whyMisleading(state, action int, note float64) string {
	w := s.Run.World
	reward := coach.IntendedOutcome(w, state, action).Reward // if the move does not slip
	var reason string
	switch {
	case note < 0:
		reason = "is a good move"
	case reward < 0:
		reason = "pays " + words.Signed(reward)
	default:
		reason = "leads no nearer the prize"
	}
	move := strings.ToLower(w.ActionNames()[action])
	return fmt.Sprintf("The outlined %s would mislead: from that cell, %s %s. Press Rub it out.", words.Signed(note), move, reason)
}

// RubOut takes away the note that MisleadingNote returns, if there is one.
func (s *Session) RubOut() {
	s.rubOutMisleadingNote()
	s.concludeIfTaskDone()
}

func (s *Session) rubOutMisleadingNote() {
	note := s.MisleadingNote()
	if note == nil {
		return
	}
	s.Notes.Set(note.State, note.Action, 0)
	s.stepRecord.addRubOut()
}

// writeGoodNotes writes notes for the player, given the optimal policy. It stops as soon
// as the step's condition holds, so that it gives away no more than the step asks for.
func (s *Session) writeGoodNotes(policy []int) {
	for s.MisleadingNote() != nil {
		s.rubOutMisleadingNote()
	}
	w := s.Run.World
	costs := func(state, action int) bool { return coach.IntendedOutcome(w, state, action).Reward < 0 }
	pays := func(state, action int) bool { return coach.IntendedOutcome(w, state, action).Reward > 0 }
	isOptimal := func(state, action int) bool { return action == policy[state] }

	s.writeUntilDone(-1, costs)
	s.writeUntilDone(+1, pays)
	s.writeUntilDone(+1, isOptimal)
}

// writeUntilDone puts a note on each move that deserves it, working back from the state
// furthest from the start, until the step's condition holds.
func (s *Session) writeUntilDone(note float64, deserves func(state, action int) bool) {
	for _, state := range slices.Backward(s.Run.World.Reachable()) {
		for action := range s.Notes.Actions() {
			if s.untilHolds() {
				return
			}
			if deserves(state, action) {
				s.Notes.Set(state, action, note)
			}
		}
	}
}
