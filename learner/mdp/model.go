// Package mdp is any finite game, as a Markov decision process (Sutton & Barto,
// chapter 3). A [Model] states the rules, a [Tabulated] holds them for quick use, and
// a [Game] plays them. A game whose outcomes cannot be listed has a [Simulator] in place
// of a Model. No agent sees any of these.
package mdp

// Model is the full rules of a game.
type Model interface {
	// Size returns how many states and actions there are.
	Size() (states, actions int)
	// Starts returns the states that an episode begins in. They are equally likely,
	// unless the Model is [Weighted].
	Starts() []int
	// AppendOutcomes appends each way that an action can turn out in a state. Their chances
	// sum to 1. An action with none is not legal, and where none is legal the game is over.
	AppendOutcomes(to []Outcome, state, action int) []Outcome
}

// Weighted is a [Model] whose starts have chances of their own.
type Weighted interface {
	// StartChances returns one for each of Starts. They sum to 1.
	StartChances() []float64
}

// Outcome is one way that an action can turn out.
type Outcome struct {
	Chance float64
	// Next is the state that it leads to.
	Next int
	// Reward is what it pays, on average.
	Reward float64
	// Noise is the standard deviation of a normal noise that is added to the Reward.
	Noise float64
	// Terminated is whether it ends the episode.
	Terminated bool
	// Won is whether that ending counts as a win.
	Won bool
	// Slip is for drawing a move on ice, which may go another way than was chosen. Added to
	// the number of the chosen action, it gives that of the one that took effect.
	Slip int8
	// Among, if set, draws the next state in place of Next, and the episode goes on. It
	// spares a Model from listing the same many states again and again, as when every
	// fall from a cliff leads back to any of the starts.
	Among *Lottery
}
