package course

import (
	"encoding/json"
	"strings"

	"github.com/qmaze/qmaze/game/teach/coach"
	"github.com/qmaze/qmaze/learner/exact"
)

// Past is what somebody did in a lesson, from which its steps can be played again.
type Past struct {
	Seed uint64 `json:"seed,string"`
	// Deeds are by step, from the first.
	Deeds []Deed `json:"deeds,omitempty"`
}

// Deed is what they did in one step.
type Deed struct {
	// Moves has a digit for each action, among the signs for notes.
	Moves string             `json:"moves,omitempty"`
	Set   map[string]float64 `json:"set,omitempty"`
	Rule  string             `json:"rule,omitempty"`
}

// Place returns the step in hand, or the one that is being played up to, and what the
// player did before it.
func (p *Play) Place() (step int, past string) {
	if p.Index < p.bound {
		return p.bound, p.given.String()
	}
	return p.Index, p.past.String()
}

// String writes it, for the store.
func (p Past) String() string {
	text, _ := json.Marshal(p) // it has only text and finite numbers
	return string(text)
}

// ReadPast reads that. Where it cannot, the past is empty, and has the seed that is given.
func ReadPast(text string, seed uint64) Past {
	var p Past
	if json.Unmarshal([]byte(text), &p) != nil {
		return Past{Seed: seed}
	}
	return p
}

func (s Step) answer() Deed { return Deed{Set: s.Answer, Rule: s.Build} }

// replay does the step in hand again at once, as far as the next one depends on it.
func (p *Play) replay(past Past, pause exact.Pause) error {
	step, deed := p.Step(), p.Step().answer()
	if p.Index < len(past.Deeds) {
		deed = past.Deeds[p.Index]
	} else {
		p.Helped = p.Helped || step.Until != ""
	}
	if step.Goal != "" && !p.choose(deed) {
		p.choose(step.answer())
	}
	if p.Lesson.Steps[p.Index+1].newBot() && len(p.handOn()) == 0 {
		p.deed = deed
		return nil
	}
	if err := p.open(pause); err != nil {
		return err
	}
	if step.Until != "" {
		p.redo(deed.Moves, pause)
		if err := p.playOut(pause); err != nil {
			return err
		}
	} else if p.raiseCurtain() {
		for p.overAt == 0 {
			if p.proceed(); !pause() {
				return exact.ErrStopped
			}
		}
	}
	return p.conclude(pause)
}

func (p *Play) redo(moves string, pause exact.Pause) {
	for _, sign := range moves {
		switch action := int(sign - '0'); {
		case !pause():
			return
		case sign == rubOut:
			p.rubOut()
		case strings.ContainsRune(noteSigns, sign):
			p.write(strings.IndexRune(noteSigns, sign) - 1)
		case action >= 0 && action < p.Notes.Actions():
			p.Run.PlayHuman(action)
			p.count()
		}
	}
}

// mostMoves ends the playing out of a step whose condition never comes to hold.
const mostMoves = 2000

// playOut makes whatever moves and notes a step still needs, and makes them well.
func (p *Play) playOut(pause exact.Pause) error {
	if p.done() {
		return nil
	}
	truth, err := coach.FindTrueValues(p.Run.World, p.Run.Mind.Settings.Gamma, pause)
	if err != nil {
		return err
	}
	if p.Step().Notes {
		p.writeNotes(truth)
		return nil
	}
	for moves := 0; moves < mostMoves && !p.done(); moves++ {
		p.Run.PlayHuman(truth.Policy[p.Run.Human.State])
		p.count()
	}
	return nil
}
