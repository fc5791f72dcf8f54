package course

import (
	"slices"

	"github.com/qmaze/qmaze/game/teach/coach"
	"github.com/qmaze/qmaze/learner/exact"
)

// mostMoves ends the playing out of a step whose condition never comes to hold.
const mostMoves = 2000

// playOut does a step's task in the player's place, and does it well.
func (p *Play) playOut(pause exact.Pause) error {
	step := p.Step()
	if len(step.Answer) > 0 || step.Train > 0 {
		p.setup = p.setup.with(step.Answer)
		p.newBot()
		if !p.Run.Finish(p.Run.Reached(step.Train), pause) {
			return exact.ErrStopped
		}
	}
	if step.Until == "" {
		return nil
	}
	truth, err := coach.FindTrueValues(p.Run.World, p.Run.Mind.Settings.Gamma, pause)
	if err != nil {
		return err
	}
	if step.Notes {
		p.writeNotes(truth)
		return nil
	}
	for moves := 0; moves < mostMoves && !p.done(); moves++ {
		p.Run.Play(truth.Policy[p.Run.Human.State])
		p.count()
	}
	return nil
}

// writeNotes writes no more notes than it must: on moves that cost, then on those
// that pay, and then on the best of the rest.
func (p *Play) writeNotes(truth *coach.TrueValues) {
	w := p.Run.World
	for _, sign := range []float64{-1, 1, 0} {
		for _, state := range slices.Backward(w.Reachable()) {
			for action := range p.Notes.Actions() {
				switch {
				case p.done():
					return
				case coach.Intended(w, state, action).Reward*sign > 0:
					p.Notes.Set(state, action, sign)
				case sign == 0 && action == truth.Policy[state]:
					p.Notes.Set(state, action, 1)
				}
			}
		}
	}
}
