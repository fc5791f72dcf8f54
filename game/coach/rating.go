package coach

import (
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/world"
)

// MaxStars is what a game with no mistake earns.
const MaxStars = 3

// iceTolerance is the share of a cell's value that a move on ice may give up
// and still be good. Nobody can feel a smaller difference.
const iceTolerance = 0.05

// Mistake is a move where a better one existed.
type Mistake struct{ State, Chosen, Better int }

// Rating is the verdict on a person's game.
type Rating struct {
	Stars     int
	Won, Fell bool
	Moves     int
	Mistakes  []Mistake
}

// Rate judges a finished game by its choices. On ice, how it ended counts for
// nothing: that was the dice.
func (t *Truth) Rate(game []training.Step) Rating {
	end := t.World.Tiles[game[len(game)-1].Next]
	r := Rating{Moves: len(game), Won: end == world.Goal, Fell: end == world.Hole}
	worst := 0.0
	for state := range t.Q.States() {
		for _, value := range t.Q.Row(state) {
			worst = min(worst, value)
		}
	}

	kept := 1.0 // the share of its prospects that the game's choices kept
	for _, step := range game {
		if t.Optimal(step.State, step.Action) {
			continue
		}
		share := (t.Q.At(step.State, step.Action) - worst) / (t.Q.Max(step.State) - worst)
		kept *= share
		if !t.World.Slippery() || share < 1-iceTolerance {
			r.Mistakes = append(r.Mistakes, Mistake{step.State, step.Action, t.Policy[step.State]})
		}
	}

	if t.World.Slippery() {
		// A short game gives up little in all, so its mistakes count by share too.
		wrong := float64(len(r.Mistakes)) / float64(len(game))
		r.Stars = count(kept >= 0.25 && wrong <= 0.3, kept >= 0.6 && wrong <= 0.15, kept >= 0.6 && wrong == 0)
	} else if r.Won {
		r.Stars = count(true, len(r.Mistakes) <= 2, len(r.Mistakes) == 0)
	}
	return r
}

func count(conditions ...bool) (held int) {
	for _, condition := range conditions {
		if condition {
			held++
		}
	}
	return held
}
