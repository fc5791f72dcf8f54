// Package tictactoe is tic-tac-toe for an agent that plays X and moves first. O is played
// by a partner, whose reply is part of the same step, so the agent only ever sees boards on
// which it is X's turn. A win pays 1, a draw 0 and a loss −1.
package tictactoe

import (
	"strconv"
	"sync"

	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/learner/mdp"
	"github.com/qmaze/qmaze/levels/world"
)

// ID is what a level file writes after "world =" to get this world.
const ID = "tic-tac-toe"

// The ways in which the partner can play.
const (
	// Random picks any free square.
	Random = "random"
	// Perfect picks at random among the best replies.
	Perfect = "perfect"
)

// stepLimit is the most marks that X can make.
const stepLimit = (Squares + 1) / 2

// emptyBoard is where every episode starts.
const emptyBoard = 0

// NewRules returns tic-tac-toe against the random partner.
func NewRules() world.Rules {
	return world.Rules{Mechanics: mechanics{}, SuccessRate: 1, MaxSteps: stepLimit, Partner: Random}
}

// mechanics implements [world.Mechanics] and [world.Partnered].
type mechanics struct{}

func (mechanics) ID() string              { return ID }
func (mechanics) Slips() bool             { return false }
func (mechanics) Check(world.Rules) error { return nil }
func (mechanics) Partners() []string      { return []string{Random, Perfect} }

func (mechanics) NewLayout(rules world.Rules) world.Layout {
	return game{perfectPartner: rules.Partner == Perfect}
}

// game is the [world.Layout] and the [mdp.Model] of this world. A state is a [Board], and
// an action is the square that X marks.
type game struct{ perfectPartner bool }

// Listing the outcomes on every board is slow, so it is done at most once for each partner.
var (
	randomModel  = sync.OnceValue(func() *mdp.Tabulated { return mdp.Tabulate(game{perfectPartner: false}) })
	perfectModel = sync.OnceValue(func() *mdp.Tabulated { return mdp.Tabulate(game{perfectPartner: true}) })
)

func (g game) Model() mdp.Model {
	if g.perfectPartner {
		return perfectModel()
	}
	return randomModel()
}

var squareNames = [Squares]string{
	"Top left", "Top", "Top right",
	"Left", "Middle", "Right",
	"Bottom left", "Bottom", "Bottom right",
}

var actions = listActions()

func listActions() []world.Action {
	var list []world.Action
	for square, name := range squareNames {
		list = append(list, world.NewAction(name, strconv.Itoa(square+1)))
	}
	return list
}

func (game) Actions() []world.Action     { return actions }
func (game) Size() (states, actions int) { return Boards, Squares }
func (game) Starts() []int               { return []int{emptyBoard} }
func (game) Parts() []world.Part         { return []world.Part{{Name: "board", Size: Boards}} }

func (game) StateName(state int) string {
	if state == emptyBoard {
		return say.Key("the start")
	}
	return Board(state).String()
}

// AppendOutcomes appends the boards that X may face after marking a square, each as likely
// as the others. It appends nothing if X cannot mark that square.
func (g game) AppendOutcomes(outcomes []mdp.Outcome, state, square int) []mdp.Outcome {
	board := Board(state)
	if board.At(square) != Empty || !crossToMove()[board] {
		return outcomes
	}
	nextBoards := g.afterReply(board.With(square, Cross))
	for _, next := range nextBoards {
		reward, over := next.Result()
		outcomes = append(outcomes, mdp.Outcome{
			Chance:     1 / float64(len(nextBoards)),
			Next:       int(next),
			Reward:     reward,
			Terminated: over,
			Won:        reward > 0,
		})
	}
	return outcomes
}

// crossToMove returns, for every board, whether play goes on there and it is X's turn.
var crossToMove = sync.OnceValue(func() []bool {
	toMove := make([]bool, Boards)
	for board := range Board(Boards) {
		_, over := board.Result()
		toMove[board] = !over && len(board.SquaresWith(Cross)) == len(board.SquaresWith(Nought))
	}
	return toMove
})

// afterReply lists the boards that the partner's reply may leave. If X's mark has ended
// the episode there is no reply, and the board stays as it is.
func (g game) afterReply(board Board) []Board {
	if _, over := board.Result(); over {
		return []Board{board}
	}
	var boards []Board
	for _, square := range board.SquaresWith(Empty) {
		next := board.With(square, Nought)
		// A reply is a mistake if it lets X do better than perfect play would.
		if g.perfectPartner && next.Minimax() > board.Minimax() {
			continue
		}
		boards = append(boards, next)
	}
	return boards
}

// Replies implements [world.TwoSided]. O may mark any square that X has left free.
func (game) Replies(state, square int) []world.Reply {
	board := Board(state).With(square, Cross)
	if _, over := board.Result(); over {
		return nil
	}
	var replies []world.Reply
	for _, free := range board.SquaresWith(Empty) {
		next := board.With(free, Nought)
		// What X gains, O loses. Subtracting from 0 keeps a draw from being −0.
		replies = append(replies, world.Reply{Action: free, Next: int(next), Value: 0 - next.Minimax()})
	}
	return replies
}
