package screens

import (
	"math"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/drawing"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/workspace"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/levels/blackjack"
)

// tableau acts out moves in a world with no map, as a Walker does on a board.
type tableau struct {
	last training.PlayedMove
	// age is the seconds since that move, and ended whether its game is still on show.
	age   float64
	ended bool
	cards blackjack.Cards
	// dice deal the cards. They decide nothing.
	dice learner.Rand
}

func newTableau(seed uint64) tableau { return tableau{dice: learner.NewRand(seed, 0)} }

// act begins on a move, and returns its sound.
func (t *tableau) act(run *training.Run, step training.PlayedMove) assets.Sound {
	t.last, t.age, t.ended = step, 0, step.Over() && run.Level.StepLimit() > 1
	if run.Level.Mechanics.ID() == blackjack.ID {
		t.cards = t.cards.AfterMove(step.Move, &t.dice)
	}
	return drawing.Of(run.Level.Rules).Sound
}

// show returns what to draw, with somebody in a state.
func (t *tableau) show(b *base, sight workspace.Sight, state int) drawing.Show {
	if sight.Level.Mechanics.ID() == blackjack.ID && !t.ended {
		t.cards = t.cards.ForState(state, &t.dice)
	}
	s := drawing.Show{
		World: sight.World, Q: sight.Table.Q, Visits: sight.Table.Visits, Whose: "its values", Predicts: sight.Kind.Predicts,
		State: state, Figure: assets.Robot, Last: t.last, Age: t.age, Ended: t.ended, Marked: drawing.None, Cards: t.cards,
	}
	if b.still() {
		s.Age = math.Inf(1)
	}
	return s
}

// The end of a bot's game stays on show for endSeconds, and then the next one's start
// for startSeconds.
const endSeconds, startSeconds = 0.6, 0.25

func (t *tableau) advance(seconds float64) {
	t.age += seconds
	t.ended = t.ended && t.age < endSeconds
}

// busy reports whether the bot should wait with its next move.
func (t *tableau) busy(run *training.Run) bool {
	return t.last.Over() && run.Level.StepLimit() > 1 && t.age < endSeconds+startSeconds
}

// drawWorld is Watch's board in a world with no map. The true values are always beside the bot's.
func (w *watch) drawWorld(c *ui.Context, f Frame) {
	sight := w.ws.Sight()
	w.overlay.Sight = sight
	if w.racing() || w.demo == nil && w.tableau.last != sight.Last {
		w.tableau.last, w.tableau.ended, w.tableau.age = sight.Last, false, math.Inf(1)
	}
	s := w.tableau.show(&w.base, sight, w.state())
	if sight.Truth != nil {
		s.Truth = sight.Truth.Q
	}
	drawing.Of(sight.Level.Rules).Draw(c, f.Board, s)
}

// demonstrate makes the next move of the bot's best game, when that is due.
func (w *watch) demonstrate() {
	if w.demo != nil && w.tableau.age > endSeconds+startSeconds {
		w.shell.Play(w.tableau.act(w.ws.Run(), w.stepDemo()))
	}
}
