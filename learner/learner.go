// Package learner is tabular reinforcement learning over numbered states and
// actions. It knows nothing of grids.
//
// An [Agent] chooses actions, and learns from each [Move] that an [Env] reports.
// [PlayGame] is the loop that joins them. Each agent has a file of its own, and
// q.go is the one to read first.
//
// A seed fixes every choice, and gives the same table, bit for bit, on every
// platform. That is why products are wrapped in float64(): it stops a processor from
// fusing a product into a sum, which would round differently from one machine to
// the next.
//
// "Sutton & Barto" is Reinforcement Learning: An Introduction, 2nd edition, 2018.
// The comments use its words. A few names have the player's instead: the "game" of
// [PlayGame] and NextGame is an episode, and a [Move] is a step. "A move" can also mean
// an action in a state, which has one value, or entry, in the table.
package learner

// Move is one step of experience: the textbook's S, A, R and S′, and whether the
// episode goes on.
type Move struct {
	State  int
	Action int
	Reward float64
	Next   int
	// Terminated means that the rules ended the episode, so Next is worth nothing.
	Terminated bool
	// Truncated means that a step limit cut the episode short. Next still has a
	// value, and agents still count on it.
	Truncated bool
	// First marks an episode's first move. It needs setting only where an episode
	// can be given up half-way.
	First bool
	// Guest marks a move from somebody else's episode, such as a person's. That may
	// be going on between the moves of the agent's own.
	Guest bool
}

// Over reports whether the episode ended with this move, either way.
func (m *Move) Over() bool { return m.Terminated || m.Truncated }

// Env is an environment: a game that an agent can play.
type Env interface {
	// Reset begins an episode and returns its first state.
	Reset() int
	// Step takes one action. The result need only stay valid until the next Step,
	// so an Env may reuse one Move. After a move that is Over, call Reset.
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

// PlayGame lets the agent play one whole episode and learn from it. It returns the
// sum of the rewards.
func PlayGame(env Env, agent Agent) (total float64) {
	agent.Mind().needTable()
	state := env.Reset()
	for {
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
