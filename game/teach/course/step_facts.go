package course

import (
	"cmp"
	"slices"
	"strings"
)

// A fact is a named number that a lesson measures, and uses in a text ("You won {wins}") or
// in a condition ("wins >= 2"). Each step of a lesson measures facts twice: as it opens, for
// what is said before its task, and as it closes, for what is said and tested afterwards.
// This file finds which facts are needed each time.

// beforePrefix in front of a fact's name, as in before_wins, asks for the value that the
// fact had when the previous step closed.
const beforePrefix = "before_"

// openingTexts are those that may be displayed before the task.
func (s Step) openingTexts() []string {
	texts := []string{s.Say, s.Hint, s.Label}
	for _, choice := range s.Choices {
		texts = append(texts, choice.Say)
	}
	return texts
}

// closingTexts are those that may be displayed after the task.
func (s Step) closingTexts() []string {
	texts := []string{s.Then, s.Retry}
	for _, choice := range s.Choices {
		texts = append(texts, choice.Reply)
	}
	return texts
}

// conditions are all those that the step tests. Some may be "".
func (s Step) conditions() []string {
	conditions := []string{s.Goal, s.Claim}
	for _, choice := range s.Choices {
		conditions = append(conditions, choice.When)
	}
	return append(conditions, s.Until)
}

// openingFacts names the facts that are needed before the task.
func (s Step) openingFacts() []string { return factsInTexts(s.openingTexts()) }

// closingFacts names the facts that are needed after the task.
func (s Step) closingFacts() []string {
	names := factsInTexts(s.closingTexts())
	for _, condition := range s.conditions() {
		names = append(names, factsInCondition(condition)...)
	}
	if s.Guess != nil {
		// A guess must name its fact. If it does not, these words stand in for the name, so
		// that the check of the lesson's file reports: there is no fact "with no name".
		names = append(names, cmp.Or(s.Guess.Fact, "with no name"))
	}
	if s.Sum != "" {
		names = append(names, s.Sum)
	}
	if s.Number != "" {
		names = append(names, s.Number)
	}
	return names
}

// factsForNextStep names the facts of the step at an index that the step after it looks
// back at. The names are without the beforePrefix.
func (l *Lesson) factsForNextStep(index int) []string {
	if index+1 >= len(l.Steps) {
		return nil
	}
	next := l.Steps[index+1]
	var names []string
	for _, name := range slices.Concat(next.openingFacts(), next.closingFacts()) {
		if plainName, looksBack := strings.CutPrefix(name, beforePrefix); looksBack {
			names = append(names, plainName)
		}
	}
	return names
}
