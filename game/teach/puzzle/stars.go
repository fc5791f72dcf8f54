package puzzle

import "github.com/qmaze/qmaze/game/teach/practice"

// This file rates a placing: the pieces that the player has put on a puzzle's map, so that
// bots which train there learn to get "home", to the goal. The puzzle's Answer is its
// author's own placing.

// HelpAfter returns the help that a hint brings to a player who has had some already. It is
// the same if there is no more to give. The nudge comes first, if there is one, and then part
// of an answer that works. A puzzle with no Answer yet is still being made, and has no help.
func (p *Puzzle) HelpAfter(taken practice.Help) practice.Help {
	switch {
	case taken == practice.NoHelp && p.Answer != nil && p.Nudge != "":
		return practice.Nudged
	case p.WorkingAnswer() != nil:
		return practice.AnswerShown
	default:
		return taken
	}
}

// PartOfAnswer returns what the most help gives away: the Answer's first piece, or else the
// first half of its walk, or else its dial. It is empty if there is no answer that works.
func (p *Puzzle) PartOfAnswer() Placing {
	answer := p.WorkingAnswer()
	switch {
	case answer == nil:
		return Placing{}
	case len(answer.Pieces) > 0:
		return Placing{Pieces: []Piece{answer.Pieces[0]}}
	case answer.Walk != "":
		return Placing{Walk: answer.Walk[:max(1, len(answer.Walk)/2)]}
	default:
		return Placing{DialValue: answer.DialValue}
	}
}

// Stars rates a placing that got so many bots home. It earns one star for passing, one
// for getting HomeForStar bots home, and one for using no more pieces than the Answer.
func (p *Puzzle) Stars(placing Placing, botsHome int) int {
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
	return stars
}

// UsesTooManyPieces reports whether a placing uses more pieces than the Answer. Without
// an answer that works, nothing shows that fewer would do, so any number is fine.
func (p *Puzzle) UsesTooManyPieces(placing Placing) bool {
	answer := p.WorkingAnswer()
	return answer != nil && placing.Size() > answer.Size()
}
