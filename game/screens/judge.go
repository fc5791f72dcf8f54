package screens

import (
	"fmt"
	"strings"
	"time"

	"github.com/qmaze/qmaze/game/teach/coach"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/internal/job"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/learner/exact"
	"github.com/qmaze/qmaze/levels/world"
)

// result is a person's finished game.
type result struct {
	game []training.Step
	// starless is why its stars are not kept, or "".
	starless string
	rating   *job.Job[coach.Rating]
}

// judge rates a person's games against perfect play, one after another.
type judge struct{ unrated []*result }

// advance returns a result that it has just rated, or nil.
func (j *judge) advance(w *world.World, deadline time.Time) *result {
	if len(j.unrated) == 0 {
		return nil
	}
	r := j.unrated[0]
	if r.rating == nil {
		r.rating = job.New(func(pause exact.Pause) (coach.Rating, error) { return coach.Rate(w, r.game, pause) })
	}
	if !r.rating.Advance(deadline) {
		return nil
	}
	j.unrated = j.unrated[1:]
	return r
}

func (j *judge) cancel() {
	for _, r := range j.unrated {
		r.rating.Cancel()
	}
}

func (r *result) title(w *world.World) string {
	score := 0.0
	for _, step := range r.game {
		score += step.Reward
	}
	switch last := r.game[len(r.game)-1]; {
	case w.Endless:
		return "You scored " + words.Value(score)
	case last.Won && len(w.OwnRewards()) > 0:
		return "You won, and scored " + words.Value(score)
	case last.Won:
		return "You won in " + words.Plural(len(r.game), "move")
	case last.Terminated:
		return "You fell in"
	default:
		return "Out of moves"
	}
}

// verdict explains the rating. In fog it does not say what would have been better.
func (r *result) verdict(w *world.World, fogged bool) string {
	switch {
	case !r.rating.Done():
		return "Setting your moves against perfect play…"
	case r.rating.Err != nil:
		return "Perfect play is not known on a level this large, so there are no stars."
	}
	text := explain(r.rating.Result, w, fogged)
	if r.starless != "" {
		text = "Stars are not kept, as " + r.starless + ". " + text
	}
	return text
}

func explain(r coach.Rating, w *world.World, fogged bool) string {
	if len(r.Mistakes) == 0 {
		switch {
		case !w.Slippery() && !r.Won && !w.Endless:
			return "No move was wrong, but these rules do not favour reaching the goal in time."
		case !w.Slippery():
			return "Perfect: there was no better move anywhere."
		case r.Stars < coach.MaxStars:
			return "No blunders, but many moves that were a little worse than the best."
		case r.Won || w.Endless:
			return "Well played: every move was the best, or close to it."
		default:
			return "Every move was the best, or close to it. That was only bad luck."
		}
	}
	count := words.Plural(len(r.Mistakes), "move") + " could have been better."
	if fogged {
		return count + " The fog keeps which to itself."
	}
	m, names := r.Mistakes[0], w.ActionNames()
	text := fmt.Sprintf("At %s, %s was better than %s.", w.StateName(m.State), names[m.Better], names[m.Chosen])
	if w.Layers() > 1 {
		text = fmt.Sprintf("At %s, %s, %s was better than %s.", w.StateName(m.State), w.LayerName(w.LayerOf(m.State)), names[m.Better], names[m.Chosen])
	}
	if w.Slippery() && holeChance(w, m.State, m.Chosen) > 0 && holeChance(w, m.State, m.Better) == 0 {
		text = strings.TrimSuffix(text, ".") + ": it cannot slide you into a hole."
	}
	if len(r.Mistakes) > 1 {
		text += " " + count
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
