// Package job spreads long work, such as solving a level, over the frames that the window
// draws, so that the window does not freeze.
package job

import (
	"errors"
	"iter"
	"time"
)

// Pause is a function that long work calls after every few tens of microseconds. It may
// suspend the work while a frame is drawn. If it returns false, the work must give up
// and return [ErrStopped]. Work that is given a nil Pause runs straight through.
type Pause = func() bool

// ErrStopped is the result of work that its Pause told to give up.
var ErrStopped = errors.New("stopped before the answer was ready")

// Job is long work that is done a little in each frame. It is a coroutine and not a
// goroutine, because in a browser a busy goroutine freezes the page.
type Job[T any] struct {
	// Result and Err are what the work returned, once the job is Done.
	Result T
	Err    error

	work func(Pause) (T, error)
	done bool
	// deadline is when the work is next to be suspended.
	deadline time.Time
	// resume runs the coroutine until it suspends, and reports false once it has ended.
	// It is nil before the first Advance.
	resume func() (struct{}, bool)
	// stop makes the coroutine's yield return false, and runs it to its end.
	stop func()
}

// New returns a job that has not begun.
func New[T any](work func(Pause) (T, error)) *Job[T] { return &Job[T]{work: work} }

// Advance works until the deadline, and reports whether the job is done.
//
// In the window, call it only from the game's Update. Go requires a coroutine to be
// resumed under the same runtime.LockOSThread as it began under, and the window's setup
// runs under another. That is also why the coroutine begins here, and not in New.
func (j *Job[T]) Advance(deadline time.Time) bool {
	if j.done {
		return true
	}
	if j.resume == nil {
		j.resume, j.stop = iter.Pull(j.run)
	}
	j.deadline = deadline
	_, suspended := j.resume()
	j.done = !suspended
	return j.done
}

// run is the coroutine. Calling yield suspends it until the next Advance or Cancel.
func (j *Job[T]) run(yield func(struct{}) bool) {
	wanted := true // false once the job has been cancelled
	pause := func() bool {
		if wanted && time.Now().After(j.deadline) {
			wanted = yield(struct{}{})
		}
		return wanted
	}
	j.Result, j.Err = j.work(pause)
}

// Done reports whether the job has its result. A nil job has none.
func (j *Job[T]) Done() bool { return j != nil && j.done }

// Cancel abandons the job. It does nothing to a nil job.
func (j *Job[T]) Cancel() {
	if j == nil {
		return
	}
	if j.stop == nil { // it never began
		j.done = true
		j.Err = ErrStopped
		return
	}
	j.deadline = time.Time{} // long past, so that any Pause yields, and learns of the stop
	j.stop()
}
