// Package slate is the View of tic-tac-toe: one board at a time, with the value of each open square.
package slate

import (
	"math"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/game/workspace"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/levels/tictactoe"
	"github.com/qmaze/qmaze/levels/world"
)

// The slate and its chalks look the same in both themes.
const (
	slateColor  ui.Color = 0x22383a
	frameColor  ui.Color = 0x8a5a33
	chalk       ui.Color = 0xe9efe6
	crossChalk  ui.Color = 0x7fd4ff
	noughtChalk ui.Color = 0xffb27d
	truthChalk  ui.Color = 0xffe08a
	gainTint    ui.Color = 0x2d7fae
	lossTint    ui.Color = 0xb0562a
)

// View draws tic-tac-toe.
type View struct{ view.Base }

// New returns a View.
func New() *View { return &View{} }

// Size implements view.View.
func (*View) Size(_ world.Description, room ui.Point) ui.Point {
	side := min(room.X, room.Y)
	return ui.Point{X: side, Y: side}
}

// Keys implements view.View.
func (*View) Keys(_ *world.World, _, square int) []string { return view.DigitKeys(square) }

// Sound implements view.View.
func (*View) Sound(*world.World, training.PlayedMove) assets.Sound { return assets.ChalkSound }

// Icon implements view.View.
func (*View) Icon(pen view.Pen, r ui.Rect, _ workspace.Map) {
	squares := drawSlate(pen, r)
	drawMark(pen, squares[0], tictactoe.Cross, 1)
	drawMark(pen, squares[4], tictactoe.Cross, 1)
	drawMark(pen, squares[2], tictactoe.Nought, 1)
	drawMark(pen, squares[8], tictactoe.Nought, 1)
}

// position is what is on the slate.
type position struct {
	// state is the one whose values are shown, and board has the marks.
	state int
	board tictactoe.Board
	// before is the board without its newest marks, which have come some share of the way in.
	before  tictactoe.Board
	arrived float64
	// offered is the square of the X that awaits a reply, or None.
	offered int
	ended   bool
}

func positionOf(m *view.Moment) position {
	board := tictactoe.Board(m.Focus())
	pos := position{state: m.Focus(), board: board, before: board, arrived: 1, offered: view.None}
	if len(m.Players) == 0 {
		return pos
	}
	player := m.Players[0]
	move := player.Motion.Move
	pos.arrived = m.Progress(player)
	switch {
	case player.Motion.ShowsEnd():
		pos.ended = true
		pos.board = tictactoe.Board(move.Next)
		pos.before = tictactoe.Board(move.State)
	case player.AwaitsReply:
		pos.offered = player.Offered
		pos.board = board.With(player.Offered, tictactoe.Cross)
	case move.By != training.Nobody && move.Next == pos.state:
		pos.before = tictactoe.Board(move.State)
	}
	return pos
}

// Draw implements view.View.
func (v *View) Draw(pen view.Pen, area ui.Rect, m *view.Moment) {
	if m.Polls() {
		view.DrawLegend(pen, &area, view.Key{Text: say.Text("Bots that rate a square best")})
	}
	side := min(area.W, area.H)
	frame := ui.Around(area.Centre(), side, side)
	v.Begin(frame)
	squares := drawSlate(pen, frame)
	if m.World == nil {
		return
	}
	pos := positionOf(m)
	v.Place(pos.state, frame.Inset(2, 2))
	for square, place := range squares {
		if !pos.ended && m.World.Legal(pos.state, square) {
			drawWorth(pen, m, place, pos, square)
		}
		opacity := 1.0
		if pos.before.At(square) == tictactoe.Empty {
			opacity = pos.arrived
		}
		drawMark(pen, place, pos.board.At(square), opacity)
		v.PlaceAction(square, standingRoom(m, place))
		if !pos.ended && pos.board.At(square) == tictactoe.Empty {
			v.AddSpot(square, place)
		}
	}
	if line, winner := pos.board.WinningLine(); winner != tictactoe.Empty {
		from, to := middleOf(squares[line[0]]), middleOf(squares[line[2]])
		pen.Line(from.Towards(to, -0.12), from.Towards(to, 1.12*pos.arrived), side*0.016, truthChalk)
	}
	topEdge := ui.Rect{X: frame.X, Y: frame.Y, W: side, H: side * 0.08}
	pen.InTheDark(func() {
		v.DrawOnActions(pen, m, topEdge, func(place ui.Rect) ui.Rect {
			size := side * 0.08
			return ui.Rect{X: place.Right() - size, Y: place.Y, W: size, H: size}
		})
	})
}

// standingRoom is the part of a square that bots stand on. A crowd leaves the foot for its shares.
func standingRoom(m *view.Moment, square ui.Rect) ui.Rect {
	if m.Polls() {
		square.H *= 0.78
	}
	return square
}

func middleOf(square ui.Rect) ui.Point { return square.At(0.5, 0.46) }

// drawSlate paints an empty slate, and returns its squares.
func drawSlate(pen view.Pen, r ui.Rect) (squares [tictactoe.Squares]ui.Rect) {
	pen.Round(r, r.W*0.04, frameColor)
	pen.Round(r.Inset(r.W*0.025, r.W*0.025), r.W*0.02, slateColor)
	r = r.Inset(r.W*0.05, r.W*0.05)
	width := max(1.5, r.W*0.008)
	for _, third := range []float64{1.0 / 3, 2.0 / 3} {
		pen.Line(r.At(third, 0.01), r.At(third, 0.99), width, chalk)
		pen.Line(r.At(0.01, third), r.At(0.99, third), width, chalk)
	}
	for square := range squares {
		row, col := float64(square/3), float64(square%3)
		squares[square] = ui.Around(r.At((col+0.5)/3, (row+0.5)/3), r.W*0.31, r.W*0.31)
	}
	return squares
}

func drawMark(pen view.Pen, square ui.Rect, mark int, opacity float64) {
	place := ui.Around(middleOf(square), square.W*0.66, square.W*0.66)
	switch mark {
	case tictactoe.Cross:
		pen.Sprite(assets.ChalkCross, place, crossChalk.Faded(opacity))
	case tictactoe.Nought:
		pen.Sprite(assets.ChalkNought, place, noughtChalk.Faded(opacity))
	}
}

// drawWorth paints what is made of a square that is open to X.
func drawWorth(pen view.Pen, m *view.Moment, place ui.Rect, pos position, square int) {
	opinions := m.Opinions()
	small := view.Centred(max(10, place.W*0.1)).In(chalk)
	if m.Playing && square != pos.offered {
		pen.Write(place.At(0.1, 0.1), m.Description.ActionSymbol(square), small)
	}
	if m.Polls() {
		drawShares(pen, place, opinions, pos.state, square)
		return
	}
	if len(opinions) == 0 {
		return
	}
	if !view.IsBlankMove(opinions[0], pos.state, square) {
		drawValue(pen, place, opinions[0], pos, square)
	}
	if truth, ok := m.TrueOpinion(); ok && square != pos.offered {
		text := say.Text("true %s", words.Value(truth.MoveValue(pos.state, square)))
		view.WriteIfFits(pen, place.At(0.5, 0.74), text, small.In(truthChalk), place.W)
	}
}

// drawValue tints a square by its value, and writes that on it.
func drawValue(pen view.Pen, place ui.Rect, opinion view.Opinion, pos position, square int) {
	value := opinion.MoveValue(pos.state, square)
	tint := gainTint
	if value < 0 {
		tint = lossTint
	}
	pen.Round(place, place.W*0.06, tint.Faded(0.6*min(1, math.Abs(value))))
	style := view.Centred(max(10, place.W*0.2)).In(chalk)
	style.Bold = opinion.Support(pos.state, square) > 0
	if square == pos.offered {
		pen.Write(place.At(0.5, 0.89), words.Value(value), style.Sized(max(10, place.W*0.14)))
		return
	}
	view.WriteIfFits(pen, middleOf(place), words.Value(value), style, place.W)
}

// drawShares writes, for each side of a crowd, the share of its bots that rate a square best.
func drawShares(pen view.Pen, place ui.Rect, sides []view.Opinion, state, square int) {
	width := place.W / float64(len(sides))
	for i, side := range sides {
		share := side.Support(state, square)
		if share == 0 {
			continue
		}
		at := place.At(0, 0.88).Plus(width*(float64(i)+0.5), 0)
		style := view.Centred(max(10, place.W*0.14)).Strong().In(side.Key().Color)
		view.WriteIfFits(pen, at, words.Percent(share), style, width-2)
	}
}

// HasSpots implements view.View.
func (*View) HasSpots() bool { return true }
