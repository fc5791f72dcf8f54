package levels

import (
	"github.com/qmaze/qmaze/levels/bandit"
	"github.com/qmaze/qmaze/levels/blackjack"
	"github.com/qmaze/qmaze/levels/crawler"
	"github.com/qmaze/qmaze/levels/flap"
	"github.com/qmaze/qmaze/levels/gambler"
	"github.com/qmaze/qmaze/levels/pole"
	"github.com/qmaze/qmaze/levels/snake"
	"github.com/qmaze/qmaze/levels/taxi"
	"github.com/qmaze/qmaze/levels/tictactoe"
	"github.com/qmaze/qmaze/levels/world"
)

// This file lists all that is built in. A new world needs a line in each of its two lists.

// builtinWorlds holds what a level file can name in place of a map, as in world = "taxi". Each
// function returns that world's default rules.
var builtinWorlds = map[string]func() world.Rules{
	taxi.ID:             taxi.NewRules,
	bandit.ID:           bandit.NewRules,
	blackjack.ID:        blackjack.NewRules,
	tictactoe.ID:        tictactoe.NewRules,
	gambler.ID:          gambler.NewRules,
	snake.ID:            snake.NewRules,
	flap.ID:             flap.NewRules,
	pole.ID:             pole.NewRules,
	crawler.ID:          crawler.NewRules,
	"random-walk":       func() world.Rules { return builtinRules("random-walk") },
	"maximization-bias": func() world.Rules { return builtinRules("maximization-bias") },
	"kings-moves":       func() world.Rules { return builtinRules("kings-moves") },
}

// Group is some built-in levels that teach one topic.
type Group struct {
	Title string
	// About is the topic in a sentence.
	About string
	// Names are those of the levels' files in builtin/, without .toml.
	Names []string
}

// Groups lists the built-in levels by topic, in the order that a player meets them. Any that
// were given to [Add] come first.
func Groups() []Group {
	own := Group{Title: "Made for this program", About: "Play it, and then watch a bot learn it."}
	for _, level := range added() {
		own.Names = append(own.Names, level.Mechanics.ID())
	}
	if len(own.Names) == 0 {
		return builtinGroups()
	}
	return append([]Group{own}, builtinGroups()...)
}

func builtinGroups() []Group {
	return []Group{
		{
			Title: "First steps",
			About: "Value spreads back from the goal, one move at a time.",
			Names: []string{"maze", "lake", "small-gridworld", "windy"},
		},
		{
			Title: "In the dark",
			About: "What is never tried is never learned.",
			Names: []string{"dark-room", "back-door", "lake8", "catacombs"},
		},
		{
			Title: "Risk",
			About: "When moves can go astray, the short way is not always the best.",
			Names: []string{"two-ways", "lake-slippery", "four-by-three", "cliff", "bridge", "lake8-slippery"},
		},
		{
			Title: "What you reward",
			About: "The rewards and γ decide what the bot wants, whatever you meant.",
			Names: []string{"discount", "coins", "toll-gate", "gridworld", "race-track"},
		},
		{
			Title: "Keys, portals and fares",
			About: "A state is more than a place, and near is not what it seems.",
			Names: []string{"locked-door", "portals", "two-keys", "taxi"},
		},
		{
			Title: "Plans and changes",
			About: "A bot that remembers learns fast, until the map changes.",
			Names: []string{"dyna-maze", "blocking-maze", "shortcut-maze"},
		},
		{
			Title: "Beyond the grid",
			About: "A state need not be a place: it can be a hand of cards, or nothing at all.",
			Names: []string{"bandit", "blackjack", "tic-tac-toe", "random-walk", "maximization-bias", "gambler", "kings-moves"},
		},
		{
			Title: "Arcade",
			About: "A game can hold more than any table. The bot knows only what it is given to sense.",
			Names: []string{"snake", "flap", "pole", "crawler"},
		},
	}
}
