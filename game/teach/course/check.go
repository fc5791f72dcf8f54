package course

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

// This file checks a lesson that has been read, so that its author hears of mistakes at once.
//
// A lesson is a list of steps. A "fact" is a named number that the lesson measures, such as
// wins. A "dial" is a number that the player may set, to one of its "stops". Messages use the
// keys of the file, which docs/reference/lesson.md lists.

// Within these limits a step fits on a phone's screen.
const (
	maxSteps       = 30
	maxWords       = 60
	maxTextBytes   = 10 * maxWords // for a text with few spaces in it
	maxChoices     = 3
	maxCellChoices = 6
	maxGuessStops  = 200
	maxDials       = 3
	maxDialStops   = 20
)

// Within these limits a step's task does not keep the player waiting.
const (
	maxWalkMoves  = 200
	maxEpisodes   = 10_000
	maxTrainMoves = 200_000
	// maxStates is for a level with a Model, which a step may have to solve.
	maxStates = 4096
	// maxTableSize bounds states × actions, so that a crowd's tables fit in a phone's memory.
	maxTableSize = 16 * maxStates
)

// check returns the first reason why the lesson cannot be played, or nil.
func (l *Lesson) check() error {
	switch {
	case l.Title == "" || len([]rune(l.Title)) > levels.MaxName:
		return fmt.Errorf("a lesson needs a title of up to %d characters", levels.MaxName)
	case len(l.Steps) == 0 || len(l.Steps) > maxSteps:
		return fmt.Errorf("a lesson has from 1 to %d of [[step]], and this has %d", maxSteps, len(l.Steps))
	case l.NextLevel != "" && !slices.Contains(levels.BuiltinNames(), l.NextLevel):
		return fmt.Errorf("leads is %.30q; it must name a built-in level, such as bandit", l.NextLevel)
	case !slices.Contains([]string{"", InPuzzles, InArcade}, l.EndsIn):
		return fmt.Errorf("ends_in is %.30q; it must be %s or %s", l.EndsIn, InPuzzles, InArcade)
	case l.Steps[0].Level == "":
		return errors.New("step 1: the first step needs a level")
	}
	// Each step builds on the level and the settings that the steps before it left.
	var current setup
	display := Map
	for i, step := range l.Steps {
		next, err := current.forStep(l, step)
		if err == nil {
			err = step.check(stepContext{setup: next, levelBefore: current.level, display: display, isFirst: i == 0})
		}
		if err != nil {
			return fmt.Errorf("step %d: %w", i+1, err)
		}
		current = next
		display = cmp.Or(step.ShowAfter, step.Show, display)
	}
	return nil
}

// stepContext is what a step is checked against.
type stepContext struct {
	// setup is what it is played on: its level and its bot's settings.
	setup setup
	// levelBefore is the level of the step before it, unless it isFirst.
	levelBefore levels.Level
	// display is how the steps before it left the level displayed.
	display string
	isFirst bool
}

func (s Step) check(context stepContext) error {
	on := context.setup
	checks := []func() error{
		s.checkDisplay,
		s.checkTask,
		s.checkGoal,
		s.checkPrediction,
		s.checkTextLengths,
		s.checkConditions,
		func() error { return s.checkWithoutMap(on.level, context.display) },
		func() error { return s.checkWithoutSenses(on.level, context.display) },
		func() error { return s.checkWithoutModel(on.level) },
		func() error { return s.checkFacts(context.isFirst) },
		func() error { return s.checkFactsFit(on.level, context.levelBefore) },
		func() error { return s.checkDials(on) },
		func() error { return s.checkCells(on.level) },
		func() error { return s.checkAnswer(on) },
	}
	for _, check := range checks {
		if err := check(); err != nil {
			return err
		}
	}
	return nil
}

func (s Step) checkDisplay() error {
	displays := []string{Dark, Senses, Fog, Map, States, Values, Worth, Arrows}
	for _, display := range []string{s.Show, s.ShowAfter} {
		if display != "" && !slices.Contains(displays, display) {
			return fmt.Errorf("it cannot show %.20q; choose from %s", display, strings.Join(displays, ", "))
		}
	}
	return nil
}

func (s Step) checkTask() error {
	walkIsDirections := strings.Trim(s.Walk, world.DirectionLetters) == ""
	switch {
	case s.Say == "" || s.Hint == "" || s.Then == "":
		return errors.New("a step needs say, hint and then")
	case s.Train < 0 || s.Train > maxEpisodes:
		return fmt.Errorf("train is %d; it must be from 0 to %d", s.Train, maxEpisodes)
	case s.TrainMoves < 0 || s.TrainMoves > maxTrainMoves:
		return fmt.Errorf("train_moves is %d; it must be from 0 to %d", s.TrainMoves, maxTrainMoves)
	case s.Train > 0 && s.TrainMoves > 0:
		return errors.New("a step has train or train_moves, and not both")
	case len(s.Dials) > maxDials:
		return fmt.Errorf("a step has up to %d dials", maxDials)
	case s.Notes && s.Until == "":
		return errors.New("notes needs until")
	case s.countTasks() > 1:
		return errors.New("a step has one task: until, sum, walk, or train and dials")
	case len(s.Walk) > maxWalkMoves || !walkIsDirections:
		return fmt.Errorf("a walk is up to %d of the letters %s", maxWalkMoves, world.DirectionLetters)
	}
	return nil
}

func (s Step) countTasks() int {
	tasks := 0
	for _, task := range []string{s.Until, s.Sum, s.Walk} {
		if task != "" {
			tasks++
		}
	}
	if s.Trains() || len(s.Dials) > 0 {
		tasks++
	}
	return tasks
}

// checkGoal checks that a step has a goal (the condition to meet), an answer (dials that
// meet it) and a retry (what is said after a miss) if its task needs them, and not otherwise.
func (s Step) checkGoal() error {
	builds := s.Build != ""
	hasDials := len(s.Dials) > 0
	hasGoal := s.Goal != ""
	hasAnswer := len(s.Answer) > 0
	hasRetry := s.Retry != ""

	canBuild := s.Trains() && hasGoal && !hasDials
	if builds && !canBuild {
		return errors.New("build needs train and a goal, and no dials")
	}
	needsGoal := hasDials || builds
	needsAnswer := hasDials
	needsRetry := hasDials || s.Sum != ""
	if hasGoal != needsGoal || hasAnswer != needsAnswer || hasRetry != needsRetry {
		return errors.New("dials need a goal, an answer and a retry, and a sum needs a retry")
	}
	return nil
}

func (s Step) checkPrediction() error {
	mostChoices := maxChoices
	if s.ChoicesAreCells() {
		mostChoices = maxCellChoices
	}
	if len(s.Choices) == 1 || len(s.Choices) > mostChoices {
		return fmt.Errorf("a step has no choices or from 2 to %d, or %d if they are cells", maxChoices, maxCellChoices)
	}

	// A task that can be tried again has no single outcome to predict.
	canBeRetried := s.Retry != "" || s.Build != ""
	asksTwice := len(s.Choices) > 0 && s.Guess != nil
	if asksTwice || (s.asksPrediction() && canBeRetried) {
		return errors.New("choices or a guess cannot go with each other, or with dials, a sum or build")
	}

	for _, choice := range s.Choices {
		complete := choice.Say != "" && choice.When != "" && choice.Reply != ""
		isCell := choice.At != nil
		if !complete || isCell != s.ChoicesAreCells() {
			return errors.New("a choice needs say, when and reply, and all or none have at")
		}
	}
	if s.Guess != nil && !s.Guess.hasUsableScale() {
		return fmt.Errorf("a guess goes from a number to a higher one, by up to %d equal steps", maxGuessStops)
	}
	return nil
}

// hasUsableScale reports whether the guess's slider has from 1 to maxGuessStops intervals.
// It is false if any of the numbers is NaN, which TOML can spell.
func (g Guess) hasUsableScale() bool {
	if g.By <= 0 || math.IsInf(g.By, 0) {
		return false
	}
	span := g.To - g.From
	return span >= g.By && span <= maxGuessStops*g.By
}

func (s Step) checkTextLengths() error {
	for _, text := range slices.Concat(s.openingTexts(), s.closingTexts()) {
		if len(strings.Fields(text)) > maxWords || len(text) > maxTextBytes {
			return fmt.Errorf("%.20q… is too long; the limit is %d words", text, maxWords)
		}
	}
	return nil
}

func (s Step) checkConditions() error {
	for _, condition := range s.conditions() {
		if _, err := parseCondition(condition); err != nil {
			return err
		}
	}
	return nil
}

// checkFacts checks that each fact which the step uses exists, and can be measured when
// it is needed.
func (s Step) checkFacts(isFirst bool) error {
	for _, name := range slices.Concat(s.openingFacts(), s.closingFacts()) {
		if err := s.checkFact(name, isFirst); err != nil {
			return err
		}
	}
	for _, name := range factsInCondition(s.Until) {
		f, _ := factNamed(name)
		if f.slow != nil {
			return fmt.Errorf("until is asked after every move, and %s takes too long to work out", name)
		}
	}
	return nil
}

func (s Step) checkFact(name string, isFirst bool) error {
	plainName, fromStepBefore := strings.CutPrefix(name, beforePrefix) // before_wins is the previous step's wins
	f, known := factNamed(plainName)
	if !known {
		names := slices.Sorted(maps.Keys(facts))
		return fmt.Errorf("there is no fact %.30q; choose from %s", name, strings.Join(names, ", "))
	}
	if fromStepBefore {
		if isFirst {
			return fmt.Errorf("%s needs a step before it", name)
		}
		return nil
	}
	// A fact is measured by either a slow or a quick function. For a fact about a crowd (many
	// bots at once), the slow kind trains one if it must. The quick kind only counts what the
	// crowd on the board has done, so there has to be one.
	needsWatchedCrowd := f.aboutCrowd && f.quick != nil
	neededBeforeTask := slices.Contains(s.openingFacts(), name)
	if needsWatchedCrowd && (neededBeforeTask || !s.mayShowCrowd()) {
		return fmt.Errorf("%s is known only after a step has begun new bots and watched them", name)
	}
	return nil
}

// checkDials checks that a bot can be made at every stop of every dial.
func (s Step) checkDials(on setup) error {
	for _, dial := range s.Dials {
		if dial.Label == "" || !dial.hasUsableStops() {
			return fmt.Errorf("the dial %.20q needs a label, and from 2 to %d stops in rising order", dial.Name, maxDialStops)
		}
		if dial.Name == Coin {
			continue // its stop is what the coin pays, and not a value to set
		}
		for _, stop := range dial.Stops {
			atStop := on.withValues(map[string]float64{dial.Name: stop})
			if err := atStop.check(); err != nil {
				return fmt.Errorf("with %.20s at %v, %w", dial.Name, stop, err)
			}
		}
	}
	return nil
}

func (d Dial) hasUsableStops() bool {
	fewest := 2
	if d.Name == Coin {
		fewest = 1 // the player chooses the coin's cell, and the stop is what it pays
	}
	countAllowed := len(d.Stops) >= fewest && len(d.Stops) <= maxDialStops
	return countAllowed && slices.IsSorted(d.Stops)
}

func (s Step) checkCells(level levels.Level) error {
	for _, choice := range s.Choices {
		if choice.At == nil {
			continue
		}
		if _, onMap := level.CellAt(choice.At[0], choice.At[1]); !onMap {
			return fmt.Errorf("the choice %.20q is at a cell that is not on the map", choice.Say)
		}
	}
	return nil
}

// checkAnswer checks that a bot can be made from the step's own answer.
func (s Step) checkAnswer(on setup) error {
	if err := on.withChoices(s.answer()).check(); err != nil {
		return fmt.Errorf("with its answer, %w", err)
	}
	return nil
}
