// Package views is the one list of which world has which View.
package views

import (
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/game/view/cards"
	"github.com/qmaze/qmaze/game/view/chart"
	"github.com/qmaze/qmaze/game/view/coin"
	crawlerview "github.com/qmaze/qmaze/game/view/crawler"
	flapview "github.com/qmaze/qmaze/game/view/flap"
	"github.com/qmaze/qmaze/game/view/graph"
	"github.com/qmaze/qmaze/game/view/grid"
	poleview "github.com/qmaze/qmaze/game/view/pole"
	"github.com/qmaze/qmaze/game/view/slate"
	"github.com/qmaze/qmaze/game/view/slots"
	snakeview "github.com/qmaze/qmaze/game/view/snake"
	"github.com/qmaze/qmaze/levels/bandit"
	"github.com/qmaze/qmaze/levels/blackjack"
	"github.com/qmaze/qmaze/levels/crawler"
	"github.com/qmaze/qmaze/levels/flap"
	"github.com/qmaze/qmaze/levels/gambler"
	"github.com/qmaze/qmaze/levels/pole"
	"github.com/qmaze/qmaze/levels/snake"
	"github.com/qmaze/qmaze/levels/tictactoe"
	"github.com/qmaze/qmaze/levels/world"
)

// registered holds, by the ID of a world, what makes the View that a program has given it.
var registered = map[string]func() view.View{}

// Register gives a world a View. Call it at a program's start.
func Register(worldID string, newView func() view.View) { registered[worldID] = newView }

// For returns a new View of a world. Each board needs its own, as a View remembers its camera
// and its layout. A world with no art of its own gets a graph, or a map of its table.
func For(d world.Description) view.View {
	if d.HasMap() {
		return grid.New()
	}
	if newView, ok := registered[d.Mechanics.ID()]; ok {
		return newView()
	}
	switch d.Mechanics.ID() {
	case bandit.ID:
		return slots.New()
	case blackjack.ID:
		return cards.New()
	case gambler.ID:
		return coin.New()
	case pole.ID:
		return poleview.New()
	case crawler.ID:
		return crawlerview.New()
	case snake.ID:
		return snakeview.New()
	case flap.ID:
		return flapview.New()
	case tictactoe.ID:
		return slate.New()
	}
	states, _ := d.Counts()
	_, hasModel := d.Mechanics.NewLayout(d.Rules).(world.Modelled)
	switch {
	case len(d.Parts()) > 1:
		return chart.NewCells()
	case states <= graph.MostStates && hasModel:
		return graph.New()
	default:
		return chart.NewPlot()
	}
}
