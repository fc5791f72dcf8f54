package drawing

import (
	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/levels/tictactoe"
)

// The slate and its chalks look the same in both themes.
const slate, slateFrame, chalk, crossChalk, noughtChalk, truthChalk ui.Color = 0x22383a, 0x8a5a33, 0xe9efe6, 0x7fd4ff, 0xffb27d, 0xffe08a

func noughtsIcon(p Pen, r ui.Rect) {
	b := tictactoe.Board(0).With(0, tictactoe.Cross).With(4, tictactoe.Cross).With(2, tictactoe.Nought).With(8, tictactoe.Nought)
	for square, place := range drawSlate(p, r) {
		drawMark(p, place, b.At(square), 1)
	}
}

// drawSlate returns the squares.
func drawSlate(p Pen, r ui.Rect) (squares []ui.Rect) {
	p.Round(r, r.W*0.04, slateFrame)
	p.Round(r.Inset(r.W*0.025, r.W*0.025), r.W*0.02, slate)
	r = r.Inset(r.W*0.05, r.W*0.05)
	for _, third := range []float64{1.0 / 3, 2.0 / 3} {
		p.Line(r.At(third, 0.01), r.At(third, 0.99), max(1.5, r.W*0.008), chalk)
		p.Line(r.At(0.01, third), r.At(0.99, third), max(1.5, r.W*0.008), chalk)
	}
	for square := range tictactoe.Squares {
		squares = append(squares, ui.Around(r.At((float64(square%3)+0.5)/3, (float64(square/3)+0.5)/3), r.W*0.31, r.W*0.31))
	}
	return squares
}

func drawMark(p Pen, square ui.Rect, mark int, opacity float64) {
	if place := ui.Around(square.At(0.5, 0.46), square.W*0.66, square.W*0.66); mark == tictactoe.Cross {
		p.Sprite(assets.ChalkCross, place, crossChalk.Faded(opacity))
	} else if mark == tictactoe.Nought {
		p.Sprite(assets.ChalkNought, place, noughtChalk.Faded(opacity))
	}
}

// drawNoughts writes the bot's value for each square that is open to X.
func drawNoughts(p Pen, r ui.Rect, s Show) (spots []Spot) {
	state := max(0, s.State)
	board := tictactoe.Board(state)
	if s.Ended {
		board = tictactoe.Board(s.Last.Next)
	} else if s.Marked != None {
		board = board.With(s.Marked, tictactoe.Cross)
	}
	side := min(r.W, r.H)
	squares := drawSlate(p, ui.Around(r.Centre(), side, side))
	for i, square := range squares {
		if !s.Ended && s.World.Legal(state, i) {
			s.drawWorth(p, square, state, i)
		}
		opacity := 1.0
		if i == s.Marked || s.Ended && s.Last.Action == i || !s.Playing && s.Last.By != training.Nobody && tictactoe.Board(s.Last.State).At(i) == tictactoe.Empty {
			opacity = s.arrived()
		}
		if drawMark(p, square, board.At(i), opacity); board.At(i) == tictactoe.Empty && !s.Ended {
			spots = append(spots, Spot{i, square})
		}
	}
	if line, winner := board.WinningLine(); winner != tictactoe.Empty {
		from, to := squares[line[0]].At(0.5, 0.46), squares[line[2]].At(0.5, 0.46)
		p.Line(from.Towards(to, -0.12), from.Towards(to, 1.12*s.arrived()), side*0.016, truthChalk)
	}
	return spots
}

func (s Show) drawWorth(p Pen, square ui.Rect, state, action int) {
	value, style := s.Q.At(state, action), centred(square.W*0.2).In(chalk)
	tint := map[bool]ui.Color{false: 0x2d7fae, true: 0xb0562a}[value < 0]
	p.Round(square, square.W*0.06, slate.Towards(tint, 0.6*min(1, max(value, -value))))
	style.Bold = value == s.Q.Max(state) && s.Q.Prefers(state)
	if action == s.Marked {
		p.Write(square.At(0.5, 0.89), words.Value(value), style.Sized(square.W*0.14))
		return
	}
	p.Write(square.At(0.5, 0.46), words.Value(value), style)
	small := style.Sized(max(11, square.W*0.1))
	if small.Bold = false; s.Truth != nil {
		p.Write(square.At(0.5, 0.72), "true "+words.Value(s.Truth.At(state, action)), small.In(truthChalk))
	}
	if s.Playing {
		p.Write(square.At(0.1, 0.1), s.World.ActionSymbol(action), small)
	}
}
