package stage

import (
	"math"
	"time"

	"github.com/qmaze/qmaze/game/workspace"
)

// Speeds are in steps a second.
const (
	DefaultSpeed = 8
	// audibleSpeed is the most at which moves are heard.
	audibleSpeed = 8
	// visibleSpeed is the most at which they are acted out one by one.
	visibleSpeed = 15
	fullSpeed    = 1e9
)

// speeds are the stops of the slider.
var speeds = []float64{1, 2, 4, 8, visibleSpeed, 30, 60, 250, 1000, 10_000, 100_000, fullSpeed}

const (
	// ToTheEnd is the age at which there is no more to learn.
	ToTheEnd = math.MaxInt
	// movesPerLook is how many are made between looks at the clock.
	movesPerLook = 128
)

// Subject is whatever can be played back: a bot, a crowd or a planning method.
type Subject interface {
	// Train takes up to so many steps. With an age above 0 it stops there. It reports whether
	// it has stopped, for that reason or because it can go no further.
	Train(steps, age int) (stopped bool)
	// Age is in episodes, or in sweeps.
	Age() int
	// Width is how many moves a step is.
	Width() int
}

// Playback runs a Subject, steps it and jumps it ahead.
type Playback struct {
	// Speed is in steps a second.
	Speed float64

	stage   *Stage
	subject Subject
	running bool
	// owed is the steps that are due.
	owed float64
	// target is the age that a jump stops at, or 0. It runs on from there if it is running.
	target int
}

// Load halts the playback, and gives it another subject.
func (p *Playback) Load(subject Subject) {
	p.Halt()
	p.subject = subject
}

// Runs reports whether some subject is the one that is running.
func (p *Playback) Runs(subject Subject) bool { return p.running && p.subject == subject }

// Jumping reports whether it is on its way to some age, as fast as it can.
func (p *Playback) Jumping() bool { return p.target > 0 }

// Target returns that age, or 0.
func (p *Playback) Target() int { return p.target }

// Going reports whether it is running or jumping.
func (p *Playback) Going() bool { return p.running || p.Jumping() }

// Blurred reports whether its steps come too fast to be acted out.
func (p *Playback) Blurred() bool { return p.Jumping() || p.running && p.Speed > visibleSpeed }

// Audible reports whether its steps come slowly enough to be heard.
func (p *Playback) Audible() bool { return p.Speed <= audibleSpeed || !p.running }

// shareInMotion is how much of its time a step is acted out in, if there is to be a rest after it.
const shareInMotion = 0.8

// flows reports whether each step runs on into the next, as in a world that goes on by itself.
func (s *Stage) flows() bool {
	_, realTime := s.Work.Run().World.Pace()
	return realTime
}

// Glide is the seconds that a step is acted out in: all or most of those until the next.
func (p *Playback) Glide() float64 {
	const longest = 0.3
	between := 1 / min(p.Speed, visibleSpeed)
	if p.running && p.stage.flows() {
		return between
	}
	return min(longest, shareInMotion*between)
}

// Late is the seconds by which the latest step was overdue, where each runs on into the next. Its
// motion begins that far in, so that it keeps an even pace whatever the frames do.
func (p *Playback) Late() float64 {
	if p.running && p.stage.flows() {
		return p.owed / p.Speed
	}
	return 0
}

// SetRunning starts or stops it, once any jump is over.
func (p *Playback) SetRunning(on bool) { p.running = on }

// Halt stops it at once.
func (p *Playback) Halt() { p.JumpTo(0) }

// EndJump gives up any jump. It runs on if it was running.
func (p *Playback) EndJump() { p.target = 0 }

// Toggle halts it if it is going, and otherwise runs it.
func (p *Playback) Toggle() {
	wasGoing := p.Going()
	p.Halt()
	p.running = !wasGoing
}

// Step halts it, and takes one step.
func (p *Playback) Step() {
	p.Halt()
	p.subject.Train(1, 0)
}

// JumpTo sets off for an age, and stops there.
func (p *Playback) JumpTo(age int) {
	p.running = false
	p.target = age
}

// Jump sets off for so many more episodes, or sweeps, than it was going to have.
func (p *Playback) Jump(more int) {
	from := p.subject.Age()
	if p.target != ToTheEnd {
		from = max(from, p.target)
	}
	p.JumpTo(from + more)
}

// Advance takes the steps that are due, as far as there is time for them, and reports whether
// there were any. While the last step is still being acted out, the next one waits.
func (p *Playback) Advance(seconds float64, deadline time.Time, acting bool) (stepped bool) {
	batch := max(1, movesPerLook/p.subject.Width())
	for steps := p.due(seconds, acting); steps > 0; steps -= batch {
		stepped = true
		if p.subject.Train(min(steps, batch), p.target) {
			p.running = p.running && p.Jumping()
			p.target = 0
			break
		}
		if time.Now().After(deadline) {
			break
		}
	}
	return stepped
}

// due returns how many steps are to be taken now.
func (p *Playback) due(seconds float64, acting bool) int {
	switch {
	case p.stage.Work.Saver.Writing():
		return 0
	case p.Jumping():
		return math.MaxInt32
	case !p.running:
		return 0
	}
	p.owed += seconds * p.Speed
	if p.Speed <= visibleSpeed {
		p.owed = min(p.owed, 1.5) // after a wait it does not rush to catch up
		if acting {
			return 0
		}
	}
	steps, rest := math.Modf(p.owed)
	p.owed = rest
	return int(steps)
}

// OwnBot is the level's bot, as a Subject.
type OwnBot struct{ Work *workspace.Workspace }

// Train implements Subject.
func (b OwnBot) Train(steps, episodes int) (stopped bool) {
	run := b.Work.Run()
	done := func() bool { return episodes > 0 && run.Episodes() >= episodes }
	if episodes == ToTheEnd {
		done = run.Trained
	}
	return b.Work.Bot.Train(steps, done)
}

// Age implements Subject.
func (b OwnBot) Age() int { return b.Work.Run().Episodes() }

// Width implements Subject.
func (OwnBot) Width() int { return 1 }
