package drawing

import (
	"strconv"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/levels/blackjack"
)

// The table and its cards look the same in both themes.
const felt, feltEdge, cardInk, cardRed, cardBack ui.Color = 0x176347, 0x5b3a22, 0x1b2135, 0xc4233c, 0x2f5fb0

func cardsIcon(p Pen, r ui.Rect) {
	p.Round(r, 10, felt)
	for i, card := range []blackjack.Card{{Rank: 1, Suit: 0}, {Rank: 13, Suit: 1}} {
		drawCard(p, ui.Around(r.At(0.35+0.3*float64(i), 0.45+0.1*float64(i)), r.W*0.44, r.W*0.62), card)
	}
}

// drawBlackjack is the table for a person, and for a bot its strategy too.
func drawBlackjack(p Pen, r ui.Rect, s Show) []Spot {
	switch {
	case s.Playing:
		s.drawTable(p, ui.Around(r.Centre(), min(r.W, 2.2*r.H), r.H))
		return nil
	case s.State == None:
	case r.W > 1.5*r.H:
		s.drawTable(p, r.CutLeft(r.W*0.33))
	default:
		s.drawTable(p, r.CutTop(r.H*0.24))
	}
	p.Round(r, 14, ui.Panel)
	r = r.Inset(8, 6)
	if s.Predicts {
		legend(p, r.CutBottom(14), key{shade(p, 1, 1), "+1"}, key{shade(p, -1, 1), "−1. Across: the dealer's card. Up: the sum."})
	} else {
		legend(p, r.CutBottom(14), key{shade(p, 1, 1), "stick"}, key{shade(p, -1, 1), "hit. Across: the dealer's card. Up: the sum."})
	}
	if s.Truth == nil { // so the two charts have the room side by side
		for i, half := range r.Split(2) {
			s.drawStrategy(p, half, s.Q, i == 1, "")
		}
		return nil
	}
	for i, half := range r.Split(2) {
		q, whose := []*learner.Table{s.Q, s.Truth}[i], []string{"Its own, ", "True, "}[i]
		s.drawStrategy(p, half.CutTop(half.H/2), q, false, whose)
		s.drawStrategy(p, half, q, true, whose)
	}
	return nil
}

// chartHands returns the hands that a chart of strategy has rows for, from the top down.
func (s Show) chartHands(soft bool) []blackjack.Hand {
	var hands []blackjack.Hand
	lowestSum := 11
	if soft {
		lowestSum = 12
	}
	// A picture is the book's figure, which has no row for a natural.
	if soft && s.State != None {
		hands = append(hands, blackjack.Natural)
	}
	for sum := blackjack.MaxSum; sum >= lowestSum; sum-- {
		hands = append(hands, blackjack.Hand{Sum: sum, Soft: soft})
	}
	return hands
}

// drawStrategy is one of the charts of the book's Figure 5.2.
func (s Show) drawStrategy(p Pen, r ui.Rect, q *learner.Table, soft bool, whose string) {
	text := ui.Clamp(r.H/17, 9, 18)
	title := "no usable ace"
	if soft {
		title = "usable ace"
	}
	p.Write(r.CutTop(text).Centre(), whose+title, centred(text+1).Strong())
	r.X += 1.8 * text
	r.W -= 2 * text
	r.H -= 1.3 * text

	hands := s.chartHands(soft)
	cellWidth := r.W / 10
	cellHeight := r.H / float64(len(hands))
	rowsPerLabel := int(text/max(1, cellHeight)) + 1 // a tiny window leaves no height at all
	label := ui.Note().Sized(text)
	for dealer := 1; dealer <= 10; dealer++ {
		x := r.X + cellWidth*float64(dealer-1)
		p.Write(ui.Point{X: x + cellWidth/2, Y: r.Bottom() + text*0.7}, blackjack.RankName(dealer), label.At(ui.Middle))
		for row, hand := range hands {
			cell := ui.Rect{X: x, Y: r.Y + cellHeight*float64(row), W: cellWidth, H: cellHeight}
			// Low rows have room for only some of their labels.
			if dealer == 1 && row%rowsPerLabel == 0 {
				p.Write(cell.At(0, 0.5).Plus(-4, 0), rowLabel(hand), label.At(ui.End))
			}
			s.drawChoice(p, cell, q, blackjack.Encode(hand, dealer), text)
		}
	}
}

func rowLabel(hand blackjack.Hand) string {
	if hand.Natural {
		return "nat"
	}
	return strconv.Itoa(hand.Sum)
}

func (s Show) drawChoice(p Pen, cell ui.Rect, q *learner.Table, state int, text float64) {
	color, sign := ui.Raised, ""
	if s.Predicts {
		color = shade(p, q.Max(state), 1)
	} else if q.Prefers(state) {
		color, sign = shade(p, []float64{blackjack.Stick: 1, blackjack.Hit: -1}[q.Best(state)], 1), s.World.ActionSymbol(q.Best(state))
	}
	if cell = cell.Inset(0.5, 0.5); state == s.State && !s.Ended || s.Ended && state == s.Last.State {
		p.Round(cell.Inset(-1, -1), 3, ui.Gold)
		cell = cell.Inset(1.5, 1.5)
	}
	if p.Round(cell, 2, color); cell.H >= 11 && sign != "" {
		p.Write(cell.Centre(), sign, centred(min(text, cell.H-2)))
	}
}

// drawTable lays the dealer's cards over the player's, or in a low strip beside them.
func (s Show) drawTable(p Pen, r ui.Rect) {
	p.Round(r, min(40, r.H/5), feltEdge)
	r = r.Inset(min(9, r.H/25), min(9, r.H/25))
	p.Round(r, min(32, r.H/6), felt)
	r = r.Inset(10, r.H*0.04)
	var dealer ui.Rect
	player := r
	if r.W > 3*r.H {
		dealer = player.CutLeft(r.W / 2)
	} else {
		dealer = player.CutTop(r.H / 2)
	}
	who, result := "The bot", ""
	if s.Playing {
		who = "You"
	}
	if s.Ended {
		result = []string{" · lost", " · drawn", " · won"}[int(s.Last.Reward)+1]
	}
	s.drawHand(p, dealer, dealerCaption(s.Cards), s.Cards.Dealer, s.Last.Action == blackjack.Stick && s.Ended)
	s.drawHand(p, player, handCaption(who, blackjack.HandOf(s.Cards.Player))+result, s.Cards.Player, s.Last.Action == blackjack.Hit && (s.Ended || !s.Last.Over()))
}

func handCaption(who string, hand blackjack.Hand) string {
	if hand.Bust() {
		return who + ": " + hand.String() + ", bust"
	}
	return who + ": " + hand.String()
}

func dealerCaption(cards blackjack.Cards) string {
	if len(cards.Dealer) == 1 {
		return "Dealer"
	}
	hand := blackjack.HandOf(cards.Dealer)
	// The dealer's natural counts as one only against the player's.
	hand.Natural = hand.Natural && blackjack.HandOf(cards.Player).Natural
	return handCaption("Dealer", hand)
}

// drawHand slides the last card in, if it is new. A dealer's lone card has one face down by it.
func (s Show) drawHand(p Pen, r ui.Rect, caption string, cards []blackjack.Card, isNew bool) {
	if len(cards) == 1 {
		cards = []blackjack.Card{cards[0], {}}
	}
	text := ui.Clamp(r.H*0.11, 12, 21)
	p.Write(r.CutTop(text).Centre(), caption, fitted(p, caption, centred(text).Strong().In(ui.White), r.W))
	h := min(r.H-4, r.W*0.55)
	w, n := h*0.7, float64(len(cards)-1)
	pitch := min(w*1.08, (r.W-w)/n)
	for i, card := range cards {
		at := r.Centre().Plus(pitch*(float64(i)-n/2), 0)
		if isNew && i == len(cards)-1 {
			at = ui.Point{X: r.Right() - w/2, Y: at.Y}.Towards(at, s.arrived())
		}
		drawCard(p, ui.Around(at, w, h), card)
	}
}

// drawCard draws one of no rank face down.
func drawCard(p Pen, r ui.Rect, card blackjack.Card) {
	p.Round(r.Inset(-1, -1), r.W*0.1, 0x0e3b2b)
	if p.Round(r, r.W*0.09, ui.White); card.Rank == 0 {
		p.Round(r.Inset(r.W*0.07, r.W*0.07), r.W*0.05, cardBack)
		p.Sprite(assets.Star, ui.Around(r.Centre(), r.W*0.5, r.W*0.5), ui.White)
		return
	}
	ink := []ui.Color{cardInk, cardRed}[card.Suit%2]
	p.Write(r.At(0.08, 0.17), blackjack.RankName(card.Rank), ui.Style{Size: r.W * 0.36, Color: ink, Bold: true})
	p.Sprite(assets.Spade+assets.Sprite(card.Suit), ui.Around(r.At(0.52, 0.63), r.W*0.62, r.W*0.62), ink)
}
