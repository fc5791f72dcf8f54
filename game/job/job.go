// Package job spreads long work over frames.
package job

import (
	"iter"
	"time"

	"github.com/qmaze/qmaze/learner/exact"
)

// Job is long work done a slice a frame. It is a coroutine and not a goroutine
// because in a browser a busy goroutine freezes the page. Make and use it
// only during Update: a coroutine must stay with the thread lock it was made under.
type Job[T any] struct {
	Result T
	Err    error

	done     bool
	deadline time.Time
	resume   func() (struct{}, bool)
	stop     func()
}

// New returns a job that has not begun.
func New[T any](work func(exact.Pause) (T, error)) *Job[T] {
	j := &Job[T]{}
	j.resume, j.stop = iter.Pull(func(yield func(struct{}) bool) {
		stopped := false
		j.Result, j.Err = work(func() bool {
			stopped = stopped || time.Now().After(j.deadline) && !yield(struct{}{})
			return !stopped
		})
	})
	return j
}

// Advance works until the deadline, and reports whether the job is done.
func (j *Job[T]) Advance(deadline time.Time) bool {
	if !j.done {
		j.deadline = deadline
		_, more := j.resume()
		j.done = !more
	}
	return j.done
}

// Done reports whether a job, which may be nil, has its result.
func (j *Job[T]) Done() bool { return j != nil && j.done }

// Cancel abandons a job, which may be nil.
func (j *Job[T]) Cancel() {
	if j != nil {
		j.deadline = time.Time{}
		j.stop()
	}
}
