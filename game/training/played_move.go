package training

import (
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/learner/mdp"
	"github.com/qmaze/qmaze/levels/world"
)

// Chooser is who chose a move, and how.
type Chooser uint8

// The choosers.
const (
	Nobody    Chooser = iota // no move has been made yet
	Explored                 // the bot, in order to explore
	Exploited                // the bot, as the best that it knows
	Human                    // a person
)

// PlayedMove is a move as the agent learned from it, together with what a screen needs in
// order to show it.
type PlayedMove struct {
	learner.Move
	By Chooser
	// Direction is the action that took effect. After a slip on ice it is not the chosen Action.
	Direction int
	// Won is whether it won the game.
	Won bool
	// Simulation is the episode that the move was made in, in a world with no Model, and otherwise
	// nil. It is for reading only, and goes on changing with that episode's later moves.
	Simulation mdp.Simulation
}

// LastMoveOf returns the latest move of a game, as chosen by somebody.
func LastMoveOf(game *mdp.Game, by Chooser) PlayedMove {
	return PlayedMove{Move: game.Last, By: by, Direction: game.Direction, Won: game.Won, Simulation: game.LastSimulation}
}

// Last returns the latest move that the bot has learned from, its own or a person's.
func (r *Run) Last() PlayedMove {
	if r.lastBy == Human {
		return LastMoveOf(r.Human, Human)
	}
	return LastMoveOf(r.Bot, r.lastBy)
}

// Slipped reports whether the move went another way than intended.
func (m PlayedMove) Slipped() bool { return m.Direction != m.Action }

// Fell reports whether the move led into a hole or over a cliff, in the world that it
// was made in.
func (m PlayedMove) Fell(w *world.World) bool {
	if m.By == Nobody {
		return false
	}
	cell := w.Landing(m.State, m.Direction)
	// Keys and coins make no difference to a hole or a cliff.
	kind := w.Look(cell, world.NothingHeld).Kind
	return kind == world.KindHole || kind == world.KindCliff
}

// ScoreAfter returns its episode's score once the move was made, given the score before it: the
// world's own count, or else the return. It must be the episode's latest move.
func (m PlayedMove) ScoreAfter(before float64) float64 {
	if scored, ok := m.Simulation.(mdp.Scored); ok {
		return scored.Score()
	}
	return before + m.Reward
}
