// Package exact is the solver. Given a game's full rules it finds two
// yardsticks: the true value of every move at some γ ([Solve]), and perfect play
// within a step limit ([Perfect]). It also gives the exact score of any policy
// ([Evaluate]). Agents never see it.
//
// In this package a move is one action in one state, and a step is one turn of a game. A game
// is the rules, or one episode played by them. Perfect play has the highest mean return, with
// no discount.
package exact

import (
	"errors"

	"github.com/qmaze/qmaze/internal/job"
	"github.com/qmaze/qmaze/learner/mdp"
)

type (
	// Model is the full rules of a game.
	Model = mdp.Model
	// Outcome is one way that a move can turn out.
	Outcome = mdp.Outcome
	// Pause lets a caller spread a long computation over frames, or stop it. It may be nil.
	Pause = job.Pause
)

// ErrStopped is the result of a computation that its Pause abandoned.
var ErrStopped = job.ErrStopped

// ErrNoModel is the result of any computation for a game that has no Model; see [mdp.Unknown].
var ErrNoModel = mdp.ErrNoModel

// ErrTooLong is the result of a computation that reached the limit on work.
var ErrTooLong = errors.New("it would take too long to work out")

// The ways in which a game can have no true values.
var (
	ErrEndlessGain = errors.New("at γ = 1 the values have no limit: a game that never ends keeps earning; use a γ below 1")
	ErrEndlessLoss = errors.New("at γ = 1 the values have no limit: a game can get trapped and keep losing; use a γ below 1")
)
