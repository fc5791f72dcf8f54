package screens

import (
	"slices"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/board"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/workspace"
	"github.com/qmaze/qmaze/internal/words"
)

// Speeds are in moves a second.
const (
	defaultSpeed = 8
	// Up to audibleSpeed moves are heard.
	audibleSpeed = 8
	fullSpeed    = 1e9
)

func speeds() []float64 {
	return []float64{1, 2, 4, 8, workspace.VisibleSpeed, 30, 60, 250, 1000, 10_000, 100_000, fullSpeed}
}

// glide is the seconds that a move is acted out in.
func (b *base) glide() float64 { return min(0.3, 0.8/min(b.ws.Playback.Speed, workspace.VisibleSpeed)) }

// act shows the last move of the bot on show, if the speed is low enough to see it,
// and no fog hides it.
func (b *base) act(walker *board.Walker) {
	playback, run := &b.ws.Playback, b.ws.Shown()
	if playback.Blurred() || b.ws.Fogged() || run.Last().By == training.Nobody {
		return
	}
	walker.Begin(run.Last(), run.World, b.glide())
	if b.audible() {
		b.shell.Play(walker.Sound())
	}
}

func (b *base) audible() bool { return b.ws.Playback.Speed <= audibleSpeed || !b.ws.Playback.Running() }

// playbackKeys takes the keys that every kind of playback has.
func (b *base) playbackKeys(c *ui.Context, toggle, step func()) {
	switch at := slices.Index(speeds(), b.ws.Playback.Speed); {
	case c.Key("Minus"):
		b.ws.Playback.Speed = speeds()[max(0, at-1)]
	case c.Key("Equal", "Plus"):
		b.ws.Playback.Speed = speeds()[min(len(speeds())-1, at+1)]
	case c.Shortcut("Space"):
		toggle()
	case c.Key("N", "PageDown"):
		step()
	}
}

// playbackRow takes Run, Step and the speed off the left of a row.
func (b *base) playbackRow(c *ui.Context, row *ui.Rect, toggle, step func()) {
	if c.Press(row.CutLeft(88), b.runButton()) {
		toggle()
	}
	if c.Button(row.CutLeft(60), "Step") {
		step()
	}
	b.speedSlider(c, row.CutLeft(min(row.W, 220)).Inset(4, 0), "move")
}

// jumpRow returns so many games to jump ahead by, or 0, and reports a press of Forget.
func jumpRow(c *ui.Context, row ui.Rect) (games int, forget bool) {
	forget = c.Button(row.CutRight(72), "Forget")
	c.Label(row.CutLeft(38), "Train", ui.Note().Sized(14))
	if pressed := c.Choose(row, "Train", -1, "1", "50", "1,000 games"); pressed >= 0 {
		games = []int{1, 50, 1000}[pressed]
	}
	return games, forget
}

func (b *base) speedSlider(c *ui.Context, r ui.Rect, unit string) {
	speed := &b.ws.Playback.Speed
	shown := words.Short(int(*speed)) + " " + unit + "s/s"
	switch *speed {
	case 1:
		shown = "1 " + unit + "/s"
	case fullSpeed:
		shown = "full"
	}
	if chosen, changed := c.Slider(r, "Speed", shown, *speed, speeds()); changed {
		*speed = chosen
	}
}

func (b *base) runButton() ui.Button {
	if b.ws.Playback.Going() {
		return ui.Button{Name: "Run", Label: "Pause", Icon: assets.Pause, Lit: true}
	}
	return ui.Button{Name: "Run", Label: "Run", Icon: assets.Play, Lit: true}
}
