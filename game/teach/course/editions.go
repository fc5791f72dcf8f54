package course

import "slices"

// A stored [Record] and a link name a step by its number, so the steps of a built-in lesson keep
// their numbers: a new step goes at the end. A step may be given another task, which makes a new
// edition of its lesson. What a player did for the old task is then left out.

// rewrite is a step of a built-in lesson that was given another task.
type rewrite struct {
	// edition is the first that has the new task. A lesson begins at edition 0.
	edition int
	// step is counted from 1.
	step int
}

// rewrites are listed by the lesson's ID, in order of edition.
var rewrites = map[string][]rewrite{
	"cliff":       {{edition: 1, step: 3}, {edition: 1, step: 4}},
	"imagination": {{edition: 1, step: 1}, {edition: 1, step: 4}, {edition: 1, step: 5}},
}

// inPresentEdition returns the record without what was done in steps that have since been rewritten.
func (r Record) inPresentEdition(lesson *Lesson) Record {
	recorded := r.Edition
	r.Steps = slices.Clone(r.Steps)
	for _, change := range rewrites[lesson.ID] {
		if change.edition <= recorded {
			continue
		}
		r.Edition = change.edition
		index := change.step - 1
		if index < len(r.Steps) {
			r.Steps[index] = StepRecord{}
		}
		if r.InHand != nil && r.InHand.Index == index {
			r.InHand = &StepInHand{Index: index}
		}
	}
	return r
}
