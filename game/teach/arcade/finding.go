package arcade

import "github.com/qmaze/qmaze/learner/mdp"

// FindingKind is what a try showed.
type FindingKind int

// The kinds of finding.
const (
	// FellShort is a failure whose cause the run does not show.
	FellShort FindingKind = iota
	// AllStars is a design that meets every goal, and StarMissing one that passes without that.
	AllStars
	StarMissing
	// TooFewSenses has Twins.
	TooFewSenses
	// TooManyRows is a table that practice has mostly left untried.
	TooManyRows
	// StillImproving is a crowd that more practice would help, or whose
	// values are still far from the true ones.
	StillImproving
	// WellPaid is a crowd that is paid for something other than its score.
	WellPaid
	// Incurious is a crowd that has hardly tried the better moves.
	Incurious
	// ShortSighted is a γ at which even the true values fail.
	ShortSighted
	// Forgetful is a crowd whose bots had learned enough, and have lost it since.
	Forgetful
	// BadlyCut is a range that does better with another number of bins.
	BadlyCut
	// WrongSenses is a design that has no senses, or that does better with one more or one fewer.
	WrongSenses
	// WrongSetting is a dial that does better at another stop.
	WrongSetting
)

// Finding explains a result from the run.
type Finding struct {
	Kind FindingKind
	// Title and Line are the bot's own words, in the player's language.
	Title, Line string
	// Twins are two moments that share a row and need different moves, for TooFewSenses.
	Twins [2]Twin
}

// Twin is one moment of a bot's game.
type Twin struct {
	// Simulation is the game at that moment, for reading only.
	Simulation mdp.Simulation
	State      int
	// Action is the move that this moment needs.
	Action int
}
