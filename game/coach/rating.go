package coach

import (
	"slices"

	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/world"
	"github.com/qmaze/qmaze/learner/exact"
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
	Stars     int
	Won, Fell bool
	Moves     int
	Mistakes  []Mistake
	// Kept is the share of its prospects that the game's choices kept.
	Kept float64
}

// Rate judges each choice of a finished game against perfect play with as many
// moves left. On ice, how it ended counts for nothing: that was the dice.
func Rate(w *world.World, game []training.Step, pause exact.Pause) (Rating, error) {
	last := game[len(game)-1]
	r := Rating{Moves: len(game), Won: last.Won, Fell: last.Terminated && !last.Won, Kept: 1}
	moments := make([]exact.Moment, len(game))
	for i, step := range game {
		moments[i] = exact.Moment{State: step.State, MovesLeft: w.StepLimit() - i}
	}
	prospects, err := exact.Prospects(w, moments, pause)
	if err != nil {
		return r, err
	}
	for i, step := range game {
		chosen, best := prospects[i][step.Action], slices.MaxFunc(prospects[i], exact.Score.Compare)
		share := shareKept(chosen.Return, best.Return, givingUp(w, moments[i].MovesLeft))
		r.Kept *= share
		if share < 1-iceTolerance || !w.Slippery() && chosen.Compare(best) < 0 {
			r.Mistakes = append(r.Mistakes, Mistake{step.State, step.Action, slices.Index(prospects[i], best)})
		}
	}

	if w.Slippery() {
		// A short game gives up little in all, so its mistakes count by share too.
		wrong := float64(len(r.Mistakes)) / float64(len(game))
		r.Stars = count(r.Kept >= 0.25 && wrong <= 0.3, r.Kept >= 0.6 && wrong <= 0.15, r.Kept >= 0.6 && wrong == 0)
	} else if r.Won {
		r.Stars = count(true, len(r.Mistakes) <= 2, len(r.Mistakes) == 0)
	}
	return r, nil
}

// givingUp is the score of not trying: letting the moves run out, or falling in.
func givingUp(w *world.World, movesLeft int) float64 {
	score := w.Rewards.Step * float64(movesLeft)
	if w.Has(world.Hole) {
		score = max(score, w.Rewards.Hole)
	}
	return score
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
