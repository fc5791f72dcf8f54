package puzzle

import "github.com/qmaze/qmaze/game/teach/coach"

// This file rates a placing: the pieces that the player has put on a puzzle's map, so that
// bots which train there learn to get "home", to the goal. The puzzle's Answer is its
// author's own placing.

// Help is how many hints the player has taken. Each lowers by one the most stars that
// the puzzle can earn.
type Help int

// The amounts of help, from least to most.
const (
	NoHelp Help = iota
	// Nudged is the first hint: a sentence, the puzzle's Nudge.
	Nudged
	// PieceShown is the second: part of the Answer, shown on the board.
	PieceShown
)

// MostHelp returns how much help the puzzle has to give. Nobody should lose a star for
// a piece of an answer that fails, so such a puzzle has only its nudge, if any. A puzzle
// with no Answer yet is still being made, and has no help at all.
func (p *Puzzle) MostHelp() Help {
	switch {
	case p.WorkingAnswer() != nil:
		return PieceShown
	case p.Answer != nil && p.Nudge != "":
		return Nudged
	default:
		return NoHelp
	}
}

// Stars rates a placing that got so many bots home. It earns one star for passing, one
// for getting HomeForStar bots home, and one for using no more pieces than the Answer.
func (p *Puzzle) Stars(placing Placing, botsHome int, help Help) int {
	if botsHome < HomeToPass {
		return 0
	}
	stars := 1
	if botsHome >= HomeForStar {
		stars++
	}
	if !p.UsesTooManyPieces(placing) {
		stars++
	}
	return min(stars, coach.MaxStars-int(help))
}

// UsesTooManyPieces reports whether a placing uses more pieces than the Answer. Without
// an answer that works, nothing shows that fewer would do, so any number is fine.
func (p *Puzzle) UsesTooManyPieces(placing Placing) bool {
	answer := p.WorkingAnswer()
	return answer != nil && placing.Size() > answer.Size()
}
