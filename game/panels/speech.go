package panels

import (
	"math"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/ui"
)

// hopSeconds is how long the bot takes to jump for joy, or to shake off a fall.
const hopSeconds = 0.7

// Face is how the bot looks as it speaks.
type Face struct {
	// Sprite is assets.Robot, or one of its moods.
	Sprite assets.Sprite
	// Since is the seconds since something moved it.
	Since float64
	// Clock is any steady time, in seconds, which it breathes by.
	Clock float64
	// Lean is towards what it is watching, from −1 to 1.
	Lean float64
	// Still leaves out all motion.
	Still bool
}

func (f Face) draw(c *ui.Context, r ui.Rect) {
	if f.Still {
		c.Posed(f.Sprite, r, ui.Pose{Width: 1, Height: 1}, ui.White)
		return
	}
	breath := 0.012 * math.Sin(2.2*f.Clock)
	pose := ui.Pose{Width: 1 - breath, Height: 1 + breath, Lean: 0.09 * f.Lean}
	// One swing each way, which dies out, makes either a shake or two hops.
	remaining := max(0, 1-f.Since/hopSeconds)
	swing := remaining * math.Sin(2*math.Pi*remaining)
	if f.Sprite == assets.RobotHurt {
		pose.Lean += 0.3 * swing
	} else {
		r.Y -= r.H * 0.14 * math.Abs(swing)
	}
	c.Posed(f.Sprite, r, pose, ui.White)
}

// Bubble is what the bot says: a line, under a title if it has one.
type Bubble struct {
	Title string
	Line  string
	// Size is that of the letters.
	Size float64
}

// The room between a bubble's edge and its words.
const (
	bubblePadX = 11
	bubblePadY = 9
)

// The ways that a bubble's tail can point, in quarter turns clockwise from up.
const (
	tailDown = 2
	tailLeft = 3
)

func (b Bubble) height(c *ui.Context, width float64) float64 {
	style := ui.Body().Sized(b.Size)
	textWidth := width - 2*bubblePadX
	return textHeight(c, b.Title, textWidth, style.Strong()) + textHeight(c, b.Line, textWidth, style) + 2*bubblePadY
}

// draw paints the bubble, which is white in both themes.
func (b Bubble) draw(c *ui.Context, r ui.Rect, tail ui.Point, tailTurns int, align ui.Align) {
	if c.Light {
		c.Round(r.Inset(-1.5, -1.5), 15, ui.Outline)
		c.Turned(assets.Tail, ui.Around(tail, 23, 23), tailTurns, ui.Outline)
	}
	c.InTheLight(func() {
		c.Round(r, 14, ui.Panel)
		c.Turned(assets.Tail, ui.Around(tail, 18, 18), tailTurns, ui.Panel)
		inside := ui.Around(r.Centre(), r.W-2*bubblePadX, b.height(c, r.W)-2*bubblePadY)
		style := ui.Body().Sized(b.Size).At(align)
		c.Paragraph(&inside, b.Title, style.Strong())
		inside.Y -= ui.Gap
		c.Paragraph(&inside, b.Line, style)
	})
}

// bubbleMargin is left round a bubble that is beside the bot, for its outline.
const bubbleMargin = 2

// SayBesideHeight returns what SayBeside takes off an area of some width.
func SayBesideHeight(c *ui.Context, width, size float64, bubble Bubble) float64 {
	bubbleWidth := width - size - 2*ui.Gap - bubbleMargin
	return max(size, bubble.height(c, bubbleWidth)+2*bubbleMargin)
}

// SayBeside takes a row for the bot, of some size, with its bubble to the right.
func SayBeside(c *ui.Context, area *ui.Rect, size float64, face Face, bubble Bubble) {
	row := area.CutTop(SayBesideHeight(c, area.W, size, bubble))
	face.draw(c, ui.Around(row.CutLeft(size).Centre(), size, size))
	row.CutLeft(0) // one more gap, for the tail
	row.W -= bubbleMargin
	bubble.draw(c, row.Inset(0, bubbleMargin), row.At(0, 0.5).Plus(-8, 0), tailLeft, ui.Start)
}

// SayAbove paints the bot in a square, with a bubble of some width over its head.
func SayAbove(c *ui.Context, r ui.Rect, width float64, face Face, bubble Bubble) {
	height := bubble.height(c, width) + 12
	box := ui.Rect{X: r.Centre().X - width/2, Y: r.Y - 16 - height, W: width, H: height}
	bubble.draw(c, box, box.At(0.5, 1).Plus(0, 8), tailDown, ui.Middle)
	face.draw(c, r)
}
