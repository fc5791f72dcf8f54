package checker

// Line is one line of a trace. Most lines are a move, with the update that followed it. The rest
// are sightings: a value that the table was seen to hold between two moves.
type Line struct {
	// Number is the line's place in the file, from 1.
	Number int
	// State and Action are as the author wrote them: a number, or a name such as hall or (3, 4).
	State, Action string
	// Q is the value of that action in that state. For a move, it is the value after the update.
	Q float64
	// Places and Digits are the decimal places and significant digits that Q was printed with.
	Places, Digits int

	// IsMove is false for a sighting, which has none of the fields below.
	IsMove bool
	Reward float64
	// Next is the state that the move led to.
	Next string
	// Terminated is whether the move ended the episode by the rules of the game.
	Terminated bool
	// Truncated is whether the episode was cut short after it, as by a step limit.
	Truncated bool
	// First is whether the move began an episode. Only a trace that Watch wrote marks that.
	First bool
}
