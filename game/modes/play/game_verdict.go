package play

import (
	"slices"
	"time"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/teach/coach"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/game/workspace"
	"github.com/qmaze/qmaze/internal/job"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/learner/exact"
	"github.com/qmaze/qmaze/learner/mdp"
	"github.com/qmaze/qmaze/levels/world"
)

// gameVerdict sets one game on a map against perfect play, and shows what it taught the bot.
type gameVerdict struct {
	game   []training.PlayedMove
	world  *world.World
	fog    *workspace.Fog
	rating *job.Job[coach.Rating]
	// notes are what the bot now knows of a winning game's moves.
	notes []view.Note
	// spread says how far value has come back from the goal, or is "".
	spread string
}

func newGameVerdict(r *round, fog *workspace.Fog) *gameVerdict {
	run := r.run()
	v := &gameVerdict{game: r.moves, world: run.World, fog: fog}
	v.rating = job.New(func(pause exact.Pause) (coach.Rating, error) { return coach.Rate(v.world, v.game, pause) })

	switch wins, known := coach.WinsToStart(run, v.game); {
	case known && wins == 0:
		v.spread = say.Text("Value has now spread all the way back to the start.")
	case known:
		v.spread = say.Plural(wins,
			"Value spreads back: %d more win like that, and it reaches the start.",
			"Value spreads back: %d more wins like that, and it reaches the start.")
	}
	if table := fog.SightOf(run).Table; table != nil && v.won() {
		v.notes = notesAlong(v.game, table.Q, run.Kind.StartingValue(run.Mind.Settings))
	}
	return v
}

// notesAlong returns what the bot has learned of a game's moves: of the last one from each
// state, in order. A value that still reads as the initial one has not been learned, and nor has
// one that only counts on such a value.
func notesAlong(game []training.PlayedMove, q *learner.Table, initial float64) []view.Note {
	readsUntried := func(value float64) bool { return words.Value(value) == words.Value(initial) }
	var notes []view.Note
	seen := map[int]bool{} // by state
	for _, move := range slices.Backward(game) {
		value := q.At(move.State, move.Action)
		heardNothing := move.Reward == 0 && !move.Terminated && readsUntried(q.Max(move.Next))
		if !seen[move.State] && !readsUntried(value) && !heardNothing {
			notes = append(notes, view.Note{State: move.State, Action: move.Action, Value: value})
		}
		seen[move.State] = true
	}
	slices.Reverse(notes)
	return notes
}

func (v *gameVerdict) work(deadline time.Time) bool { return v.rating.Advance(deadline) }

func (v *gameVerdict) cancel() { v.rating.Cancel() }

func (v *gameVerdict) stars() int { return v.rating.Result.Stars }

func (v *gameVerdict) won() bool { return v.game[len(v.game)-1].Won && !v.world.Endless }

func (v *gameVerdict) mood() assets.Sprite {
	if v.won() {
		return assets.RobotHappy
	}
	return assets.Robot
}

func (v *gameVerdict) title() string {
	score := 0.0
	for _, move := range v.game {
		score += move.Reward
	}
	switch {
	case v.world.Endless:
		return say.Text("You scored %s.", words.Value(score))
	case v.won() && len(v.world.LettersWithOwnReward()) > 0:
		return say.Text("You won, and scored %s!", words.Value(score))
	case v.won():
		return say.Plural(len(v.game), "You won in %d move!", "You won in %d moves!")
	case v.game[len(v.game)-1].Terminated:
		return say.Text("You fell in.")
	default:
		return say.Text("Out of moves.")
	}
}

// showsMistakes reports whether there are arrows for them. A table would crowd those out, and
// in fog they would give the map away.
func (v *gameVerdict) showsMistakes(overlay view.Overlay) bool {
	return len(v.rating.Result.Mistakes) > 0 && overlay == view.Nothing && !v.fog.Hides()
}

func (v *gameVerdict) line(overlay view.Overlay) string {
	switch {
	case v.rating.Err != nil:
		return say.Join(say.Text("Perfect play is not known on a level this large, so there are no stars."), v.spread)
	case len(v.rating.Result.Mistakes) == 0:
		return say.Join(v.praise(), v.spread)
	case v.fog.Hides(): // a count of mistakes would give the length of the best way away
		return say.Join(say.Text("There is a better way, which the fog keeps to itself."), v.spread)
	case v.showsMistakes(overlay):
		return say.Join(v.firstMistake(), say.Text("For three stars, follow the gold arrows."), v.spread)
	default:
		return say.Join(v.firstMistake(), v.spread)
	}
}

// praise is for a game with no mistake.
func (v *gameVerdict) praise() string {
	rating := v.rating.Result
	w := v.world
	switch {
	case !w.Slippery() && !rating.Won && !w.Endless:
		return say.Text("No move was wrong, but these rules do not favour reaching the goal in time.")
	case !w.Slippery() && rating.Stars == coach.MaxStars:
		return say.Text("Perfect: three stars, as there was no better move anywhere.")
	case rating.Stars < coach.MaxStars:
		return say.Text("No blunders, but many moves that were a little worse than the best.")
	case rating.Won || w.Endless:
		return say.Text("Well played: every move was the best, or close to it.")
	default:
		return say.Text("Every move was the best, or close to it. That was only bad luck.")
	}
}

func (v *gameVerdict) firstMistake() string {
	rating := v.rating.Result
	w := v.world
	mistake := rating.Mistakes[0]
	place := w.StateName(mistake.State)
	if w.Layers() > 1 {
		place = say.Text("%s, %s", place, w.LayerName(w.LayerOf(mistake.State)))
	}
	better := w.ActionPhrase(mistake.Better)
	chosen := w.ActionPhrase(mistake.Chosen)
	text := say.Text("At %s, %s was better than %s.", place, better, chosen)
	if w.Slippery() && mayFall(w, mistake.State, mistake.Chosen) && !mayFall(w, mistake.State, mistake.Better) {
		text = say.Text("At %s, %s was better than %s: it cannot slide you into a hole.", place, better, chosen)
	}

	if rating.Won && rating.Stars == 0 && w.Slippery() {
		return say.Join(say.Text("The ice was kind, and stars are for choices."), text)
	}
	return text
}

func mayFall(w *world.World, state, action int) bool {
	outcomes := w.AppendOutcomes(nil, state, action)
	return slices.ContainsFunc(outcomes, func(o mdp.Outcome) bool { return o.Terminated && !o.Won && o.Chance > 0 })
}

func (v *gameVerdict) mark(m *view.Moment, seconds float64) {
	if m.Overlay == view.Nothing {
		inOtherLayer := func(note view.Note) bool { return v.world.LayerOf(note.State) != m.Layer }
		m.Flow = view.Flow{Notes: slices.DeleteFunc(slices.Clone(v.notes), inOtherLayer), Seconds: seconds}
	}
	if !v.showsMistakes(m.Overlay) {
		return
	}
	for _, mistake := range v.rating.Result.Mistakes {
		m.Mark(view.Mark{Kind: view.Pointer, State: mistake.State, Action: mistake.Chosen, Color: ui.Orange})
		m.Mark(view.Mark{Kind: view.Pointer, State: mistake.State, Action: mistake.Better, Color: ui.Gold})
	}
}
