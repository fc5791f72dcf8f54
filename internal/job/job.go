// Package job spreads long work over frames.
package job

import (
	"errors"
	"iter"
	"time"
)

// Pause is called after every few tens of microseconds of work, so that a
// caller can spread a long job over frames. Returning false abandons the job
// with [ErrStopped]. A nil Pause lets the job run through.
type Pause = func() bool

// ErrStopped is the result of a job that its Pause abandoned.
var ErrStopped = errors.New("stopped before the answer was ready")

// Job is long work done a slice a frame. It is a coroutine and not a goroutine
// because in a browser a busy goroutine freezes the page.
type Job[T any] struct {
	Result T
	Err    error

	work     func(Pause) (T, error)
	done     bool
	deadline time.Time
	resume   func() (struct{}, bool)
	stop     func()
}

// New returns a job that has not begun.
func New[T any](work func(Pause) (T, error)) *Job[T] { return &Job[T]{work: work} }

// Advance works until the deadline, and reports whether the job is done. Call it
// only during Update: a coroutine must stay with the thread lock it began under.
func (j *Job[T]) Advance(deadline time.Time) bool {
	if j.done {
		return true
	}
	if j.resume == nil {
		j.resume, j.stop = iter.Pull(j.run)
	}
	j.deadline = deadline
	_, more := j.resume()
	j.done = !more
	return j.done
}

func (j *Job[T]) run(yield func(struct{}) bool) {
	stopped := false
	j.Result, j.Err = j.work(func() bool {
		stopped = stopped || time.Now().After(j.deadline) && !yield(struct{}{})
		return !stopped
	})
}

// Done reports whether a job, which may be nil, has its result.
func (j *Job[T]) Done() bool { return j != nil && j.done }

// Cancel abandons a job, which may be nil.
func (j *Job[T]) Cancel() {
	switch {
	case j == nil:
	case j.stop == nil:
		j.done, j.Err = true, ErrStopped
	default:
		j.deadline = time.Time{}
		j.stop()
	}
}
