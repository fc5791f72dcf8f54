package training

import "github.com/qmaze/qmaze/learner/mdp"

// Reenactment makes a bot's moves again, after the bot has gone on. A simulated episode changes
// with every move, so an earlier move can be drawn only from an episode of its own.
type Reenactment struct {
	// Game is where the moves so far have led.
	Game *mdp.Game
}

// Reenact begins a Reenactment where the bot now stands. It returns nil if its world is not simulated.
func (r *Run) Reenact() *Reenactment {
	if r.Bot.Simulation == nil {
		return nil
	}
	game := r.World.NewGame(r.Bot.Dice)
	if err := game.Resume(r.Bot.Position); err != nil {
		return nil // the simulator leaves something to other dice than its own
	}
	return &Reenactment{Game: game}
}

// Repeat makes the bot's next move, and returns it as a move of the Reenactment's own episode.
func (e *Reenactment) Repeat(move PlayedMove) PlayedMove {
	e.Game.Step(move.Action)
	move.Simulation = e.Game.LastSimulation
	if move.Over() {
		e.Game.Reset()
	}
	return move
}
