package course

import (
	"encoding/json"
	"strings"

	"github.com/qmaze/qmaze/learner/exact"
)

// Record is what a player did in a lesson. A session is not stored as it stands.
// Instead its record is, and [Begin] replays that. A step is one of the lesson, not a move.
// A player who made two moves and wrote a +1 in step 1, and set γ in step 2, has
//
//	{"seed":"7","deeds":[{"moves":"21+"},{"set":{"gamma":0.9}}]}
type Record struct {
	// Seed is the random seed of every bot that appears alone. Many at once have fixed seeds.
	Seed uint64 `json:"seed,string"`
	// Steps has an entry for each step that was finished, from the first.
	Steps []StepRecord `json:"deeds,omitempty"`
}

// StepRecord is what a player did in one step.
type StepRecord struct {
	// Moves has a character for each thing done on the board, in order: an action's
	// digit, one of the noteSymbols, or the rubOutSymbol.
	Moves string `json:"moves,omitempty"`
	// Dials has the value of each number, such as γ, that the player set.
	Dials map[string]float64 `json:"set,omitempty"`
	// Rule is the update rule that was built.
	Rule string `json:"rule,omitempty"`
}

const (
	// noteSymbols stand for writing a note, a Q-value entered by hand, on the last move.
	// They are −1, 0 and +1 in that order, so a note's index is the note plus 1.
	noteSymbols = "-=+"
	// rubOutSymbol stands for rubbing out a misleading note.
	rubOutSymbol = 'x'
)

func (r *StepRecord) addMove(action int) { r.Moves += string(rune('0' + action)) }

func (r *StepRecord) addNote(note int) { r.Moves += string(noteSymbols[note+1]) }

func (r *StepRecord) addRubOut() { r.Moves += string(rubOutSymbol) }

// answer returns the record of a player who chose the lesson's own answer to the step.
func (s Step) answer() StepRecord { return StepRecord{Dials: s.Answer, Rule: s.Build} }

// String returns the record as text, to be stored.
func (r Record) String() string {
	text, _ := json.Marshal(r) // it has only text and finite numbers, so this cannot fail
	return string(text)
}

// ReadRecord reads what [Record.String] wrote. Given any other text, such as "", it
// returns an empty record with the new seed.
func ReadRecord(text string, newSeed uint64) Record {
	var record Record
	if err := json.Unmarshal([]byte(text), &record); err != nil {
		return Record{Seed: newSeed}
	}
	return record
}

// Bookmark returns what is needed to reopen the lesson at the start of the present step:
// the step's index, and the text of a [Record].
func (s *Session) Bookmark() (stepIndex int, record string) {
	stillReplaying := s.StepIndex < s.resumeStep
	if stillReplaying {
		return s.resumeStep, s.savedRecord.String()
	}
	return s.StepIndex, s.record.String()
}

// replayStep does the present step out of sight, on the way to the step to be resumed.
func (s *Session) replayStep(pause exact.Pause) error {
	step := s.Step()
	// The lesson's own answer stands in for a step that the record lacks.
	saved := step.answer()
	if s.StepIndex < len(s.savedRecord.Steps) {
		saved = s.savedRecord.Steps[s.StepIndex]
	} else if step.Until != "" {
		s.SolverStoodIn = true // the player's moves were not saved, so optimal ones are made
	}
	if step.Goal != "" {
		accepted := s.choose(saved)
		if !accepted {
			s.choose(step.answer()) // the record may be from another version of the lesson
		}
	}
	if !s.nextStepNeedsOutcome() {
		s.stepRecord = saved // nothing depends on how it went, so the task need not be played
		return nil
	}
	if err := s.openStep(pause); err != nil {
		return err
	}
	if err := s.replayTask(saved, pause); err != nil {
		return err
	}
	return s.concludeStep(pause)
}

// nextStepNeedsOutcome reports whether the next step goes on with this step's bot, or
// looks back at the numbers (facts) that this step measured.
func (s *Session) nextStepNeedsOutcome() bool {
	next := s.Lesson.Steps[s.StepIndex+1]
	looksBack := len(s.Lesson.factsForNextStep(s.StepIndex)) > 0
	return looksBack || !next.beginsNewBot()
}

func (s *Session) replayTask(saved StepRecord, pause exact.Pause) error {
	if s.Step().Until != "" {
		if err := s.replayMoves(saved.Moves, pause); err != nil {
			return err
		}
		return s.finishBySolver(pause)
	}
	somethingToWatch := s.startPlayback()
	for somethingToWatch && !s.playbackOver {
		s.stepPlayback()
		if !pause() {
			return exact.ErrStopped
		}
	}
	return nil
}

// replayMoves does again what a StepRecord's Moves stand for. It skips any character
// that stands for nothing on this level.
func (s *Session) replayMoves(moves string, pause exact.Pause) error {
	for _, symbol := range moves {
		if !pause() {
			return exact.ErrStopped
		}
		action := int(symbol - '0')
		switch {
		case symbol == rubOutSymbol:
			s.rubOutMisleadingNote()
		case strings.ContainsRune(noteSymbols, symbol):
			s.noteLastMove(strings.IndexRune(noteSymbols, symbol) - 1)
		case action >= 0 && action < s.Notes.Actions():
			s.makeMove(action)
		}
	}
	return nil
}
