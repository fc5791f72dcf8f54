package course

import (
	"math"
	"slices"

	"github.com/qmaze/qmaze/game/teach/coach"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/levels/world"
)

// In a lesson's step with Notes, the player fills in a Q-table by hand. After a move they
// may give it a value, called a note, of −1, 0 or +1. The step ends when its condition Until
// holds. Notes are judged against the optimal values Q*, which are in s.truth.

// blankNotes returns a table with no notes in it. As in a bot's table, a move that is not
// legal has −Inf, so that it is never the best.
func blankNotes(w *world.World) *learner.Table {
	states, actions := w.Size()
	notes := learner.NewTable(states, actions, 0)
	for state := range states {
		for action := range actions {
			if w.Playable(state) && !w.Legal(state, action) {
				notes.Set(state, action, math.Inf(-1))
			}
		}
	}
	return notes
}

// usualReward is what a legal move pays on average, if it does not slip.
func usualReward(w *world.World, state, action int) float64 {
	sum := 0.0
	chance := 0.0
	for _, outcome := range w.AppendUnexpanded(nil, state, action) {
		if outcome.Slip == 0 {
			sum += float64(outcome.Chance * outcome.Reward)
			chance += outcome.Chance
		}
	}
	if chance == 0 {
		return coach.IntendedOutcome(w, state, action).Reward // the move always slips
	}
	return sum / chance
}

// WriteNote puts a note of −1, 0 or +1 on the player's last move.
func (s *Session) WriteNote(note int) {
	if !s.AwaitsMoves() || !s.Step().Notes || note < -1 || note > 1 {
		return
	}
	written := s.noteLastMove(note)
	if written {
		s.stepRecord.addNote(note)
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
	case !s.Run.World.Legal(state, action):
		return false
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
	move := w.ActionPhrase(action)
	reward := usualReward(w, state, action)
	switch {
	case note < 0:
		return say.Text("The outlined −1 would mislead: from there, %s is a good move. Press Rub it out.", move)
	case reward < 0:
		return say.Text("The outlined +1 would mislead: from there, %s pays %s. Press Rub it out.", move, words.Signed(reward))
	default:
		return say.Text("The outlined +1 would mislead: from there, %s is not the best move. Press Rub it out.", move)
	}
}

// RubOut takes away the note that MisleadingNote returns, if there is one.
func (s *Session) RubOut() {
	if !s.AwaitsMoves() || s.MisleadingNote() == nil {
		return
	}
	s.rubOutMisleadingNote()
	s.stepRecord.addRubOut()
	s.concludeIfTaskDone()
}

func (s *Session) rubOutMisleadingNote() {
	if note := s.MisleadingNote(); note != nil {
		s.Notes.Set(note.State, note.Action, 0)
	}
}

// writeGoodNotes writes notes for the player, given the optimal policy. It stops as soon
// as the step's condition holds, so that it gives away no more than the step asks for.
func (s *Session) writeGoodNotes(policy []int) {
	for s.MisleadingNote() != nil {
		s.rubOutMisleadingNote()
	}
	w := s.Run.World
	costs := func(state, action int) bool { return usualReward(w, state, action) < 0 }
	pays := func(state, action int) bool { return usualReward(w, state, action) > 0 }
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
			if s.Run.World.Legal(state, action) && deserves(state, action) {
				s.Notes.Set(state, action, note)
			}
		}
	}
}
