package grid

import (
	"cmp"
	"math"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/levels/world"
)

// stance is how a player looks at one instant.
type stance struct {
	at     ui.Point
	pose   ui.Pose
	sprite assets.Sprite
	// opacity is 1, but for a player who fades as the moves run out.
	opacity float64
}

// drawPlayer paints a player, and the rewards that it has just earned.
func (p *painter) drawPlayer(player view.Player) {
	motion := player.Motion
	place, ok := p.PlaceOf(motion.State(player.State))
	if !ok {
		return
	}
	s := stance{at: place.Centre(), pose: view.Upright(), sprite: player.Sprite, opacity: 1}
	if motion.Busy() || motion.ShowsEnd() {
		p.act(&s, motion)
	}
	f := p.figureOf(player)
	s.at = s.at.Plus(f.aside*p.side, 0)
	p.drawBody(player, s, max(12, p.side*f.size))

	celebrates := motion.Move.Won && motion.Busy() && motion.Age >= motion.Glide
	if celebrates && !p.m.Still {
		p.drawConfetti(p.landing(motion, motion.Move).Centre(), finaleShare(motion))
	}
	if !f.quiet {
		p.drawSlip(motion)
		p.drawFloatingRewards(motion)
	}
}

func (p *painter) drawBody(player view.Player, s stance, size float64) {
	tint := cmp.Or(player.Tint, ui.White)
	vehicle := p.description.Figure(p.description.LayerOf(player.Motion.State(player.State)))
	if vehicle == world.Walker {
		p.pen.Posed(s.sprite, ui.Around(s.at, size, size), s.pose, tint.Faded(s.opacity))
		return
	}
	// The driver looks out of the roof.
	p.pen.Posed(s.sprite, ui.Around(s.at.Plus(0, -0.3*size), size/2, size/2), s.pose, tint.Faded(s.opacity))
	cab := assets.Taxi
	if vehicle == world.FullCab {
		cab = assets.TaxiOccupied
	}
	p.pen.Posed(cab, ui.Around(s.at, size, size), s.pose, cabColor(player).Faded(s.opacity))
}

// cabColor tells apart two cabs that share a road.
func cabColor(player view.Player) ui.Color {
	switch {
	case player.Side < 0:
		return ui.Pink
	case player.Side > 0:
		return ui.Blue
	default:
		return ui.White
	}
}

// landing returns the place of the cell that a move led to.
func (p *painter) landing(motion *view.Motion, move training.PlayedMove) ui.Rect {
	return p.place(motion.World.Landing(move.State, move.Direction))
}

// finaleShare returns how much of a motion's finale has passed, from 0 to 1.
func finaleShare(motion *view.Motion) float64 {
	return min(1, (motion.Age-motion.Glide)/motion.Finale)
}

// act changes a stance to that of a move that is being acted out.
func (p *painter) act(s *stance, motion *view.Motion) {
	move := motion.Move
	arrived := motion.Age >= motion.Glide
	s.at = p.landing(motion, move).Centre()
	switch {
	case arrived && move.Won:
		s.sprite += assets.RobotHappy - assets.Robot
	case arrived || move.Slipped():
		s.sprite += assets.RobotHurt - assets.Robot
	}
	switch {
	case p.m.Still || !motion.Busy():
	case !arrived:
		p.stride(s, motion)
	case move.Won:
		s.at.Y -= p.side * 0.2 * math.Abs(math.Sin(finaleShare(motion)*3*math.Pi))
	case move.Fell(motion.World):
		const teeter = 0.35 // the share of the finale before it drops
		share := max(0, finaleShare(motion)-teeter) / (1 - teeter)
		s.pose = ui.Pose{Width: 1 - share, Height: 1 - share, Lean: 5 * share * share}
		p.drawRipple(s.at, share)
	default:
		s.opacity = 1 - finaleShare(motion)
	}
}

// stride changes a stance to that of a player part-way through a move.
func (p *painter) stride(s *stance, motion *view.Motion) {
	move := motion.Move
	share := motion.Age / motion.Glide
	swell := math.Sin(share * math.Pi)
	from := p.place(motion.World.CellOf(move.State)).Centre()
	to := p.landing(motion, move).Centre()
	s.at = from.Towards(to, share*share*(3-2*share))

	rows, cols := view.OffsetOf(p.actions[move.Direction])
	travels := rows != 0 || cols != 0
	switch {
	case travels && from == to: // a bump
		s.at = s.at.Plus(cols*p.side*0.2*swell, rows*p.side*0.2*swell)
		squash := 0.16 * swell * (cols*cols - rows*rows)
		s.pose.Width -= squash
		s.pose.Height += squash
	case !move.Slipped(): // a hop
		s.at.Y -= p.side * 0.07 * swell
		s.pose.Lean = 0.14 * swell * cols
	}
	if move.Slipped() {
		// It sets off the way that it meant to, and skids round.
		meantRows, meantCols := view.OffsetOf(p.actions[move.Action])
		reach := p.side * 0.9 * swell * (1 - share) * (1 - share)
		s.at = s.at.Plus(meantCols*reach, meantRows*reach)
		s.pose.Lean = 0.55 * math.Sin(2*math.Pi*share)
		p.pen.Line(from.Plus(0, p.side*0.3), s.at.Plus(0, p.side*0.3), p.side*0.05, ui.White.Faded(0.6*swell))
	}
}
