// Package exact is the referee. Given a game's full rules it finds two
// yardsticks: the true value of every move at some γ ([Solve]), and perfect play
// within a step limit ([Perfect]). It also gives the exact score of any policy
// ([Evaluate]). Agents never see it.
package exact

import (
	"errors"

	"github.com/qmaze/qmaze/internal/job"
)

// Restart is an [Outcome]'s Next when that is a start picked at random.
const Restart = -1

// Outcome is one way that a move can turn out.
type Outcome struct {
	Chance     float64
	Next       int
	Reward     float64
	Terminated bool
	// Won marks the terminations that count as wins.
	Won bool
}

// Model is the full rules of a game.
type Model interface {
	// Size returns how many states and actions there are.
	Size() (states, actions int)
	// Starts returns the states that a game begins in, all equally likely.
	Starts() []int
	// AppendOutcomes appends the outcomes of a move, whose chances sum to 1.
	// In a state where the game is already over, every move terminates and
	// pays nothing.
	AppendOutcomes(to []Outcome, state, action int) []Outcome
}

// Pause lets a caller spread a long job over frames, or stop it. It may be nil.
type Pause = job.Pause

// ErrStopped is the result of a job that its Pause abandoned.
var ErrStopped = job.ErrStopped

// ErrTooLong is the result of a job that reached the limit on work.
var ErrTooLong = errors.New("it would take too long to work out")

// maxWork is a few seconds' worth.
const maxWork = 2e9

// pacer counts a job's work, in outcomes looked at, and pauses or ends it.
type pacer struct {
	pause        Pause
	work, paused int64
	err          error
}

// spend records some work, and reports whether the job may go on.
func (p *pacer) spend(work int) bool {
	const slice = 4096
	p.work += int64(work)
	if p.work-p.paused >= slice && p.err == nil {
		p.check()
	}
	return p.err == nil
}

func (p *pacer) check() {
	p.paused = p.work
	if p.work > maxWork {
		p.err = ErrTooLong
	} else if p.pause != nil && !p.pause() {
		p.err = ErrStopped
	}
}
