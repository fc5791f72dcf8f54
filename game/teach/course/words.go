package course

import (
	"cmp"
	"slices"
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

// Verdict answers a prediction or a try, or is "". It is good if that was right.
func (p *Play) Verdict() (text string, good bool) {
	switch step := p.Step(); {
	case p.Err != nil:
		return "That could not be worked out: " + p.Err.Error() + ".", false
	case p.Missed:
		return p.Fill(step.Retry), false
	case p.Phase != Told:
		return "", false
	case p.Picked >= 0 && !p.sheet.holds(step.Choices[p.Picked].When):
		return p.Fill(step.Choices[p.Picked].Reply), false
	case !p.Claimed():
		return "This time it went otherwise than it usually does. Go back to try again.", false
	case p.Picked >= 0:
		return "You were right.", true
	case p.Shown && p.Right() >= 0:
		return p.Fill(step.Choices[p.Right()].Say) + ".", true
	case step.Retry != "" && !p.Shown:
		return "That's it.", true
	default:
		return "", false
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
