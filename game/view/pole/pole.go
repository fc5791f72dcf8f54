// Package pole is the View of the pole: a robot on wheels balances it on its head, on a pier. The
// pier's ends are those of the track.
package pole

import (
	"math"

	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/view/cabinet"
	"github.com/qmaze/qmaze/game/view/scenery"
	"github.com/qmaze/qmaze/game/workspace"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/levels/pole"
	"github.com/qmaze/qmaze/levels/world"
)

// View draws the pole.
type View struct{ cabinet.Cabinet }

// New returns a View.
func New() *View { return &View{Cabinet: cabinet.New(art{})} }

// Scene implements view.View.
func (*View) Scene(workspace.Map) scenery.Scene { return scenery.Harbour() }

// art is the [cabinet.Art].
type art struct{}

func (art) Arrange(area ui.Rect, needs cabinet.Needs) cabinet.Layout {
	l := cabinet.Grounded(area, needs)
	if needs.Table || needs.Gauges > 0 {
		// They take the sea, which leaves the sky at the left of a pole in the middle.
		l.Spare = ui.Rect{X: l.Score.X, Y: l.Score.Y, W: l.Score.W * 0.42, H: l.Play.H * 0.6}
	}
	return l
}

func (art) IsSolo() {}

func (art) Places(sense int) bool { return sense == pole.SenseAngle || sense == pole.SensePosition }

func (art) StillGoing(going, all int) string { return say.Text("%d of %d still up", going, all) }

func (art) DrawGame(s *cabinet.Stage) {
	play := s.Play
	if s.IsIcon {
		play.H *= 0.9
	}
	p := newPier(s.Area, play, s.Moment.Description.Rules, len(s.Crowd) > 0)
	best := s.Best()
	if s.IsIcon {
		p.cart = play.H * 0.46
		p.pole = play.H * 0.44
	}
	newHarbour(s, p, episodeOf(best).Wind).draw()
	drawBands(s.Pen, p, s.Readings)

	for i := range s.Crowd {
		f := &s.Crowd[i]
		c := newCart(s, p, f)
		s.Seat(f, c.seat(), p.cart/2)
		if f != best && !s.IsFollowed(f) {
			c.drawGhost(i < cabinet.MostGhosts)
		}
	}
	lead := newCart(s, p, best)
	if !best.Hurt() {
		drawFan(s.Pen, lead.hinge(), p.pole, s.Readings)
	}
	lead.drawLimits()
	lead.draw()
}

func episodeOf(f *cabinet.Figure) *pole.Episode { return f.Episode.(*pole.Episode) }

// pier is where the track is on a stage, and how large things are on it. The whole track is always
// in sight, so the cart and the pole are drawn larger than its scale. Their angles are true.
type pier struct {
	// middle is the middle of the track, on top of the deck.
	middle ui.Point
	// track is how far the cart may go each way, and metre how long 1 m of that is on the screen.
	track, metre float64
	// cart is the cart's width, and pole the pole's length.
	cart, pole float64
	// thick is the height of the deck's edge, and water how far the sea is under its top.
	thick, water float64
}

func newPier(area, play ui.Rect, rules world.Rules, hasCrowd bool) pier {
	const (
		trackShare = 0.86 // of the width, which leaves room to fall off each end
		// A pole of any length takes a share of the room between these.
		shortestShare, longestShare = 0.4, 1
	)
	p := pier{middle: play.At(0.5, 1), track: rules.Option("track")}
	p.cart = min(play.H*0.23, play.W*0.16)
	// The fan of the longest pole passes under the score.
	score := cabinet.Margin(area) + cabinet.ScoreHeight(area, cabinet.Needs{Crowd: hasCrowd})
	room := min((play.H-score-hingeHeight*p.cart)/pastTheTip, play.W*0.75)
	p.pole = max(0, room) * ui.Clamp(0.95*math.Pow(rules.Option("length"), 0.4), shortestShare, longestShare)
	// A short track looks short: it is drawn no larger than a few carts a metre.
	p.metre = min(play.W*trackShare/(2*p.track), 4*p.cart)
	depth := area.Bottom() - play.Bottom()
	p.thick = max(3, depth*0.075)
	p.water = depth * 0.5
	return p
}

// at returns the point of the deck that is at a position on the track.
func (p pier) at(position float64) ui.Point { return p.middle.Plus(position*p.metre, 0) }

// edge returns the side of the deck between two positions.
func (p pier) edge(from, to float64) ui.Rect {
	corner := p.at(from)
	return ui.Rect{X: corner.X, Y: corner.Y, W: (to - from) * p.metre, H: p.thick}
}
