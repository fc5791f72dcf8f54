// Package cards is the View of blackjack: the table, and a chart of strategy.
package cards

import (
	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/game/view/chart"
	"github.com/qmaze/qmaze/game/workspace"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/levels/blackjack"
	"github.com/qmaze/qmaze/levels/world"
)

// View draws blackjack. Its chart is the one that any world with parts gets.
type View struct {
	chart.Cells
	dealer dealer
	// frame is the table and the chart together.
	frame ui.Rect
}

// New returns a View.
func New() *View { return &View{} }

// Size implements view.View.
func (v *View) Size(d world.Description, room ui.Point) ui.Point { return v.Base.Size(d, room) }

// Frame implements view.View.
func (v *View) Frame() ui.Rect { return v.frame }

// Icon implements view.View.
func (*View) Icon(pen view.Pen, r ui.Rect, _ workspace.Map) {
	pen.Round(r, 10, felt)
	drawCard(pen, ui.Around(r.At(0.35, 0.45), r.W*0.44, r.W*0.62), blackjack.Card{Rank: 1, Suit: 0})
	drawCard(pen, ui.Around(r.At(0.65, 0.55), r.W*0.44, r.W*0.62), blackjack.Card{Rank: 13, Suit: 1})
}

// Overlays implements view.View.
func (v *View) Overlays() []view.Overlay { return append(v.Cells.Overlays(), view.Nothing) }

// Draw implements view.View. With no overlay, the cards have all the room.
func (v *View) Draw(pen view.Pen, area ui.Rect, m *view.Moment) {
	// With less room than this, as in a pair on a phone, the chart needs all of it.
	const leastWidth, leastHeight = 260, 200
	v.frame = area
	hasHand := m.World != nil && len(m.Players) > 0
	switch {
	case hasHand && m.Overlay == view.Nothing:
		v.frame = ui.Around(area.Centre(), min(area.W, 2.2*area.H), area.H)
		v.drawTableAlone(pen, m)
		return
	case !hasHand || area.W < leastWidth || area.H < leastHeight:
	case area.W > 1.5*area.H:
		v.drawTable(pen, area.CutLeft(area.W*0.33), m)
	default:
		v.drawTable(pen, area.CutTop(area.H*0.24), m)
	}
	v.Cells.Draw(pen, area, m)
}

// drawTableAlone makes the table the place of the hand that is on it. The player sits at its corner.
func (v *View) drawTableAlone(pen view.Pen, m *view.Moment) {
	v.Begin(v.frame)
	v.drawTable(pen, v.frame, m)
	size := min(v.frame.W, v.frame.H) * 0.16
	seat := ui.Around(v.frame.At(0, 1).Plus(size, -size), size, size)
	player := m.Players[0]
	v.Place(player.State, seat)
	view.DrawPlayer(pen, player, seat)
	v.DrawMarks(pen, m, view.Under)
	v.DrawMarks(pen, m, view.Over)
}

// Invented implements view.Inventive.
func (*View) Invented() string {
	return say.Text("A trace holds no cards. These are dealt to fit its sums and rewards.")
}

// Sound implements view.View.
func (*View) Sound(*world.World, training.PlayedMove) assets.Sound { return assets.CardSound }
