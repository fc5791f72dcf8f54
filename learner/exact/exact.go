// Package exact is the solver. Given a game's full rules it finds two
// yardsticks: the true value of every move at some γ ([Solve]), and perfect play
// within a step limit ([Perfect]). It also gives the exact score of any policy
// ([Evaluate]). Agents never see it.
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
	// Pause lets a caller spread a long job over frames, or stop it. It may be nil.
	Pause = job.Pause
)

// ErrStopped is the result of a job that its Pause abandoned.
var ErrStopped = job.ErrStopped

// ErrTooLong is the result of a job that reached the limit on work.
var ErrTooLong = errors.New("it would take too long to work out")

// maxWork is enough to look at every move of the largest plain map, once for each
// move of its longest usual game. That takes some seconds.
const maxWork = 4e9

// pacer counts a job's work, in moves looked at, and pauses or ends it.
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

// stride is how many states a tight loop takes between calls to spend.
const stride = 512
