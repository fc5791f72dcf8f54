package course

import (
	"cmp"
	"math"
	"slices"

	"github.com/qmaze/qmaze/internal/say"
)

// The bot who tells a lesson has a speech bubble, with a Verdict as its heading and a
// Speech below.
//
// A lesson is a list of steps, whose texts have blanks such as {wins} for "facts": the numbers
// that it measures. A "dial" is a number, such as γ, that the player may set.

// Fill returns one of the step's texts in the player's language, with the value of each
// {fact} in its place.
func (s *Session) Fill(text string) string { return s.facts.fill(say.Known(text)) }

// Speech returns the step's opening words, or its closing ones once it is concluded.
func (s *Session) Speech() string {
	switch {
	case s.Phase != Concluded:
		return s.Fill(s.Step().Say)
	case s.Missed:
		return say.Text("I tried, and did not manage what this step asks. Press Again to try it yourself, or go on.")
	case !s.ClaimHolds():
		return say.Text("That did not go as this lesson expected. Press Again for another look, or go on.")
	default:
		return s.Fill(s.Step().Then)
	}
}

// ClaimHolds reports whether what the step's closing words take for granted came true.
func (s *Session) ClaimHolds() bool { return s.facts.satisfy(s.Step().Claim) }

// RightChoice returns the index of the choice that came true, or −1. The step must be
// concluded.
func (s *Session) RightChoice() int {
	return slices.IndexFunc(s.Step().Choices, func(choice Choice) bool {
		return s.facts.satisfy(choice.When)
	})
}

// Verdict returns the bot's response to what the player has done, or "" if it has none.
// good is whether that is praise.
func (s *Session) Verdict() (text string, good bool) {
	step := s.Step()
	switch {
	case s.Err != nil:
		return say.Text("That could not be worked out: %s.", s.Err.Error()), false
	case step.Build != "" && s.Watching(): // a bot is training by an update rule that the player built
		return say.Text("Trying it: game %d…", s.Run.Episodes()), false
	case step.Build != "":
		return s.ruleEffect, s.Phase == Concluded && !s.Missed // a sentence on what the rule did, or "" before any try
	case s.Missed:
		return cmp.Or(s.slipInWorking(), s.Fill(step.Retry)), false
	case s.Phase != Concluded:
		return s.warningOfNote(), false
	case s.stepRecord.Picked != nil:
		return s.verdictOnChoice(step.Choices[*s.stepRecord.Picked])
	case s.stepRecord.Guessed != nil:
		return s.verdictOnGuess(step.Guess, *s.stepRecord.Guessed)
	case s.AnswerShown():
		return s.verdictOnShownAnswer()
	case step.Retry != "": // only a task that can be got wrong has a Retry, and this was got right
		return say.Join(say.Text("That's it."), s.dialsInWords()), true
	default:
		return "", false
	}
}

// warningOfNote explains a misleading note, which is a Q-value that the player wrote by
// hand, while the player can still mend it. It is "" if there is none.
func (s *Session) warningOfNote() string {
	if !s.AwaitsMoves() {
		return ""
	}
	note := s.MisleadingNote()
	if note == nil {
		return ""
	}
	return note.Why
}

func (s *Session) verdictOnChoice(picked Choice) (text string, good bool) {
	if s.facts.satisfy(picked.When) {
		return say.Text("You were right."), true
	}
	return say.Join(say.Text("Not so."), s.Fill(picked.Reply)), false
}

func (s *Session) verdictOnGuess(guess *Guess, guessed float64) (text string, good bool) {
	actual := s.facts[guess.Fact]
	said := FormatFact(guess.Fact, guessed)
	if math.Abs(guessed-actual) <= guess.Within+tolerance {
		return say.Text("You said %s. A good guess!", said), true
	}
	if f, _ := factNamed(guess.Fact); f.aboutCrowd && f.quick != nil { // it is of one episode each
		return say.Text("You said %s. With these bots' luck, it was %s.", said, FormatFact(guess.Fact, actual)), false
	}
	return say.Text("You said %s, and the answer is %s.", said, FormatFact(guess.Fact, actual)), false
}

// verdictOnShownAnswer gives the right choice or the right dials, if the step has either.
func (s *Session) verdictOnShownAnswer() (text string, good bool) {
	step := s.Step()
	right := s.RightChoice()
	switch {
	case right >= 0:
		return say.Text("The answer: %s.", s.Fill(step.Choices[right].Say)), true
	case len(step.Dials) > 0:
		return s.dialsInWords(), true
	default:
		return "", false
	}
}

// dialsInWords says where each dial stands. It leaves out a coin, which is on the board.
func (s *Session) dialsInWords() string {
	var sentences []string
	for _, dial := range s.Step().Dials {
		if dial.Name == Coin {
			continue
		}
		value := FormatFact(dial.Name, s.DialValue(dial.Name))
		sentences = append(sentences, say.Text("%s: %s.", say.Known(dial.Label), value))
	}
	return say.Join(sentences...)
}
