package learner

// QTerm is Q-learning's term.
const QTerm = "r + gamma*best - old"

// MaxTerm is the most characters in a term.
const MaxTerm = 80

// Term is a learning rule that a player has written. It is the arithmetic in
//
//	Q(S, A) ← Q(S, A) + α × term
//
// [ParseTerm] makes one from text such as [QTerm], and the agent "custom" learns by it.
type Term struct {
	// Words are its parts, in the order that they are written, for a screen to show.
	Words []Word
	// Of works the term out, from the numbers of one move.
	Of func(*Inputs) float64

	uses [NoInput]bool
}

// Uses reports whether the term names an input.
func (t *Term) Uses(in Input) bool { return t.uses[in] }

// Word is one name, number or sign in a term.
type Word struct {
	Text string
	// Input is what a name stands for, and NoInput for any other word.
	Input Input
}

// Input is a number that a term may name.
type Input int

// The inputs. Those from InBest to InSame are values of the next state S′, and are 0
// after a move that ends the episode.
const (
	InReward Input = iota // the reward R
	InGamma               // the discount γ
	InOld                 // Q(S, A), before this update
	InTries               // how many times A has been tried in S, this time included
	InBest                // the highest value in S′
	InWorst               // the lowest value in S′
	InMean                // the mean value in S′, under the ε-greedy policy
	InChosen              // the value of the action that the agent will take in S′
	InSame                // the value of taking A again in S′
	InDone                // 1 if the move ended the episode, or else 0
	NoInput               // none of them; it is also their number
)

// Inputs holds the value of each Input.
type Inputs [NoInput]float64

// inputNames are how the inputs are written in a term, in their order.
var inputNames = []string{"r", "gamma", "old", "n", "best", "worst", "mean", "chosen", "same", "done"}

// String returns the input's name in a term.
func (in Input) String() string { return inputNames[in] }
