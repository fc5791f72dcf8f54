// Package learner is tabular reinforcement learning over numbered states and
// actions. It knows nothing of grids.
//
// An [Agent] chooses actions and learns from each [Move] that an [Env]
// reports; [PlayGame] is the loop that joins them. A seed fixes every choice,
// and gives the same table, bit for bit, on every platform.
//
// "Sutton & Barto" is Reinforcement Learning: An Introduction, 2nd edition, 2018.
package learner

// Move is one step of experience: S, A, R, S′ and how the game stands.
type Move struct {
	State, Action int
	Reward        float64
	Next          int
	// Terminated means that the rules ended the game, so Next has no future.
	Terminated bool
	// Truncated means that a step limit cut the game short. Next still has a
	// future, and agents still count on it.
	Truncated bool
	// First marks a game's first move. Only a game that can be given up
	// half-way needs to set it.
	First bool
	// Guest marks a move from somebody else's game, which may be going on
	// between the moves of the agent's own.
	Guest bool
}

// Over reports whether the game ended with this move, either way.
func (m *Move) Over() bool { return m.Terminated || m.Truncated }

// Env is a game that an agent can play.
type Env interface {
	// Reset begins a game and returns its first state.
	Reset() int
	// Step makes one move. The result need only last until the next Step:
	// copying it about would cost more than learning from it. After a move that
	// is Over, call Reset.
	Step(action int) *Move
}

// Agent is a learning rule and what it has learned. Make one with [New], or
// write your own: embed a [Base], add Learn, and describe it in a [Kind].
type Agent interface {
	// Act chooses an action, and says whether it was chosen to explore.
	Act(state int) (action int, explored bool)
	// Learn takes one move, which may be anybody's: it need not follow from
	// Act, or from the move before.
	Learn(*Move)
	// Mind returns the table, the settings and the last update.
	Mind() *Mind
}

// PlayGame lets the agent play and learn one whole game, and returns the sum
// of its rewards.
func PlayGame(env Env, agent Agent) (total float64) {
	for state := env.Reset(); ; {
		action, _ := agent.Act(state)
		move := env.Step(action)
		agent.Learn(move)
		total += move.Reward
		if move.Over() {
			agent.Mind().NextGame()
			return total
		}
		state = move.Next
	}
}
