package game

import (
	"iter"
	"time"

	"github.com/qmaze/qmaze/learner/exact"
)

// job is long work done a slice a frame. It is a coroutine and not a goroutine
// because in a browser a busy goroutine freezes the page. Make and use it
// only during Update: a coroutine must stay with the thread lock it was made under.
type job[T any] struct {
	result T
	err    error
	done   bool

	deadline time.Time
	resume   func() (struct{}, bool)
	stop     func()
}

func newJob[T any](work func(exact.Pause) (T, error)) *job[T] {
	j := &job[T]{}
	j.resume, j.stop = iter.Pull(func(yield func(struct{}) bool) {
		stopped := false
		j.result, j.err = work(func() bool {
			stopped = stopped || time.Now().After(j.deadline) && !yield(struct{}{})
			return !stopped
		})
	})
	return j
}

// advance works until the deadline, and reports whether the job is done.
func (j *job[T]) advance(deadline time.Time) bool {
	if !j.done {
		j.deadline = deadline
		_, more := j.resume()
		j.done = !more
	}
	return j.done
}

// cancel abandons a job, which may be nil.
func (j *job[T]) cancel() {
	if j != nil {
		j.stop()
	}
}
