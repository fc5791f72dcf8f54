package course

import (
	"slices"

	"github.com/qmaze/qmaze/game/teach/practice"
)

// This file tells the window what to draw for the present step of a lesson. A "fact" is a
// named number that the lesson measures, such as wins.

// Display returns how the level is to be displayed now: as [Map], [Fog] and so on. A
// step keeps the display of the step before it, unless it names another.
func (s *Session) Display() string {
	display := Map
	for i, step := range s.Lesson.Steps[:s.StepIndex+1] {
		if step.Show != "" {
			display = step.Show
		}
		concluded := i < s.StepIndex || s.Phase == Concluded
		if concluded && step.ShowAfter != "" {
			display = step.ShowAfter
		}
	}
	return display
}

// ShowsNotes reports whether the table to display is the player's notes, a Q-table
// filled in by hand, and not the bot's. It is so from a step in which the player writes
// notes until there is a new bot.
func (s *Session) ShowsNotes() bool {
	for _, step := range slices.Backward(s.Lesson.Steps[:s.StepIndex+1]) {
		if step.Notes {
			return true
		}
		if step.beginsNewBot() {
			return false
		}
	}
	return false
}

// Number returns the value of the fact that the step displays large, or "?" while
// there is none to see.
func (s *Session) Number() string {
	step := s.Step()

	// While moves are being made, a fact that is quick to measure counts along with them.
	f, known := factNamed(step.Number)
	demonstrating := s.Phase == Watching && s.Playback.Phase != practice.Training
	movesUnderWay := demonstrating || s.AwaitsMoves()
	if known && f.quick != nil && movesUnderWay {
		return f.format(f.quick(s))
	}

	// A try that missed the step's goal shows its number. A wrong answer to a sum does not,
	// as the number could give the right answer away.
	missedGoal := s.Missed && step.Sum == ""
	value, measured := s.facts[step.Number]
	if measured && (s.Phase == Concluded || missedGoal) {
		return FormatFact(step.Number, value)
	}
	return "?"
}

// EpisodeJustEnded reports whether this step's latest move ended one of the player's episodes.
func (s *Session) EpisodeJustEnded() bool { return s.counts.episodes > 0 && s.Run.Human.Steps == 0 }

// PlayersRow returns the state that the player is in. An episode that has just ended is still
// on the board, so then it is the state that they made its last move from.
func (s *Session) PlayersRow() int {
	if s.EpisodeJustEnded() {
		return s.Run.Last().State
	}
	return s.Run.Human.State
}

// StartValues returns each bot's value of the best first move, and the true value, in a
// step that compares the values of many bots (a crowd) with Q*. In any other step values
// is nil.
func (s *Session) StartValues() (values []float64, trueValue float64) {
	if s.truth == nil || !s.ShowsCrowd() { // truth is Q*, and is nil unless the step needs it
		return nil, 0
	}
	if !s.truth.World.Equal(s.Run.World.Rules) {
		return nil, 0 // the level has changed since it was solved
	}
	if s.Run.Level.Seeded() {
		return nil, 0 // each bot has a world of its own, and so its own true value
	}
	for _, bot := range s.Playback.Bots {
		valueOfBest := func(state int) float64 { return bot.Mind.Q.At(state, s.truth.Policy[state]) }
		values = append(values, atStart(bot.World, valueOfBest))
	}
	return values, atStart(s.truth.World, s.truth.Q.Max)
}
