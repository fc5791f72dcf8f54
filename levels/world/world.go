// Package world is what every kind of level has in common: the [Rules] that its
// file states, and the [World] that they make, which is a Model to play and a
// [View] to show. Each kind brings its own [Mechanics], and only those know what
// a state is.
package world

import (
	"cmp"
	"math"
	"sync"

	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/learner/mdp"
)

// Mechanics is one kind of world.
type Mechanics interface {
	// ID is the same for two Mechanics if they make the same games of the same Rules.
	ID() string
	// Slips reports whether it heeds a success rate.
	Slips() bool
	// Lay numbers the states of any rules, even a draft that cannot be played.
	Lay(Rules) Layout
	// Check reports why one map's rules are not a game that can be played.
	Check(Rules) error
}

// World is a set of rules, worked out for playing and for showing. It never
// changes.
type World struct {
	*mdp.Tabulated
	View
	survey func() survey
}

// New works out the first map of some rules.
func New(rules Rules) *World {
	view := NewView(rules)
	w := &World{Tabulated: mdp.Tabulate(view.layout.Model()), View: view}
	w.survey = sync.OnceValue(w.explore)
	return w
}

// NewGame begins a game.
func (w *World) NewGame(dice learner.Rand) *mdp.Game { return mdp.NewGame(w, w.StepLimit(), dice) }

// survey is what a look at every move that a game can make finds.
type survey struct {
	// exits are, by the cell that a game is won in, the fewest moves that it takes.
	exits           map[int]int
	fewest          int
	ending, passing float64
	onlyWinsPay     bool
}

func (w *World) explore() survey {
	s := survey{exits: map[int]int{}, ending: math.Inf(-1), passing: math.Inf(-1), onlyWinsPay: true}
	var outcomes []mdp.Outcome
	for _, state := range w.Reachable() {
		for action := range w.Actions() {
			outcomes = w.AppendUnexpanded(outcomes[:0], state, action)
			for _, o := range outcomes {
				s.onlyWinsPay = s.onlyWinsPay && (o.Won && o.Reward > 0 && (s.fewest == 0 || o.Reward == s.ending) || !o.Won && o.Reward == 0)
				if o.Terminated {
					s.ending = max(s.ending, o.Reward)
				} else if o.Reward > s.passing && w.LayerOf(o.Next) == w.LayerOf(state) {
					s.passing = o.Reward
				}
				if moves := w.Depth(state) + 1; o.Won {
					cell := w.CellOf(o.Next)
					s.exits[cell], s.fewest = cmp.Or(s.exits[cell], moves), cmp.Or(s.fewest, moves)
				}
			}
		}
	}
	return s
}

// FewestSteps returns the length of the shortest win, or 0 if there is none.
func (w *World) FewestSteps() int { return w.survey().fewest }

// BestRewards returns the most that a game's last move can pay, and the most that
// any other can that picks nothing up. Each is −Inf if there is no such move.
func (w *World) BestRewards() (ending, passing float64) { return w.survey().ending, w.survey().passing }

// OnlyWinsPay reports whether a game can be won, every win pays the same, and
// nothing else pays or costs.
func (w *World) OnlyWinsPay() bool { return w.survey().onlyWinsPay && w.FewestSteps() > 0 }

// Exits returns, for each cell that a game can be won in, the fewest moves that
// it takes. It is for reading only.
func (w *World) Exits() map[int]int { return w.survey().exits }
