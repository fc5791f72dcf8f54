package screens

import (
	"fmt"
	"strings"
	"time"

	"github.com/qmaze/qmaze/game/board"
	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/teach/coach"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/internal/job"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/learner/exact"
	"github.com/qmaze/qmaze/levels/world"
)

// result is a person's finished game.
type result struct {
	game []training.PlayedMove
	// starless is why its stars are not kept, or "".
	starless string
	rating   *job.Job[coach.Rating]
	// notes are what the bot now knows of a winning game's moves.
	notes []board.Note
	// winsToGo is how many more wins like it bring value to the start, or none.
	winsToGo int
	// age is the seconds since the game ended, and rated those since its stars were known.
	age, rated float64
}

// advance lets time pass, and reports whether a star has just landed.
func (r *result) advance(seconds float64) (landed bool) {
	if r.age += seconds; !r.rating.Done() {
		return false
	}
	down := func() int { return min(r.stars(), int(r.rated/panels.StarPace)) }
	before := down()
	r.rated += seconds
	return down() > before
}

func (r *result) stars() int {
	if !r.rating.Done() {
		return 0
	}
	return r.rating.Result.Stars
}

func (r *result) won(w *world.World) bool { return r.game[len(r.game)-1].Won && !w.Endless }

// spread says how far value has come, after a space, or is "".
func (r *result) spread() string {
	switch r.winsToGo {
	case none:
		return ""
	case 0:
		return " Value has now spread all the way back to the start."
	default:
		return fmt.Sprintf(" Each win spreads value back along your path: %d more like that, and it reaches the start.", r.winsToGo)
	}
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
	case last.Won && len(w.LettersWithOwnReward()) > 0:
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
		case !w.Slippery() && r.Stars == coach.MaxStars:
			return "Perfect: three stars, as there was no better move anywhere."
		case r.Stars < coach.MaxStars:
			return "No blunders, but many moves that were a little worse than the best."
		case r.Won || w.Endless:
			return "Well played: every move was the best, or close to it."
		default:
			return "Every move was the best, or close to it. That was only bad luck."
		}
	}
	if fogged {
		return "There is a better way, which the fog keeps to itself." // a count would give its length away
	}
	m, names := r.Mistakes[0], w.ActionNames()
	text := fmt.Sprintf("At %s, %s was better than %s.", w.StateName(m.State), names[m.Better], names[m.Chosen])
	if w.Layers() > 1 {
		text = fmt.Sprintf("At %s, %s, %s was better than %s.", w.StateName(m.State), w.LayerName(w.LayerOf(m.State)), names[m.Better], names[m.Chosen])
	}
	if w.Slippery() && holeChance(w, m.State, m.Chosen) > 0 && holeChance(w, m.State, m.Better) == 0 {
		text = strings.TrimSuffix(text, ".") + ": it cannot slide you into a hole."
	}
	if r.Won && r.Stars == 0 {
		text = "The ice was kind, and stars are for choices. " + text
	}
	if r.Won && r.Stars > 0 {
		text = "Well done, and there is a still better way. " + text
	}
	return text
}

func holeChance(w *world.World, state, action int) (chance float64) {
	for _, o := range w.AppendOutcomes(nil, state, action) {
		if o.Terminated && !o.Won {
			chance += o.Chance
		}
	}
	return chance
}
