package view

import (
	"slices"

	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/levels/world"
)

const (
	// RewardSeconds is how long a move's reward floats.
	RewardSeconds = 0.9
	// longestFinale is the most seconds for which the end of a game is held.
	longestFinale = 1.1
	// victorySeconds is how long a person's own win on a map is held.
	victorySeconds = 1.8
	// shortestFinale is enough to see how a game ended, for somebody who is already playing on.
	shortestFinale = 0.35
)

// Motion is the clock by which a move that has already been made is acted out. It decides
// nothing. The zero value is a player at rest.
type Motion struct {
	Move training.PlayedMove
	// World is the one that the move was made in.
	World *world.World
	// Glide is the seconds that the move takes, and Finale those that follow it if it ends a
	// game or is a fall. Age is how many have passed.
	Glide, Finale, Age float64
	// Lingers keeps the end of a game on show after its finale, until it is cleared.
	Lingers bool
	// Earlier are the latest moves, this one included, whose rewards still float.
	Earlier []AgedMove
}

// AgedMove is a move, and the seconds since it was half made.
type AgedMove struct {
	training.PlayedMove
	Age float64
}

// Begin starts to act out a move, in about so many seconds.
func (m *Motion) Begin(move training.PlayedMove, w *world.World, seconds float64) {
	earlier := slices.DeleteFunc(m.Earlier, func(old AgedMove) bool { return old.Age >= RewardSeconds })
	if w != m.World {
		earlier = nil // their states may mean nothing here
	}
	earlier = append(earlier, AgedMove{PlayedMove: move, Age: -seconds / 2})
	*m = Motion{Move: move, World: w, Glide: seconds, Earlier: earlier}
	// Where every move is a whole game, as on a bandit, there is no end to dwell on.
	endsAGame := move.Over() && w.StepLimit() > 1
	if endsAGame || move.Fell(w) {
		m.Finale = min(longestFinale, 5*seconds)
	}
	if move.Won && move.By == training.Human && w.HasMap() {
		m.Finale = victorySeconds
	}
}

// CutShort ends a finale as soon as it has been seen, for a next move that is waiting.
func (m *Motion) CutShort() {
	if m.Age >= m.Glide+shortestFinale {
		m.Age = max(m.Age, m.Glide+m.Finale)
	}
}

// Advance lets time pass.
func (m *Motion) Advance(seconds float64) {
	m.Age += seconds
	for i := range m.Earlier {
		m.Earlier[i].Age += seconds
	}
}

// Busy reports whether the move is still being acted out.
func (m *Motion) Busy() bool { return m.Age < m.Glide+m.Finale }

// ShowsEnd reports whether the game that the move ended is on show, in place of the next.
func (m *Motion) ShowsEnd() bool {
	return m.Move.Over() && m.Finale > 0 && (m.Busy() || m.Lingers)
}

// State returns the state that is being acted out, or else the one given.
func (m *Motion) State(resting int) int {
	switch {
	case m.Age < m.Glide:
		return m.Move.State
	case m.Busy() || m.ShowsEnd():
		return m.Move.Next
	default:
		return resting
	}
}

// Deciding is State, but it is never one that ends a game. Those have no values to show.
func (m *Motion) Deciding(resting int) int {
	if m.Move.Terminated && (m.Busy() || m.ShowsEnd()) {
		return m.Move.State
	}
	return m.State(resting)
}

// progress returns how much of the move's glide has been acted out, from 0 to 1. It slows
// towards the end, as a card does that slides into place.
func (m *Motion) progress() float64 {
	if m.Age >= m.Glide {
		return 1
	}
	left := 1 - m.Age/m.Glide
	return 1 - left*left
}
