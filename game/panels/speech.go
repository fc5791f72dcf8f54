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
	// Since is the seconds since something moved it, and Clock any steady time.
	Since, Clock float64
	// Lean is towards what it is watching, from −1 to 1.
	Lean  float64
	Still bool
}

func (f Face) draw(c *ui.Context, r ui.Rect) {
	pose := ui.Pose{Width: 1, Height: 1}
	if !f.Still {
		breath, left := 0.012*math.Sin(2.2*f.Clock), max(0, 1-f.Since/hopSeconds)
		pose = ui.Pose{Width: 1 - breath, Height: 1 + breath, Lean: 0.09 * f.Lean}
		if swing := left * math.Sin(2*math.Pi*left); f.Sprite == assets.RobotHurt {
			pose.Lean += 0.3 * swing
		} else {
			r.Y -= r.H * 0.14 * math.Abs(swing)
		}
	}
	c.Posed(f.Sprite, r, pose, ui.White)
}

// Bubble is what the bot says: a line, under a title if it has one.
type Bubble struct {
	Title, Line string
	Size        float64
}

const bubblePad = 11

func (b Bubble) height(c *ui.Context, width float64) float64 {
	style := ui.Body().Sized(b.Size)
	lines := len(c.Wrap(b.Title, width-2*bubblePad, style.Strong())) + len(c.Wrap(b.Line, width-2*bubblePad, style))
	return float64(lines)*style.LineHeight() + 2*bubblePad - 4
}

// draw paints the bubble, whose tail points some quarter turns clockwise from up.
// It is white in both themes.
func (b Bubble) draw(c *ui.Context, r ui.Rect, tail ui.Point, quarters int, align ui.Align) {
	if c.Light {
		c.Round(r.Inset(-1.5, -1.5), 15, ui.Outline)
		c.Turned(assets.Tail, ui.Around(tail, 23, 23), quarters, ui.Outline)
	}
	c.InTheLight(func() {
		c.Round(r, 14, ui.Panel)
		c.Turned(assets.Tail, ui.Around(tail, 18, 18), quarters, ui.Panel)
		inside, style := ui.Around(r.Centre(), r.W-2*bubblePad, b.height(c, r.W)-2*bubblePad+4), ui.Body().Sized(b.Size).At(align)
		c.Paragraph(&inside, b.Title, style.Strong())
		inside.Y -= ui.Gap
		c.Paragraph(&inside, b.Line, style)
	})
}

// SayBeside takes a row for the bot, of some size, with its bubble to the right.
func SayBeside(c *ui.Context, area *ui.Rect, size float64, face Face, bubble Bubble) {
	row := area.CutTop(max(size, bubble.height(c, area.W-size-2*ui.Gap-2)+4))
	face.draw(c, ui.Around(row.CutLeft(size).Centre(), size, size))
	row.CutLeft(0)
	row.W -= 2
	bubble.draw(c, row.Inset(0, 2), row.At(0, 0.5).Plus(-8, 0), 3, ui.Start)
}

// SayAbove paints the bot in a square, with a bubble of some width over its head.
func SayAbove(c *ui.Context, r ui.Rect, width float64, face Face, bubble Bubble) {
	height := bubble.height(c, width) + 12
	box := ui.Rect{X: r.Centre().X - width/2, Y: r.Y - 16 - height, W: width, H: height}
	bubble.draw(c, box, box.At(0.5, 1).Plus(0, 8), 2, ui.Middle)
	face.draw(c, r)
}
