package exact

import (
	"iter"
	"math"
)

// Work is counted, and not timed, so that a job has the same result on every
// machine. The unit is about one look at one move, which takes a few nanoseconds.
const (
	// usualWork is the limit for a job that cannot tell how long it will be. So a
	// refusal comes within a few seconds.
	usualWork = 6e8
	// longWork is the limit for a job that is sure to end within it. It is enough to
	// look at every move of the largest plain map at each step of its usual step limit.
	longWork = 4e9
	// workBetweenPauses takes some tens of microseconds, as a [Pause] expects.
	workBetweenPauses = 4096
	// statesPerBatch is how many states a tight loop takes between reports of its work.
	statesPerBatch = 512
)

// pacer counts one job's work. It calls the job's Pause regularly, and ends a job
// that takes too long.
type pacer struct {
	pause Pause
	// work is the total so far.
	work int64
	// nextPause is the total at which to pause and to check the limit.
	nextPause int64
	// limit is the most work allowed.
	limit float64
	// slowdown is how many units each unit of work counts for against the limit.
	slowdown float64
	// err is why the job must end, or nil. Once it is set, every result is unfinished.
	err error
}

func newPacer(pause Pause) *pacer {
	return &pacer{pause: pause, nextPause: workBetweenPauses, limit: usualWork, slowdown: 1}
}

// newUnlimitedPacer returns a pacer that never pauses and never ends its job.
func newUnlimitedPacer() *pacer {
	p := newPacer(nil)
	p.limit = math.Inf(1)
	return p
}

// expectAtMost tells the pacer the most work that the rest of the job can need. If
// that is within longWork, the job is allowed to finish.
func (p *pacer) expectAtMost(work float64) {
	if work*p.slowdown <= longWork {
		p.limit = math.Inf(1)
	}
}

// spend records some work.
func (p *pacer) spend(work int) {
	p.work += int64(work)
	if p.work >= p.nextPause {
		p.pauseOrEnd()
	}
}

func (p *pacer) pauseOrEnd() {
	p.nextPause = p.work + workBetweenPauses
	if float64(p.work)*p.slowdown > p.limit {
		p.fail(ErrTooLong)
	}
	if p.failed() || p.pause == nil {
		return
	}
	goOn := p.pause()
	if !goOn {
		p.fail(ErrStopped)
	}
}

// fail ends the job. Only the first reason is kept.
func (p *pacer) fail(err error) {
	if p.err == nil {
		p.err = err
	}
}

func (p *pacer) failed() bool { return p.err != nil }

// upTo yields 0 to count − 1, and records the work of each. It stops early if the
// job has failed.
func (p *pacer) upTo(count, workEach int) iter.Seq[int] {
	return func(yield func(int) bool) {
		for i := range count {
			p.spend(workEach)
			if p.failed() {
				return
			}
			more := yield(i)
			if !more {
				return
			}
		}
	}
}
