package coach

import (
	"slices"

	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/learner/exact"
	"github.com/qmaze/qmaze/levels/world"
)

// MaxStars is what a game with no mistake earns.
const MaxStars = 3

// iceTolerance is the share of its prospects that a move on ice may give up and
// still be good. Nobody can feel a smaller difference.
const iceTolerance = 0.05

// Mistake is a move where a better one existed.
type Mistake struct{ State, Chosen, Better int }

// Rating is the verdict on a person's game.
type Rating struct {
	Stars int
	// Won is never set on an endless level.
	Won, Fell bool
	// Score is the sum of the game's rewards.
	Score    float64
	Steps    int
	Mistakes []Mistake
	// Kept is the share of its prospects that the game's choices kept.
	Kept float64
}

// Rate judges each choice of a finished game against perfect play with as many
// moves left. On ice, how it ended counts for nothing: that was the dice.
func Rate(w *world.World, game []training.PlayedMove, pause exact.Pause) (Rating, error) {
	last := game[len(game)-1]
	r := Rating{Steps: len(game), Won: last.Won && !w.Endless, Fell: last.Terminated && !last.Won, Kept: 1}
	moments := make([]exact.Moment, len(game))
	for i, step := range game {
		moments[i] = exact.Moment{State: step.State, StepsLeft: w.StepLimit() - i}
	}
	prospects, err := exact.Prospects(w, moments, pause)
	if err != nil {
		return r, err
	}
	opening, regret := slices.MaxFunc(prospects[0], exact.Score.Compare), 0.0
	givingUp := givingUpIn(w)
	for i, step := range game {
		chosen, best := prospects[i][step.Action], slices.MaxFunc(prospects[i], exact.Score.Compare)
		share := shareKept(chosen.Return, best.Return, givingUp(moments[i].StepsLeft))
		r.Kept *= share
		r.Score, regret = r.Score+step.Reward, regret+best.Return-chosen.Return
		if share < 1-iceTolerance || !w.Slippery() && chosen.Compare(best) < 0 {
			r.Mistakes = append(r.Mistakes, Mistake{step.State, step.Action, slices.Index(prospects[i], best)})
		}
	}

	switch {
	case w.Endless || opening.EndRate == 0 && opening.Return > 0:
		// Perfect play plays for the score alone, so the stars follow that.
		r.Kept = shareKept(opening.Return-regret, opening.Return, givingUp(w.StepLimit()))
		r.Stars = count(r.Kept >= 0.5 || r.Won, r.Kept >= 0.8, r.Kept >= 0.8 && len(r.Mistakes) == 0)
	case w.Slippery():
		// A short game gives up little in all, so its mistakes count by share too.
		wrong := float64(len(r.Mistakes)) / float64(len(game))
		r.Stars = count(r.Kept >= 0.25 && wrong <= 0.3, r.Kept >= 0.6 && wrong <= 0.15, r.Kept >= 0.6 && wrong == 0)
	case r.Won:
		r.Stars = count(true, len(r.Mistakes) <= 2, len(r.Mistakes) == 0)
	}
	return r, nil
}

// givingUpIn returns the score of not trying: letting the moves run out, or
// falling in.
func givingUpIn(w *world.World) func(movesLeft int) float64 {
	holes := paying(w.Rules, func(float64) bool { return true }, world.KindHole)
	return func(movesLeft int) float64 {
		score := w.Rewards.Step * float64(movesLeft)
		if holes.any() {
			score = max(score, holes.most())
		}
		return score
	}
}

// shareKept is how much a move keeps of what the best one gains over giving up.
// Where that is nothing, the stake is the best score itself.
func shareKept(chosen, best, floor float64) float64 {
	if (exact.Score{Return: chosen}).Compare(exact.Score{Return: best}) >= 0 {
		return 1
	}
	stake := best - floor
	if stake <= 0 {
		stake = max(best, -best)
	}
	return max(0, 1-(best-chosen)/stake)
}

func count(conditions ...bool) (held int) {
	for _, condition := range conditions {
		if condition {
			held++
		}
	}
	return held
}
