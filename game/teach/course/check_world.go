package course

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

// This file refuses what a step of a lesson cannot do on a level with no map, such as
// blackjack, or with no Model, such as snake. A "fact" is a named number that the lesson measures.

// need is what a level must have for a fact to mean anything.
type need int

const (
	needsNothing need = iota
	// needsMap is for a fact about cells, tiles or ice.
	needsMap
	// needsModel is for a fact that is worked out from the full rules.
	needsModel
	// needsOneStart is for a fact about the route from the start. It needs a Model too.
	// A map always has one start to go by.
	needsOneStart
)

// checkWithoutMap checks a step's task and display on its level. The display is the one
// that the steps before it left.
func (s Step) checkWithoutMap(level levels.Level, display string) error {
	if level.HasMap() {
		return nil
	}
	lacksMap := func(what string) error {
		return fmt.Errorf("%s needs a map, and the level %.30q has none", what, level.Name)
	}
	keepsFog := display == Fog && s.Show == ""
	switch {
	case s.Walk != "":
		return lacksMap("a walk")
	case s.hasDial(Coin):
		return lacksMap("a coin")
	case s.ChoicesAreCells():
		return lacksMap("a choice with at")
	case s.Show == Fog || s.ShowAfter == Fog:
		return lacksMap("fog")
	case keepsFog:
		return lacksMap("the fog of an earlier step")
	}
	return nil
}

// checkWithoutSenses refuses to show the senses of a level that has none.
func (s Step) checkWithoutSenses(level levels.Level, display string) error {
	showsSenses := cmp.Or(s.Show, display) == Senses || s.ShowAfter == Senses
	if showsSenses && !level.HasSenses() {
		return fmt.Errorf("it shows senses, and the level %.30q has none; name another show", level.Name)
	}
	return nil
}

// checkWithoutModel refuses the tasks that are judged by the true values, where there are none.
func (s Step) checkWithoutModel(level levels.Level) error {
	task := "notes"
	switch {
	case s.Build != "":
		task = "build"
	case !s.Notes:
		return nil
	}
	if err := needsModel.check(level); err != nil {
		return fmt.Errorf("%s %w", task, err)
	}
	return nil
}

// checkFactsFit checks that each of a step's facts means something on its level. One such
// as before_wins is measured on the level of the step before.
func (s Step) checkFactsFit(level, levelBefore levels.Level) error {
	for _, name := range slices.Concat(s.openingFacts(), s.closingFacts()) {
		measuredOn := level
		plainName, looksBack := strings.CutPrefix(name, beforePrefix)
		if looksBack {
			measuredOn = levelBefore
		}
		if option, isOption := optionNamed(plainName); isOption && !hasOption(measuredOn.Rules, option) {
			return fmt.Errorf("the fact %s is no option of the level %.30q", name, measuredOn.Name)
		}
		f, _ := factNamed(plainName)
		if err := f.needs.check(measuredOn); err != nil {
			return fmt.Errorf("the fact %s %w", name, err)
		}
	}
	return nil
}

// check returns an error that goes on from a fact's name, unless the level meets the need.
func (n need) check(level levels.Level) error {
	switch {
	case n == needsNothing || level.HasMap():
		return nil
	case n == needsMap:
		return fmt.Errorf("needs a map, and the level %.30q has none", level.Name)
	}
	w := world.New(level.Rules)
	switch {
	case !w.HasModel():
		return fmt.Errorf("needs a Model, which lists every outcome of every move, and the level %.30q has none", level.Name)
	case n == needsOneStart && len(w.Starts()) > 1:
		return errors.New("follows the route from the start, and this level has many starts and no map")
	default:
		return nil
	}
}
