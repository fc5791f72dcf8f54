package training

import "github.com/qmaze/qmaze/learner/mdp"

// PlayAlone makes a person's move in a game that no bot learns from. After the last move of an
// episode it begins the next, as [Run.PlayHuman] does.
func PlayAlone(game *mdp.Game, action int) PlayedMove {
	game.Step(action)
	move := LastMoveOf(game, Human)
	if move.Over() {
		game.Reset()
	}
	return move
}
