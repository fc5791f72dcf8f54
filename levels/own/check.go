package own

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"

	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/learner/mdp"
	"github.com/qmaze/qmaze/levels/world"
)

// This file finds the mistakes that are easy to make in describing a world.

// mistake says which world an error is in.
func (w World) mistake(err error) error { return fmt.Errorf("the world %q: %w", w.Name, err) }

func (w World) check() error {
	switch {
	case w.Name == "":
		return errors.New("it needs a Name")
	case len(w.Actions) == 0:
		return errors.New(`it needs Actions, such as []string{"Left", "Right"}`)
	case len(w.Parts) == 0:
		return errors.New("it needs Parts: one for each number that a bot is told")
	case w.Begin == nil && w.Model == nil:
		return errors.New("it needs Begin, which starts a game, or a Model")
	case w.MaxSteps < 0 || w.MaxSteps > world.MaxStepLimit:
		return fmt.Errorf("MaxSteps is %d; it must be from 1 to %d", w.MaxSteps, world.MaxStepLimit)
	case !(w.StepsPerSecond >= 0 && w.StepsPerSecond <= maxStepsPerSecond):
		return fmt.Errorf("StepsPerSecond is %v; it must be from 0 to %d", w.StepsPerSecond, maxStepsPerSecond)
	case w.Idle < 0 || w.Idle >= len(w.Actions):
		return fmt.Errorf("its Idle action is %d; the Actions count from 0 to %d", w.Idle, len(w.Actions)-1)
	case !slices.IsSorted(w.Stars[:]):
		return fmt.Errorf("its Stars are %v; each score must be at least the one before", w.Stars)
	}
	for i, name := range w.Actions {
		if strings.TrimSpace(name) == "" {
			return fmt.Errorf("action %d has no name", i)
		}
		if slices.Index(w.Actions, name) < i {
			return fmt.Errorf("two Actions are named %q", name)
		}
	}
	for i, part := range w.Parts {
		if err := part.check(); err != nil {
			return fmt.Errorf("the part %q %w", part.Name, err)
		}
		if slices.IndexFunc(w.Parts, func(other Part) bool { return other.Name == part.Name }) < i {
			return fmt.Errorf("two Parts are named %q", part.Name)
		}
	}
	return nil
}

// maxStepsPerSecond is several steps to a frame, and more than anybody could play.
const maxStepsPerSecond = 1000

// partName matches what can stand in a list of senses, in a flag or in a file.
var partName = regexp.MustCompile(`^[\p{Ll}\p{Lo}0-9_-]+$`)

// check returns an error that goes on from the part's name.
func (p Part) check() error {
	hasRange := p.Low != 0 || p.High != 0 || p.Bins != 0
	width := p.High - p.Low
	switch {
	case !partName.MatchString(p.Name) || p.Name == "none": // which in a list of senses means that there are none
		return errors.New(`needs a Name of one word in small letters, other than "none"`)
	case p.Size != 0 && hasRange:
		return errors.New("has both a Size and a range; give one")
	case p.Size < 0 || p.Size > world.MaxStates:
		return fmt.Errorf("has a Size of %d; it must be from 1 to %d", p.Size, world.MaxStates)
	case p.Labels != nil && len(p.Labels) != p.Size:
		return fmt.Errorf("has %d Labels and a Size of %d", len(p.Labels), p.Size)
	case p.Size > 0:
		return nil
	case !(width > 0) || math.IsInf(width, 0):
		return errors.New("needs a Size, or a finite Low and High with Low the lower")
	case p.Bins != 0 && (p.Bins < 2 || p.Bins > world.MaxBins):
		return fmt.Errorf("has %d Bins; it must have from 2 to %d", p.Bins, world.MaxBins)
	}
	return nil
}

// checkModel refuses a Model that does not fit its world, or whose chances are not chances.
func checkModel(model mdp.Model, d world.Description) error {
	states, actions := model.Size()
	wantStates, wantActions := d.Counts()
	if states != wantStates || actions != wantActions {
		return fmt.Errorf("its Model's Size is %d × %d, and its Parts and Actions make %d × %d", states, actions, wantStates, wantActions)
	}
	if err := checkStarts(model, states); err != nil {
		return fmt.Errorf("its Model's starts: %w", err)
	}
	var outcomes []mdp.Outcome
	for state := range states {
		for action := range actions {
			outcomes = model.AppendOutcomes(outcomes[:0], state, action)
			if err := checkOutcomes(outcomes, states); err != nil {
				return fmt.Errorf("its Model, in state %d for action %d: %w", state, action, err)
			}
		}
	}
	return nil
}

func checkStarts(model mdp.Model, states int) error {
	starts := model.Starts()
	if len(starts) == 0 {
		return errors.New("there are none")
	}
	chances := mdp.NewLottery(starts, nil).Chances
	if weighted, ok := model.(mdp.Weighted); ok && weighted.StartChances() != nil {
		chances = weighted.StartChances()
	}
	if len(chances) != len(starts) {
		return fmt.Errorf("there are %d, and %d chances", len(starts), len(chances))
	}
	var outcomes []mdp.Outcome
	for i, start := range starts {
		outcomes = append(outcomes, mdp.Outcome{Chance: chances[i], Next: start})
	}
	return checkOutcomes(outcomes, states)
}

// chanceTolerance forgives rounding, as in a sum of thirds.
const chanceTolerance = 1e-6

func checkOutcomes(outcomes []mdp.Outcome, states int) error {
	sum := 0.0
	for _, outcome := range outcomes {
		switch {
		case outcome.Next < 0 || outcome.Next >= states:
			return fmt.Errorf("there is no state %d; they count from 0 to %d", outcome.Next, states-1)
		case !(outcome.Chance >= 0):
			return fmt.Errorf("a Chance is %v", outcome.Chance)
		case !isReward(outcome.Reward):
			return fmt.Errorf("a Reward is %v; it must be a number within ±%d", outcome.Reward, world.MaxReward)
		case outcome.Won && !outcome.Terminated:
			return errors.New("an outcome is Won, so it must be Terminated too")
		}
		sum += outcome.Chance
	}
	if len(outcomes) > 0 && math.Abs(sum-1) > chanceTolerance {
		return fmt.Errorf("the Chances add up to %v, and not to 1", sum)
	}
	return nil
}

// A trial is enough play to meet most of a game's chance, and takes no time that one would notice.
const (
	trialGames = 10
	trialSteps = 100
)

// try plays some games at random, each twice over with the same dice. They must go alike, and as
// any Model says.
func (g *game) try(d world.Description) error {
	const stream = 0
	choices := learner.NewRand(0, stream+1)
	for seed := range uint64(trialGames) {
		dice := learner.NewRand(seed, stream)
		sameDice := dice
		first := g.begin(&dice)
		second := g.begin(&sameDice)
		if g.tabulated != nil && !slices.Contains(g.tabulated.Starts(), d.Sense(first)) {
			return fmt.Errorf("its game began in state %d, which is not among its Model's Starts", d.Sense(first))
		}
		for range min(trialSteps, d.StepLimit()) {
			over, err := g.tryStep(d, first, second, choices.IntN(len(g.actions)))
			if err != nil {
				return err
			}
			if over {
				break
			}
		}
	}
	return nil
}

func (g *game) tryStep(d world.Description, first, second *Episode, action int) (over bool, err error) {
	state := d.Sense(first)
	if g.tabulated != nil && !g.tabulated.Legal(state, action) {
		return false, nil
	}
	result := first.Step(action)
	again := second.Step(action)
	if result != again || !slices.Equal(first.Now, second.Now) {
		return false, errors.New("two games with the same dice and actions went differently; " +
			"take all chance from the dice, and keep all that changes in the game that Begin returns")
	}
	next := d.Sense(first)
	if g.tabulated != nil && !g.isOutcome(state, action, next, result) {
		return false, fmt.Errorf("in state %d, action %d led its game to state %d with %+v, and its Model has no such outcome",
			state, action, next, result)
	}
	return result.Terminated || result.Truncated, nil
}

// isOutcome reports whether the Model allows what a step of the game did. Rewards are not compared,
// as the Model has only their means.
func (g *game) isOutcome(state, action, next int, result mdp.Result) bool {
	return slices.ContainsFunc(g.tabulated.AppendOutcomes(nil, state, action), func(outcome mdp.Outcome) bool {
		return outcome.Terminated == result.Terminated && (outcome.Terminated || outcome.Next == next)
	})
}
