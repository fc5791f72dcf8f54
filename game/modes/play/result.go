package play

import (
	"time"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/game/workspace"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/levels/world"
)

// verdict is what is made of a round that is over.
type verdict interface {
	// work goes on with the rating until a deadline, and reports whether it is done.
	work(deadline time.Time) (done bool)
	cancel()
	stars() int
	// title says how the round ended, and line explains the rating. The overlay is that of the board.
	title() string
	line(view.Overlay) string
	// mood is the bot's face.
	mood() assets.Sprite
	// mark adds to the board what there is to see of it, some seconds after the round ended.
	mark(m *view.Moment, seconds float64)
}

// result is a finished round, as it is on show.
type result struct {
	verdict verdict
	// starless is why its stars are not kept, or "".
	starless string
	// done is whether it has been rated.
	done bool
	// age is the seconds since the round ended, and rated is those since its stars were known.
	age, rated float64
}

// advance lets time pass, and reports whether a star has just landed.
func (r *result) advance(seconds float64) (landed bool) {
	r.age += seconds
	if !r.done {
		return false
	}
	before := r.starsDown()
	r.rated += seconds
	return r.starsDown() > before
}

func (r *result) starsDown() int {
	return int(min(float64(r.verdict.stars()), r.rated/panels.StarPace))
}

func (r *result) bubble(overlay view.Overlay) panels.Bubble {
	bubble := panels.Bubble{Title: r.verdict.title(), Line: say.Text("Setting your moves against perfect play…")}
	if r.done {
		bubble.Line = say.Join(r.starless, r.verdict.line(overlay))
	}
	return bubble
}

// judges rate rounds one after another. A person may be well into the next before one is done.
type judges struct {
	// results are those that have yet to be rated, oldest first.
	results []*result
	// truth is the true values of a world, by which single choices are rated.
	truth truth
}

// ratesTheWholeGame reports whether a world's game is set against perfect play as a whole, as a
// way through a map is. In any other, where luck may decide it, each choice is rated by itself.
func ratesTheWholeGame(w *world.World) bool { return w.HasMap() }

// submit returns the result of a round that is over, which has yet to be rated.
func (j *judges) submit(r *round, work *workspace.Workspace) *result {
	submitted := &result{starless: work.Library.Starless()}
	if ratesTheWholeGame(r.run().World) {
		submitted.verdict = newGameVerdict(r, work.Fog)
	} else {
		submitted.verdict = &choiceVerdict{round: r, truth: j.truth.of(r)}
	}
	j.results = append(j.results, submitted)
	return submitted
}

// advance works for the round in hand, and returns the results that it has just rated.
func (j *judges) advance(inHand *round, deadline time.Time) (rated []*result) {
	for len(j.results) > 0 && j.results[0].verdict.work(deadline) {
		j.results[0].done = true
		rated = append(rated, j.results[0])
		j.results = j.results[1:]
	}
	if !ratesTheWholeGame(inHand.run().World) {
		j.truth.of(inHand).Advance(deadline) // so that each choice can be remarked on as it is made
	}
	return rated
}

func (j *judges) cancel() {
	for _, r := range j.results {
		r.verdict.cancel()
	}
	j.truth.solving.Cancel()
}
