package course

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"
)

// Showing returns how the level is to be shown now. A step keeps to the one before
// unless it says otherwise.
func (p *Play) Showing() string {
	show := Map
	for i, step := range p.Lesson.Steps[:p.Index+1] {
		if show = cmp.Or(step.Show, show); i < p.Index || p.Phase == Told {
			show = cmp.Or(step.ShowAfter, show)
		}
	}
	return show
}

// Fill returns one of the step's texts, with its numbers.
func (p *Play) Fill(text string) string { return p.sheet.fill(text) }

// Right returns the choice that came true, or -1. The step must be Told.
func (p *Play) Right() int {
	return slices.IndexFunc(p.Step().Choices, func(c Choice) bool { return p.sheet.holds(c.When) })
}

// Verdict answers a prediction, a try or a stray note, or is "". It is good if that was right.
func (p *Play) Verdict() (text string, good bool) {
	switch step := p.Step(); {
	case p.Err != nil:
		return "That could not be worked out: " + p.Err.Error() + ".", false
	case step.Build != "" && p.Watching():
		return fmt.Sprintf("Trying it: game %d…", p.Run.Episodes()), false
	case step.Build != "":
		return p.effect, p.Phase == Told
	case p.Missed:
		return p.Fill(step.Retry), false
	case p.Moving() && p.Stray() != nil:
		return p.Stray().Why, false
	case p.Phase != Told:
		return "", false
	case p.Picked >= 0 && !p.sheet.holds(step.Choices[p.Picked].When):
		return "Not so. " + p.Fill(step.Choices[p.Picked].Reply), false
	case p.Picked >= 0:
		return "You were right.", true
	case p.Guessed != nil:
		said, was := p.Spell(step.Guess.Fact, *p.Guessed), p.sheet[step.Guess.Fact]
		if math.Abs(*p.Guessed-was) <= step.Guess.Within+rounding {
			return "You said " + said + ". A good guess!", true
		}
		return "You said " + said + ", and the answer is " + p.Spell(step.Guess.Fact, was) + ".", false
	case p.Shown && p.Right() >= 0:
		return p.Fill(step.Choices[p.Right()].Say) + ".", true
	case p.Shown && len(step.Dials) > 0:
		return p.dialsText(), true
	case step.Retry != "" && !p.Shown:
		return strings.TrimSpace("That's it. " + p.dialsText()), true
	default:
		return "", false
	}
}

func (p *Play) dialsText() (text string) {
	for _, dial := range p.Step().Dials {
		if dial.Name != Coin {
			text += dial.Label + ": " + p.Spell(dial.Name, p.Dial(dial.Name)) + ". "
		}
	}
	return strings.TrimSpace(text)
}

// Line returns what the step says now. Words that take for granted what did not happen
// are left unsaid.
func (p *Play) Line() string {
	switch {
	case p.Phase != Told:
		return p.Fill(p.Step().Say)
	case !p.Claimed():
		return "This time it went otherwise than it usually does. Go on, or choose this lesson again for other luck."
	default:
		return p.Fill(p.Step().Then)
	}
}

// Spell writes a number as some fact is written.
func (*Play) Spell(fact string, number float64) string {
	f, _ := factNamed(strings.TrimPrefix(fact, before))
	return f.write(number)
}

// Number returns the step's large number, which is "?" until there is one to see.
func (p *Play) Number() string {
	name := p.Step().Number
	f, known := factNamed(name)
	value, measured := p.sheet[name]
	switch {
	case known && !f.slow && (p.Phase == Performing || p.Moving()):
		return f.write(f.of(&measure{Play: p}))
	case measured && (p.Phase == Told || p.Missed && p.Step().Sum == ""):
		return p.Spell(name, value)
	default:
		return "?"
	}
}

// Claimed reports whether what the step's words take for granted came true.
func (p *Play) Claimed() bool { return p.sheet.holds(p.Step().Claim) }

// OnNotes reports whether the table to show is the player's own, and not the bot's.
func (p *Play) OnNotes() bool {
	for _, step := range slices.Backward(p.Lesson.Steps[:p.Index+1]) {
		if step.Notes || step.newBot() {
			return step.Notes
		}
	}
	return false
}
