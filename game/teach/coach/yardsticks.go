// Package coach says what the exact solver's answers mean: how a bot stands,
// what is holding it back, and how many stars a game deserves. It passes none
// of those answers to an agent.
package coach

import (
	"sync"
	"sync/atomic"

	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/learner/exact"
	"github.com/qmaze/qmaze/levels/world"
)

// Yardsticks are the two things that a bot on one level, at one γ, is measured against:
// the true values, and perfect play.
//
// The true values are Q*, which the bot's table should converge to. They are discounted, and
// know of no step limit. Perfect play has no discount, and may choose by the steps left, so
// it can score more than following the true values does.
//
// A world with no Model has neither, and both errors are then [exact.ErrNoModel].
//
// Finding them can be slow. So the methods take a pause, a function that they call often,
// with which the window suspends the work to draw a frame. With nil they run straight
// through.
type Yardsticks struct {
	World *world.World
	Gamma float64
	// Predicts is whether the bot is heading for the values of random play, and not for
	// those of the best play.
	Predicts bool

	// True is nil until it has been found.
	True *TrueValues
	// TrueErr is why True could not be found.
	TrueErr error
	// Perfect is nil until it has been found.
	Perfect *PerfectPlay
	// PerfectErr is why Perfect could not be found.
	PerfectErr error
	// flaw is what is wrong with the level, or with γ, whatever the bot does.
	flaw Advice
}

// YardsticksOf returns a run's yardsticks, with nothing found yet.
func YardsticksOf(run *training.Run) *Yardsticks {
	return &Yardsticks{World: run.World, Gamma: run.Mind.Settings.Gamma, Predicts: run.Kind.Predicts}
}

// FindTrue returns the values that the bot is heading for.
func (y *Yardsticks) FindTrue(pause exact.Pause) (*TrueValues, error) {
	if y.Predicts {
		return FindRandomValues(y.World, y.Gamma, pause)
	}
	return FindTrueValues(y.World, y.Gamma, pause)
}

// Find fills in whichever yardstick is missing, and then looks for a flaw in the level.
func (y *Yardsticks) Find(pause exact.Pause) {
	y.Solve(pause)
	y.LookForFlaw(pause)
}

// LookForFlaw works out what [Yardsticks.Flaw] returns, which may mean solving the level
// several times more. Call Solve first.
func (y *Yardsticks) LookForFlaw(pause exact.Pause) {
	if !y.Predicts {
		y.flaw = y.findFlaw(pause)
	}
}

// Solve fills in whichever yardstick is missing.
func (y *Yardsticks) Solve(pause exact.Pause) {
	if pause != nil {
		// Work that is spread over frames has one thread. The true values are quicker, and go first.
		y.fillTrue(pause)
		y.fillPerfect(pause)
		return
	}
	var otherCore sync.WaitGroup
	otherCore.Go(func() { y.fillTrue(nil) })
	y.fillPerfect(nil)
	otherCore.Wait()
}

// SolveOrGiveUp is Solve for a caller that has no use for perfect play without the true
// values. It returns as soon as those cannot be found, as perfect play may take far longer.
func (y *Yardsticks) SolveOrGiveUp() error {
	var failed atomic.Bool
	var otherCore sync.WaitGroup
	otherCore.Go(func() {
		y.fillTrue(nil)
		failed.Store(y.TrueErr != nil)
	})
	y.fillPerfect(func() bool { return !failed.Load() }) // a pause that returns false stops the work
	otherCore.Wait()
	return y.TrueErr
}

func (y *Yardsticks) fillTrue(pause exact.Pause) {
	if y.True == nil && y.TrueErr == nil {
		y.True, y.TrueErr = y.FindTrue(pause)
	}
}

func (y *Yardsticks) fillPerfect(pause exact.Pause) {
	if y.Perfect == nil {
		y.Perfect, y.PerfectErr = FindPerfectPlay(y.World, pause)
	}
}

// PerfectPlay is the best mean score within the step limit. Nothing beats it.
type PerfectPlay struct {
	exact.Perfection
	World *world.World
}

// manyStates is the number of states above which a slippery level is slow enough to solve
// that it is worth leaving out perfect play's EndRate and Moves.
const manyStates = 32 * 32

// FindPerfectPlay works out perfect play, from an episode's last step back to its first.
//
// On a large slippery world where only wins pay, the best score follows from the most wins,
// which are found several times as quickly. The score's EndRate and Moves are then left at 0.
func FindPerfectPlay(w *world.World, pause exact.Pause) (*PerfectPlay, error) {
	states, _ := w.Size()
	if states > manyStates && w.Stochastic() && w.OnlyWinsPay() {
		return findPerfectPlayByWins(w, pause)
	}
	perfection, err := exact.Perfect(w, w.StepLimit(), pause)
	if err != nil {
		return nil, err
	}
	return &PerfectPlay{Perfection: perfection, World: w}, nil
}

func findPerfectPlayByWins(w *world.World, pause exact.Pause) (*PerfectPlay, error) {
	wins, err := exact.MostWins(w, w.StepLimit(), pause)
	if err != nil {
		return nil, err
	}
	prize, _ := w.BestRewards() // what a win pays
	score := exact.Score{WinRate: wins, Return: prize * wins}
	return &PerfectPlay{Perfection: exact.Perfection{Score: score, MostWins: wins}, World: w}, nil
}
