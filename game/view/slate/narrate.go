package slate

import (
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/tictactoe"
	"github.com/qmaze/qmaze/levels/world"
)

// Narrate implements view.View. It speaks of X and O, as a person may play either.
func (*View) Narrate(_ levels.Level, w *world.World, move training.PlayedMove) string {
	before, after := tictactoe.Board(move.State), tictactoe.Board(move.Next)
	sentences := []string{say.Text("X: %s.", view.ActionName(w.Description, move.Action))}
	for _, square := range after.SquaresWith(tictactoe.Nought) {
		if before.At(square) == tictactoe.Empty {
			sentences = append(sentences, say.Text("O: %s.", view.ActionName(w.Description, square)))
		}
	}
	return say.Join(append(sentences, resultOf(after))...)
}

func resultOf(board tictactoe.Board) string {
	_, winner := board.WinningLine()
	_, over := board.Result()
	switch {
	case winner == tictactoe.Cross:
		return say.Text("X wins.")
	case winner == tictactoe.Nought:
		return say.Text("O wins.")
	case over:
		return say.Text("It is a draw.")
	default:
		return ""
	}
}

// Situation implements view.View: the bot's X, if one awaits a reply, and then all the marks.
func (*View) Situation(w *world.World, player view.Player) string {
	board := tictactoe.Board(player.State)
	var sentences []string
	if player.AwaitsReply {
		board = board.With(player.Offered, tictactoe.Cross)
		sentences = append(sentences, say.Text("The bot puts an X: %s.", view.ActionName(w.Description, player.Offered)))
	}
	crosses, noughts := board.SquaresWith(tictactoe.Cross), board.SquaresWith(tictactoe.Nought)
	if len(crosses) == 0 {
		return say.Text("The board is empty.")
	}
	if len(noughts) > 0 {
		sentences = append(sentences, say.Text("X has %s, and O has %s.", namesOf(w, crosses), namesOf(w, noughts)))
	}
	return say.Join(sentences...)
}

func namesOf(w *world.World, squares []int) string {
	var names []string
	for _, square := range squares {
		names = append(names, view.ActionName(w.Description, square))
	}
	return say.And(names...)
}
