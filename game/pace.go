package game

import (
	"math"
	"time"

	"github.com/qmaze/qmaze/game/board"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/words"
)

// Speeds are in moves a second.
const (
	defaultSpeed = 8
	// Up to audibleSpeed moves are heard, and up to visibleSpeed acted out.
	audibleSpeed = 8
	visibleSpeed = 15
	fullSpeed    = 1e9
)

func speeds() []float64 {
	return []float64{1, 2, 4, 8, 15, 30, 60, 250, 1000, 10_000, 100_000, fullSpeed}
}

// pace lets a bot make moves at a chosen speed.
type pace struct {
	running bool
	speed   float64
	walker  board.Walker
	owed    float64 // moves that are due
}

// due returns how many moves to make now. At a speed that can be acted out it
// is at most one, and waits for the walker.
func (p *pace) due(seconds float64) int {
	p.walker.Advance(seconds)
	if !p.running {
		return 0
	}
	p.owed += seconds * p.speed
	if p.speed <= visibleSpeed {
		if p.owed = min(p.owed, 1.5); p.walker.Busy() {
			return 0
		}
	}
	moves, rest := math.Modf(p.owed)
	p.owed = rest
	return int(moves)
}

// act shows a move, if the speed is low enough to see it.
func (p *pace) act(g *Game, step training.Step) {
	if p.running && p.speed > visibleSpeed {
		return
	}
	p.walker.Begin(step, g.stage.run.World, min(0.3, 0.8/min(p.speed, visibleSpeed)))
	if p.speed <= audibleSpeed || !p.running {
		g.play(p.walker.Sound())
	}
}

// train makes the moves that are due, as far as the frame has time for them.
func (p *pace) train(g *Game, seconds float64, deadline time.Time) {
	moves := p.due(seconds)
	if moves == 0 {
		return
	}
	trainUntil(g.stage.run, moves, deadline, func() bool { return false })
	p.act(g, g.stage.run.Last())
}

// trainUntil is Run.Train with a deadline as well.
func trainUntil(run *training.Run, moves int, deadline time.Time, done func() bool) bool {
	const stride = 128 // moves between looks at the clock
	for ; moves > 0; moves -= stride {
		if run.Train(min(moves, stride), done) {
			return true
		}
		if time.Now().After(deadline) {
			break
		}
	}
	return false
}

func (p *pace) slider(c *ui.Context, r ui.Rect) {
	shown := words.Short(int(p.speed)) + " moves/s"
	switch p.speed {
	case 1:
		shown = "1 move/s"
	case fullSpeed:
		shown = "full"
	}
	if speed, changed := c.Slider(r, "Speed", shown, p.speed, speeds()); changed {
		p.speed = speed
	}
}
