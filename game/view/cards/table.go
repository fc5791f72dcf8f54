package cards

import (
	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/levels/blackjack"
)

// The table and its cards look the same in both themes.
const (
	felt       ui.Color = 0x176347
	feltEdge   ui.Color = 0x5b3a22
	cardShadow ui.Color = 0x0e3b2b
	cardInk    ui.Color = 0x1b2135
	cardRed    ui.Color = 0xc4233c
	cardBack   ui.Color = 0x2f5fb0
)

// drawTable lays the dealer's cards over the player's, or in a low strip beside them.
func (v *View) drawTable(pen view.Pen, r ui.Rect, m *view.Moment) {
	pen.Round(r, min(40, r.H/5), feltEdge)
	edge := min(9, r.H/25)
	r = r.Inset(edge, edge)
	pen.Round(r, min(32, r.H/6), felt)

	player := m.Players[0]
	cards, ok := v.dealer.onShow(m.World, player)
	if !ok {
		return
	}
	playerSide := r.Inset(10, r.H*0.04)
	var dealerSide ui.Rect
	if playerSide.W > 3*playerSide.H {
		dealerSide = playerSide.CutLeft(playerSide.W / 2)
	} else {
		dealerSide = playerSide.CutTop(playerSide.H / 2)
	}
	// The newest card slides in.
	dealerArrived, playerArrived := 1.0, 1.0
	switch {
	case !player.Motion.ShowsEnd() && !goesOn(player):
	case player.Motion.Move.Action == blackjack.Stick:
		dealerArrived = m.Progress(player)
	default:
		playerArrived = m.Progress(player)
	}
	drawHand(pen, dealerSide, dealerCaption(cards), cards.Dealer, dealerArrived)
	drawHand(pen, playerSide, playerCaption(cards, player), cards.Player, playerArrived)
}

// drawHand paints some cards, the last of which has come some share of its way. A dealer's lone
// card has one face down by it.
func drawHand(pen view.Pen, r ui.Rect, caption string, cards []blackjack.Card, arrived float64) {
	if len(cards) == 1 {
		cards = []blackjack.Card{cards[0], {}}
	}
	text := ui.Clamp(r.H*0.11, 12, 21)
	view.WriteName(pen, r.CutTop(text), caption, view.Centred(text).Strong().In(ui.White))
	height := min(r.H-4, r.W*0.55)
	width := height * 0.7
	gaps := float64(len(cards) - 1)
	pitch := min(width*1.08, (r.W-width)/gaps)
	for i, card := range cards {
		at := r.Centre().Plus(pitch*(float64(i)-gaps/2), 0)
		if i == len(cards)-1 {
			at = ui.Point{X: r.Right() - width/2, Y: at.Y}.Towards(at, arrived)
		}
		drawCard(pen, ui.Around(at, width, height), card)
	}
}

// drawCard draws a card of no rank face down.
func drawCard(pen view.Pen, r ui.Rect, card blackjack.Card) {
	pen.Round(r.Inset(-1, -1), r.W*0.1, cardShadow)
	pen.Round(r, r.W*0.09, ui.White)
	if card.Rank == 0 {
		pen.Round(r.Inset(r.W*0.07, r.W*0.07), r.W*0.05, cardBack)
		pen.Sprite(assets.Star, ui.Around(r.Centre(), r.W*0.5, r.W*0.5), ui.White)
		return
	}
	ink := cardInk
	if card.Suit%2 == 1 {
		ink = cardRed
	}
	pen.Write(r.At(0.08, 0.17), say.Known(blackjack.RankName(card.Rank)), ui.Style{Size: r.W * 0.36, Color: ink, Bold: true})
	pen.Sprite(assets.Spade+assets.Sprite(card.Suit), ui.Around(r.At(0.52, 0.63), r.W*0.62, r.W*0.62), ink)
}
