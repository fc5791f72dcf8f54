package exact

import (
	"iter"
	"math"
)

// A computation is one call of the solver, such as [Solve]. Its work is counted, and not
// timed, so that it has the same result on every machine. The unit is about one look at one
// action in one state, which takes a few nanoseconds.
const (
	// usualWork is the limit for a computation that cannot tell how long it will be. It is low
	// enough for a refusal to come within a few seconds.
	usualWork = 6e8
	// longWork is the higher allowance for a computation that is sure to end within it. It is
	// enough to look at every action of the largest map without coins or keys, at each step of
	// that map's usual step limit. (Coins and keys multiply the states.)
	longWork = 4e9
	// workBetweenPauses takes some tens of microseconds, as a [Pause] expects.
	workBetweenPauses = 4096
	// statesPerBatch is how many states a tight loop takes between reports of its work.
	statesPerBatch = 512
)

// workBudget counts one computation's work. It calls the caller's Pause regularly, and aborts
// the computation if that returns false or if the work passes the limit.
type workBudget struct {
	pause Pause
	// work is the total so far.
	work int64
	// nextPause is the total at which to pause and to check the limit.
	nextPause int64
	// limit is the most work allowed.
	limit float64
	// slowdown is how many units each unit of work counts for against the limit. It is above 1 for
	// a game whose states are scattered in memory, where each unit takes longer.
	slowdown float64
	// err is why the computation must end, or nil. Once it is set, every result is unfinished.
	err error
}

func newBudget(pause Pause) *workBudget {
	return &workBudget{pause: pause, nextPause: workBetweenPauses, limit: usualWork, slowdown: 1}
}

// newUnlimitedBudget returns a budget that never pauses and never ends its computation.
func newUnlimitedBudget() *workBudget {
	b := newBudget(nil)
	b.limit = math.Inf(1)
	return b
}

// expectAtMost tells the budget the most work that the rest of the computation can need. If
// that is within longWork, the computation is allowed to finish.
func (b *workBudget) expectAtMost(work float64) {
	if work*b.slowdown <= longWork { // the work is known to be bounded, so it needs no limit
		b.limit = math.Inf(1)
	}
}

// spend records some work.
func (b *workBudget) spend(work int) {
	b.work += int64(work)
	if b.work >= b.nextPause {
		b.pauseOrEnd()
	}
}

func (b *workBudget) pauseOrEnd() {
	b.nextPause = b.work + workBetweenPauses
	if float64(b.work)*b.slowdown > b.limit {
		b.abort(ErrTooLong)
	}
	if b.aborted() || b.pause == nil {
		return
	}
	goOn := b.pause()
	if !goOn {
		b.abort(ErrStopped)
	}
}

// abort ends the computation. Only the first reason is kept.
func (b *workBudget) abort(err error) {
	if b.err == nil {
		b.err = err
	}
}

func (b *workBudget) aborted() bool { return b.err != nil }

// spendOnEach yields 0 to count − 1, and spends workEach on each. It stops early if the
// computation has been aborted.
func (b *workBudget) spendOnEach(count, workEach int) iter.Seq[int] {
	return func(yield func(int) bool) {
		for i := range count {
			b.spend(workEach)
			if b.aborted() {
				return
			}
			more := yield(i)
			if !more {
				return
			}
		}
	}
}
