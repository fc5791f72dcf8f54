package course

import (
	"errors"
	"strings"

	"github.com/qmaze/qmaze/learner/exact"
)

// This file opens a lesson at any step, by doing again out of sight what a [Record] says that
// the player did. Going back, and doing a step afresh, are ways of opening it again.

// Begin starts a lesson that has passed [Read], at the step with some index, as the record
// left that step. The steps before it are replayed first. Any that the player did not finish
// are finished by the solver and the lesson's own answers.
func Begin(lesson *Lesson, stepIndex int, saved Record) *Session {
	stepIndex = max(0, min(stepIndex, len(lesson.Steps)-1))
	s := &Session{Lesson: lesson, record: saved.inPresentEdition(lesson).at(lesson, stepIndex)}
	s.enterStep(0, factValues{})
	s.startReplay()
	return s
}

// Bookmark returns what [Begin] needs to return to just what is on screen: the step's index,
// and the text of a [Record]. A playback that is under way will have finished.
func (s *Session) Bookmark() (stepIndex int, record string) {
	now := s.recordNow()
	return now.InHand.Index, now.String()
}

// recordNow returns the record, with the step in hand brought up to date.
func (s *Session) recordNow() Record {
	if s.replaying {
		return s.record
	}
	now := s.stepRecord
	now.Done = s.Phase == Concluded
	record := s.record
	record.InHand = &StepInHand{Index: s.StepIndex, StepRecord: now}
	return record
}

// Back stops this session, and returns one at the step before, as the player left that. The
// work of the steps after it is kept, unless it is then done over in another way. At the
// first step it returns this session, which goes on.
func (s *Session) Back() *Session {
	record := s.recordNow()
	if record.InHand.Index == 0 {
		return s
	}
	s.Stop()
	return Begin(s.Lesson, record.InHand.Index-1, record)
}

// Restart stops this session, and returns one at the start of the same step, to do it afresh.
func (s *Session) Restart() *Session {
	s.Stop()
	record := s.recordNow()
	index := record.InHand.Index
	record.InHand = &StepInHand{Index: index}
	return Begin(s.Lesson, index, record)
}

// goOn leaves a concluded step for the next, which may have work in it already.
func (s *Session) goOn() {
	s.record = s.recordNow().at(s.Lesson, s.StepIndex+1)
	s.enterNextStep()
	s.startReplay()
}

// startReplay makes the session Busy until it has caught up with its record.
func (s *Session) startReplay() {
	s.replaying = true
	s.startWork(func(pause exact.Pause) error {
		for s.StepIndex < s.record.InHand.Index {
			// Any other error was no bar to going on when the step was played.
			if err := s.replayEarlierStep(pause); errors.Is(err, exact.ErrStopped) {
				return err
			}
			s.enterNextStep()
		}
		err := s.replayStep(s.record.InHand.StepRecord, pause)
		s.replaying = errors.Is(err, exact.ErrStopped) // if so, the record is still ahead
		return err
	})
}

// replayEarlierStep does the present step on the way to a later one.
func (s *Session) replayEarlierStep(pause exact.Pause) error {
	step := s.Step()
	saved := s.record.step(s.StepIndex)
	if step.Until != "" && !saved.Done {
		s.SolverStoodIn = true
	}
	saved = step.completed(saved)
	if s.nextStepNeedsOutcome() {
		return s.replayStep(saved, pause)
	}
	// The task need not be played, but what was chosen for it carries over.
	if step.Goal != "" {
		accepted := s.choose(saved)
		if !accepted {
			s.choose(step.answer()) // the record may be from another version of the lesson
		}
	}
	return nil
}

// nextStepNeedsOutcome reports whether the next step goes on with this step's bot, or
// looks back at the numbers (facts) that this step measured.
func (s *Session) nextStepNeedsOutcome() bool {
	next := s.Lesson.Steps[s.StepIndex+1]
	looksBack := len(s.Lesson.factsForNextStep(s.StepIndex)) > 0
	return looksBack || !next.beginsNewBot()
}

// replayStep opens the present step, and takes it as far as its record goes.
func (s *Session) replayStep(saved StepRecord, pause exact.Pause) error {
	openErr := s.openStep(pause)
	if errors.Is(openErr, exact.ErrStopped) || (!saved.begun() && !saved.Hinted && !saved.Done) {
		return openErr
	}
	s.restoreChoices(saved)
	if err := s.replayMoves(saved.Moves, pause); err != nil {
		return err
	}
	if saved.Shown {
		return s.finishByAnswer(pause)
	}
	if err := s.replayTask(saved, pause); err != nil {
		return err
	}
	// A record from an earlier release does not say how a step was finished.
	if saved.Done && s.Phase != Concluded {
		return s.finishByAnswer(pause)
	}
	return nil
}

// restoreChoices takes up a record's prediction, dials and rule. It leaves out any that do
// not fit the step, as the record may be from another version of the lesson.
func (s *Session) restoreChoices(saved StepRecord) {
	step := s.Step()
	s.stepRecord = saved
	if saved.Picked != nil && !step.hasChoice(*saved.Picked) {
		s.stepRecord.Picked = nil
	}
	if step.Guess == nil {
		s.stepRecord.Guessed = nil
	}
	if s.Phase == Asking && s.stepRecord.begun() {
		s.Phase = Acting
	}

	s.stepRecord.Dials = nil
	s.stepRecord.Rule = ""
	if step.Goal != "" && (len(saved.Dials) > 0 || saved.Rule != "") {
		s.choose(saved)
		s.stepRecord.Tried = saved.Tried
	}
}

// replayMoves does again what a StepRecord's Moves stand for. It skips any symbol that
// stands for nothing at that point.
func (s *Session) replayMoves(moves string, pause exact.Pause) error {
	if s.Step().Until == "" {
		return nil // earlier releases also recorded the moves of a Walk
	}
	for _, symbol := range moveSymbol.FindAllString(moves, -1) {
		if !pause() {
			return exact.ErrStopped
		}
		action, isAction := actionOf(symbol)
		switch {
		case symbol == rubOutSymbol:
			s.rubOutMisleadingNote()
		case strings.Contains(noteSymbols, symbol):
			s.noteLastMove(strings.Index(noteSymbols, symbol) - 1)
		case isAction && s.isLegal(action):
			s.makeMove(action)
		}
	}
	return nil
}

// replayTask judges the task again, if the player got so far.
func (s *Session) replayTask(saved StepRecord, pause exact.Pause) error {
	step := s.Step()
	switch {
	case s.Phase != Acting:
	case step.Until != "":
		if saved.Moves != "" && s.untilHolds() {
			return s.concludeStep(pause)
		}
	case step.Sum != "":
		if saved.Sum != nil {
			return s.judgeSum(*saved.Sum, pause)
		}
	case saved.Tried:
		return s.tryOutOfSight(pause)
	}
	return nil
}

// finishByAnswer is [Session.showAnswer] with nothing to watch.
func (s *Session) finishByAnswer(pause exact.Pause) error {
	step := s.Step()
	if step.isDoneByHand() {
		return s.finishAndConclude(pause)
	}
	if step.Goal != "" {
		s.choose(step.answer())
	}
	return s.tryOutOfSight(pause)
}

// tryOutOfSight is [Session.Try] with nothing to watch.
func (s *Session) tryOutOfSight(pause exact.Pause) error {
	s.stepRecord.Tried = true
	somethingToWatch := s.startPlayback()
	if !somethingToWatch {
		return s.concludeStep(pause)
	}
	if err := s.Playback.Finish(pause); err != nil {
		return err
	}
	return s.concludePlayback(pause)
}
