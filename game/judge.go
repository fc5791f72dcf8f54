package game

import (
	"fmt"
	"strings"
	"time"

	"github.com/qmaze/qmaze/game/coach"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/words"
	"github.com/qmaze/qmaze/game/world"
	"github.com/qmaze/qmaze/learner/exact"
)

// judge rates a person's games against perfect play.
type judge struct {
	solving *job[coach.Rating]
	unrated [][]training.Step
	// rating is the last game's, or nil.
	rating *coach.Rating
}

// advance reports whether it has just rated a game.
func (j *judge) advance(run *training.Run, deadline time.Time) bool {
	if len(j.unrated) == 0 {
		return false
	}
	if j.solving == nil {
		w, game := run.World, j.unrated[0]
		j.solving = newJob(func(pause exact.Pause) (coach.Rating, error) { return coach.Rate(w, game, pause) })
	}
	if !j.solving.advance(deadline) || j.solving.err != nil {
		return false
	}
	j.rating, j.unrated, j.solving = &j.solving.result, j.unrated[1:], nil
	return true
}

// verdict explains the last rating.
func (j *judge) verdict(level *world.World) string {
	r := j.rating
	if len(r.Mistakes) == 0 {
		switch {
		case !level.Slippery() && !r.Won:
			return "No move was wrong, but these rules do not favour reaching the goal in time."
		case !level.Slippery():
			return "Perfect: there was no better move anywhere."
		case r.Stars < coach.MaxStars:
			return "No blunders, but many moves that were a little worse than the best."
		case r.Won:
			return "Well played: every move was the best, or close to it."
		default:
			return "Every move was the best, or close to it. That was only bad luck."
		}
	}
	m := r.Mistakes[0]
	text := fmt.Sprintf("At %s, %s was better than %s.", level.CellName(m.State), world.ActionName(m.Better), world.ActionName(m.Chosen))
	if holeChance(level, m.State, m.Chosen) > 0 && holeChance(level, m.State, m.Better) == 0 && level.Slippery() {
		text = strings.TrimSuffix(text, ".") + ": it cannot slide you into a hole."
	}
	if len(r.Mistakes) > 1 {
		text += " " + words.Plural(len(r.Mistakes), "move") + " could have been better."
	}
	if r.Won && r.Stars == 0 {
		text = "That was luck! " + text
	}
	return text + " Gold arrows show the better ones."
}

func holeChance(w *world.World, state, action int) (chance float64) {
	for _, o := range w.AppendOutcomes(nil, state, action) {
		if o.Terminated && !o.Won {
			chance += o.Chance
		}
	}
	return chance
}
