package course

import (
	"fmt"
	"slices"
	"strings"

	"github.com/qmaze/qmaze/game/teach/coach"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/internal/words"
)

// noteSigns are how a Deed writes the notes −1, 0 and +1, and rubOut the rubbing out of a stray one.
const noteSigns, rubOut = "-=+", 'x'

// Write puts a note of −1, 0 or +1 on the player's last move.
func (p *Play) Write(note int) {
	if p.Moving() && p.Step().Notes && p.write(note) {
		p.concludeIfDone()
	}
}

func (p *Play) write(note int) bool {
	last := p.Run.Last()
	if last.By == training.Human {
		p.Notes.Set(last.State, last.Action, float64(note))
		p.deed.Moves += noteSigns[note+1:][:1]
	}
	return last.By == training.Human
}

// Stray is a note that would mislead whoever follows it.
type Stray struct {
	State, Action int
	Why           string
}

// Stray finds one, or returns nil.
func (p *Play) Stray() *Stray {
	w := p.Run.World
	for _, state := range append([]int{p.Run.Last().State}, w.Reachable()...) { // the latest first
		for action, note := range p.Notes.Row(state) {
			if p.truth == nil || note == 0 || note > 0 == p.truth.Optimal(state, action) {
				continue
			}
			why := "leads no nearer the prize"
			if note < 0 {
				why = "is a good move"
			} else if reward := coach.Intended(w, state, action).Reward; reward < 0 {
				why = "pays " + words.Signed(reward)
			}
			return &Stray{state, action, fmt.Sprintf("The outlined %s would mislead: from that cell, %s %s. Press Rub it out.", words.Signed(note), strings.ToLower(w.ActionNames()[action]), why)}
		}
	}
	return nil
}

// RubOut takes that note away.
func (p *Play) RubOut() {
	p.rubOut()
	p.concludeIfDone()
}

func (p *Play) rubOut() {
	if stray := p.Stray(); stray != nil {
		p.Notes.Set(stray.State, stray.Action, 0)
		p.deed.Moves += string(rubOut)
	}
}

// writeNotes writes no more notes than it must: on moves that cost, then on those
// that pay, and then on the best of the rest.
func (p *Play) writeNotes(truth *coach.TrueValues) {
	w := p.Run.World
	for p.Stray() != nil {
		p.rubOut()
	}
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
