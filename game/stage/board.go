package stage

import (
	"math"
	"slices"

	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/game/view/views"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/levels/world"
)

const (
	// zoomStep is how much closer a key or a button goes.
	zoomStep = 1.5
	// swipeLength is how far a finger must travel to make a move. Half of it spoils a tap.
	swipeLength = 24
)

// Board is a View on the screen, with the input that moves its camera.
type Board struct {
	view.View
	stage *Stage
	// name tells it from any other board on screen.
	name string
	// Grip is what the pointer is doing to it in this pass.
	Grip ui.Grip
	// dragged is how far it has been dragged, in the present press.
	dragged ui.Point
}

// NewBoard returns a board for a world.
func (s *Stage) NewBoard(d world.Description) *Board {
	return &Board{View: views.For(d), stage: s, name: "Board"}
}

// Second returns another board for the same world, to stand beside this one.
func (b *Board) Second(d world.Description) *Board {
	second := b.stage.NewBoard(d)
	second.name = "Second board"
	return second
}

// Size returns the function that says how much room the board can use.
func (b *Board) Size(d world.Description) func(room ui.Point) ui.Point {
	return func(room ui.Point) ui.Point { return b.View.Size(d, room) }
}

// Show draws a moment, and lets the wheel, two fingers and the keys move the camera.
func (b *Board) Show(c *ui.Context, area ui.Rect, m *view.Moment) {
	b.Paint(c, area, m)
	b.Listen(c, area)
}

// Paint is the first half of Show. A control on the board goes between the two halves, so that
// it gets a press before the board does.
func (b *Board) Paint(c *ui.Context, area ui.Rect, m *view.Moment) {
	m.Still = b.stage.Still()
	m.Large = m.Large || b.stage.Frame.Presenting()
	if !m.Still {
		m.Clock = b.stage.Clock
	}
	b.Scene(m.Map).Draw(&c.Canvas, c.Screen)
	b.Draw(&c.Canvas, area, m)
	b.stage.Painted = b
}

// Listen is the second half.
func (b *Board) Listen(c *ui.Context, area ui.Rect) {
	b.Grip = c.Area(b.name, area)
	if camera, ok := b.View.(view.Zoomable); ok {
		b.moveCamera(c, area, camera)
	}
}

// SizeWithButtons is Size for a board that a person plays on, with the buttons under it.
func (b *Board) SizeWithButtons(d world.Description) func(room ui.Point) ui.Point {
	if b.HasSpots() {
		return b.Size(d)
	}
	return func(room ui.Point) ui.Point {
		buttons := ButtonsHeight(d, room.X) + ui.Gap
		return b.View.Size(d, room.Plus(0, -buttons)).Plus(0, buttons)
	}
}

// CutButtons takes the room for those buttons off an area, just under where the board will end.
func (b *Board) CutButtons(area *ui.Rect, d world.Description) ui.Rect {
	if b.HasSpots() {
		return ui.Rect{}
	}
	*area = ui.Around(area.Centre(), area.W, min(area.H, b.SizeWithButtons(d)(ui.Point{X: area.W, Y: area.H}).Y))
	strip := area.CutBottom(ButtonsHeight(d, area.W))
	const widestButton, widest = 120, 720
	width := min(strip.W, widest, max(3*widestButton, widestButton*float64(len(d.Actions()))))
	return ui.Around(strip.Centre(), width, strip.H)
}

func (b *Board) moveCamera(c *ui.Context, area ui.Rect, camera view.Zoomable) {
	if wheel, ok := c.Take(ui.Wheel, area); ok {
		const ratioPerUnit, longestTurn = 1.004, 100
		camera.Zoom(math.Pow(ratioPerUnit, -ui.Clamp(wheel.Scroll, -longestTurn, longestTurn)), c.Pointer)
	}
	if pinch, ok := c.Take(ui.Pinch, c.Screen); ok {
		camera.Pan(pinch.Pan.X, pinch.Pan.Y)
		camera.Zoom(pinch.Zoom, c.Pointer)
	}
	switch {
	case c.Key("X"):
		camera.Zoom(zoomStep, b.Frame().Centre())
	case c.Key("C"):
		camera.Zoom(1/zoomStep, b.Frame().Centre())
	case camera.Zoomed() && c.Shortcut("Digit0"):
		camera.ZoomOut()
	case camera.Zoomed() && c.Event().Shift:
		if direction, ok := DirectionKey(c); ok {
			rows, cols := world.Offset(direction)
			camera.Pan(-float64(cols)*area.W/4, -float64(rows)*area.H/4)
		}
	}
}

// ZoomButtons takes two buttons off the right of a row, if the board can be zoomed.
func (b *Board) ZoomButtons(c *ui.Context, row *ui.Rect) {
	camera, ok := b.View.(view.Zoomable)
	if !ok {
		return
	}
	size := max(row.H, 32)
	if c.Press(row.CutRight(size), ui.Button{Name: "Zoom in", Label: "+"}) {
		camera.Zoom(zoomStep, b.Frame().Centre())
	}
	if c.Press(row.CutRight(size), ui.Button{Name: "Zoom out", Label: "−", Disabled: !camera.Zoomed()}) {
		camera.Zoom(1/zoomStep, b.Frame().Centre())
	}
	label := say.Text("Zoom")
	c.Label(row.CutRight(c.Room(38, label, ui.Note())), label, ui.Note().At(ui.End))
}

// Key paints what a moment's colours mean, if the board does not say so itself.
func (b *Board) Key(c *ui.Context, strip ui.Rect, m *view.Moment) {
	if keyed, ok := b.View.(view.Keyed); ok {
		keyed.DrawKey(&c.Canvas, strip, m)
	}
}

// KeyHeight is the room that Key needs.
func (b *Board) KeyHeight() float64 {
	if _, ok := b.View.(view.Keyed); ok {
		return 18
	}
	return 0
}

// KeepInSight pans a zoomed board to a state.
func (b *Board) KeepInSight(state int) {
	if camera, ok := b.View.(view.Zoomable); ok && camera.Zoomed() {
		camera.PanTo(state)
	}
}

// Drag lets the pointer pan the board, and reports a tap on it.
func (b *Board) Drag() (tapped bool) {
	grip := b.Grip
	camera, zoomable := b.View.(view.Zoomable)
	if grip.Pressed {
		b.dragged = ui.Point{}
	} else if grip.Held && zoomable {
		camera.Pan(grip.Moved.X-b.dragged.X, grip.Moved.Y-b.dragged.Y)
		b.dragged = grip.Moved
	}
	return grip.Tapped && math.Hypot(grip.Moved.X, grip.Moved.Y) < swipeLength/2
}

// directionKeys are the arrows and WASD, by direction.
var directionKeys = [world.Directions][]string{
	world.Left:  {"ArrowLeft", "A"},
	world.Down:  {"ArrowDown", "S"},
	world.Right: {"ArrowRight", "D"},
	world.Up:    {"ArrowUp", "W"},
}

// IsDirectionKey reports whether a key is an arrow, or one of WASD.
func IsDirectionKey(key string) bool {
	return slices.Contains(slices.Concat(directionKeys[:]...), key)
}

// DirectionKey takes an arrow, or one of WASD.
func DirectionKey(c *ui.Context) (direction int, ok bool) {
	for direction, keys := range directionKeys {
		if c.Key(keys...) {
			return direction, true
		}
	}
	return 0, false
}
