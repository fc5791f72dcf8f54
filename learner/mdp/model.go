// Package mdp is any finite game, as a Markov decision process (Sutton & Barto,
// chapter 3). A [Model] states the rules, a [Table] holds them for quick use, and
// a [Game] samples them. No agent sees any of the three.
package mdp

// Model is the full rules of a game.
type Model interface {
	// Size returns how many states and actions there are.
	Size() (states, actions int)
	// Starts returns the states that a game begins in. They are equally likely,
	// unless the Model is [Weighted].
	Starts() []int
	// AppendOutcomes appends the outcomes of a move, whose chances sum to 1. An
	// action with none is not legal. Where none is legal, the game is over.
	AppendOutcomes(to []Outcome, state, action int) []Outcome
}

// Weighted is a [Model] whose starts have chances of their own.
type Weighted interface {
	// StartChances returns one for each of Starts. They sum to 1.
	StartChances() []float64
}

// Outcome is one way that a move can turn out.
type Outcome struct {
	Chance float64
	Next   int
	// Reward is the mean, and Noise the standard deviation of a normal noise round it.
	Reward, Noise float64
	Terminated    bool
	// Won marks the terminations that count as wins.
	Won bool
	// Slip, added to the action that was chosen, gives the one that took effect.
	Slip int8
	// Among, if set, draws the next state in place of Next. It spares a Model from
	// listing the same many states under many moves. The game must go on.
	Among *Lottery
}
