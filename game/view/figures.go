package view

import (
	"cmp"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
)

// This file puts marks, a crowd and players on the places that a Base knows.

// Stand returns the square that a player takes on a place.
type Stand func(place ui.Rect) ui.Rect

// DrawOnStates paints all that goes on the places of states, which are of about some side.
func (b *Base) DrawOnStates(pen Pen, m *Moment, side float64, stand Stand) {
	b.DrawMarks(pen, m, Under)
	b.DrawCrowd(pen, m, side, b.onStates)
	for _, player := range m.Players {
		b.drawOnState(pen, m, player, stand)
	}
	b.DrawMarks(pen, m, Over)
}

// journey returns where a move starts and ends. One that leads to no place stays where it began.
func (b *Base) journey(move training.PlayedMove) (from, to ui.Rect, ok bool) {
	from, hasStart := b.PlaceOf(move.State)
	to, hasEnd := b.PlaceOf(move.Next)
	switch {
	case !hasStart:
		from = to
	case !hasEnd:
		to = from
	}
	return from, to, hasStart || hasEnd
}

func (b *Base) onStates(actor *Actor, moving bool) (from, to ui.Rect, ok bool) {
	if moving {
		return b.journey(actor.Move)
	}
	to, ok = b.PlaceOf(actor.State())
	if last, _ := actor.Latest(); !ok && last.Over() {
		return b.journey(last)
	}
	return to, to, ok
}

func (b *Base) drawOnState(pen Pen, m *Moment, player Player, stand Stand) {
	from, ok := b.PlaceOf(player.State)
	to := from
	if player.Motion.Busy() || player.Motion.ShowsEnd() {
		from, to, ok = b.journey(player.Motion.Move)
	}
	if !ok {
		return
	}
	square := stand(to)
	at := stand(from).Centre().Towards(square.Centre(), m.Progress(player))
	DrawPlayer(pen, player, ui.Around(at, square.W, square.W))
}

// DrawOnActions paints all that goes on a View of one state at a time. A bot or a player stands
// at the action that it last took, or before its first on a waiting place.
func (b *Base) DrawOnActions(pen Pen, m *Moment, waiting ui.Rect, stand Stand) {
	placeAfter := func(move training.PlayedMove) ui.Rect {
		place, ok := b.placeOfAction(move.Action)
		if !ok || move.By == training.Nobody {
			return waiting
		}
		return place
	}
	side := 0.0
	if len(b.actions) > 0 {
		side = min(b.actions[0].W, b.actions[0].H)
	}
	b.DrawMarks(pen, m, Under)
	b.DrawCrowd(pen, m, side, func(actor *Actor, moving bool) (from, to ui.Rect, ok bool) {
		last, _ := actor.Latest()
		if moving {
			return placeAfter(actor.before), placeAfter(actor.Move), true
		}
		return from, placeAfter(last), true
	})
	for _, player := range m.Players {
		DrawPlayer(pen, player, stand(placeAfter(player.Motion.Move)))
	}
	b.DrawMarks(pen, m, Over)
}

// DrawPlayer paints a player in a square, or to its Side of it. It is glad of a win that is on show.
func DrawPlayer(pen Pen, player Player, square ui.Rect) {
	sprite := player.Sprite
	if player.Motion.ShowsEnd() && player.Motion.Move.Won && sprite == assets.Robot {
		sprite = assets.RobotHappy
	}
	square.X += float64(player.Side) * square.W * 0.35
	pen.Sprite(sprite, square, cmp.Or(player.Tint, ui.White))
}
