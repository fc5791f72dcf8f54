package main

import (
	"slices"
	"strings"
	"unicode"

	"github.com/qmaze/qmaze/game/teach/arcade"
	"github.com/qmaze/qmaze/game/teach/course"
	"github.com/qmaze/qmaze/game/teach/puzzle"
	"github.com/qmaze/qmaze/internal/must"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/learner/exact"
	"github.com/qmaze/qmaze/learner/mdp"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

// This file lists the English that is data, and so reaches the screen through say.Known.

func addBuiltinData(m messages) {
	addLearner(m)
	addLevels(m)
	for _, lesson := range slices.Concat(course.Chapters(), course.Puzzles()) {
		addLesson(m, lesson)
	}
	addPuzzles(m)
	addArcade(m)
}

// addLearner is for the package learner, which depends on nothing, and so cannot mark its own texts.
func addLearner(m messages) {
	for _, kind := range learner.Kinds() {
		place := "agent " + kind.Name
		m.add(place, kind.Title, kind.Idea, kind.NextLabel, kind.ExtraFormat)
		for _, setting := range kind.Defaults {
			m.add(place, setting.Why)
		}
	}
	for _, parameter := range learner.Parameters() {
		m.add("setting "+parameter.Name, parameter.Title, parameter.Symbol, parameter.Help)
	}
	m.add("a typed rule", learner.TermCauses()...)
	for _, method := range []exact.Method{exact.PolicyEvaluation, exact.ValueIteration, exact.PolicyIteration} {
		m.add("the solver", method.String())
	}
	for _, err := range []error{exact.ErrTooLong, exact.ErrEndlessGain, exact.ErrEndlessLoss, mdp.ErrNoModel} {
		m.add("the solver", err.Error())
	}
}

func addLevels(m messages) {
	for _, kind := range world.LegendKinds() {
		m.add("kinds of tile", kind.String())
	}
	for _, group := range levels.Groups() {
		m.add("the level screen", group.Title, group.About)
		for _, name := range group.Names {
			level, _ := levels.Builtin(name) // each name of a group is one
			addLevel(m, "level "+name, level)
		}
	}
}

func addLevel(m messages, place string, level levels.Level) {
	m.add(place, level.Name, level.Hint)
	m.add(place, level.Partners()...)
	for _, option := range level.OptionList() {
		m.add(place, option.Title)
	}
	for _, sense := range level.SenseList() {
		m.add(place, sense.Name, sense.Title, sense.About)
		addNames(m, place, sense.Labels...)
	}

	description := world.Describe(level.Rules)
	for _, action := range description.Actions() {
		line, _, _ := say.CutNumber(action.Name)
		m.add(place, line)
		if action.HasInitial() {
			m.add(place, action.InitialLine())
		}
	}
	for _, part := range description.Parts() {
		m.add(place, part.Name)
		addNames(m, place, part.Labels...)
	}
	// A world with more states than this builds their names from numbers, with sentences of its own.
	const fewStates = 20
	states, _ := description.Counts()
	if states > fewStates {
		return
	}
	for state := range states {
		if name := description.OwnName(state); len(name) > 1 { // a lone letter is never translated
			addNames(m, place, name)
		}
	}
}

// addNames leaves out names with a number in them, such as "capital 3". Their worlds phrase those themselves.
func addNames(m messages, place string, names ...string) {
	for _, name := range names {
		if !strings.ContainsFunc(name, unicode.IsDigit) {
			m.add(place, name)
		}
	}
}

func addLesson(m messages, lesson *course.Lesson) {
	place := "lesson " + lesson.ID
	m.add(place, lesson.Title, lesson.About)
	for _, name := range sortedKeys(lesson.Levels) {
		addLevel(m, place, must.Get(levels.ParseDraft(lesson.Levels[name], name)))
	}
	for _, step := range lesson.Steps {
		m.add(place, step.Say, step.Hint, step.Label)
		for _, choice := range step.Choices {
			m.add(place, choice.Say, choice.Reply)
		}
		for _, dial := range step.Dials {
			m.add(place, dial.Label)
		}
		m.add(place, step.Retry, step.Then)
	}
}

func addPuzzles(m messages) {
	for _, region := range puzzle.Campaign() {
		m.add("the list of puzzles", region.Title, region.About)
		for _, p := range region.Puzzles {
			addLevel(m, "puzzle "+p.ID, p.Level)
			m.add("puzzle "+p.ID, p.Nudge, p.Closing)
		}
	}
}

func addArcade(m messages) {
	for _, region := range arcade.Campaign() {
		m.add("the Arcade's list", region.Title, region.About)
		for _, challenge := range region.Challenges {
			place := "challenge " + challenge.ID
			m.add(place, challenge.Title, challenge.Brief, challenge.Hint, challenge.Moral)
			addLevel(m, place, challenge.Level)
			for _, dial := range challenge.Dials {
				m.add(place, dial.Title)
			}
		}
	}
}
