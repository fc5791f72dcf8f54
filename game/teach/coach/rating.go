package coach

import (
	"math"
	"slices"

	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/learner/exact"
	"github.com/qmaze/qmaze/levels/world"
)

// This file gives stars to an episode that a person played. It measures each action against
// perfect play: the highest expected return that can be had in the steps left. What is at
// stake in a step is the gap between that return and the return of giving up.

// MaxStars is what an episode with no mistake earns.
const MaxStars = 3

// Where play is rated as a share of the best, these shares earn the first two stars.
const (
	halfShare = 0.5
	mostShare = 0.8
)

// iceTolerance is the share of what is at stake that an action on slippery ice may
// give up without being a mistake. Nobody can feel a smaller difference.
const iceTolerance = 0.05

// Mistake is a step at which a better action existed.
type Mistake struct {
	State int
	// Chosen is the action that was taken.
	Chosen int
	// Better is the action that perfect play takes.
	Better int
}

// Rating is the verdict on an episode that a person played.
type Rating struct {
	// Stars is from 0 to MaxStars.
	Stars int
	// Won is whether it reached a goal. It is never set on an endless level, which is judged by
	// its return alone.
	Won bool
	// Fell is whether it was lost, as by falling into a hole.
	Fell bool
	// Return is the sum of the episode's rewards.
	Return   float64
	Steps    int
	Mistakes []Mistake
	// Kept is the share, from 0 to 1, of what was at stake that the person's choices kept. On
	// most levels it is the product of each step's share. Luck has no part in it.
	Kept float64
}

// Rate judges each action of a finished episode against perfect play with as many
// steps left. On slippery ice, how it ended counts for nothing: that was luck.
func Rate(w *world.World, episode []training.PlayedMove, pause exact.Pause) (Rating, error) {
	moments := make([]exact.Moment, len(episode))
	for i, step := range episode {
		moments[i] = exact.Moment{State: step.State, StepsLeft: w.StepLimit() - i}
	}
	// prospects[i][action] is the expected score of taking that action at step i,
	// and playing perfectly from then on.
	prospects, err := exact.Prospects(w, moments, pause)
	if err != nil {
		return Rating{}, err
	}

	last := episode[len(episode)-1]
	rating := Rating{
		Won:   last.Won && !w.Endless,
		Fell:  last.Terminated && !last.Won,
		Steps: len(episode),
		Kept:  1,
	}
	holes := rewardingTiles(w.Rules, world.KindHole)
	regret := 0.0 // the expected return that the choices gave up, in all
	for i, step := range episode {
		chosen := prospects[i][step.Action]
		best := slices.MaxFunc(prospects[i], exact.Score.Compare)
		share := shareKept(chosen.Return, best.Return, returnOfGivingUp(w, holes, moments[i].StepsLeft))
		rating.Kept *= share
		rating.Return += step.Reward
		regret = regret + best.Return - chosen.Return

		clearlyWorse := share < 1-iceTolerance
		worseOnFirmGround := !w.Slippery() && chosen.Compare(best) < 0 // Compare breaks a tie in return by wins, then by steps
		if clearlyWorse || worseOnFirmGround {
			mistake := Mistake{State: step.State, Chosen: step.Action, Better: slices.Index(prospects[i], best)}
			rating.Mistakes = append(rating.Mistakes, mistake)
		}
	}

	perfect := slices.MaxFunc(prospects[0], exact.Score.Compare)
	paysNeverToEnd := perfect.EndRate == 0 && perfect.Return > 0
	switch {
	case w.Endless || paysNeverToEnd:
		// The return is collected bit by bit, so the losses add up and do not multiply.
		rating.Kept = shareKept(perfect.Return-regret, perfect.Return, returnOfGivingUp(w, holes, w.StepLimit()))
		rating.Stars = starsByReturn(rating)
	case w.Slippery():
		rating.Stars = starsOnIce(rating)
	default:
		rating.Stars = starsOnFirmGround(rating)
	}
	return rating, nil
}

// starsByReturn is for a level on which perfect play collects rewards and never ends.
func starsByReturn(rating Rating) int {
	switch {
	case rating.Kept >= mostShare && len(rating.Mistakes) == 0:
		return 3
	case rating.Kept >= mostShare:
		return 2
	case rating.Kept >= halfShare || rating.Won:
		return 1
	default:
		return 0
	}
}

// starsOnIce is for a slippery level. Kept is a product over many steps, so the bar for it is
// low. In a short episode Kept has few factors, and can stay high in spite of bad play, so the
// share of the steps that were mistakes counts too.
func starsOnIce(rating Rating) int {
	const (
		keptForOneStar      = 0.25
		keptForTwoStars     = 0.6
		mistakesForOneStar  = 0.3
		mistakesForTwoStars = 0.15
	)
	mistakeShare := float64(len(rating.Mistakes)) / float64(rating.Steps)
	switch {
	case rating.Kept >= keptForTwoStars && mistakeShare == 0:
		return 3
	case rating.Kept >= keptForTwoStars && mistakeShare <= mistakesForTwoStars:
		return 2
	case rating.Kept >= keptForOneStar && mistakeShare <= mistakesForOneStar:
		return 1
	default:
		return 0
	}
}

// starsOnFirmGround is for a level on which nothing slips, so that only a win earns stars.
func starsOnFirmGround(rating Rating) int {
	const fewMistakes = 2 // a wrong turn or two
	switch {
	case !rating.Won:
		return 0
	case len(rating.Mistakes) == 0:
		return 3
	case len(rating.Mistakes) <= fewMistakes:
		return 2
	default:
		return 1
	}
}

// returnOfGivingUp is the return of not trying: of letting the steps run out, or of
// jumping into one of the level's holes if that pays more.
func returnOfGivingUp(w *world.World, holes tileSet, stepsLeft int) float64 {
	waiting := w.Rewards.Step * float64(stepsLeft)
	if holes.empty() {
		return waiting
	}
	return max(waiting, holes.bestReward())
}

// shareKept places the chosen action's expected return on a scale from 0, for that of
// giving up, to 1, for that of the best action.
func shareKept(chosen, best, givingUp float64) float64 {
	// Scores are compared, and not bare numbers, because that allows for rounding.
	chosenScore := exact.Score{Return: chosen}
	bestScore := exact.Score{Return: best}
	if chosenScore.Compare(bestScore) >= 0 {
		return 1
	}
	stake := best - givingUp
	if stake <= 0 {
		// Nothing beats giving up, so the loss is measured against the best return itself.
		stake = math.Abs(best)
	}
	return max(0, 1-(best-chosen)/stake)
}
