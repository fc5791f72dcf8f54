package workspace

import (
	"math"
	"time"
)

const (
	// toTheEnd is the target of a jump that lasts until there is no more to learn.
	toTheEnd = math.MaxInt
	// stride is how many moves are made between looks at the clock.
	stride = 128
)

// subject is whatever can be played back: the bot, a trial or a planning method.
type subject interface {
	// train takes up to so many steps. With an age above 0 it stops there, and
	// reports whether it has.
	train(steps, age int) (reached bool)
	// age is in games, or in sweeps.
	age() int
	// width is how many moves a step is.
	width() int
}

// Playback runs, steps and jumps ahead whatever is on show.
type Playback struct {
	// Speed is in steps a second.
	Speed float64

	w       *Workspace
	running bool
	owed    float64 // steps that are due
	// target is the age that a jump stops at, or 0. It runs on from there if running.
	target int
}

func (p *Playback) subject() subject {
	switch w := p.w; {
	case w.trial != nil:
		return w.trial
	case w.planning != nil:
		return w.planning
	default:
		return ownBot{w}
	}
}

// Running reports whether it goes on at its Speed.
func (p *Playback) Running() bool { return p.running }

// Jumping reports whether it is on its way to some age, as fast as it can.
func (p *Playback) Jumping() bool { return p.target > 0 }

// Going reports whether it is running or jumping.
func (p *Playback) Going() bool { return p.running || p.Jumping() }

// SetRunning starts or stops it, once any jump is over.
func (p *Playback) SetRunning(on bool) { p.running = on }

// Halt stops it at once.
func (p *Playback) Halt() { p.running, p.target = false, 0 }

// Toggle halts it if it is going, and otherwise runs it.
func (p *Playback) Toggle() { p.running, p.target = !p.Going(), 0 }

// Step halts it, and takes one step.
func (p *Playback) Step() {
	p.Halt()
	p.subject().train(1, 0)
}

// Jump sets off for so many more games, or sweeps, than it was going to have.
func (p *Playback) Jump(more int) {
	p.running, p.target = false, max(p.target%toTheEnd, p.subject().age())+more
}

// Finish sets off for the end of the bot's run, or for a planning method to settle.
func (p *Playback) Finish() { p.running, p.target = false, toTheEnd }

// Advance takes the steps that are due, as far as there is time for them, and
// reports whether there were any. While the last step is still being acted out,
// the next one waits.
func (p *Playback) Advance(seconds float64, deadline time.Time, acting bool) (stepped bool) {
	steps := p.due(seconds, acting)
	s := p.subject()
	for batch := max(1, stride/s.width()); steps > 0; steps -= batch {
		stepped = true
		if s.train(min(steps, batch), p.target) {
			p.running, p.target = p.running && p.Jumping(), 0
			break
		}
		if time.Now().After(deadline) {
			break
		}
	}
	return stepped
}

func (p *Playback) due(seconds float64, acting bool) int {
	switch {
	case p.w.saving.file != nil:
		return 0
	case p.Jumping():
		return math.MaxInt32
	case !p.running:
		return 0
	}
	if p.owed += seconds * p.Speed; p.Speed <= VisibleSpeed {
		if p.owed = min(p.owed, 1.5); acting {
			return 0
		}
	}
	steps, rest := math.Modf(p.owed)
	p.owed = rest
	return int(steps)
}

// VisibleSpeed is the most steps a second that are acted out one by one.
const VisibleSpeed = 15

// Blurred reports whether its steps come too fast for that.
func (p *Playback) Blurred() bool { return p.Jumping() || p.running && p.Speed > VisibleSpeed }
