package screens

import (
	"math"
	"slices"
	"time"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/board"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/internal/words"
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
	// target is the game count that a jump ahead stops at, or 0.
	target int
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
		p.owed = min(p.owed, 1.5)
		if p.walker.Busy() {
			return 0
		}
	}
	moves, rest := math.Modf(p.owed)
	p.owed = rest
	return int(moves)
}

func (p *pace) tooFast() bool { return p.running && p.speed > visibleSpeed }

// going reports whether the bot is running, or jumping ahead.
func (p *pace) going() bool { return p.running || p.target > 0 }

// blurred reports whether its moves come too fast to be shown.
func (p *pace) blurred() bool { return p.tooFast() || p.target > 0 }

// glide is the seconds that a move is acted out in.
func (p *pace) glide() float64 { return min(0.3, 0.8/min(p.speed, visibleSpeed)) }

func (p *pace) speedKeys(c *ui.Context) {
	switch at := slices.Index(speeds(), p.speed); {
	case c.Key("Minus"):
		p.speed = speeds()[max(0, at-1)]
	case c.Key("Equal", "Plus"):
		p.speed = speeds()[min(len(speeds())-1, at+1)]
	}
}

// act shows the bot's last move, if the speed is low enough to see it, and no fog
// hides it.
func (p *pace) act(b *base) {
	if p.tooFast() || b.ws.Fogged() {
		return
	}
	run := b.ws.Run()
	p.walker.Begin(run.Last(), run.World, p.glide())
	if p.speed <= audibleSpeed || !p.running {
		b.shell.Play(p.walker.Sound())
	}
}

// train makes the moves that are due, as far as the frame has time for them.
func (p *pace) train(b *base, seconds float64, deadline time.Time) {
	if moves := p.due(seconds); moves > 0 {
		b.ws.Train(moves, 0, deadline)
		p.act(b)
	}
}

func (p *pace) slider(c *ui.Context, r ui.Rect) { p.speedSlider(c, r, "move") }

func (p *pace) speedSlider(c *ui.Context, r ui.Rect, unit string) {
	shown := words.Short(int(p.speed)) + " " + unit + "s/s"
	switch p.speed {
	case 1:
		shown = "1 " + unit + "/s"
	case fullSpeed:
		shown = "full"
	}
	if speed, changed := c.Slider(r, "Speed", shown, p.speed, speeds()); changed {
		p.speed = speed
	}
}

func runButton(running bool) ui.Button {
	if running {
		return ui.Button{Name: "Run", Label: "Pause", Icon: assets.Pause, Lit: true}
	}
	return ui.Button{Name: "Run", Label: "Run", Icon: assets.Play, Lit: true}
}
