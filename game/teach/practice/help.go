package practice

import "github.com/qmaze/qmaze/game/teach/coach"

// Help is the most that a player has been told of a puzzle. More help is a greater Help, so
// max combines two.
type Help int

// The amounts of help, from least to most.
const (
	NoHelp Help = iota
	// Nudged is a hint in words.
	Nudged
	// AnswerShown is the answer, or a part of it, on the board.
	AnswerShown
)

// Cost returns how many stars the help takes from the most that can be earned. One is always
// left to earn. This number is what a player's store keeps.
func (h Help) Cost() int { return int(h) }

// HelpCosting is the inverse of [Help.Cost]. It accepts any stored number.
func HelpCosting(stars int) Help { return max(NoHelp, min(Help(stars), AnswerShown)) }

// More returns the next amount of help, given the most that there is to give.
func (h Help) More(most Help) Help {
	if h < most {
		return h + 1
	}
	return h
}

// MostStars returns how many stars can still be earned.
func (h Help) MostStars() int { return coach.MaxStars - h.Cost() }

// Stars returns what is awarded for a result that would earn so many stars with no help.
func (h Help) Stars(earned int) int { return min(earned, h.MostStars()) }
