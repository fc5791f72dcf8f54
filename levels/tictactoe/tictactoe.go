// Package tictactoe is the game as X, who moves first, meets it. O's reply is part of
// the world, so every state is X's turn. A win pays 1, a draw 0 and a loss −1.
package tictactoe

import (
	"slices"
	"strconv"
	"sync"

	"github.com/qmaze/qmaze/learner/mdp"
	"github.com/qmaze/qmaze/levels/world"
)

// ID is the key "world" of its level's file.
const ID = "tic-tac-toe"

// The partners. The perfect one picks at random among the replies that cannot be bettered.
const (
	Random  = "random"
	Perfect = "perfect"
)

// NewRules returns the game against a random partner.
func NewRules() world.Rules {
	return world.Rules{Mechanics: mechanics{}, SuccessRate: 1, MaxSteps: (Squares + 1) / 2, Partner: Random}
}

type mechanics struct{}

func (mechanics) ID() string                         { return ID }
func (mechanics) Slips() bool                        { return false }
func (mechanics) Check(world.Rules) error            { return nil }
func (mechanics) Partners() []string                 { return []string{Random, Perfect} }
func (mechanics) Lay(rules world.Rules) world.Layout { return game{rules.Partner == Perfect} }

type game struct{ perfect bool }

var tables = map[game]func() *mdp.Tabulated{
	{false}: sync.OnceValue(func() *mdp.Tabulated { return mdp.Tabulate(game{false}) }),
	{true}:  sync.OnceValue(func() *mdp.Tabulated { return mdp.Tabulate(game{true}) }),
}

var actions = func() (all []world.Action) {
	for square, name := range []string{"Top left", "Top", "Top right", "Left", "Middle", "Right", "Bottom left", "Bottom", "Bottom right"} {
		all = append(all, world.Action{Name: name, Sign: strconv.Itoa(square + 1), Direction: world.Nowhere})
	}
	return all
}()

func (g game) Model() mdp.Model          { return tables[g]() }
func (game) Actions() []world.Action     { return actions }
func (game) Size() (states, actions int) { return Boards, Squares }
func (game) Starts() []int               { return []int{0} }

func (game) StateName(state int) string {
	if state == 0 {
		return "the start"
	}
	return Board(state).String()
}

func (g game) AppendOutcomes(to []mdp.Outcome, state, square int) []mdp.Outcome {
	b := Board(state)
	if b.At(square) != Empty || !crossesTurn()[b] {
		return to
	}
	ends := []Board{b.With(square, Cross)}
	if _, over := ends[0].Result(); !over {
		ends = g.replies(ends[0])
	}
	for _, end := range ends {
		reward, over := end.Result()
		to = append(to, mdp.Outcome{Chance: 1 / float64(len(ends)), Next: int(end), Reward: reward, Terminated: over, Won: reward > 0})
	}
	return to
}

// crossesTurn holds, by board, whether X has a move to make there.
var crossesTurn = sync.OnceValue(func() (turn []bool) {
	for b := range Board(Boards) {
		_, over := b.Result()
		turn = append(turn, !over && len(b.Marked(Cross)) == len(b.Marked(Nought)))
	}
	return turn
})

// replies lists the boards that the partner may leave.
func (g game) replies(b Board) (boards []Board) {
	for _, square := range b.Marked(Empty) {
		boards = append(boards, b.With(square, Nought))
	}
	return slices.DeleteFunc(boards, func(next Board) bool { return g.perfect && next.Minimax() > b.Minimax() })
}
