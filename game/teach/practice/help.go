package practice

// Help is the most that a player has been told of a puzzle. More help is a greater Help, so
// max combines two. Help costs nothing. Its number is what a player's store keeps.
type Help int

// The amounts of help, from least to most.
const (
	NoHelp Help = iota
	// Nudged is a hint in words.
	Nudged
	// AnswerShown is the answer, or a part of it, on the board.
	AnswerShown
)

// StoredHelp returns the help that a stored number stands for. It accepts any number.
func StoredHelp(number int) Help { return max(NoHelp, min(Help(number), AnswerShown)) }
