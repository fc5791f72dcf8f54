package course

import (
	"maps"
	"math"

	"github.com/qmaze/qmaze/learner/exact"
)

// This file has what a player can do in a step of a lesson. A command that does not suit
// the moment is ignored.
//
// A step may ask for a prediction, and then has at most one task: to make moves until the
// condition Until holds; to work out a number, the Sum; to set dials (numbers such as γ) or
// Build an update rule until the Goal holds; or to watch bots. A condition compares "facts",
// which are named numbers measured from the session, as in "wins >= 2".

// sumTolerance lets the player round the answer to a Sum to two decimals.
const sumTolerance = 0.01

// Pick predicts one of the step's choices, by its index, and starts the task.
func (s *Session) Pick(choice int) {
	if !s.idleIn(Asking) || !s.Step().hasChoice(choice) {
		return
	}
	s.stepRecord.Picked = &choice
	s.Phase = Acting
	s.Try()
}

// Guess predicts a number, and starts the task.
func (s *Session) Guess(number float64) {
	if !s.idleIn(Asking) || s.Step().Guess == nil || !isFinite(number) {
		return
	}
	s.stepRecord.Guessed = &number
	s.Phase = Acting
	s.Try()
}

func isFinite(number float64) bool { return !math.IsNaN(number) && !math.IsInf(number, 0) }

// Predicted reports whether the player has picked a choice or made a guess in this step.
func (s *Session) Predicted() bool { return s.stepRecord.Picked != nil || s.stepRecord.Guessed != nil }

// Picked reports whether the player predicted the choice at an index.
func (s *Session) Picked(choice int) bool {
	return s.stepRecord.Picked != nil && *s.stepRecord.Picked == choice
}

// Try starts the step's task, unless the task is for the player to move or to do a sum.
func (s *Session) Try() {
	if !s.idleIn(Acting) || s.Step().isDoneByHand() {
		return
	}
	s.stepRecord.Tried = true
	somethingToWatch := s.startPlayback()
	if !somethingToWatch {
		s.startWork(s.concludeStep)
	}
}

// Begun reports whether the player has done anything in this step that Restart would clear.
func (s *Session) Begun() bool { return s.stepRecord.begun() }

// AwaitsMoves reports whether the player is to make moves now.
func (s *Session) AwaitsMoves() bool { return s.idleIn(Acting) && s.Step().Until != "" }

// Move makes a move of the player's in the session's Run, which is the bot together with its
// level. It reports false, and does nothing, if no move is awaited or the action is not legal.
func (s *Session) Move(action int) bool {
	if !s.AwaitsMoves() || !s.isLegal(action) {
		return false
	}
	s.makeMove(action)
	s.stepRecord.addMove(action)
	s.concludeIfTaskDone()
	return true
}

// isLegal reports whether the player can take an action where they stand.
func (s *Session) isLegal(action int) bool {
	exists := action >= 0 && action < s.Notes.Actions()
	return exists && s.Run.World.Legal(s.Run.Human.State, action)
}

// makeMove makes and counts a move of the player's, or one in their place.
func (s *Session) makeMove(action int) {
	scoreBefore := s.Run.Human.Score()
	s.Run.PlayHuman(action)
	move := s.Run.Last()
	s.counts.score += move.ScoreAfter(scoreBefore) - scoreBefore
	s.Moves = append(s.Moves, move)
	s.Return += move.Reward
	s.counts.moves++
	if move.Won {
		s.counts.wins++
	}
	if move.Slipped() {
		s.counts.slips++
	}
	if move.Over() {
		s.counts.episodes++
		s.Returns = append(s.Returns, s.Return)
		s.Return = 0
	}
}

// untilHolds reports whether the step's condition Until has come to hold.
func (s *Session) untilHolds() bool {
	until := s.Step().Until
	// Until may name only facts that are quick to measure, so no pause function is needed.
	err := s.newMeasurer(nil).measure(factsInCondition(until))
	return err == nil && s.facts.satisfy(until)
}

func (s *Session) concludeIfTaskDone() {
	if s.AwaitsMoves() && s.untilHolds() {
		s.startWork(s.concludeStep)
	}
}

// AwaitsSum reports whether the player is to type a number now.
func (s *Session) AwaitsSum() bool { return s.idleIn(Acting) && s.Step().Sum != "" }

// AnswerSum gives the player's answer to the step's Sum. A wrong one may be tried again.
func (s *Session) AnswerSum(number float64) {
	if !s.AwaitsSum() || !isFinite(number) {
		return
	}
	s.stepRecord.Sum = &number
	s.startWork(func(pause exact.Pause) error { return s.judgeSum(number, pause) })
}

func (s *Session) judgeSum(number float64, pause exact.Pause) error {
	// Concluding is what measures the right answer. A wrong one then reopens the step.
	err := s.concludeStep(pause)
	right := s.facts[s.Step().Sum]
	s.Missed = math.Abs(number-right) > sumTolerance
	if s.Missed {
		s.Phase = Acting
	}
	return err
}

// DialValue returns where one of the step's dials stands. For the dial [Coin] that is the
// coin's cell, or −1 if it has not been placed.
func (s *Session) DialValue(name string) float64 {
	if value, isSet := s.setup.values[name]; isSet {
		return value
	}
	// Until it is set, a dial stands where the level or the bot has it.
	if f, known := factNamed(name); known && f.quick != nil {
		return f.quick(s)
	}
	return -1
}

// SetDial sets one of the step's dials, and begins new bots with it. It reports whether
// it did: the value may be one that the level does not allow, such as a coin on a wall.
func (s *Session) SetDial(name string, value float64) bool {
	if !s.takesChanges() || !s.Step().hasDial(name) || !isFinite(value) {
		return false
	}
	dials := merged(s.stepRecord.Dials, map[string]float64{name: value})
	return s.choose(StepRecord{Dials: dials})
}

// Rule returns the update rule that has been built so far, or "".
func (s *Session) Rule() string { return s.setup.rule }

// Build changes the update rule, and has a new bot train by it.
func (s *Session) Build(rule string) {
	if !s.takesChanges() || s.Step().Build == "" || rule == "" {
		return
	}
	accepted := s.choose(StepRecord{Rule: rule})
	if accepted {
		s.Try()
	}
}

// takesChanges reports whether a dial or the rule may be changed now. A change cuts
// short the player's own try, but not the showing of the answer.
func (s *Session) takesChanges() bool {
	watchingOwnTry := s.Watching() && !s.AnswerShown()
	return s.idleIn(Acting) || watchingOwnTry
}

// choose begins new bots with some dials or a rule, and reports true. If no bot can be
// made with them, it changes nothing.
func (s *Session) choose(chosen StepRecord) bool {
	changed := s.setup.withChoices(chosen)
	if changed.check() != nil {
		return false
	}
	s.setup = changed
	s.stepRecord.Dials = chosen.Dials
	s.stepRecord.Rule = chosen.Rule
	s.stepRecord.Tried = false
	maps.Copy(s.facts, s.factsAtOpening) // an earlier try may have measured them again
	s.Phase = Acting
	s.replaceBots()
	return true
}

// Hint records that the player has asked for the hint.
func (s *Session) Hint() {
	if !s.replaying && s.Phase != Concluded {
		s.stepRecord.Hinted = true
	}
}

// Hinted reports whether the player has asked for this step's hint.
func (s *Session) Hinted() bool { return s.stepRecord.Hinted }

// AnswerShown reports whether the player has asked for this step to be done for them.
func (s *Session) AnswerShown() bool { return s.stepRecord.Shown }

// Next is the one button that always leads onwards. It skips whatever is being watched,
// or does the task for the player, or goes to the next step if this one is concluded.
func (s *Session) Next() {
	if s.Busy() || s.Ended() {
		return
	}
	switch {
	case s.Watching():
		s.Playback.Skip()
	case s.Phase == Concluded:
		s.goOn()
	default:
		s.showAnswer()
	}
}

// showAnswer does the step's task for the player.
func (s *Session) showAnswer() {
	s.stepRecord.Shown = true
	step := s.Step()
	if step.isDoneByHand() {
		s.startWork(s.finishAndConclude)
		return
	}
	s.Phase = Acting
	if step.Goal != "" {
		s.choose(step.answer())
	}
	s.Try()
}

// finishAndConclude concludes even if the solver fails, so that the player can go on.
func (s *Session) finishAndConclude(pause exact.Pause) error {
	finishErr := s.finishBySolver(pause)
	concludeErr := s.concludeStep(pause)
	s.Missed = !s.facts.satisfy(s.Step().Until) // the best moves do not meet every condition
	if finishErr != nil {
		return finishErr
	}
	return concludeErr
}

// maxSolverMoves stops the solver in a step whose condition optimal play never meets.
const maxSolverMoves = 2000

// standInMoves is the practice of a bot that plays in the solver's place. It is enough for a
// table of some hundred rows, and takes a few milliseconds.
const standInMoves = 50_000

// standInPolicy returns the moves that are made for the player: the optimal ones, or with no
// Model those of a bot that has practised with the same senses.
func (s *Session) standInPolicy(pause exact.Pause) ([]int, error) {
	if s.Run.World.HasModel() {
		truth, err := trueValues(s.Run, pause)
		if err != nil {
			return nil, err
		}
		return truth.Policy, nil
	}
	bot, err := s.setup.newBot(s.record.Seed)
	if err != nil {
		return nil, err
	}
	finished := trainForMoves(bot, standInMoves, pause)
	if !finished {
		return nil, exact.ErrStopped
	}
	return bot.Mind.Q.Greedy(), nil
}

// finishBySolver makes the stand-in's moves until the step's condition Until holds. In a step where
// the player writes notes, which are Q-values entered by hand, it writes those instead. It
// does nothing in a step with no Until, since an empty condition always holds.
func (s *Session) finishBySolver(pause exact.Pause) error {
	if s.untilHolds() {
		return nil
	}
	policy, err := s.standInPolicy(pause)
	if err != nil {
		return err
	}
	if s.Step().Notes {
		s.writeGoodNotes(policy)
		return nil
	}
	moves := maxSolverMoves
	if s.Run.Level.HasSenses() {
		moves = max(moves, s.Run.World.StepLimit()) // one good game may last that long
	}
	for range moves {
		action := policy[s.Run.Human.State]
		if s.untilHolds() || !s.isLegal(action) {
			break
		}
		s.makeMove(action)
		if !pause() {
			return exact.ErrStopped
		}
	}
	return nil
}
